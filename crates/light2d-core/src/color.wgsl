// The sRGB curve, and colours that are packed into a word.

fn srgb_to_linear(encoded: vec3f) -> vec3f {
    let curve = pow((max(encoded, vec3f()) + 0.055) / 1.055, vec3f(2.4));
    return select(curve, encoded / 12.92, encoded <= vec3f(0.04045));
}

fn linear_to_srgb(linear_rgb: vec3f) -> vec3f {
    let curve = 1.055 * pow(max(linear_rgb, vec3f(TINY)), vec3f(1.0 / 2.4)) - 0.055;
    return select(curve, linear_rgb * 12.92, linear_rgb <= vec3f(0.0031308));
}

fn unpack_roots(word: u32) -> vec3f {
    return vec3f((vec3u(word) >> vec3u(22u, 12u, 2u)) & vec3u(1023u)) / 1023.0;
}

fn unpack_color(word: u32) -> vec3f {
    let root = unpack_roots(word);
    return root * root;
}
