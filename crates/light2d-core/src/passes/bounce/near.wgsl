// The pass that finds what is near each probe.

// How fast light dies in the solids that hold a probe.
fn extinction_at(probe: vec2i) -> f32 {
    var nearby = sides_near(probe, ALL_SIDES);
    let anchor = vec2f((probe >> vec2u(BLOCK_SHIFT)) << vec2u(BLOCK_SHIFT)) + vec2f(BLOCK_ANCHOR_X, BLOCK_ANCHOR_Y);
    let to_probe = vec2f(probe) - anchor;
    var extinction = nearby.block.extinction;
    while next_side(&nearby) {
        let side = load_side(nearby.address);
        let ends = side.ends - anchor.xyxy;
        let is_in_front = perp_dot(ends.zw - ends.xy, to_probe - ends.xy) < 0.0;
        let straddles = (perp_dot(to_probe, ends.xy) > 0.0) != (perp_dot(to_probe, ends.zw) > 0.0);
        extinction += select(0.0, side.extinction, straddles & (is_in_front != (side.extinction > 0.0)));
    }
    return max(extinction, 0.0);
}

@fragment
fn fragment_main(fill: Fill) -> @location(0) vec4u {
    let probe = vec2i(fill.position.xy);
    let in_range = narrowed(probe, ALL_SIDES, vec2f(probe), PROBE_RANGE);
    let in_square = narrowed(probe, in_range, vec2f(probe) + 0.5, 0.5 + 2.0 * SKIN);
    var extinction = 0.0;
    if words(fill.parameters).x != 0u {
        extinction = extinction_at(probe);
    }
    return vec4u(in_range, in_square, bitcast<u32>(extinction), 0u);
}
