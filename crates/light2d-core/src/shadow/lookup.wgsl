// The way from a surface to the edges that can shade it.

// Grows with the angle of `offset`, from 0 to 4 in a whole turn, and needs no arc tangent.
fn pseudo_angle(offset: vec2f) -> f32 {
    let tilt = offset.y / (abs(offset.x) + abs(offset.y) + TINY);
    return select(1.0 + tilt, 3.0 - tilt, offset.x < 0.0);
}

// A source as one surface sees it.
struct Lookup {
    shadow: PackedShadow,
    rays: Rays,
    // The square of a sun's grid that holds the surface, or `NO_SQUARE` for a light.
    square: u32,
    // How far the surface is from a light, or along a sun's rays.
    depth: f32,
}

const NO_SQUARE: u32 = 0xffffffffu;

// `to_light` leads from the surface to the middle of the source.
fn look_up_light(shadow: PackedShadow, to_light: vec3f, surface: Surface) -> Lookup {
    let rays = rays_to_light(to_light, shadow.source, surface);
    return Lookup(shadow, rays, NO_SQUARE, rays.length);
}

fn look_up_sun(sun: PackedSun, surface: Surface) -> Lookup {
    let rays = rays_to_sun(sun.toward, sun.slant, sun.shadow.source, surface);
    let side = u32(bitcast<f32>(sun.shadow.dimensions));
    let place = vec2f(-rays.offset.x, rays.offset.y + rays.slack) - sun.grid.corner;
    let square = min(vec2u(clamp(place * sun.grid.squares_per_unit, vec2f(), vec2f(65535.0))), vec2u(side - 1u));
    return Lookup(sun.shadow, rays, square.y * side + square.x, rays.offset.y);
}

// The bin that holds the surface, for a source whose edges are in bins.
fn bin_of(lookup: Lookup) -> Bin {
    // The second is the last wedge, for a place that is not a number.
    let wedges = vec2u(vec2f(pseudo_angle(-lookup.rays.toward), 4.0) * bitcast<f32>(lookup.shadow.dimensions));
    let index = select(lookup.square, min(wedges.x, wedges.y), !has(SUNS) | (lookup.square == NO_SQUARE));
    return load_bin((lookup.shadow.address & EDGE_ADDRESS) + index);
}

// Whether a cell's visibility rests on edges being plain that a surface may see over.
fn is_too_high(shadow: PackedShadow, cell_visibility: u32, surface: Surface) -> bool {
    return has(OCCLUDER_DETAIL) & has(MATERIAL_DETAIL) & is_listed(shadow) & (surface.height >= plain_height(shadow))
        & ((cell_visibility < UNSHADOWED) | (cell_visibility >= SHORT_LIST));
}

// The share of a source that a surface sees, past the edges that the cell pass chose or those of a bin.
fn walk_shadow(lookup: Lookup, of_cell: u32, surface: Surface) -> vec3f {
    let shadow = lookup.shadow;
    let cell_visibility = select(of_cell, ALL_GROUPS, is_too_high(shadow, of_cell, surface));
    // This compiles away for plain ground. Only a part of a tube, or a source with silhouettes, gets here
    // without any edges.
    let may_miss = (surface.shadow_layers != ALL_LAYERS) | has(LIGHT_EXTRAS | SILHOUETTES);
    // It stays negative if the edges must be walked.
    var open = select(-1.0, 0.0, cell_visibility < UNSHADOWED);
    if (may_miss & ((surface.shadow_layers & shadow.layers) == 0u)) | (has(SILHOUETTES) & (of_cell == ONLY_BILLBOARDS)) {
        open = 1.0;
    } else if cell_visibility >= SHORT_LIST {
        open = past_short_list(lookup.rays, shadow, cell_visibility);
    }
    var seen = vec3f(open);
    if open < 0.0 {
        let stride = select(1u, 2u, has_wide_edges(shadow));
        let first = edge_address(shadow, MASKS, 0u);
        let lengths = counts(shadow) * stride;
        let groups = min(cell_visibility, ALL_GROUPS) / FIRST_GROUP;
        var edges = Edges(first, first + lengths.x, stride, groups, lengths.y, false);
        var is_dark = false;
        if !is_listed(shadow) {
            let bin = bin_of(lookup);
            is_dark = lookup.depth > bin.dark_from;
            let start = edge_address(shadow, bin.first, 0u);
            let must_walk = !is_dark & (lookup.depth > bin.lit_until);
            edges = Edges(start, start + bin.count * stride, stride, u32(must_walk), bin.count * stride, true);
        }
        seen = vec3f(f32(!is_dark));
        if edges.mask != 0u {
            seen = visibility(lookup.rays, surface, edges);
        }
    }
    return seen;
}

// The share of a source that a surface sees past its silhouettes.
fn past_silhouettes(lookup: Lookup, surface: Surface) -> f32 {
    var open = 1.0;
    if has_billboards(lookup.shadow) {
        var index = u32(pseudo_angle(-lookup.rays.toward) * f32(BILLBOARD_WEDGES / 4u)) % BILLBOARD_WEDGES;
        if has(SUNS) & (lookup.square != NO_SQUARE) {
            index = tile_of(cell_at(surface.position));
        }
        let bin = load_bin((lookup.shadow.address & EDGE_ADDRESS) - 1u - index);
        open = past_billboards(bin, lookup.rays, lookup.depth, surface);
    }
    return open;
}
