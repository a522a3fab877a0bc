// Reads the light on plain ground from a texture of low resolution: see `lightmap.rs`.

// Whether the lightmap holds the light on a surface.
fn is_mapped(surface: Surface) -> bool {
    let is_plain_ground = uses(LIGHTMAP) & (surface.layers == 1u) & (surface.shadow_layers == ALL_LAYERS)
        & (surface.owner == 0u) & (surface.height == 0.0) & (surface.depth == 0.0)
        & (surface.wrap == 0.0) & !surface.lid & (surface.receiver == FOR_MATTE);
    return is_plain_ground && !is_beside_wall(surface);
}

// Where a surface is among the texels, so that it has one on each side.
fn mapped_place(surface: Surface) -> vec2f {
    return clamp(lightmap_place(surface.position), vec2f(), view.lightmap_size - 1.001);
}

// Whether an edge runs between the texels around a surface: see `frame/walls.rs`.
fn is_beside_wall(surface: Surface) -> bool {
    let square = vec2u(mapped_place(surface));
    let bit = square.y * u32(view.lightmap_size.x) + square.x;
    return uses(SHADOWS) && ((lane(words(view.walls + bit / 128u), bit / 32u % 4u) >> (bit % 32u)) & 1u) != 0u;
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
    let place = mapped_place(surface);
    let low = vec2u(place);
    let share = place - vec2f(low);
    let top = mix(mapped_texel(low, surface), mapped_texel(low + vec2u(1u, 0u), surface), share.x);
    let bottom = mix(mapped_texel(low + vec2u(0u, 1u), surface), mapped_texel(low + 1u, surface), share.x);
    return mix(top, bottom, share.y);
}
