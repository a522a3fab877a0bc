// The pass that blurs a bloom: see `mod.rs`.

// The weights of the four texels along one axis. To double, they are those of a cubic B-spline.
fn weights_for(task: BloomStep, place: u32) -> vec4f {
    let of_odd = vec4f(27.0, 235.0, 121.0, 1.0) / 384.0;
    return select(select(of_odd, of_odd.wzyx, place % 2u == 0u), vec4f(1.0, 3.0, 3.0, 1.0) / 8.0, task.doubles == 0u);
}

// The part of a colour that is past the threshold, in the same hue.
fn excess(sum: vec3f, threshold: f32) -> vec3f {
    // Sprites that add up may have overflowed.
    let rgb = min(sum, vec3f(65504.0));
    let peak = max(rgb.r, max(rgb.g, rgb.b));
    return rgb * (max(peak - threshold, 0.0) / (peak + TINY));
}

@fragment
fn fragment_main(fill: Fill) -> @location(0) vec4f {
    let task = load_bloom_step(fill.parameters);
    let texel = vec2u(fill.position.xy);
    let first = select(vec2i((texel + 1u) / 2u) - 2, 2 * vec2i(texel) - 1, task.doubles == 0u);
    let across = weights_for(task, texel.x);
    var down = weights_for(task, texel.y);
    let columns = clamp(first.x + vec4i(0, 1, 2, 3), vec4i(), vec4i(i32(task.size.x) - 1));
    var rgb = vec3f();
    var row = 0;
    while row < 4 {
        let y = clamp(first.y + row, 0, i32(task.size.y) - 1);
        let four = mat4x3f(
            excess(textureLoad(first_input, vec2i(columns.x, y), 0).rgb, task.threshold),
            excess(textureLoad(first_input, vec2i(columns.y, y), 0).rgb, task.threshold),
            excess(textureLoad(first_input, vec2i(columns.z, y), 0).rgb, task.threshold),
            excess(textureLoad(first_input, vec2i(columns.w, y), 0).rgb, task.threshold),
        );
        rgb += four * across * down.x;
        down = down.yzwx;
        row++;
    }
    rgb *= task.weight;
    if task.own_weight != 0.0 {
        rgb += textureLoad(second_input, texel, 0).rgb * task.own_weight;
    }
    return vec4f(rgb, 1.0);
}
