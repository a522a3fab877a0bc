// Reads colours from a texture, which may be the host's own: `texture/host.rs` chooses the conversions.

// One sample, premultiplied in the working space.
// Shader only: the CPU renderer has no host's textures.
fn converted(slot: u32, uv: vec2f, level: f32, conversions: u32) -> vec4f {
    let upper = vec2f(uv.x, select(uv.y, 0.5 * uv.y, (conversions & SEPARATE) != 0u));
    var texel = read_color(slot, upper, level);
    if (conversions & SEPARATE) != 0u {
        texel.a = read_color(slot, upper + vec2f(0.0, 0.5), level).r;
    }
    let alpha = select(saturate(texel.a), 1.0, (conversions & OPAQUE) != 0u);
    let straight = texel.rgb / select(max(alpha, 1e-6), 1.0, (conversions & STRAIGHT) != 0u);
    return vec4f(transfer(straight, conversions) * alpha, alpha);
}

// The premultiplied colour of one of a fragment's maps, which has `size` texels.
// Shader only: as above.
fn filter_converted(map: u32, fragment: Fragment, size: vec2f, uv_steps: vec4f, conversions: u32) -> vec4f {
    let slot = slot_of(map, fragment);
    let found = map_place(map, fragment, size, uv_steps);
    let uv = found.uv;
    let level = found.level;
    var color = vec4f();
    if (!has(HOST_TEXTURES) || conversions == 0u) && !found.is_at_seam {
        color = read_color(slot, uv, level);
    } else {
        // Filtering before converting would leave fringes, and a sampler knows nothing of a region's seam. So
        // the four texels are mixed here, with weights as coarse as a GPU's: a texel's middle reads it alone.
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
            color += converted(slot, wrapped(fragment, texel_uv), level, select(0u, conversions, has(HOST_TEXTURES))) * (weights.x * weights.y);
        }
    }
    return color;
}
