// Reads bounce light from the probes: `bounce.rs` has the layout of a texel.

// What a probe gives to a surface whose normal has this x and y.
fn probe_light(texel: vec4u, tilt: vec2f) -> vec3f {
    // A byte that is laid over the digits of 2²³ is a float already.
    let xs = bitcast<vec3f>((texel.xyz & vec3u(0xff00u)) | vec3u(0x4b000000u)) - 8421376.0;
    let ys = bitcast<vec3f>((texel.xyz & vec3u(0xffu)) | vec3u(0x4b000000u)) - 8388736.0;
    let gains = tilt * vec2f(TILT_GAIN / 256.0, TILT_GAIN);
    return bitcast<vec3f>(texel.xyz >> vec3u(4u)) * (1.0 / PROBE_UNIT) * (xs * gains.x + (ys * gains.y + 1.0));
}

// Shader only: the Rust has a closure.
fn weighted_probe(probe: vec2i, tilt: vec2f, weight: f32) -> vec4f {
    return vec4f(probe_light(textureLoad(probes, probe, 0), tilt), 1.0) * weight;
}

// The bounce light at a place on the grid, from the probes that it sees.
fn bounce_at(place: vec2f, tilt: vec2f) -> vec3f {
    let home = vec2i(place);
    var corner = home;
    var mask = textureLoad(probes, home, 0).w;
    var sum = vec4f();
    var turn = 0;
    // One loop around one call of `links`, since each copy of that is slow to compile.
    loop {
        let to_corner = vec2f(corner) - place;
        let offsets = vec4f(to_corner, to_corner + 1.0);
        // The probes are fetched after this. Holding them across it takes registers from the whole shader.
        let open = links(home, mask, place, offsets.xzxz, offsets.yyww);
        let shares = select(2.0, 1.0, turn == 0) - abs(offsets);
        let weights = shares.xzxz * shares.yyww * open;
        sum += weighted_probe(corner, tilt, weights.x) + weighted_probe(corner + vec2i(1, 0), tilt, weights.y)
            + weighted_probe(corner + vec2i(0, 1), tilt, weights.z) + weighted_probe(corner + 1, tilt, weights.w);
        if select(turn == 4, sum.a >= LEAST_WEIGHT, turn == 0) {
            break;
        }
        corner = home + vec2i(turn & 1, turn >> 1u) * 2 - 1;
        mask = ALL_SIDES;
        turn++;
    }
    return max(sum.rgb / (sum.a + TINY), vec3f());
}

// The bounce light that a surface on the ground receives.
fn bounce_light(surface: Surface) -> vec3f {
    var light = vec3f();
    if uses(BOUNCE) & ((surface.layers & view.bounce.layers) != 0u) {
        let place = surface.position * view.bounce.cells_per_unit + view.bounce.offset;
        // The `select` holds even for a position that is not a number.
        let low = select(view.bounce.received.xy, place, place > view.bounce.received.xy);
        let inside = min(low, view.bounce.received.zw);
        let tilt = surface.normal.xy * inverse_sqrt(dot(surface.normal, surface.normal));
        let filtered = filtered_bounce(inside, tilt);
        light = filtered.rgb;
        if filtered.a == 0.0 {
            light = bounce_at(inside, tilt);
        }
        light *= view.bounce.intensity;
    }
    return light;
}
