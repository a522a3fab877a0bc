// A source's edges as they lie in a frame: `shadow.rs` has the layout.

fn is_some(shadow: PackedShadow) -> bool {
    return shadow.dimensions != 0u;
}

fn has_wide_edges(shadow: PackedShadow) -> bool {
    return has(OCCLUDER_DETAIL) & (shadow.address >= WIDE_EDGES);
}

fn has_billboards(shadow: PackedShadow) -> bool {
    return has(SILHOUETTES) & ((shadow.address & HAS_BILLBOARDS) != 0u);
}

fn is_listed(shadow: PackedShadow) -> bool {
    return (shadow.address & LISTED_EDGES) != 0u;
}

// How many edges a list has, and how many are in a group.
fn counts(shadow: PackedShadow) -> vec2u {
    return vec2u(shadow.dimensions, shadow.dimensions >> 8u) & vec2u(0xffu);
}

// The edges of a list that are at least this high are as good as endless for any lower surface.
fn plain_height(shadow: PackedShadow) -> f32 {
    return bitcast<f32>(shadow.dimensions & 0xffff0000u);
}

// A bit for each edge of a list that can shade a sector or a ring.
fn edge_mask(shadow: PackedShadow, place: u32) -> vec4u {
    return words((shadow.address & EDGE_ADDRESS) + place);
}

// The address of an edge of the run that starts `offset` texels in.
fn edge_address(shadow: PackedShadow, offset: u32, index: u32) -> u32 {
    return (shadow.address & EDGE_ADDRESS) + offset + (index << u32(has_wide_edges(shadow)));
}

// Whether an edge blocks every ray that crosses it, for every surface that has one of `layers`. It must be
// at least `height` high.
fn is_plain(edge: PackedEdge, layers: u32, height: f32) -> bool {
    return (edge.role == BLOCKER) & (edge.size >= height) & (edge.owner == 0u) & (edge.layers == layers);
}
