// The vertex shader of sprites and meshes: `layout/quad.rs` has the layout of a quad.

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
