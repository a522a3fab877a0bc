// How much of a source a surface sees, past a list of edges: see `visibility.rs`.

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

// Rays to edges that are relative to the frame's origin, with no length or spread yet.
fn from_origin(at: vec2f, toward: vec2f) -> Rays {
    let slack = SLACK * (abs(at.x) + abs(at.y));
    return Rays(toward, vec2f(-perp_dot(at, toward), -dot(at, toward) - slack), slack, 0.0, 0.0, 0.0);
}

// `to_light` leads from the surface to the middle of the source.
fn rays_to_light(to_light: vec3f, source_radius: f32, surface: Surface) -> Rays {
    let inverse_length = inverse_sqrt(dot(to_light.xy, to_light.xy));
    let ray_length = dot(to_light.xy, to_light.xy) * inverse_length;
    var rays = from_origin(surface.position, to_light.xy * inverse_length);
    if !has(FAR_LIGHTS) | (source_radius >= 0.0) {
        rays.slack += SLACK * ray_length;
        rays.offset = vec2f(0.0, ray_length - rays.slack);
    }
    rays.length = ray_length - rays.slack;
    rays.spread = abs(source_radius) * inverse_length;
    rays.climb = to_light.z * inverse_length;
    return rays;
}

fn rays_to_sun(toward: vec2f, slant: vec2f, spread: f32, surface: Surface) -> Rays {
    let rays = from_origin(surface.position, toward);
    return Rays(toward, rays.offset, rays.slack, ENDLESS, spread, slant.y / slant.x);
}

// An edge's two ends, as seen along some line.
struct Ends {
    // How far each is to the right of that line, and how far along it.
    across: vec2f,
    along: vec2f,
}

fn along_rays(rays: Rays, edge: PackedEdge) -> Ends {
    let x = vec2f(edge.a.x, edge.b.x);
    let y = vec2f(edge.a.y, edge.b.y);
    return Ends(
        x * rays.toward.y + (rays.offset.x - y * rays.toward.x),
        x * rays.toward.x + (rays.offset.y + y * rays.toward.y),
    );
}

// Whether the surface is behind an edge's line by more than the rounding of its ends.
fn is_behind(rays: Rays, ends: Ends) -> bool {
    let rounding = rays.slack * abs(ends.along.y - ends.along.x) + SLOPE_MARGIN * max(-ends.along.x * ends.along.y, 0.0);
    return perp_dot(ends.across, ends.along) < -rounding;
}

// The stretch of the rays that is less than `headroom` above the surface.
fn stretch_below(rays: Rays, headroom: f32) -> vec2f {
    let level = headroom / max(abs(rays.climb), LEAST_CLIMB);
    let rising = vec2f(NEAREST_HIT, min(level, rays.length));
    return select(rising, vec2f(max(-level, NEAREST_HIT), rays.length), rays.climb < 0.0);
}

// The slopes of the rays that meet the ends of the part of an edge within `stretch`.
// `overlap` is 1 to seal the gaps between edges, and 0 where no ray may count twice.
fn hidden_span(rays: Rays, ends: Ends, stretch: vec2f, overlap: f32) -> vec2f {
    let outwards = vec2f(-overlap, overlap);
    var x = ends.across + outwards * rays.slack;
    var y = ends.along;
    var is_empty = false;
    if (min(y.x, y.y) < stretch.x) | (max(y.x, y.y) > stretch.y) {
        // An end that needs no clipping keeps its bits, so that a shared corner rounds alike.
        y = min(max(y, stretch.xx), stretch.yy);
        is_empty = y.x == y.y;
        x += (ends.across.y - ends.across.x) * ((y - ends.along) / (ends.along.y - ends.along.x));
    }
    return select(x / y + outwards * SLOPE_MARGIN, NO_SPAN, is_empty);
}

// Counts how often the middle ray enters and leaves solids, to learn if it ends inside one.
struct Inside {
    // The count for solids that are dark inside.
    dark: f32,
    // The count for solids that light soaks into.
    soaking: f32,
    // How far back the ray last entered one of those, and how deep light soaks into it.
    entry: vec2f,
    // Of those that no ray passes over: how far back it last left one, and how long it is in them all.
    exit: f32,
    thickness: f32,
}

