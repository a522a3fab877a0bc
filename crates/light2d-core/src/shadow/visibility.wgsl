// How much of a source a surface sees, past a list of edges. `visibility.rs` has the layouts of
// their texels, and the reasons for these constants.

const SLOPE_MARGIN: f32 = 1e-6;
const LEAST_SPREAD: f32 = 1e-9;
const SLACK: f32 = 1.0 / 2097152.0;
const NEAREST_HIT: f32 = 1e-18;

const BLOCKER: u32 = 0u;
const RIM: u32 = 1u;
const ENCLOSURE: u32 = 2u;
const PANE: u32 = 3u;

// The addresses from `first` up to `end`, or some groups of them.
struct Edges {
    first: u32,
    end: u32,
    stride: u32,
    // A bit for each group to walk, and the addresses in a group.
    mask: u32,
    group: u32,
    // Whether they are nearest to the source first.
    sorted: bool,
}

// The fan of rays from a surface to a source.
struct Rays {
    toward: vec2f,
    // Where the edges' origin is, as for `along_rays`.
    offset: vec2f,
    // A few roundings of a coordinate.
    slack: f32,
    length: f32,
    // The slope of the outermost ray.
    spread: f32,
    // The height that the rays gain for each unit of length.
    climb: f32,
}

// An edge's two ends, as `xy` to the right of the middle ray and `zw` along it.
fn along_rays(rays: Rays, ends: vec4f) -> vec4f {
    let x = ends.xz * rays.toward.y + (rays.offset.x - ends.yw * rays.toward.x);
    let y = ends.xz * rays.toward.x + (rays.offset.y + ends.yw * rays.toward.y);
    return vec4f(x, y);
}

// The stretch of the rays that is less than `headroom` above the surface.
fn stretch_below(rays: Rays, headroom: f32) -> vec2f {
    let level = headroom / max(abs(rays.climb), 1e-7);
    let rising = vec2f(NEAREST_HIT, min(level, rays.length));
    return select(rising, vec2f(max(-level, NEAREST_HIT), rays.length), rays.climb < 0.0);
}

// The slopes of the rays that meet the ends of the part of an edge within `stretch`.
// `overlap` is 1 to seal the gaps between edges, and 0 where no ray may count twice.
fn hidden_span(rays: Rays, across: vec2f, along: vec2f, stretch: vec2f, overlap: f32) -> vec2f {
    let outwards = vec2f(-overlap, overlap);
    var x = across + outwards * rays.slack;
    var y = along;
    if (min(y.x, y.y) < stretch.x) | (max(y.x, y.y) > stretch.y) {
        // An end that needs no clipping keeps its bits, so that a shared corner rounds alike.
        y = min(max(along, stretch.xx), stretch.yy);
        if y.x == y.y {
            return NO_SPAN;
        }
        x += (across.y - across.x) * ((y - along) / (along.y - along.x));
    }
    return x / y + outwards * SLOPE_MARGIN;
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

fn cross_rim(inside: ptr<function, Inside>, x: vec2f, y: vec2f, whole: f32, light_depth: f32) {
    // Each corner is on one side for both of its edges, so the counts always pair up.
    let entering = f32(x.x > 0.0) - f32(x.y > 0.0);
    if entering != 0.0 {
        let how_far = y.x + (y.y - y.x) * (x.x / (x.x - x.y));
        if how_far > 0.0 && how_far < whole {
            count_crossing(inside, entering, how_far, light_depth);
        }
    }
}

fn light_left(inside: Inside) -> f32 {
    let left = 1.0 - min(inside.entry.x, inside.entry.y) / inside.entry.y;
    return select(select(1.0, left * left, inside.soaking > 0.0), 0.0, inside.dark != 0.0);
}

fn walk_edges(rays: Rays, surface: Surface, edges: Edges, sampled: bool) -> vec3f {
    var coverage = no_coverage(max(rays.spread, LEAST_SPREAD), sampled);
    var inside = Inside(0.0, 0.0, vec2f(ENDLESS, 1.0));
    var glass = Glass(vec2f(1.0, 0.0), vec3f(), vec3f());
    // An edge wholly before this is further from the source than any ray, as are all that follow.
    let behind = select(-ENDLESS, 0.0, edges.sorted && rays.spread <= 1.0);
    var mask = edges.mask;
    var next = 0u;
    var group_end = 0u;
    loop {
        if next >= group_end {
            if mask == 0u {
                break;
            }
            next = edges.first + take_bit(&mask) * edges.group;
            group_end = min(next + edges.group, edges.end);
            if next >= group_end {
                break;
            }
        }
        let address = next;
        next += edges.stride;
        let stored = floats(address);
        let ends = along_rays(rays, stored);
        let beyond = max(ends.z, ends.w) < behind;
        var stretch = vec2f(NEAREST_HIT, rays.length);
        if has(OCCLUDER_DETAIL) && edges.stride == 2u {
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
                cross_rim(&inside, ends.xy, ends.zw, rays.length, size);
            } else if role == ENCLOSURE {
                count_crossing(&inside, stored.x, rays.length, size);
            }
            stretch = stretch_below(rays, size - surface.height);
            if has(GLASS) && role >= PANE && perp_dot(ends.xz, ends.yw) < 0.0 {
                let span = hidden_span(rays, ends.xy, ends.zw, stretch, 0.0);
                add_pane(&glass, disc_shares(span, coverage.spread), unpack_color(role));
            }
            if role != BLOCKER {
                continue;
            }
        } else if beyond {
            break;
        }
        if perp_dot(ends.xz, ends.yw) < 0.0 {
            cover(&coverage, hidden_span(rays, ends.xy, ends.zw, stretch, 1.0));
            if is_settled(coverage) {
                break;
            }
        }
    }
    let open = uncovered(coverage);
    return select(open * light_left(inside) * passed(glass), vec3f(SPILLED), open < 0.0);
}

// The share of the source that `surface` sees past some edges.
fn visibility(rays: Rays, surface: Surface, edges: Edges) -> vec3f {
    let exact = walk_edges(rays, surface, edges, false);
    if exact.x >= 0.0 {
        return exact;
    }
    return walk_edges(rays, surface, edges, true);
}
