// Which of a light's edges can shade a cell: see `cell_visibility.rs`.

// The rays from a source to a cell, whose middle is `length` along `axis`.
struct CellRays {
    axis: vec2f,
    length: f32,
    // How far the cell reaches from its middle, along the axis and across it.
    cell: f32,
    // Covers the rounding of a coordinate.
    slack: f32,
}

// `sides` are the columns that lead from a cell's middle to the middles of two of its sides.
fn new_cell_rays(light: vec2f, middle: vec2f, sides: vec4f) -> CellRays {
    let offset = middle - light;
    let far = length(offset);
    let axis = select(vec2f(1.0, 0.0), offset / far, far > SHORTEST);
    let slack = CELL_SLACK * (far + abs(middle.x) + abs(middle.y));
    let cell = abs(dot(axis, sides.xy)) + abs(dot(axis, sides.zw)) + slack;
    return CellRays(axis, max(far, SHORTEST), cell, slack + cell / 256.0);
}

// The radius of a circle that holds the cell.
fn cell_radius(rays: CellRays) -> f32 {
    return CORNER_REACH * rays.cell;
}

// The space that a cell's rays pass through. Places along it are shares of its length.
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

fn new_shaft(rays: CellRays, radius: f32) -> Shaft {
    let source = radius + rays.slack;
    // The source is a line that turns to face each point.
    let depth = source * rays.cell / max(rays.length - rays.cell, rays.cell);
    let gap = rays.length - rays.cell - depth;
    let lean = select(1.0 / SHORTEST, (source + rays.cell) / gap, gap > 0.01 * (source + rays.cell));
    let growth = rays.cell - source;
    return Shaft(
        vec2f(source, depth),
        select(vec2f(ENDLESS), vec2f(depth, rays.length - rays.cell) / rays.length, gap > 0.0),
        vec2f(min(-depth, rays.length - rays.cell), rays.length + rays.cell) / rays.length,
        vec2f(source + lean * depth, rays.cell + lean * rays.cell),
        vec2f(source + abs(growth) * max(rays.cell, depth) / rays.length, growth),
    );
}

// An edge's two ends: how far each is to the right of the axis, and its share of the length.
fn along_axis(rays: CellRays, edge: PackedEdge) -> Ends {
    let x = vec2f(edge.a.x, edge.b.x);
    let y = vec2f(edge.a.y, edge.b.y);
    let ahead = rays.axis * (1.0 / rays.length);
    return Ends(x * rays.axis.y - y * rays.axis.x, x * ahead.x + y * ahead.y);
}

fn half_widths(shaft: Shaft, along: vec2f) -> vec2f {
    return shaft.widths.x * abs(1.0 - along) + shaft.widths.y * abs(along);
}

fn is_outside(shaft: Shaft, ends: Ends) -> bool {
    let widths = shaft.taper.x + shaft.taper.y * ends.along;
    return all(ends.across > widths) | all(-ends.across > widths)
        | all(ends.along > shaft.whole.yy) | all(ends.along < shaft.whole.xx);
}

// What has been found of a list so far.
struct Findings {
    mask: u32,
    // A short list. It is past `SHORT_LIST` if there are too many edges, or one does not qualify.
    indices: u32,
    // The ends of a run of edges, and whether its first is right of the shaft and its last left.
    chain: vec4f,
    clear: vec2<bool>,
}

