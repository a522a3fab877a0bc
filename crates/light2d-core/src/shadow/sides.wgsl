// The sides that are near a probe of bounce light, and which points they part.

// The way through the sides of a block that a mask picks.
struct Nearby {
    block: SideBlock,
    mask: u32,
    // The address of the present side, its bit, and the address after the last side of that bit.
    address: u32,
    bit: u32,
    end: u32,
}

// A GPU also runs the shader for pixels just outside a step's rectangle, to fill its squares of 2 × 2. Their probes may be
// off the grid, and a stray texel in place of a block would lead a loop of billions of turns.
fn block_of(probe: vec2i) -> SideBlock {
    let block = min(vec2u(probe), vec2u(view.bounce.size - 1)) >> vec2u(BLOCK_SHIFT);
    return load_side_block(view.bounce.blocks + block.y * ((u32(view.bounce.size.x - 1) >> BLOCK_SHIFT) + 1u) + block.x);
}

fn sides_near(probe: vec2i, mask: u32) -> Nearby {
    var nearby = Nearby();
    nearby.mask = mask;
    if mask != 0u {
        nearby.block = block_of(probe);
    }
    return nearby;
}

// Moves on to the next side, and returns whether there is one.
// Shader only: the Rust has an iterator.
fn next_side(nearby: ptr<function, Nearby>) -> bool {
    nearby.address += SIDE_TEXELS;
    var mask = nearby.mask;
    if (nearby.address >= nearby.end) & (mask != 0u) {
        nearby.bit = take_bit(&mask);
        nearby.mask = mask;
        nearby.address = nearby.block.first + nearby.bit * nearby.block.group;
        nearby.end = min(nearby.address + nearby.block.group, nearby.block.end);
    }
    return nearby.address < nearby.end;
}

// The bits of a mask whose sides touch a square.
fn narrowed(probe: vec2i, mask: u32, middle: vec2f, half_side: f32) -> u32 {
    var touching = 0u;
    var nearby = sides_near(probe, mask);
    while next_side(&nearby) {
        let ends = load_side(nearby.address).ends - middle.xyxy;
        let along = ends.zw - ends.xy;
        let overlaps = all(abs(ends.xy + ends.zw) <= abs(along) + 2.0 * half_side);
        let crosses = abs(perp_dot(along, ends.xy)) <= half_side * (abs(along.x) + abs(along.y));
        touching |= u32(overlaps & crosses) << nearby.bit;
    }
    return touching;
}

// For the line from a point to each of four others: 1 if it is open, a little if it only leaves a solid, and else 0.
fn links(probe: vec2i, mask: u32, start: vec2f, xs: vec4f, ys: vec4f) -> vec4f {
    var open = vec4f(1.0);
    var nearby = sides_near(probe, mask);
    while next_side(&nearby) {
        let ends = load_side(nearby.address).ends - start.xyxy;
        let along = ends.zw - ends.xy;
        let tangent = along * inverse_sqrt(dot(along, along));
        let half_length = 0.5 * dot(along, tangent) + SKIN;
        // All in the side's own axes, from its middle.
        let front = perp_dot(tangent, ends.xy);
        let aside = -0.5 * dot(tangent, ends.xy + ends.zw);
        let outwards = tangent.y * xs - tangent.x * ys;
        let sideways = tangent.x * xs + tangent.y * ys;
        let reaches = select(-1.0, 1.0, front > 0.0) * (front + outwards) - SKIN;
        let overlaps = abs(aside + 0.5 * sideways) - 0.5 * abs(sideways) - half_length;
        let crosses = abs(front * sideways - aside * outwards) - SKIN * abs(sideways) - half_length * abs(outwards);
        let parted = max(reaches, max(overlaps, crosses)) <= vec4f();
        open = select(open, min(open, vec4f(select(LEAVING, 0.0, front > 0.0))), parted);
    }
    return open;
}
