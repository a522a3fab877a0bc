// Where a surface is, and which way it faces.

// What light is wanted for.
const MATTE: u32 = 0u;
const SHINY: u32 = 1u;
const AIR: u32 = 2u;
const FIELD: u32 = 3u;

// A point that takes light. `position` is relative to the camera's centre.
struct Surface {
    position: vec2f,
    height: f32,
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
}

// A point of plain ground.
fn new_surface(position: vec2f) -> Surface {
    let flat_normal = vec3f(0.0, 0.0, 1.0);
    return Surface(
        position, 0.0, flat_normal, false, false, 1u, 0xffffffffu, 0u, 0.0, view.ambient, 0.0,
        32.0, MATTE
    );
}

fn is_air(surface: Surface) -> bool {
    return has(LIGHT_STYLE) && surface.receiver == AIR;
}

// `axes` are the columns that take x and y to the world's, times the strength.
fn unpack_normal(rgb: vec3f, axes: vec4f, unit: bool) -> vec3f {
    let stored = 2.0 * rgb - 1.0;
    let normal = vec3f(transform(axes, stored.xy), stored.z);
    return normal * select(1.0, inverse_sqrt(dot(normal, normal)), unit);
}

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

// Gives a surface the height in a height map's texel.
fn raise(drawn: Surface, texel: vec2f, scale: f32, three_quarter: bool) -> Surface {
    var surface = drawn;
    surface.height = saturate(texel.x) * scale;
    if three_quarter {
        let is_face = texel.y > 0.5;
        // A height of eight bits is up to half a step off, which must not put a face in its wall.
        let standoff = select(0.0, view.standoff + scale / 510.0, is_face);
        surface.position.y -= view.up * (surface.height + standoff);
        surface.lid = !is_face && surface.height > 0.0;
        surface.normal = select(drawn.normal, face_down_screen(drawn.normal), is_face);
    }
    return surface;
}

// How squarely a surface faces a light that lies along `to_light`, of any length.
fn facing(surface: Surface, to_light: vec3f) -> f32 {
    // These two are the same for every light, so a compiler lifts them out of the loop.
    let normal = surface.normal * select(0.0, 1.0 / (1.0 + surface.wrap), surface.has_normal);
    let bias = select(1.0, surface.wrap / (1.0 + surface.wrap), surface.has_normal);
    if surface.lid && !surface.has_normal && to_light.z <= 0.0 {
        return 0.0;
    }
    let squared = to_light.x * to_light.x + to_light.y * to_light.y + (to_light.z * to_light.z + TINY);
    return max(0.0, dot(normal, to_light) * inverseSqrt(squared) + bias);
}

// The share of the light from along `to_light` that a surface mirrors towards the viewer.
fn highlight(surface: Surface, to_light: vec3f) -> f32 {
    let between = to_light * inverse_sqrt(dot(to_light, to_light)) + vec3f(0.0, 0.0, 1.0);
    let along = select(between.z, dot(surface.normal, between), surface.has_normal);
    return pow(clamp(along * inverse_sqrt(dot(between, between)), TINY, 1.0), surface.shininess);
}
