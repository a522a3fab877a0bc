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

// Turns a face's normal about the vertical, so that its picture's right points along `tangent` and not along x.
fn turn_face(normal: vec3f, tangent: vec2f) -> vec3f {
    return vec3f(tangent * normal.x + vec2f(-tangent.y, tangent.x) * normal.y, normal.z);
}

// As `stand_up`, for a foot line that slants to each side of a corner.
fn stand_on(drawn: Surface, corner: vec2f, slopes: vec2f, top: f32, ground_normals: bool) -> Surface {
    let across = drawn.position.x - corner.x;
    let slope = select(slopes.x, slopes.y, across >= 0.0);
    var surface = stand_up(drawn, corner.y + slope * across, top, ground_normals);
    surface.position.y -= view.up * view.standoff * abs(slope);
    if !surface.lid && !ground_normals {
        surface.normal = turn_face(surface.normal, normalize(vec2f(1.0, slope * view.stretch)));
    }
    return surface;
}
