// Arithmetic that WGSL lacks.

fn inverse_sqrt(square: f32) -> f32 {
    return inverseSqrt(square + TINY);
}

// Multiplies a point by the matrix with these columns.
fn transform(columns: vec4f, point: vec2f) -> vec2f {
    return columns.xy * point.x + columns.zw * point.y;
}

// Shader only: glam has it.
fn perp_dot(a: vec2f, b: vec2f) -> f32 {
    return a.x * b.y - a.y * b.x;
}

// Clears the lowest bit of a mask, and returns its place.
// Shader only: GLSL ES 3.00 has no `findLSB`.
fn take_bit(mask: ptr<function, u32>) -> u32 {
    let lowest = *mask & (0u - *mask);
    *mask ^= lowest;
    return (bitcast<u32>(f32(lowest)) >> 23u) - 127u;
}

// Shader only: it avoids indexing a vector by a variable.
fn lane(four: vec4u, index: u32) -> u32 {
    let pair = select(four.xy, four.zw, index >= 2u);
    return select(pair.x, pair.y, index % 2u == 1u);
}
