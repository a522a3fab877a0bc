// A point that takes light.

// Its `position` is relative to the camera's centre.
struct Surface {
    position: vec2f,
    height: f32,
    // Without a normal, this is the way that its picture faces, which decides its highlights.
    normal: vec3f,
    has_normal: bool,
    lid: bool,
    layers: u32,
    shadow_layers: u32,
    owner: u32,
    depth: f32,
    ambient: vec3f,
    wrap: f32,
    shininess: f32,
    receiver: u32,
    // Whether the glow of the air over it is wanted too.
    in_glow: bool,
    // Whether the fog's viewers are to look for it.
    in_fog: bool,
}

// A point of plain ground.
fn new_surface(position: vec2f) -> Surface {
    let flat_normal = vec3f(0.0, 0.0, 1.0);
    return Surface(
        position, 0.0, flat_normal, false, false, 1u, ALL_LAYERS, 0u, 0.0, view.ambient, 0.0,
        32.0, FOR_MATTE, false, false
    );
}
