// Reads colours from a texture, which may be the host's own: `texture/host.rs` chooses the conversions.

// One sample, premultiplied in the working space.
// Shader only: the CPU renderer has no host's textures.
fn converted(map: texture_2d<f32>, uv: vec2f, level: f32, conversions: u32) -> vec4f {
    let upper = vec2f(uv.x, select(uv.y, 0.5 * uv.y, (conversions & SEPARATE) != 0u));
    var texel = textureSampleLevel(map, map_sampler, upper, level);
    if (conversions & SEPARATE) != 0u {
        texel.a = textureSampleLevel(map, map_sampler, upper + vec2f(0.0, 0.5), level).r;
    }
    let alpha = select(saturate(texel.a), 1.0, (conversions & OPAQUE) != 0u);
    let straight = texel.rgb / select(max(alpha, 1e-6), 1.0, (conversions & STRAIGHT) != 0u);
    return vec4f(transfer(straight, conversions) * alpha, alpha);
}

// The premultiplied colour at a UV and a level, in a map of `size` texels.
// Shader only: as above.
fn filter_converted(map: texture_2d<f32>, uv_and_level: vec3f, size: vec2f, conversions: u32) -> vec4f {
    let uv = uv_and_level.xy;
    let level = uv_and_level.z;
    var color = vec4f();
    if !has(HOST_TEXTURES) || conversions == 0u {
        color = textureSampleLevel(map, map_sampler, uv, level);
    } else {
        // Filtering before converting would leave fringes, so the four texels are mixed here. The
        // weights are as coarse as a GPU's, so that a texel's middle reads that texel alone.
        let place = round((uv * size - 0.5) * 256.0) / 256.0;
        let share = select(fract(place), vec2f(), level > 0.0);
        let is_single = all(share == vec2f());
        // A loop, since each copy of `converted` is slow to compile.
        var left = select(4u, 1u, is_single);
        while left != 0u {
            left--;
            let is_far = vec2(left % 2u == 1u, left >= 2u);
            let texel_uv = select((select(floor(place), ceil(place), is_far) + 0.5) / size, uv, is_single);
            let weights = select(1.0 - share, share, is_far);
            color += converted(map, texel_uv, level, conversions) * (weights.x * weights.y);
        }
    }
    return color;
}
