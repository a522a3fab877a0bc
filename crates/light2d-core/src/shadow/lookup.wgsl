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
    // If the edges are in bins, the one that holds the surface, and how deep in it that lies.
    bin: u32,
    depth: f32,
}

// `to_light` leads from the surface to the middle of the source.
fn look_up_light(shadow: PackedShadow, to_light: vec3f, surface: Surface) -> Lookup {
    let rays = rays_to_light(to_light, shadow.source, surface);
    var wedges = vec2u();
    if !is_listed(shadow) {
        // The second is the last wedge, for a place that is not a number.
        wedges = vec2u(vec2f(pseudo_angle(-to_light.xy), 4.0) * bitcast<f32>(shadow.dimensions));
    }
    return Lookup(shadow, rays, min(wedges.x, wedges.y), rays.length);
}

fn look_up_sun(sun: PackedSun, surface: Surface) -> Lookup {
    let rays = rays_to_sun(sun.toward, sun.slant, sun.shadow.source, surface);
    let side = u32(bitcast<f32>(sun.shadow.dimensions));
    let place = vec2f(-rays.offset.x, rays.offset.y + rays.slack) - sun.grid.corner;
    let square = min(vec2u(clamp(place * sun.grid.squares_per_unit, vec2f(), vec2f(65535.0))), vec2u(side - 1u));
    return Lookup(sun.shadow, rays, square.y * side + square.x, rays.offset.y);
}

// The share of a source that a surface sees, past the edges that the cell pass chose or those of a bin.
fn walk_shadow(lookup: Lookup, cell_visibility: u32, surface: Surface) -> vec3f {
    let shadow = lookup.shadow;
    let stride = select(1u, 2u, has_wide_edges(shadow));
    let first = edge_address(shadow, MASKS, 0u);
    let lengths = counts(shadow) * stride;
    var edges = Edges(first, first + lengths.x, stride, cell_visibility / FIRST_GROUP, lengths.y, false);
    // Only a part of a tube gets here without edges. The first test compiles away for plain ground.
    let may_miss = (surface.shadow_layers != ALL_LAYERS) | has(LIGHT_EXTRAS);
    // It stays negative if the edges must be walked.
    var open = -1.0;
    if may_miss & ((surface.shadow_layers & shadow.layers) == 0u) {
        open = 1.0;
    } else if cell_visibility >= SHORT_LIST {
        open = past_short_list(lookup.rays, shadow, cell_visibility);
        edges.mask = ALL_GROUPS / FIRST_GROUP;
    } else if cell_visibility < UNSHADOWED {
        open = 0.0;
    } else if !is_listed(shadow) {
        let bin = load_bin((shadow.address & EDGE_ADDRESS) + lookup.bin);
        open = select(select(-1.0, 0.0, lookup.depth > bin.dark_from), 1.0, lookup.depth <= bin.lit_until);
        let start = edge_address(shadow, bin.first, 0u);
        edges = Edges(start, start + bin.count * stride, stride, min(bin.count, 1u), bin.count * stride, true);
    }
    var seen = vec3f(open);
    if open < 0.0 {
        seen = visibility(lookup.rays, surface, edges);
    }
    return seen;
}
