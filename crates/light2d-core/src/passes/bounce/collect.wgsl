// The pass that sums each probe's cones.

// One of the four cones that level 1 has in a quarter, as it is at a probe of level 0.
fn cone_at(sweep: Sweep, x: i32, column: i32, cone: i32) -> vec4f {
    let above = ((column + 1) >> 1u) - sweep.other_first;
    var light = vec4f();
    if (column & 1) == 0 {
        light = textureLoad(second_input, vec2i(x, 4 * above + cone), 0);
    } else {
        let y = 3 * ((column >> 1u) - sweep.first);
        // The nearer ray, and the other.
        let rays = vec2i((cone + 1) >> 1u, (cone >> 1u) + 1 - (cone & 1));
        light = 0.75 * through(sweep, vec2i(x, y), rays.x, above, cone) + 0.25 * through(sweep, vec2i(x, y), rays.y, above, cone);
    }
    return light;
}

// A ray of level 0 whose column starts at a texel, and behind it a cone.
fn through(sweep: Sweep, texel: vec2i, ray: i32, above: i32, cone: i32) -> vec4f {
    var far = vec4f();
    if sweep_holds(sweep, texel.x + ray - 1, above) {
        far = textureLoad(second_input, vec2i(texel.x + ray - 1, 4 * above + cone), 0);
    }
    return join(textureLoad(first_input, texel + vec2i(0, ray), 0), fade_over(select(1.4142135, 1.0, ray == 1)), far);
}

// The three words of a probe: see `shading/bounce.rs`.
fn pack_probe(mean: vec3f, xs: vec3f, ys: vec3f) -> vec3u {
    let per_step = 127.0 / (mean + TINY);
    let top = ((bitcast<vec3u>(min(mean, vec3f(2000.0)) * PROBE_UNIT) << vec3u(4u)) & vec3u(0xffff0000u));
    let bytes = (vec3u(clamp(xs * per_step + 128.5, vec3f(1.0), vec3f(255.0))) << vec3u(8u)) | vec3u(clamp(ys * per_step + 128.5, vec3f(1.0), vec3f(255.0)));
    return (top | bytes) * vec3u(mean >= vec3f(1.0 / 1048576.0));
}

@fragment
fn fragment_main(fill: Fill) -> @location(0) vec4u {
    let probe = vec2i(fill.position.xy);
    let wanted = bitcast<vec4i>(words(fill.parameters));
    var mean = vec3f();
    var xs = vec3f();
    var ys = vec3f();
    var quarter = select(0, 4, all(probe >= wanted.xy) & all(probe <= wanted.zw));
    while quarter != 0 {
        quarter--;
        let sweep = load_sweep(fill.parameters + 1u + u32(quarter) * SWEEP_TEXELS);
        let axes = vec4i(turned(quarter, vec2i(1, 0)), turned(quarter, vec2i(0, 1)));
        let column = dot(axes.xy, probe) - sweep.origin;
        let x = dot(axes.zw, probe) + sweep.rows.x;
        var cone = 0;
        while cone < 4 {
            let seen = cone_at(sweep, x, column, cone);
            let light = seen.rgb + seen.a * view.bounce.sky;
            let is_inner = (cone == 1) | (cone == 2);
            let shares = select(vec3f(OUTER_WIDTH, OUTER_AHEAD, OUTER_ASIDE), vec3f(INNER_WIDTH, INNER_AHEAD, INNER_ASIDE), is_inner);
            let moment = transform(vec4f(axes), vec2f(shares.y, select(shares.z, -shares.z, cone < 2)));
            mean += light * shares.x;
            xs += light * moment.x;
            ys += light * moment.y;
            cone++;
        }
    }
    return vec4u(pack_probe(mean, xs, ys), textureLoad(input_words, probe, 0).y);
}
