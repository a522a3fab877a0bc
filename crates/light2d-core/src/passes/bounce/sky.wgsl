// Whether a ray reaches the sky.

// Whether a ray meets a box, whose corners are relative to its start.
fn meets_box(corners: vec4f, per_unit: vec2f) -> bool {
    let shares = corners * per_unit.xyxy;
    let enter = min(shares.xy, shares.zw);
    let leave = max(shares.xy, shares.zw);
    return max(max(enter.x, enter.y), 0.0) <= min(leave.x, leave.y);
}

// The share of the sky's light that comes to a probe against a unit vector, which lies along neither axis.
fn sky_through(probe: vec2i, way: vec2f) -> f32 {
    let per_unit = 1.0 / way;
    var leave = 1e9;
    var address = view.bounce.sky_tree.x;
    var is_open = true;
    while is_open & (address < view.bounce.sky_tree.y) {
        let node = load_sky_node(address);
        let points = node.points - vec2f(probe).xyxy;
        address += SKY_NODE_TEXELS;
        if node.kind < SKY_EDGE {
            let meets = meets_box(points, per_unit);
            is_open = !meets | (node.kind == SKY_GROUP);
            address = select(node.next, address, meets);
        } else {
            let sides = vec2f(perp_dot(way, points.xy), perp_dot(way, points.zw));
            let slack = SKIN + 1e-6 * (abs(points.xz) + abs(points.yw));
            let distance = perp_dot(points.xy, points.zw) / (sides.y - sides.x + TINY);
            let meets = any(sides <= slack) & any(sides >= -slack) & (distance >= 0.0);
            is_open = !meets | ((sides.x < sides.y) & ((node.kind & SKY_TWO_SIDED) == 0u));
            leave = select(leave, min(leave, distance), meets & ((node.kind & SKY_MURKY) != 0u));
        }
    }
    return select(0.0, exp(-bitcast<f32>(textureLoad(input_words, probe, 0).z) * select(leave, 0.0, leave == 1e9)), is_open);
}