fn count_crossing(inside: ptr<function, Inside>, entering: f32, how_far: f32, size: f32) {
    inside.dark += select(0.0, entering, size == 0.0);
    inside.soaking += select(entering, 0.0, size == 0.0);
    let is_nearest = (size != 0.0) & (entering > 0.0) & (how_far < inside.entry.x);
    inside.entry = select(inside.entry, vec2f(how_far, abs(size)), is_nearest);
    inside.thickness += select(0.0, entering * how_far, size > 0.0);
    inside.exit = select(inside.exit, min(inside.exit, how_far), (size > 0.0) & (entering < 0.0));
}

// Counts a rim, or an enclosure, which stands for rims at the source.
fn cross_rim(inside: ptr<function, Inside>, edge: PackedEdge, ends: Ends, whole: f32) {
    let x = ends.across;
    // Each corner is on one side for both of its edges, so the counts always pair up.
    let entering = f32(x.x > 0.0) - f32(x.y > 0.0);
    let how_far = ends.along.x + (ends.along.y - ends.along.x) * (x.x / (x.x - x.y));
    let is_rim = edge.role == RIM;
    if !is_rim | ((entering != 0.0) & (how_far > 0.0) & (how_far < whole)) {
        count_crossing(inside, select(edge.a.x, entering, is_rim), select(whole, how_far, is_rim), edge.size);
    }
}

// Light fades along the middle ray, and a small hole does not bring it back: see `visibility.rs`.
fn light_left(inside: Inside, spread: f32) -> f32 {
    let gap = inside.exit - inside.entry.x;
    let small = min(8.0 * min(spread, 1.0) * inside.exit, 0.5 * inside.entry.y);
    let share = select(0.0, min(max(2.0 * small - gap, 0.0) / (small + TINY), 1.0), gap > 0.0);
    let path = inside.entry.x + share * max(inside.thickness - inside.entry.x, 0.0);
    let left = 1.0 - min(path, inside.entry.y) / inside.entry.y;
    return select(select(1.0, left * left, inside.soaking > 0.0), 0.0, inside.dark != 0.0);
}

// The share of the source that `surface` sees past some edges. Microsoft's FXC takes seconds for
// each copy of this loop, so a program calls it from one place only.
fn visibility(rays: Rays, surface: Surface, edges: Edges) -> vec3f {
    var coverage = new_coverage(max(rays.spread, LEAST_SPREAD));
    var inside = Inside(0.0, 0.0, vec2f(ENDLESS, 1.0), ENDLESS, 0.0);
    var glass = Glass(vec2f(1.0, 0.0), vec3f(), vec3f());
    // An edge wholly before this is further from the source than any ray, as are all that follow.
    let behind = select(-ENDLESS, 0.0, edges.sorted && rays.spread <= 1.0);
    var mask = edges.mask;
    var next = edges.first;
    var group_end = 0u;
    loop {
        if next >= group_end {
            if mask == 0u {
                break;
            }
            // Stepping on from the last group frees the register of `first`, which can save a twelfth of a frame.
            let skipped = take_bit(&mask);
            mask >>= skipped + 1u;
            next += skipped * edges.group;
            group_end = min(next + edges.group, edges.end);
            if next >= group_end {
                break;
            }
        }
        let address = next;
        next += edges.stride;
        let ends = along_rays(rays, load_edge(address));
        let is_past = max(ends.along.x, ends.along.y) < behind;
        var blocks = is_behind(rays, ends);
        var stretch = vec2f(NEAREST_HIT, rays.length);
        if has(OCCLUDER_DETAIL) && edges.stride == 2u {
            let edge = load_edge(address);
            if is_past & (edge.role != ENCLOSURE) {
                break;
            }
            let is_own = (edge.owner != 0u) & (edge.owner == surface.owner);
            let applies = !is_own & ((edge.layers & surface.shadow_layers) != 0u);
            stretch = stretch_below(rays, edge.size - surface.height);
            if applies & ((edge.role == RIM) | (edge.role == ENCLOSURE)) {
                cross_rim(&inside, edge, ends, rays.length);
            } else if has(GLASS) & applies & blocks & (edge.role >= PANE) {
                let span = hidden_span(rays, ends, stretch, 0.0);
                add_pane(&glass, disc_shares(span, coverage.spread), unpack_color(edge.role));
            }
            blocks &= applies & (edge.role == BLOCKER);
        } else if is_past {
            break;
        }
        if blocks {
            cover(&coverage, hidden_span(rays, ends, stretch, 1.0));
            if is_settled(coverage) {
                break;
            }
        }
    }
    return uncovered(coverage) * light_left(inside, rays.spread) * passed(glass);
}
