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

// For each quarter, the bits of a mask whose sides may stop its rays, or let them out of a solid.
fn in_quarters(probe: vec2i, mask: u32) -> vec4u {
    var masks = vec4u();
    var nearby = sides_near(probe, mask);
    while next_side(&nearby) {
        let side = load_side(nearby.address);
        let ends = side.ends - vec2f(probe).xyxy;
        let along = ends.zw - ends.xy;
        let counts = (perp_dot(along, ends.xy) >= -2.0 * SKIN * (abs(along.x) + abs(along.y))) | (side.extinction != 0.0);
        // How far it reaches across each diagonal, one way and the other.
        let diagonals = vec4f(ends.xz + ends.yw, ends.xz - ends.yw);
        let reaches = vec4f(max(diagonals.xz, diagonals.yw), -min(diagonals.xz, diagonals.yw));
        masks |= vec4u(min(reaches.xxzz, reaches.ywwy) >= vec4f(-4.0 * SKIN)) * (u32(counts) << nearby.bit);
    }
    return masks;
}

@fragment
fn fragment_main(fill: Fill) -> @location(0) vec4u {
    let texel = vec2i(fill.position.xy);
    let probe = select(texel, texel - vec2i(0, view.bounce.size.y), texel.y >= view.bounce.size.y);
    let in_range = narrowed(probe, ALL_SIDES, vec2f(probe), PROBE_RANGE);
    var found = vec4u(in_range, 0u, 0u, 0u);
    if texel.y != probe.y {
        found = in_quarters(probe, in_range);
    } else {
        found.w = narrowed(probe, in_range, vec2f(probe), 1.0 + 2.0 * SKIN);
        found.y = narrowed(probe, found.w, vec2f(probe) + 0.5, 0.5 + 2.0 * SKIN);
        if view.bounce.is_murky != 0u {
            found.z = bitcast<u32>(extinction_at(probe));
        }
    }
    return found;
}
