// The pass that tests the shortest rays against the sides.

// The share of a ray at which it enters a side's box, or over 1 if it does not. The side's ends are relative to its start.
fn meet(ends: vec4f, way: vec2f) -> f32 {
    let along = ends.zw - ends.xy;
    let tangent = along * inverse_sqrt(dot(along, along));
    let by = vec2f(perp_dot(tangent, way), dot(tangent, way));
    let per_unit = 1.0 / select(by, vec2f(1e-12), by == vec2f());
    let across = perp_dot(tangent, ends.xy);
    let one = (vec2f(across, dot(tangent, ends.xy)) - SKIN) * per_unit;
    let other = (vec2f(across, dot(tangent, ends.zw)) + SKIN) * per_unit;
    let enter = max(max(min(one.x, other.x), min(one.y, other.y)), 0.0);
    return select(2.0, enter, enter <= min(max(one.x, other.x), max(one.y, other.y)));
}

// The light of one of a side's patches, or of none if a wall is in the way. `place` is along it, in patches.
fn patch_light(side: Side, index: f32, place: f32) -> vec4f {
    let source = textureLoad(first_input, patch_texel(side.first_patch + u32(clamp(index, 0.0, side.patches - 1.0))), 0);
    let before = floor(source.a / 32.0);
    let aside = (place - index - 0.5) * 31.0;
    let is_open = (aside >= -before) & (aside <= source.a - 32.0 * before) & (index >= 0.0) & (index < side.patches);
    return select(vec4f(), vec4f(source.rgb, 1.0), is_open);
}

// The light that leaves a side at a point.
fn wall_light(side: Side, point: vec2f) -> vec3f {
    let along = side.ends.zw - side.ends.xy;
    let place = dot(point - side.ends.xy, along) / dot(along, along) * side.patches;
    var light = vec4f();
    // The ends of its skin may stick into another room, so they are black.
    if (place >= 0.0) & (place < side.patches) {
        light = patch_light(side, floor(place), place);
        if light.a == 0.0 {
            light = patch_light(side, floor(place) + select(1.0, -1.0, fract(place) < 0.5), place);
        }
    }
    return light.rgb;
}

// What the ground gives off at a probe, or halfway between two.
fn ground_light(probe: vec2i, mask: u32, place: vec2f) -> vec3f {
    let last = view.bounce.size - 1;
    var light = textureLoad(first_input, clamp(vec2i(floor(place)), vec2i(), last), 0).rgb;
    let half_way = fract(place);
    if any(half_way != vec2f()) {
        var weights = vec2f(1.0);
        if mask != 0u {
            let signs = vec4f(-1.0, 1.0, 1.0, 1.0);
            weights = links(probe, mask, place, signs * half_way.x, signs * half_way.y).xy;
        }
        let other = textureLoad(first_input, clamp(vec2i(ceil(place)), vec2i(), last), 0).rgb;
        light = (light * weights.x + other * weights.y) / (weights.x + weights.y + TINY);
    }
    return light;
}

// The mean of what is left of light, over the distances up to this one.
fn mean_fade(distance: f32) -> f32 {
    let depth = distance * view.bounce.inverse_reach;
    return select((1.0 - fade_over(distance)) / depth, 1.0 - 0.5 * depth, depth < 0.01);
}

@fragment
fn fragment_main(part: Part) -> @location(0) vec4f {
    let sweep = sweep_of(part);
    let run = sweep.level + 1;
    let ray = column_and_ray(sweep.level, part.position.y);
    let probe = sweep_probe(sweep, 2 * (ray.x + sweep.first) + 1 - sweep.level, i32(part.position.x));
    let way = vec2f(turned(sweep.quarter, vec2i(run, ray.y - run)));
    let mask = lane(textureLoad(input_words, probe + vec2i(0, view.bounce.size.y), 0), u32(sweep.quarter));
    var near = vec4u();
    if (view.bounce.is_murky != 0u) | (view.bounce.patch_row != 0) {
        near = textureLoad(input_words, probe, 0);
    } else if mask == 0u {
        return vec4f(0.0, 0.0, 0.0, 1.0);
    }
    let start = vec2f(probe);
    let extinction = bitcast<f32>(near.z);

    // Where it stops, and where it leaves a solid in which light dies.
    var stop = 2.0;
    var leave = 1.0;
    var hit = 0u;
    var nearby = sides_near(probe, mask);
    while next_side(&nearby) {
        let ends = load_side(nearby.address).ends - start.xyxy;
        let share = meet(ends, way);
        if perp_dot(ends.zw - ends.xy, way) >= 0.0 {
            hit = select(hit, nearby.address, share < stop);
            stop = min(stop, share);
        } else if (share < leave) && (load_side(nearby.address).extinction != 0.0) {
            leave = share;
        }
    }

    let span = length(way);
    var light = vec3f();
    if view.bounce.patch_row != 0 {
        var before = textureLoad(first_input, probe, 0).rgb;
        var done = 0.0;
        while done < min(stop, 1.0) {
            let end = min(done + select(0.5, 1.0, run == 1), stop);
            var next = before;
            if end < stop {
                next = ground_light(probe, near.x, start + way * end);
            }
            let stretch = (end - done) * span;
            let murk = exp(-extinction * span * min(0.5 * (done + end), leave));
            light += (before + next) * (0.5 * stretch * mean_fade(stretch) * fade_over(done * span) * murk);
            before = next;
            done = end;
        }
    }
    let murk = exp(-extinction * span * min(stop, leave));
    if (stop <= 1.0) & (stop > 0.0) {
        light += wall_light(load_side(hit), start + way * stop) * (fade_over(stop * span) * murk);
    }
    return vec4f(light, select(0.0, murk, stop > 1.0));
}
