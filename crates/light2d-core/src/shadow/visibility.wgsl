// How much of a source a surface sees, past a list of edges. `visibility.rs` has the layouts of
// their texels, and the reasons for these constants.

const SLOPE_MARGIN: f32 = 1e-6;
const LEAST_SPREAD: f32 = 1e-9;
const HEAD_START: f32 = 1.0 / 2097152.0;

const BLOCKER: u32 = 0u;
const RIM: u32 = 1u;
const ENCLOSURE: u32 = 2u;

// The fan of rays from a surface to a source.
struct Rays {
    origin: vec2f,
    toward: vec2f,
    head_start: f32,
    length: f32,
    // The slope of the outermost ray.
    spread: f32,
    // The height that the rays gain for each unit of length.
    climb: f32,
}

// A point as x to the right of the middle ray, and y along it.
fn along_rays(rays: Rays, point: vec2f) -> vec2f {
    let offset = point - rays.origin;
    return vec2f(perp_dot(offset, rays.toward), dot(offset, rays.toward) - rays.head_start);
}

// The stretch of the rays that is less than `headroom` above the surface.
fn stretch_below(rays: Rays, headroom: f32) -> vec2f {
    let whole = rays.length - rays.head_start;
    let level = headroom / max(abs(rays.climb), 1e-7);
    return select(vec2f(0.0, min(level, whole)), vec2f(max(-level, 0.0), whole), rays.climb < 0.0);
}

// Covers the span of the source that the part of an edge within `stretch` hides.
fn hide_span(coverage: ptr<function, Coverage>, rays: Rays, a: vec2f, b: vec2f, stretch: vec2f) {
    let ends = vec2f(a.y, b.y);
    if max(a.y, b.y) <= stretch.x || min(a.y, b.y) >= stretch.y {
        return;
    }
    // An end that needs no clipping keeps its bits, so that a shared corner rounds alike.
    let y = min(max(ends, stretch.xx), stretch.yy);
    let rise = select(1.0, b.y - a.y, abs(b.y - a.y) > TINY);
    let x = vec2f(a.x, b.x) + (b.x - a.x) * ((y - ends) / rise);
    let slopes = x / max(y, 1e-12 * abs(x) + TINY) + vec2f(-SLOPE_MARGIN, SLOPE_MARGIN);
    let span = clamp(slopes / max(rays.spread, LEAST_SPREAD), vec2f(-1.0), vec2f(1.0));
    if span.x < span.y && stretch.x < stretch.y {
        cover(coverage, span);
    }
}

// Counts how often the middle ray enters and leaves solids, to learn if it ends inside one.
struct Inside {
    // The count for solids that are dark inside.
    dark: f32,
    // The count for solids that light soaks into.
    soaking: f32,
    // How far back the ray last entered one of those, and how deep light soaks into it.
    entry: vec2f,
}

fn count_crossing(inside: ptr<function, Inside>, entering: f32, how_far: f32, light_depth: f32) {
    if light_depth == 0.0 {
        inside.dark += entering;
        return;
    }
    inside.soaking += entering;
    if entering > 0.0 && how_far < inside.entry.x {
        inside.entry = vec2f(how_far, light_depth);
    }
}

fn cross_rim(inside: ptr<function, Inside>, a: vec2f, b: vec2f, whole: f32, light_depth: f32) {
    // Each corner is on one side for both of its edges, so the counts always pair up.
    let entering = f32(a.x > 0.0) - f32(b.x > 0.0);
    if entering != 0.0 {
        let how_far = a.y + (b.y - a.y) * (a.x / (a.x - b.x));
        if how_far > 0.0 && how_far < whole {
            count_crossing(inside, entering, how_far, light_depth);
        }
    }
}

fn light_left(inside: Inside) -> f32 {
    let left = 1.0 - min(inside.entry.x, inside.entry.y) / inside.entry.y;
    return select(select(1.0, left * left, inside.soaking > 0.0), 0.0, inside.dark != 0.0);
}

