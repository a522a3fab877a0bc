// The vertex shader of sprites and meshes: `layout/quad.rs` has the layout of a quad.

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

// The number that is spread over the low bytes of four coordinates.
fn link(coordinates: vec4u) -> u32 {
    let parts = (coordinates & vec4u(255u)) << vec4u(0u, 8u, 16u, 24u);
    return parts.x | parts.y | parts.z | parts.w;
}

// In subpixels.
fn corner_of(quad: Quad, corner: u32) -> vec2f {
    return vec2f(bitcast<vec2i>(vec2u(lane(quad.xs, corner), lane(quad.ys, corner))) >> vec2u(8u));
}

// Shader only: it avoids indexing a vector by a variable.
fn uv_of(uvs: Uvs, corner: u32) -> vec2f {
    return bitcast<vec2f>(vec2u(lane(bitcast<vec4u>(uvs.us), corner), lane(bitcast<vec4u>(uvs.vs), corner)));
}

// How far to move a corner, in subpixels, so that a GPU which rounds it coarsely leaves it on the same
// side of the middles of pixels.
fn clear_of_middles(quad: Quad, corner: u32) -> vec2f {
    let own = corner_of(quad, corner);
    let one = corner_of(quad, corner ^ 1u) - own;
    let other = corner_of(quad, corner ^ 2u) - own;
    let is_box = (one.x * one.y == 0.0) & (dot(one, other) == 0.0) & all(corner_of(quad, corner ^ 3u) == own + one + other);
    let off_middle = own - SUBPIXELS * (floor(own / SUBPIXELS) + 0.5);
    return sign(off_middle) * max(COARSE_STEP - abs(off_middle), vec2f()) * f32(is_box);
}

@vertex
fn vertex_main(quad: Quad, @builtin(vertex_index) index: u32) -> Fragment {
    let corner = index % 4u;
    // See `Step::quad_vertices`.
    let for_bloom = has(BLOOM) & (index >= 4u);
    let moved = clear_of_middles(quad, corner);
    let pixel = (corner_of(quad, corner) + moved) / SUBPIXELS;
    var clip = (pixel - view.half_size) / view.half_size * vec2f(1.0, -view.clip_top);
    if for_bloom {
        // The middle of each texel lies on that of an even pixel.
        clip = ((pixel + 0.5) / ceil(view.half_size) - 1.0) * vec2f(1.0, select(-1.0, 1.0, index >= 8u));
    }
    let uvs = load_uvs(view.materials + (link(quad.xs) & ~RESTORES_GLOW));
    // The picture stays where it is as the corner moves.
    let one = corner_of(quad, corner ^ 1u) - corner_of(quad, corner);
    let other = corner_of(quad, corner ^ 2u) - corner_of(quad, corner);
    let uv = uv_of(uvs, corner)
        + (uv_of(uvs, corner ^ 1u) - uv_of(uvs, corner)) * (dot(moved, one) / (dot(one, one) + TINY))
        + (uv_of(uvs, corner ^ 2u) - uv_of(uvs, corner)) * (dot(moved, other) / (dot(other, other) + TINY));
    let own = select(0u, corner * ATTRIBUTES_TEXELS, link(quad.ys) % 2u == 1u);
    let attributes = load_attributes(view.materials + link(quad.ys) / 2u + own);
    let address = view.materials + (attributes.material & ~MIRRORED);
    let material = load_material(address);
    let turned = (attributes.material >= MIRRORED) != ((material.flags & GREEN_DOWN) != 0u);
    let right = attributes.tangent * material.normal_strength;
    let axes = vec4f(right, vec2f(-right.y, right.x) * select(1.0, -1.0, turned));
    return Fragment(
        vec4f(clip, 0.0, 1.0),
        pixel,
        uv,
        attributes.color,
        axes,
        axes,
        address,
        material.region,
        material.texture_size,
        material.normal_map_size,
        material.flags | (link(quad.xs) & RESTORES_GLOW) | select(0u, FOR_BLOOM, for_bloom),
        material.layers,
        material.alpha_test,
        vec2f(bitcast<vec2i>(vec2u(attributes.shift << 16u, attributes.shift)) >> vec2u(16u)) / SHIFT_STEPS,
    );
}

// Shader only: a program without `SWITCHES` knows the usual flags without reading them.
fn is_set(fragment: Fragment, flag: u32) -> bool {
    let is_fixed = !has(SWITCHES) && (flag & SWITCHED) != 0u;
    return (select(fragment.flags, USUAL, is_fixed) & flag) != 0u;
}
