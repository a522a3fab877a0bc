// Reads colours from a texture, which may be the host's own: `host.rs` chooses the steps.

const OPAQUE: u32 = 1u;
const STRAIGHT: u32 = 8u;
const SEPARATE: u32 = 16u;

// One sample, premultiplied in the working space.
fn converted(map: texture_2d<f32>, uv: vec2f, level: f32, steps: u32) -> vec4f {
    let upper = vec2f(uv.x, select(uv.y, 0.5 * uv.y, (steps & SEPARATE) != 0u));
    var texel = textureSampleLevel(map, map_sampler, upper, level);
    if (steps & SEPARATE) != 0u {
        texel.a = textureSampleLevel(map, map_sampler, upper + vec2f(0.0, 0.5), level).r;
    }
    let alpha = select(saturate(texel.a), 1.0, (steps & OPAQUE) != 0u);
    let straight = texel.rgb / select(max(alpha, 1e-6), 1.0, (steps & STRAIGHT) != 0u);
    return vec4f(transfer(straight, steps) * alpha, alpha);
}

// The premultiplied colour at `uv` in a map of `size` texels.
fn sample_color(map: texture_2d<f32>, uv: vec2f, size: vec2f, level: f32, steps: u32) -> vec4f {
    if !has(HOST_TEXTURES) || steps == 0u {
        return textureSampleLevel(map, map_sampler, uv, level);
    }
    // Filtering before converting would leave fringes, so the four texels are mixed here. The
    // weights are as coarse as a GPU's, so that a texel's middle reads that texel alone.
    let place = round((uv * size - 0.5) * 256.0) / 256.0;
    let share = fract(place);
    if level > 0.0 || all(share == vec2f()) {
        return converted(map, uv, level, steps);
    }
    let low = (floor(place) + 0.5) / size;
    let high = (ceil(place) + 0.5) / size;
    let top = mix(converted(map, low, 0.0, steps), converted(map, vec2f(high.x, low.y), 0.0, steps), share.x);
    let bottom = mix(converted(map, vec2f(low.x, high.y), 0.0, steps), converted(map, high, 0.0, steps), share.x);
    return mix(top, bottom, share.y);
}
