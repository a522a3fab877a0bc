// Converts colours between the ways in which they are stored.

// Applies the sRGB curve in the direction that `conversions` has, if any.
// Shader only: the CPU renderer reads and writes colours in the working space.
fn transfer(rgb: vec3f, conversions: u32) -> vec3f {
    var converted_rgb = rgb;
    if (conversions & ENCODE) != 0u {
        converted_rgb = linear_to_srgb(rgb);
    } else if (conversions & DECODE) != 0u {
        converted_rgb = srgb_to_linear(rgb);
    }
    return converted_rgb;
}
