// The pass that narrows each tile's lists down to each of its cells: see `mod.rs`.

// Whether a light's circle may touch each quarter of the cell around `middle`, which is in cells.
fn touches(middle: vec2f, entry: Entry) -> vec4<bool> {
    let side = view.pixels_per_cell * length(view.to_ground.xy);
    let offsets = (in_cells(entry.position) - middle).xxyy + vec4f(0.25, -0.25, 0.25, -0.25);
    let gaps = max(abs(offsets) - (CELL_REACH - 0.25), vec4f()) * (side * entry.inverse_reach);
    let squares = gaps * gaps;
    return squares.xyxy + squares.zzww < vec4f(RADIUS_MARGIN);
}

// Whether a light's cone misses a cell.
fn misses(detail: LightDetail, rays: CellRays) -> bool {
    let sine = cell_radius(rays) / rays.length;
    let cosine = sqrt(max(1.0 - sine * sine, 0.0));
    let along = dot(rays.axis, detail.cone_axis);
    // The cosine of the angle from the cone's axis to the cell's nearest side.
    let nearest = along * cosine + abs(perp_dot(rays.axis, detail.cone_axis)) * sine;
    return sine < 1.0 && along < cosine && nearest < detail.cos_outer - COSINE_MARGIN;
}

// Whether a billboard may lie between a cell and the source at `light`, which has some.
fn meets_billboard(shadow: PackedShadow, light: vec2f, rays: CellRays) -> bool {
    let radius = cell_radius(rays);
    let fringe = min(radius / max(rays.length - radius, 0.5 * radius), 2.0) + 1e-3;
    var wedges = vec2u((pseudo_angle(rays.axis) + 4.0 + vec2f(-fringe, fringe)) * f32(BILLBOARD_WEDGES / 4u));
    var meets = false;
    while !meets & (wedges.x <= wedges.y) {
        let bin = load_bin((shadow.address & EDGE_ADDRESS) - 1u - wedges.x % BILLBOARD_WEDGES);
        var left = select(0u, bin.count, (rays.length + radius > bin.lit_until) & (rays.length - radius < bin.dark_from));
        while !meets & (left != 0u) {
            left--;
            let entry = load_billboard_entry(bin.first + left);
            let offset = entry.position - light;
            let from_axis = offset - rays.axis * clamp(dot(offset, rays.axis), 0.0, rays.length);
            meets = length(from_axis) < entry.half_width + max(radius, abs(shadow.source));
        }
        wedges.x++;
    }
    return meets;
}

// The cell visibility of the entry at `address`. An open cell stands for ground outside it too.
fn classify_light(address: u32, middle: vec2f, is_open: bool) -> u32 {
    let entry = load_entry(address);
    let shadow = load_source(address).shadow;
    if is_open {
        return select(UNSHADOWED, ALL_GROUPS, is_some(shadow) | has_billboards(shadow));
    }
    if !any(touches(middle, entry)) {
        return OUT_OF_REACH;
    }
    let sides = view.to_ground * (view.pixels_per_cell * CELL_REACH);
    let rays = new_cell_rays(entry.position, ground_of(middle), sides);
    let record = record_of(entry);
    if (record & CONE_CULLED) != 0u && misses(load_light(record & LIGHT_ADDRESS).detail, rays) {
        return OUT_OF_REACH;
    }
    let code = classify_shadow(shadow, rays, abs(entry.inverse_reach));
    if (code == UNSHADOWED) & has_billboards(shadow) {
        return select(UNSHADOWED, ONLY_BILLBOARDS, meets_billboard(shadow, entry.position, rays));
    }
    return select(code, COLORED_UMBRA, code == UMBRA && (record & HAS_EXTRAS) != 0u);
}

fn descending(four: vec4u) -> vec4u {
    let high = max(four.xz, four.yw);
    let low = min(four.xz, four.yw);
    let inner = vec2u(min(high.x, high.y), max(low.x, low.y));
    return vec4u(max(high.x, high.y), max(inner.x, inner.y), min(inner.x, inner.y), min(low.x, low.y));
}

@fragment
fn fragment_main(fill: Fill) -> @location(0) vec4u {
    let texel = vec2u(fill.position.xy);
    let patch_index = texel.y / TILE_SIDE * PATCHES_IN_A_ROW + texel.x / TILE_SIDE;
    let task = load_patch_task(fill.parameters + patch_index);
    let is_first = patch_index < view.tile_count;
    let tile = select(task.link, patch_index, is_first);
    let columns = max(view.tile_columns, 1u);
    let cell = vec2f(vec2u(tile % columns, tile / columns) * TILE_SIDE + texel % TILE_SIDE);
    let is_open = any(cell < view.closed_cells.xy) || any(cell > view.closed_cells.zw);

    if is_first && task.address >= MANY_BLOCKS {
        return vec4u(task.address, task.count, task.link, task.classified);
    }
    if is_first || task.classified == 0u {
        var masks = vec4u();
        var index = 0u;
        while index < task.count {
            masks |= (vec4u(touches(cell + 0.5, load_entry(task.address + index))) | vec4u(u32(is_open))) << vec4u(index);
            index++;
        }
        return select(masks, vec4u(task.address, masks.x | masks.y | masks.z | masks.w, task.link, task.classified), is_first);
    }
    var codes = vec4u();
    var index = 0u;
    while index < task.count {
        let code = classify_light(task.address + 2u * index, cell + 0.5, is_open);
        codes = vec4u((code << 2u) | index, codes.xyz);
        index++;
    }
    return descending(codes);
}
