// Lets the sampler blend the probes: `passes/bounce/spread.rs` has their layout.

// The bounce light at a place on the grid, with an alpha of 1. That is 0 where an edge may be in the way.
// Shader only: it is a quick way to what `bounce_at` gives.
fn filtered_bounce(place: vec2f, tilt: vec2f) -> vec4f {
    // A sampler rounds coarsely, and must not stray into the next square.
    let corner = floor(place);
    let texel = 1.0 / vec2f(textureDimensions(smooth_probes));
    let uv = (corner + clamp(place - corner, vec2f(1.0 / 256.0), vec2f(255.0 / 256.0)) + 0.5) * texel;
    let band = vec2f(0.0, f32(view.bounce.size.y) * texel.y);
    let mean = textureSampleLevel(smooth_probes, map_sampler, uv, 0.0);
    let light = mean.rgb + tilt.x * textureSampleLevel(smooth_probes, map_sampler, uv + band, 0.0).rgb
        + tilt.y * textureSampleLevel(smooth_probes, map_sampler, uv + 2.0 * band, 0.0).rgb;
    return vec4f(max(light, vec3f()), f32(mean.a < 0.999));
}
