// What the vertex shader of sprites takes and gives.

struct Quad {
    @location(0) xs: vec4u,
    @location(1) ys: vec4u,
}

// Set in a fragment's flags while the sprites are drawn as the source of a bloom.
const FOR_BLOOM: u32 = 0x40000000u;

struct Fragment {
    @builtin(position) clip: vec4f,
    @location(0) pixel: vec2f,
    @location(1) uv: vec2f,
    // With several samples, the middle of a pixel may lie outside the triangle, and its colour out of range.
    @location(2) @interpolate(perspective, centroid) color: vec4f,
    // The columns that take a normal map's x and y to the world's.
    @location(3) axes: vec4f,
    @location(4) @interpolate(flat, either) flat_axes: vec4f,
    // The material's address, and as much of it as every pixel needs.
    @location(5) @interpolate(flat, either) material: u32,
    @location(6) @interpolate(flat, either) region: vec4f,
    @location(7) @interpolate(flat, either) texture_size: vec2f,
    @location(8) @interpolate(flat, either) normal_map_size: vec2f,
    @location(9) @interpolate(flat, either) flags: u32,
    @location(10) @interpolate(flat, either) layers: u32,
    @location(11) @interpolate(flat, either) alpha_test: f32,
    // To where the pixel would be without `pixel_align`.
    @location(12) shift: vec2f,
}

// Shader only: the Rust asks the material.
fn is_set(fragment: Fragment, flag: u32) -> bool {
    return has_flag(fragment.flags, flag);
}
