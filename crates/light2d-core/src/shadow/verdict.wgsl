// Which of a light's edges can shade a cell: see `verdict.rs`.

// The rays from a source to a cell, whose middle is `length` along `axis`.
struct Beam {
    axis: vec2f,
    length: f32,
    // How far the cell reaches from its middle, along the axis and across it.
    cell: f32,
    // Covers the rounding of a coordinate.
    slack: f32,
}

// `sides` are the columns that lead from a cell's middle to the middles of two of its sides.
fn new_beam(light: vec2f, middle: vec2f, sides: vec4f) -> Beam {
    let offset = middle - light;
    let far = length(offset);
    let axis = select(vec2f(1.0, 0.0), offset / far, far > 1e-15);
    let slack = 4e-6 * (far + abs(middle.x) + abs(middle.y));
    let cell = abs(dot(axis, sides.xy)) + abs(dot(axis, sides.zw)) + slack;
    return Beam(axis, max(far, 1e-15), cell, slack + cell / 256.0);
}

// The space that a beam's rays pass through. Places along it are shares of its length.
struct Shaft {
    // How far the source reaches across the axis, and along it.
    source: vec2f,
    // Where the source ends and the cell begins, if they are apart.
    between: vec2f,
    // Where the two together begin and end.
    whole: vec2f,
    // No ray's line is further than these from the axis, at the light and at the cell's middle.
    widths: vec2f,
    // No ray itself is further than this at the light, and this much more at the cell's middle.
    taper: vec2f,
}

fn new_shaft(beam: Beam, radius: f32) -> Shaft {
    let source = radius + beam.slack;
    // The source is a line that turns to face each point.
    let depth = source * beam.cell / max(beam.length - beam.cell, beam.cell);
    let gap = beam.length - beam.cell - depth;
    let lean = select(1e15, (source + beam.cell) / gap, gap > 0.01 * (source + beam.cell));
    let growth = beam.cell - source;
    return Shaft(
        vec2f(source, depth),
        select(vec2f(ENDLESS), vec2f(depth, beam.length - beam.cell) / beam.length, gap > 0.0),
        vec2f(min(-depth, beam.length - beam.cell), beam.length + beam.cell) / beam.length,
        vec2f(source + lean * depth, beam.cell + lean * beam.cell),
        vec2f(source + abs(growth) * max(beam.cell, depth) / beam.length, growth),
    );
}

// An edge's two ends, as `xy` to the right of the axis and `zw` along it.
fn along_beam(beam: Beam, ends: vec4f) -> vec4f {
    let ahead = beam.axis * (1.0 / beam.length);
    return vec4f(ends.xz * beam.axis.y - ends.yw * beam.axis.x, ends.xz * ahead.x + ends.yw * ahead.y);
}

fn half_widths(shaft: Shaft, along: vec2f) -> vec2f {
    return shaft.widths.x * abs(1.0 - along) + shaft.widths.y * abs(along);
}

fn is_outside(shaft: Shaft, ends: vec4f) -> bool {
    let widths = shaft.taper.x + shaft.taper.y * ends.zw;
    return all(ends.xy > widths) | all(-ends.xy > widths)
        | all(ends.zw > shaft.whole.yy) | all(ends.zw < shaft.whole.xx);
}

// What has been found of a list so far.
struct Findings {
    mask: u32,
    // Past `NAMED`, if there are too many or one cannot be named.
    names: u32,
    // The ends of a run of edges, and whether its first is right of the shaft and its last left.
    chain: vec4f,
    clear: vec2<bool>,
}

