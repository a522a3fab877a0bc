// The way from a surface to the edges that can shade it: `packed.rs` has their layout.

const WIDE_EDGES: u32 = 0x80000000u;
const LISTED_EDGES: u32 = 0x40000000u;
const EDGE_ADDRESS: u32 = 0x3fffffffu;
const SECTORS: u32 = 16u;
const RINGS: u32 = 8u;
const MASKS: u32 = SECTORS + RINGS;

// What the cell pass found of a light: see `verdict.rs`.
const UNLIT: u32 = 0u;
const DARK: u32 = 1u;
const DIMMED: u32 = 2u;
const LIT_UP: u32 = 3u;
const FIRST_GROUP: u32 = 4u;
const UNKNOWN: u32 = 0x1ffffffcu;

// Grows with the angle of `offset`, from 0 to 4 in a whole turn, and needs no arc tangent.
fn pseudo_angle(offset: vec2f) -> f32 {
    let tilt = offset.y / (abs(offset.x) + abs(offset.y) + TINY);
    return select(1.0 + tilt, 3.0 - tilt, offset.x < 0.0);
}

// The bin that holds `place`: an offset from a light and 0, or a square of a sun's grid and 1.
fn bin_at(shadow: vec4u, place: vec3f) -> u32 {
    let divisions = bitcast<f32>(shadow.y);
    let of_light = vec2f(pseudo_angle(place.xy), 4.0) * divisions;
    let of_sun = vec2f(place.y * divisions + place.x, divisions * divisions - 1.0);
    // The second is the last bin, for a place that is not a number.
    let bins = vec2u(select(of_sun, of_light, place.z == 0.0));
    return min(bins.x, bins.y);
}

// Walks the edges that a verdict names, or else those of a bin.
fn walk_shadow(shadow: vec4u, verdict: u32, place: vec3f, depth: f32, rays: Rays, surface: Surface) -> vec3f {
    if (surface.shadow_layers & shadow.w) == 0u && surface.shadow_layers != 0xffffffffu {
        return vec3f(1.0);
    }
    let stride = select(1u, 2u, has(OCCLUDER_DETAIL) && shadow.x >= WIDE_EDGES);
    let first = shadow.x & EDGE_ADDRESS;
    var mask = verdict;
    if verdict >= NAMED {
        let open = past_named(rays, first + MASKS, stride, verdict);
        if open >= 0.0 {
            return vec3f(open);
        }
        mask = UNKNOWN;
    }
    if verdict < LIT_UP {
        return vec3f();
    }
    let end = first + MASKS + (shadow.y & 0xffffu) * stride;
    var edges = Edges(first + MASKS, end, stride, mask / FIRST_GROUP, (shadow.y >> 16u) * stride, false);
    if (shadow.x & LISTED_EDGES) == 0u {
        let bin = words(first + bin_at(shadow, place));
        if depth <= bitcast<f32>(bin.x) {
            return vec3f(1.0);
        }
        if depth > bitcast<f32>(bin.y) {
            return vec3f();
        }
        edges = Edges(first + bin.z, first + bin.z + bin.w * stride, stride, min(bin.w, 1u), bin.w * stride, true);
    }
    return visibility(rays, surface, edges);
}

fn point_shadow(shadow: vec4u, verdict: u32, to_light: vec2f, height: f32, surface: Surface) -> vec3f {
    let inverse_length = inverse_sqrt(dot(to_light, to_light));
    let ray_length = dot(to_light, to_light) * inverse_length;
    let toward = to_light * inverse_length;
    let at = surface.position;
    var slack = SLACK * (abs(at.x) + abs(at.y) + ray_length);
    var offset = vec2f(0.0, ray_length - slack);
    var source = bitcast<f32>(shadow.z);
    if has(FAR_LIGHTS) && source < 0.0 {
        slack = SLACK * (abs(at.x) + abs(at.y));
        offset = vec2f(-perp_dot(at, toward), -dot(at, toward) - slack);
        source = -source;
    }
    let climb = (height - surface.height) * inverse_length;
    let rays = Rays(toward, offset, slack, ray_length - slack, source * inverse_length, climb);
    return walk_shadow(shadow, verdict, vec3f(-to_light, 0.0), rays.length, rays, surface);
}

fn sun_shadow(shadow: vec4u, grid: vec4f, toward: vec2f, slant: vec2f, surface: Surface) -> vec3f {
    let side = bitcast<f32>(shadow.y);
    if side == 0.0 {
        return vec3f(1.0);
    }
    let origin = surface.position;
    let slack = SLACK * (abs(origin.x) + abs(origin.y));
    let place = vec2f(perp_dot(origin, toward), -dot(origin, toward));
    let offset = vec2f(-place.x, place.y - slack);
    let rays = Rays(toward, offset, slack, ENDLESS, bitcast<f32>(shadow.z), slant.y / slant.x);
    let square = floor(clamp((place - grid.xy) * grid.zw, vec2f(), vec2f(side - 1.0)));
    return walk_shadow(shadow, UNKNOWN, vec3f(square, 1.0), offset.y, rays, surface);
}
