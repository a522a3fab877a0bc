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

fn judge_shadow(shadow: vec4u, beam: Beam) -> u32 {
    if shadow.y == 0u {
        return LIT_UP;
    }
    if (shadow.x & LISTED_EDGES) == 0u {
        return UNKNOWN;
    }
    let source = bitcast<f32>(shadow.z) + beam.slack;
    // The source is a line that turns to face each point, and so reaches this far along the axis.
    let depth = source * beam.cell / max(beam.length - beam.cell, beam.cell);
    let between = vec2f(depth, beam.length - beam.cell);
    let lean = (source + beam.cell) / max(between.y - between.x, 1e-4 * (source + beam.cell));
    let widths = vec2f(source + lean * depth, beam.cell + lean * beam.cell);
    let is_narrow = lean < 100.0;

    let first = shadow.x & EDGE_ADDRESS;
    let stride = select(1u, 2u, shadow.x >= WIDE_EDGES);
    let groups = 1.0 / f32(shadow.y >> 16u);
    var mask = 0u;
    // The ends of a run of edges, and which side of the beam each is clear of.
    var chain = vec4f(ENDLESS);
    var chain_sides = vec2f();
    for (var index = 0u; index < (shadow.y & 0xffffu); index++) {
        let stored = floats(first + index * stride);
        let x = stored.xz * beam.axis.y - stored.yw * beam.axis.x;
        let y = stored.xz * beam.axis.x + stored.yw * beam.axis.y;
        let share = y * (1.0 / beam.length);
        let half_width = widths.x * abs(1.0 - share) + widths.y * abs(share);
        let sides = select(vec2f(), sign(x), (abs(x) > half_width) & vec2(is_narrow));
        var missed = (sides.x * sides.y > 0.0)
            | (min(y.x, y.y) > beam.length + beam.cell)
            | (max(y.x, y.y) < -depth);
        var detail = vec4u(bitcast<u32>(ENDLESS), shadow.w, 0u, BLOCKER);
        if stride == 2u {
            detail = words(first + 2u * index + 1u);
            missed = missed && detail.w != ENCLOSURE;
        }
        if missed {
            continue;
        }

        let run = vec2f(x.y - x.x, y.y - y.x);
        // How far the source and the cell are to its left, times its length.
        let source_left = x.x * run.y - y.x * run.x;
        let cell_left = source_left + beam.length * run.x;
        let cell_margin = beam.cell * (abs(run.x) + abs(run.y));
        if cell_left > cell_margin && detail.w != RIM && detail.w != ENCLOSURE {
            continue;
        }
        mask |= FIRST_GROUP << u32((f32(index) + 0.5) * groups);

        let parts = (cell_left < -cell_margin)
            & (source_left > source * abs(run.y) + depth * abs(run.x));
        let is_between = (min(y.x, y.y) > between.x) & (max(y.x, y.y) < between.y);
        if (parts | is_between) & all(detail == vec4u(bitcast<u32>(ENDLESS), shadow.w, 0u, BLOCKER)) {
            let follows = all(stored.xy == chain.zw);
            let leads = all(stored.zw == chain.xy) & !follows;
            chain = select(stored, chain, vec4(follows, follows, leads, leads));
            chain_sides = select(sides, chain_sides, vec2(follows, leads));
            if chain_sides.x > 0.0 && chain_sides.y < 0.0 {
                return DARK;
            }
        }
    }
    return select(mask, LIT_UP, mask == 0u);
}
