// The vertex shader of a pass that fills a texture: one triangle that covers all of it.

@vertex
fn vertex_main(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
    return vec4f(select(vec2f(-1.0), vec2f(3.0), vec2u(index) == vec2u(1u, 2u)), 0.0, 1.0);
}
