// What a host's shader may use. These names keep their meaning in every later version.

// A point that takes light. Make one with `light2d_surface`, since it may gain fields.
struct light2d_Surface {
    // Where it is on the ground, in the world.
    position: vec2f,
    height: f32,
    // Which way it faces, in world axes with z up. Zero takes light from any direction in full.
    normal: vec3f,
    lid: bool,
    layers: u32,
    shadow_layers: u32,
    owner: u32,
    depth: f32,
    ambient: vec3f,
    wrap: f32,
    // The colour of its highlights, and how tight they are.
    specular: vec3f,
    shininess: f32,
    emissive: vec3f,
    // Which way its picture faces. That decides its highlights if it has no normal.
    plane: vec3f,
}

// A point of plain ground, on the pixel grid if the frame has one.
fn light2d_surface(position: vec2f) -> light2d_Surface {
    var surface: light2d_Surface;
    surface.position = position;
    if has(LOOK) && view.look.pixel_size != 0.0 {
        surface.position = snap(position - view.center) + view.center;
    }
    surface.plane = vec3f(0.0, 0.0, 1.0);
    surface.shininess = 32.0;
    surface.layers = 1u;
    surface.shadow_layers = ALL_LAYERS;
    surface.ambient = view.ambient;
    return surface;
}

fn from_host(host: light2d_Surface) -> Surface {
    var surface = new_surface(host.position - view.center);
    surface.height = host.height;
    surface.has_normal = any(host.normal != vec3f());
    surface.normal = select(host.plane, host.normal, surface.has_normal);
    surface.lid = host.lid;
    surface.layers = host.layers;
    surface.shadow_layers = host.shadow_layers;
    surface.owner = host.owner;
    surface.depth = host.depth;
    surface.ambient = host.ambient;
    surface.wrap = host.wrap;
    surface.shininess = host.shininess;
    surface.receiver = select(FOR_MATTE, FOR_SHINY, any(host.specular != vec3f()));
    return surface;
}

// Whether this source can read the frame that is bound.
fn fits_frame() -> bool {
    return view.revision == REVISION && (view.features & FEATURES) == view.features;
}

// As `light2d_shade`, with how well a fog's viewers see the surface as the fourth number. That is 1 with no
// fog. Multiply an alpha by it to hide what is not seen.
fn light2d_shade_seen(albedo: vec3f, surface: light2d_Surface) -> vec4f {
    var color = vec4f(1.0, 0.0, 1.0, 1.0);
    if fits_frame() {
        var local = from_host(surface);
        local.in_fog = uses(FOG);
        let total = light_on(local);
        color = vec4f(shade(SurfaceColors(albedo, surface.specular, surface.emissive), local, total, false, false), 1.0);
        if local.in_fog {
            color = vec4f(fogged(color.rgb, albedo, local, total.seen), total.seen);
        }
    }
    return color;
}

// The lit colour of a surface, in the working colour space. It is magenta if this source is from
// another version of light2d than the frame, or lacks a feature that the frame uses.
fn light2d_shade(albedo: vec3f, surface: light2d_Surface) -> vec3f {
    return light2d_shade_seen(albedo, surface).rgb;
}

// A colour as the target that the frame was prepared for takes it: clamped, and perhaps dithered
// and encoded. `pixel` is the fragment's position.
fn light2d_for_target(rgb: vec3f, pixel: vec2f) -> vec3f {
    return for_target(rgb, pixel);
}

// The normal that a normal map's texel stands for, given where the picture's right and top point
// in the world. Negate `top` for a map whose green is down.
fn light2d_normal(rgb: vec3f, right: vec2f, top: vec2f) -> vec3f {
    let normal = unpack_normal(rgb, vec4f(1.0, 0.0, 0.0, 1.0), true);
    return vec3f(normalize(right) * normal.x + normalize(top) * normal.y, normal.z);
}

// As `light2d_stand_up`, for a foot line that runs to each side from the world point `corner`. Its y grows
// by `slopes.x` for each unit of x before the corner, and by `slopes.y` after it.
fn light2d_stand_on(drawn: light2d_Surface, corner: vec2f, slopes: vec2f, top: f32) -> light2d_Surface {
    var local = from_host(drawn);
    local.normal = drawn.plane;
    let plane = stand_on(local, corner - view.center, slopes, top, false).normal;
    local.normal = drawn.normal;
    local = stand_on(local, corner - view.center, slopes, top, false);
    var surface = drawn;
    // Far from the origin, a world coordinate cannot hold the camera's small standoff.
    let largest = abs(corner.y) + (abs(corner.x) + abs(drawn.position.x)) * (abs(slopes.x) + abs(slopes.y));
    surface.position.y = local.position.y + view.center.y - view.up * largest * 1.2e-7;
    surface.height = local.height;
    surface.normal = local.normal;
    surface.lid = local.lid;
    surface.plane = plane;
    return surface;
}

// Moves a surface from where it is drawn to above the line at world y `foot`, and turns its normal.
// Its face ends and its lid begins at the height `top`.
fn light2d_stand_up(drawn: light2d_Surface, foot: f32, top: f32) -> light2d_Surface {
    return light2d_stand_on(drawn, vec2f(0.0, foot), vec2f(), top);
}
