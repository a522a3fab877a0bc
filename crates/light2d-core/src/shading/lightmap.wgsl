// Reads the light on plain ground from a texture of low resolution: see `lightmap.rs`.

// Whether the lightmap holds the light on a surface.
fn is_mapped(surface: Surface) -> bool {
    return uses(LIGHTMAP) & (surface.layers == 1u) & (surface.shadow_layers == ALL_LAYERS)
        & (surface.owner == 0u) & (surface.height == 0.0) & (surface.depth == 0.0)
        & (surface.wrap == 0.0) & !surface.lid & (surface.receiver == FOR_MATTE);
}

fn unpack_three(word: u32) -> vec3f {
    return vec3f(bitcast<vec3i>((vec3u(word) << vec3u(0u, 10u, 20u)) & vec3u(0xffc00000u)));
}

fn mapped_texel(place: vec2u, surface: Surface) -> vec3f {
    let texel = textureLoad(lightmap, place, 0);
    let exponent = (texel & vec4u(3u)) << vec4u(23u, 25u, 27u, 29u);
    let unit = bitcast<f32>(exponent.x | exponent.y | exponent.z | exponent.w);
    let sum = unpack_three(texel.w);
    let directions = mat3x3f(unpack_three(texel.x), unpack_three(texel.y), unpack_three(texel.z));
    // Light from behind a normal counts against the rest, but must not eat into ambient light.
    let faced = clamp(surface.normal * directions, min(sum, vec3f()), max(sum, vec3f()));
    return select(sum, faced, surface.has_normal) * unit;
}

fn mapped_light(surface: Surface) -> vec3f {
    let unclamped = in_cells(surface.position) * view.texels_per_cell - view.lightmap_corner - 0.5;
    let place = clamp(unclamped, vec2f(), view.lightmap_size - 1.001);
    let low = vec2u(place);
    let share = place - vec2f(low);
    let top = mix(mapped_texel(low, surface), mapped_texel(low + vec2u(1u, 0u), surface), share.x);
    let bottom = mix(mapped_texel(low + vec2u(0u, 1u), surface), mapped_texel(low + 1u, surface), share.x);
    return mix(top, bottom, share.y);
}