fn look_at(found: ptr<function, Findings>, shadow: PackedShadow, index: u32, rays: CellRays, shaft: Shaft) {
    let address = edge_address(shadow, MASKS, index);
    let edge = load_edge(address);
    var plain = true;
    var role = BLOCKER;
    if has_wide_edges(shadow) {
        let wide = load_edge(address);
        plain = is_plain(wide, shadow.layers, plain_height(shadow));
        role = wide.role;
    }
    let ends = along_axis(rays, edge);
    if is_outside(shaft, ends) && role != ENCLOSURE {
        return;
    }
    let run = vec2f(ends.across.y - ends.across.x, (ends.along.y - ends.along.x) * rays.length);
    // How far the source and the cell are to its left, times its length.
    let source_left = ends.across.x * run.y - ends.along.x * rays.length * run.x;
    let cell_left = source_left + rays.length * run.x;
    let cell_margin = rays.cell * (abs(run.x) + abs(run.y));
    let source_margin = rays.slack * (abs(run.x) + abs(run.y));
    let runs_by = plain & (source_left < -source_margin) & any(ends.along < -shaft.between.xx);
    if runs_by | (cell_left > cell_margin && role != RIM && role != ENCLOSURE) {
        return;
    }
    found.mask |= FIRST_GROUP << u32((f32(index) + 0.5) / f32(counts(shadow).y));

    let faces_source = source_left > dot(shaft.source, abs(run.yx));
    let is_ahead = all(ends.along > shaft.between.xx);
    let passes = (source_left > source_margin) & any(ends.along > shaft.between.xx);
    let qualifies = plain & (faces_source | is_ahead | passes) & (found.indices < (1u << (3u * INDEX_BITS)));
    found.indices = select(SHORT_LIST, (found.indices << INDEX_BITS) | (index + 1u), qualifies);

    let separates = faces_source & (cell_left < -cell_margin);
    if plain & (separates | (is_ahead & all(ends.along < shaft.between.yy))) {
        let follows = all(edge.a == found.chain.zw);
        let leads = all(edge.b == found.chain.xy) & !follows;
        let clear = vec2f(ends.across.x, -ends.across.y) > half_widths(shaft, ends.along);
        found.chain = select(vec4f(edge.a, edge.b), found.chain, vec4(follows, follows, leads, leads));
        found.clear = vec2(select(clear.x, found.clear.x, follows), select(clear.y, found.clear.y, leads));
    }
}

// A bit for each edge of a list that can shade a cell, from the masks of its sectors and its ring.
fn edges_around(shadow: PackedShadow, rays: CellRays, inverse_reach: f32) -> vec4u {
    let fringe = min(rays.cell / max(rays.length - rays.cell, 0.5 * rays.cell), 2.0);
    let ring = (rays.length + cell_radius(rays)) * inverse_reach * f32(RINGS);
    let near_enough = edge_mask(shadow, SECTORS + u32(min(ring, f32(RINGS - 1u))));
    let angles = pseudo_angle(rays.axis) + 4.0 + vec2f(-fringe, fringe);
    let sectors = vec2u(angles * (f32(SECTORS) / 4.0));
    var masks = vec4u();
    var sector = sectors.x;
    while sector <= sectors.y {
        masks |= edge_mask(shadow, sector % SECTORS);
        sector++;
    }
    return masks & near_enough;
}

// The cell visibility of a light whose edges are in wedges, which know where all is lit and all is dark.
fn classify_wedges(shadow: PackedShadow, rays: CellRays) -> u32 {
    let radius = cell_radius(rays);
    let per_angle = bitcast<f32>(shadow.dimensions);
    let fringe = rays.cell / (rays.length - rays.cell) + 1e-3;
    let angles = pseudo_angle(rays.axis) + vec2f(-fringe, fringe);
    // Whether it is all lit, and whether it is all dark.
    var found = vec2((rays.length > radius) & (angles.x > 0.0) & (angles.y < 4.0) & (fringe * per_angle <= MOST_WEDGES_ASIDE));
    var wedges = vec2u(angles * per_angle);
    while any(found) & (wedges.x <= wedges.y) {
        let bin = load_bin((shadow.address & EDGE_ADDRESS) + wedges.x);
        found = vec2(found.x & (rays.length + radius <= bin.lit_until), found.y & (rays.length - radius > max(bin.dark_from, bin.lit_until)));
        wedges.x++;
    }
    return select(select(ALL_GROUPS, UMBRA, found.y), UNSHADOWED, found.x);
}

// The cell visibility of a light that reaches the cell.
fn classify_shadow(shadow: PackedShadow, rays: CellRays, inverse_reach: f32) -> u32 {
    if !is_some(shadow) {
        return UNSHADOWED;
    }
    if !is_listed(shadow) {
        return classify_wedges(shadow, rays);
    }
    let shaft = new_shaft(rays, shadow.source);
    var masks = edges_around(shadow, rays, inverse_reach);
    var found = Findings(0u, 0u, vec4f(ENDLESS), vec2(false));
    var start = 0u;
    // One loop lets cells that are shaded in step look at their own few edges together.
    while any(masks != vec4u()) {
        while masks.x == 0u {
            masks = vec4u(masks.yzw, 0u);
            start += 32u;
        }
        var mask = masks.x;
        look_at(&found, shadow, start + take_bit(&mask), rays, shaft);
        masks.x = mask;
        if all(found.clear) {
            return UMBRA;
        }
    }
    return select(select(found.mask, found.indices | SHORT_LIST, found.indices < SHORT_LIST), UNSHADOWED, found.mask == 0u);
}