// The share of the source that `surface` sees past `count` edges, which are nearest to it first.
fn visibility(rays: Rays, surface: Surface, first: u32, count: u32, stride: u32) -> f32 {
    let whole = rays.length - rays.head_start;
    var coverage = no_coverage();
    var inside = Inside(0.0, 0.0, vec2f(ENDLESS, 1.0));
    for (var address = first; address < first + count * stride; address += stride) {
        let ends = floats(address);
        let a = along_rays(rays, ends.xy);
        let b = along_rays(rays, ends.zw);
        // Then this edge is further from the source than any ray is, and so are all that follow.
        let beyond = max(a.y, b.y) < 0.0 && rays.spread <= 1.0;
        var stretch = vec2f(0.0, whole);
        if has(OCCLUDER_DETAIL) && stride == 2u {
            let detail = words(address + 1u);
            let size = bitcast<f32>(detail.x);
            let owner = detail.z;
            let role = detail.w;
            if beyond && role != ENCLOSURE {
                break;
            }
            if (owner != 0u && owner == surface.owner) || (detail.y & surface.shadow_layers) == 0u {
                continue;
            }
            if role == RIM {
                cross_rim(&inside, a, b, whole, size);
            } else if role == ENCLOSURE {
                count_crossing(&inside, ends.x, whole, size);
            }
            if role != BLOCKER {
                continue;
            }
            stretch = stretch_below(rays, size - surface.height);
        } else if beyond {
            break;
        }
        if perp_dot(a, b) < 0.0 {
            hide_span(&coverage, rays, a, b, stretch);
            if is_full(coverage) {
                break;
            }
        }
    }
    return uncovered(coverage) * light_left(inside);
}

fn walk_bin(shadow: vec4u, index: u32, depth: f32, rays: Rays, surface: Surface) -> f32 {
    let bin = words(shadow.x + index);
    let lit_until = bitcast<f32>(bin.x);
    let dark_from = bitcast<f32>(bin.y);
    if depth <= lit_until || surface.shadow_layers == 0u {
        return 1.0;
    }
    if depth > dark_from {
        return 0.0;
    }
    return visibility(rays, surface, bin.z, bin.w, shadow.w);
}

// Grows with the angle of `offset`, from 0 to 4 in a whole turn, and needs no arc tangent.
fn pseudo_angle(offset: vec2f) -> f32 {
    let tilt = offset.y / (abs(offset.x) + abs(offset.y) + TINY);
    return select(1.0 + tilt, 3.0 - tilt, offset.x < 0.0);
}

fn point_shadow(shadow: vec4u, position: vec2f, height: f32, surface: Surface) -> f32 {
    let wedges = shadow.y;
    let origin = surface.position - position;
    let inverse_length = inverse_sqrt(dot(origin, origin));
    let ray_length = dot(origin, origin) * inverse_length;
    let rays = Rays(
        origin,
        -origin * inverse_length,
        HEAD_START * (abs(surface.position.x) + abs(surface.position.y) + ray_length),
        ray_length,
        bitcast<f32>(shadow.z) * inverse_length,
        (height - surface.height) * inverse_length,
    );
    let wedge = u32(pseudo_angle(origin) * 0.25 * f32(wedges)) & (wedges - 1u);
    return walk_bin(shadow, wedge, ray_length - rays.head_start, rays, surface);
}

fn sun_shadow(shadow: vec4u, grid: vec4f, toward: vec2f, slant: vec2f, surface: Surface) -> f32 {
    let side = shadow.y;
    if side == 0u {
        return 1.0;
    }
    let origin = surface.position;
    let head_start = HEAD_START * (abs(origin.x) + abs(origin.y));
    let rays = Rays(origin, toward, head_start, ENDLESS, bitcast<f32>(shadow.z), slant.y / slant.x);
    let place = vec2f(perp_dot(origin, toward), -dot(origin, toward));
    let cell = vec2u(clamp((place - grid.xy) * grid.zw, vec2f(), vec2f(f32(side - 1u))));
    return walk_bin(shadow, cell.y * side + cell.x, place.y - head_start, rays, surface);
}
