// The pass that narrows each tile's lists down to each of its cells: see `cells.rs`.

const CELL_REACH: f32 = 0.5 + 1.0 / 128.0;
const RADIUS_MARGIN: f32 = 1.001;

// Whether a light's circle may touch the cell around `middle`, which is in cells.
fn touches(middle: vec2f, place: vec4f) -> bool {
    let side = view.pixels_per_cell * length(view.to_ground.xy);
    let gap = max(abs(in_cells(place.xy) - middle) - CELL_REACH, vec2f()) * (side * place.z);
    return dot(gap, gap) < RADIUS_MARGIN;
}

// Whether a beam, stored as for `cone`, misses a cell.
fn misses(stored: vec4f, beam: Beam) -> bool {
    let sine = 1.415 * beam.cell / beam.length;
    let cosine = sqrt(max(1.0 - sine * sine, 0.0));
    let along = dot(beam.axis, stored.xy);
    // The cosine of the angle from the beam's axis to the cell's nearest side.
    let nearest = along * cosine + abs(perp_dot(beam.axis, stored.xy)) * sine;
    return sine < 1.0 && along < cosine && nearest < stored.z - 1e-4;
}

fn verdict_on(address: u32, middle: vec2f, open: bool) -> u32 {
    let stored = words(address);
    let place = bitcast<vec4f>(vec4u(stored.xyz, 0u));
    let shadow = words(address + 1u);
    if open {
        return select(UNKNOWN, LIT_UP, shadow.y == 0u);
    }
    if !touches(middle, place) {
        return UNLIT;
    }
    let sides = view.to_ground * (view.pixels_per_cell * CELL_REACH);
    let beam = new_beam(place.xy, ground_of(middle), sides);
    let entry = select(0u, stored.w, stored.z >= HAS_RECORD);
    if (entry & CONE_CULLED) != 0u && misses(floats((entry & LIGHT_ADDRESS) + 2u), beam) {
        return UNLIT;
    }
    let verdict = judge_shadow(shadow, beam, abs(place.z));
    return select(verdict, DIMMED, verdict == DARK && (entry & STYLED) != 0u);
}

fn descending(four: vec4u) -> vec4u {
    let high = max(four.xz, four.yw);
    let low = min(four.xz, four.yw);
    let inner = vec2u(min(high.x, high.y), max(low.x, low.y));
    return vec4u(max(high.x, high.y), max(inner.x, inner.y), min(inner.x, inner.y), min(low.x, low.y));
}

@fragment
fn fragment_main(@builtin(position) position: vec4f) -> @location(0) vec4u {
    let texel = vec2u(position.xy);
    let number = texel.y / TILE_SIDE * PATCHES_IN_A_ROW + texel.x / TILE_SIDE;
    let task = words(view.patches + number);
    let is_first = number < view.tile_count;
    let tile = select(task.z, number, is_first);
    let columns = max(view.tile_columns, 1u);
    let cell = vec2f(vec2u(tile % columns, tile / columns) * TILE_SIDE + texel % TILE_SIDE);
    let open = any(cell < view.closed_cells.xy) || any(cell > view.closed_cells.zw);

    if is_first || task.w == 0u {
        var mask = 0u;
        var index = 0u;
        while index < task.y {
            let reaches = open | touches(cell + 0.5, floats((task.x & ~MORE_BLOCKS) + index));
            mask |= u32(reaches) << index;
            index++;
        }
        return vec4u(task.x, mask, task.zw);
    }
    var verdicts = vec4u();
    var index = 0u;
    while index < task.y {
        let verdict = verdict_on(task.x + 2u * index, cell + 0.5, open);
        verdicts = vec4u((verdict << 2u) | index, verdicts.xyz);
        index++;
    }
    return descending(verdicts);
}
