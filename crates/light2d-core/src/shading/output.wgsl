// From the working colour space to what a target stores: `frame/view.rs` chooses the steps.

const CLAMP: u32 = 1u;
const ENCODE: u32 = 2u;
const DECODE: u32 = 4u;
const DITHER: u32 = 8u;

fn srgb_to_linear(encoded: vec3f) -> vec3f {
    let curve = pow((max(encoded, vec3f()) + 0.055) / 1.055, vec3f(2.4));
    return select(curve, encoded / 12.92, encoded <= vec3f(0.04045));
}

fn linear_to_srgb(linear_rgb: vec3f) -> vec3f {
    let curve = 1.055 * pow(max(linear_rgb, vec3f(TINY)), vec3f(1.0 / 2.4)) - 0.055;
    return select(curve, linear_rgb * 12.92, linear_rgb <= vec3f(0.0031308));
}

// Applies the sRGB curve in the direction that `steps` has, if any.
fn transfer(rgb: vec3f, steps: u32) -> vec3f {
    if (steps & ENCODE) != 0u {
        return linear_to_srgb(rgb);
    }
    if (steps & DECODE) != 0u {
        return srgb_to_linear(rgb);
    }
    return rgb;
}

// Just under half a step either way: see `output.rs`.
fn noise(pixel: vec2f) -> f32 {
    let bits = u32(pixel.x) * 3242174889u + u32(pixel.y) * 2447445414u;
    return (f32(bits >> 8u) / 16777216.0 - 0.5) * (0.94 / 255.0);
}

fn for_target(rgb: vec3f, pixel: vec2f) -> vec3f {
    let steps = view.output_steps;
    let clamped = select(rgb, saturate(rgb), (steps & CLAMP) != 0u);
    if has(LOOK) && (steps & DITHER) != 0u {
        return transfer(saturate(transfer(clamped, steps & ENCODE) + noise(pixel)), steps & DECODE);
    }
    return transfer(clamped, steps);
}
