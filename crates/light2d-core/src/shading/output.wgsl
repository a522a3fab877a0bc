// From the working colour space to what a target stores: `encoding.rs` chooses the conversions.

// Just under half a step either way: see `output.rs`.
fn noise(pixel: vec2f) -> f32 {
    let bits = u32(pixel.x) * 3242174889u + u32(pixel.y) * 2447445414u;
    return (f32(bits >> 8u) / 16777216.0 - 0.5) * (0.94 / 255.0);
}

fn for_target(rgb: vec3f, pixel: vec2f) -> vec3f {
    let conversions = view.output_conversions;
    var color = select(rgb, saturate(rgb), (conversions & CLAMP) != 0u);
    var left = conversions;
    if has(LOOK) && (conversions & DITHER) != 0u {
        color = saturate(transfer(color, conversions & ENCODE) + noise(pixel));
        left = conversions & DECODE;
    }
    return transfer(color, left);
}
