// The ways in which a picture rises from the ground.

// Turns the normal of a picture that lies on the ground to that of one which stands up.
fn face_down_screen(normal: vec3f) -> vec3f {
    return normal.xzy * vec3f(1.0, -view.up, view.up);
}

// Moves a surface from where it is drawn to above the ground that it stands on.
fn stand_up(drawn: Surface, foot: f32, top: f32, ground_normals: bool) -> Surface {
    var surface = drawn;
    let y = drawn.position.y;
    let rise = view.up * (y - foot);
    surface.height = clamp(rise, 0.0, top);
    surface.lid = rise >= top;
    // The whole face takes the foot itself, so that rounding cannot scatter it about that line.
    let ground = select(y - view.up * surface.height, foot, rise > 0.0 && !surface.lid);
    surface.position.y = ground - view.up * view.standoff;
    if !surface.lid && !ground_normals {
        surface.normal = face_down_screen(drawn.normal);
    }
    return surface;
}
