// The pass that copies the probes into floats.

@fragment
fn fragment_main(fill: Fill) -> @location(0) vec4f {
    let texel = vec2i(fill.position.xy);
    let band = vec2(texel.y >= view.bounce.size.y, texel.y >= 2 * view.bounce.size.y);
    let probe = texel - vec2i(0, view.bounce.size.y * (i32(band.x) + i32(band.y)));
    let stored = textureLoad(probes, probe, 0);
    let mean = probe_light(stored, vec2f());
    let tilted = probe_light(stored, select(vec2f(1.0, 0.0), vec2f(0.0, 1.0), band.y));
    return vec4f(select(mean, tilted - mean, band.x), f32(textureLoad(input_words, probe, 0).w != 0u));
}
