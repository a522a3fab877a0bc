// One triangle that covers the target.

struct Fill {
    @builtin(position) position: vec4f,
    // The address of the step's parameters.
    @location(0) @interpolate(flat, either) parameters: u32,
}

// Shader only: the CPU renderer loops over the texels.
@vertex
fn vertex_main(@builtin(vertex_index) index: u32) -> Fill {
    let corner = select(vec2f(-1.0), vec2f(3.0), vec2u(index % 3u) == vec2u(1u, 2u));
    return Fill(vec4f(corner, 0.0, 1.0), view.parameters + index / 3u);
}
