// The pass that works out the cones of one level from those of the next.

// The two halves of a cone, as the level above has them at one of its columns, each with a weight.
fn halves(sweep: Sweep, x: i32, column: i32, cone: i32, weights: vec2f) -> vec4f {
    let y = (column << u32(sweep.level + 2)) + 2 * cone;
    return textureLoad(second_input, vec2i(x, y), 0) * weights.x + textureLoad(second_input, vec2i(x, y + 1), 0) * weights.y;
}

// What one of a cone's two rays brings, with the sum of the weights as its share. The alpha is negative if it leaves the grid.
fn carried(sweep: Sweep, place: vec2i, cone: i32, ray: i32, weights: vec2f, fade: f32) -> vec4f {
    let near = textureLoad(first_input, vec2i(place.x, place.y * rays_at(sweep.level) + ray), 0);
    let x = place.x + ray - (1 << u32(sweep.level));
    let column = ((place.y + sweep.first + 1) >> 1u) - sweep.other_first;
    var far = vec4f(0.0, 0.0, 0.0, -1.0);
    if sweep_holds(sweep, x, column) {
        far = halves(sweep, x, column, cone, weights);
    }
    return join(vec4f(near.rgb * (weights.x + weights.y), near.a), fade, far);
}

// The same at the top level, where rays in one direction are joined until they leave the grid.
fn followed(sweep: Sweep, start: vec2i, ray: i32, fade: f32) -> vec4f {
    var joined = vec4f(0.0, 0.0, 0.0, -1.0);
    var place = start;
    var left = -1.0;
    while sweep_holds(sweep, place.x, place.y) & (joined.a * left > FAINT) {
        joined = join(joined, left, textureLoad(first_input, vec2i(place.x, place.y * rays_at(sweep.level) + ray), 0));
        place += vec2i(ray - (1 << u32(sweep.level)), 1);
        left *= fade;
    }
    return vec4f(0.5 * joined.rgb, joined.a);
}

@fragment
fn fragment_main(part: Part) -> @location(0) vec4f {
    let sweep = sweep_of(part);
    let run = 1 << u32(sweep.level);
    let texel = vec2i(part.position.xy);
    let place = vec2i(texel.x, texel.y >> u32(sweep.level + 1));
    let cone = texel.y & (2 * run - 1);
    let step = 1.0 / f32(run);
    let slope = (f32(cone) + 0.5) * step - 1.0;
    let cosine = inverseSqrt(1.0 + slope * slope);
    // The half that is nearer to the quarter's middle is the wider.
    let widths = 0.5 + vec2f(0.25, -0.25) * (slope * step * cosine * cosine);
    let column = place.y + sweep.first;
    let is_top = sweep.level == view.bounce.top_level;
    var light: vec4f;
    if !is_top & ((column & 1) == 0) {
        light = halves(sweep, place.x, (column >> 1u) - sweep.other_first, cone, widths);
    } else {
        let fade = fade_over(1.0 / (step * cosine));
        var one: vec4f;
        var other: vec4f;
        if is_top {
            one = followed(sweep, place, cone, fade);
            other = followed(sweep, place, cone + 1, fade);
        } else {
            one = carried(sweep, place, cone, cone, widths * vec2f(0.75, 0.25), fade);
            other = carried(sweep, place, cone, cone + 1, widths * vec2f(0.25, 0.75), fade);
        }
        light = vec4f(one.rgb + other.rgb, max(one.a, 0.0) + max(other.a, 0.0));
        let escapes = 0.5 * (f32(one.a < 0.0) + f32(other.a < 0.0));
        if (escapes != 0.0) & (view.bounce.sky_tree.y != 0u) {
            let way = normalize(vec2f(turned(sweep.quarter, vec2i(2 * run, 2 * (cone - run) + 1))));
            light.a += escapes * sky_through(sweep_probe(sweep, column * run, place.x), way);
        }
    }
    return light;
}