fn look_at(found: ptr<function, Findings>, shadow: vec4u, index: u32, beam: Beam, shaft: Shaft) {
    let is_wide = has(OCCLUDER_DETAIL) && shadow.x >= WIDE_EDGES;
    let address = (shadow.x & EDGE_ADDRESS) + MASKS + (index << u32(is_wide));
    let stored = floats(address);
    var is_plain = true;
    var role = BLOCKER;
    if is_wide {
        let detail = words(address + 1u);
        is_plain = all(detail == vec4u(bitcast<u32>(ENDLESS), shadow.w, 0u, BLOCKER));
        role = detail.w;
    }
    let ends = along_beam(beam, stored);
    if is_outside(shaft, ends) && role != ENCLOSURE {
        return;
    }
    let run = vec2f(ends.y - ends.x, (ends.w - ends.z) * beam.length);
    // How far the source and the cell are to its left, times its length.
    let source_left = ends.x * run.y - ends.z * beam.length * run.x;
    let cell_left = source_left + beam.length * run.x;
    let cell_margin = beam.cell * (abs(run.x) + abs(run.y));
    let source_margin = beam.slack * (abs(run.x) + abs(run.y));
    let runs_by = is_plain & (source_left < -source_margin) & any(ends.zw < -shaft.between.xx);
    if runs_by | (cell_left > cell_margin && role != RIM && role != ENCLOSURE) {
        return;
    }
    found.mask |= FIRST_GROUP << u32((f32(index) + 0.5) / f32(shadow.y >> 16u));

    let faces_source = source_left > dot(shaft.source, abs(run.yx));
    let is_ahead = all(ends.zw > shaft.between.xx);
    let passes = (source_left > source_margin) & any(ends.zw > shaft.between.xx);
    let has_name = is_plain & (faces_source | is_ahead | passes) & (found.names < (1u << (3u * NAME_BITS)));
    found.names = select(NAMED, (found.names << NAME_BITS) | (index + 1u), has_name);

    let parts = faces_source & (cell_left < -cell_margin);
    if is_plain & (parts | (is_ahead & all(ends.zw < shaft.between.yy))) {
        let follows = all(stored.xy == found.chain.zw);
        let leads = all(stored.zw == found.chain.xy) & !follows;
        let clear = vec2f(ends.x, -ends.y) > half_widths(shaft, ends.zw);
        found.chain = select(stored, found.chain, vec4(follows, follows, leads, leads));
        found.clear = select(clear, found.clear, vec2(follows, leads));
    }
}

// A bit for each edge of a list that can shade a beam's cell: see `sectors.rs`.
fn edges_around(shadow: vec4u, beam: Beam, inverse_reach: f32) -> vec4u {
    let fringe = min(beam.cell / max(beam.length - beam.cell, 0.5 * beam.cell), 2.0);
    let ring = (beam.length + 1.415 * beam.cell) * inverse_reach * f32(RINGS);
    let near_enough = words((shadow.x & EDGE_ADDRESS) + SECTORS + u32(min(ring, f32(RINGS - 1u))));
    let angles = pseudo_angle(beam.axis) + 4.0 + vec2f(-fringe, fringe);
    let sectors = vec2u(angles * (f32(SECTORS) / 4.0));
    var masks = vec4u();
    var sector = sectors.x;
    while sector <= sectors.y {
        masks |= words((shadow.x & EDGE_ADDRESS) + sector % SECTORS);
        sector++;
    }
    return masks & near_enough;
}

fn judge_shadow(shadow: vec4u, beam: Beam, inverse_reach: f32) -> u32 {
    if shadow.y == 0u {
        return LIT_UP;
    }
    if (shadow.x & LISTED_EDGES) == 0u {
        return UNKNOWN;
    }
    let shaft = new_shaft(beam, bitcast<f32>(shadow.z));
    var masks = edges_around(shadow, beam, inverse_reach);
    var found = Findings(0u, 0u, vec4f(ENDLESS), vec2(false));
    var start = 0u;
    // One loop lets cells that are shaded in step look at their own few edges together.
    while any(masks != vec4u()) {
        while masks.x == 0u {
            masks = vec4u(masks.yzw, 0u);
            start += 32u;
        }
        var mask = masks.x;
        look_at(&found, shadow, start + take_bit(&mask), beam, shaft);
        masks.x = mask;
        if all(found.clear) {
            return DARK;
        }
    }
    return select(select(found.mask, found.names | NAMED, found.names < NAMED), LIT_UP, found.mask == 0u);
}
