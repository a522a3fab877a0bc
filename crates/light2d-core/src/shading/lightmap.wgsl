// Reads the light on plain ground from a texture of low resolution: see `lightmap.rs`.

// Whether the lightmap is for such a surface.
fn is_mapped(surface: Surface) -> bool {
    return uses(LIGHTMAP) & (surface.layers == 1u) & (surface.shadow_layers == ALL_LAYERS)
        & (surface.owner == 0u) & (surface.height == 0.0) & (surface.depth == 0.0)
        & (surface.wrap == 0.0) & !surface.lid & (surface.receiver == FOR_MATTE);
}

// For each corner of the square that holds a place, 1 if it is on that place's side of a line, and else 0.
fn on_same_side(index: u32, place: vec2f) -> vec4f {
    let wall = bitcast<vec4f>(words(view.walls + index));
    let corners = dot(wall.xy, floor(place)) + wall.z + vec4f(0.0, wall.xy, wall.x + wall.y);
    return vec4f(select(corners, -corners, dot(wall.xy, place) + wall.z < 0.0) > vec4f(WALL_MARGIN));
}

// The same for all the edges in that square: see `frame/walls.rs`.
fn open_corners(place: vec2f) -> vec4f {
    let square = u32(place.y) * u32(view.lightmap_size.x) + u32(place.x);
    let runs = words(view.walls - 1u - square / 64u);
    let run = select(runs.zw, runs.xy, (square & 32u) == 0u);
    let bit = 1u << (square % 32u);
    var open = vec4f(1.0);
    if (run.x & bit) != 0u {
        let word = run.y + u32(count_ones(vec4u(run.x & (bit - 1u), 0u, 0u, 0u)));
        let pair = lane(words(word / 4u), word % 4u);
        open = on_same_side(pair & 0xffffu, place) * on_same_side(pair >> 16u, place);
    }
    return open;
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

// The light on a surface, times a weight that comes last. That is 0 if walls part it from all the texels around it.
fn mapped_light(surface: Surface) -> vec4f {
    // So that there is a texel on each side.
    let place = clamp(lightmap_place(surface.position), vec2f(), view.lightmap_size - 1.001);
    let low = vec2u(place);
    let shares = vec4f(place - vec2f(low), 1.0 - (place - vec2f(low)));
    // No weight is 0, since any one texel may be all that is left.
    var weights = shares.zxzx * shares.wwyy + 1e-6;
    if uses(SHADOWS) {
        weights *= open_corners(place);
    }
    let sum = mapped_texel(low, surface) * weights.x + mapped_texel(low + vec2u(1u, 0u), surface) * weights.y
        + mapped_texel(low + vec2u(0u, 1u), surface) * weights.z + mapped_texel(low + 1u, surface) * weights.w;
    return vec4f(sum, dot(weights, vec4f(1.0)));
}
