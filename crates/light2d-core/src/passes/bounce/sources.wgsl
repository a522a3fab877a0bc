// The pass that works out what the ground and the walls give off at the first bounce.

// How far it is from a patch's middle to a wall that rises from it, each way, in 31sts of its length.
fn room_around(found: Patch) -> f32 {
    let probe = vec2i(found.place + 0.5);
    let tangent = vec2f(-found.normal.y, found.normal.x);
    var room = vec2f(1.0);
    var nearby = sides_near(probe, textureLoad(input_words, probe, 0).x);
    while next_side(&nearby) {
        let ends = load_side(nearby.address).ends - found.place.xyxy;
        let heights = vec2f(dot(found.normal, ends.xy), dot(found.normal, ends.zw));
        if (heights.x > 2.0 * SKIN) != (heights.y > 2.0 * SKIN) {
            let aside = dot(tangent, mix(ends.xy, ends.zw, saturate(heights.x / (heights.x - heights.y))));
            let distances = vec2f(-aside, aside);
            // One that rises from the very end parts nothing.
            let parts = min(distances + SKIN, found.to_ends - SKIN - distances) > vec2f();
            room = select(room, min(room, (distances - SKIN) / found.length), parts);
        }
    }
    let steps = floor(saturate(room) * 31.0);
    return steps.x * 32.0 + steps.y;
}

// The share of the tent around a probe that is on its side of the walls.
fn open_share(probe: vec2i) -> f32 {
    let mask = textureLoad(input_words, probe, 0).x;
    var share = f32(mask == 0u);
    var left = select(9, 0, mask == 0u);
    while left != 0 {
        left--;
        let offset = (vec2f(vec2u(u32(left) % 3u, u32(left) / 3u)) + 0.5) / 3.0;
        let open = links(probe, mask, vec2f(probe), vec4f(1.0, -1.0, 1.0, -1.0) * offset.x, vec4f(1.0, 1.0, -1.0, -1.0) * offset.y);
        share += dot(open, vec4f((1.0 - offset.x) * (1.0 - offset.y) / 9.0));
    }
    return max(share, 0.25);
}

@fragment
fn fragment_main(fill: Fill) -> @location(0) vec4f {
    let texel = vec2i(fill.position.xy);
    let found = patch_at(texel);
    let is_wall = texel.y >= view.bounce.patch_row;
    var source = vec4f(found.emission, 0.0);
    if any(found.albedo != vec3f()) {
        var surface = new_surface((found.place - view.bounce.offset) / view.bounce.cells_per_unit + found.normal * view.standoff);
        surface.layers = view.bounce.layers;
        surface.has_normal = is_wall;
        surface.normal = vec3f(found.normal, f32(!is_wall));
        source += vec4f(found.albedo * max(total_light(surface).diffuse, vec3f()), 0.0);
    }
    if (found.window != 0.0) & is_wall {
        source.a = room_around(found);
    } else if (found.window != 0.0) & (view.bounce.has_radiators != 0u) {
        let radiated = textureLoad(first_input, texel, 0).rgb;
        if any(radiated != vec3f()) {
            source += vec4f(radiated * (found.window / open_share(texel)), 0.0);
        }
    }
    return min(source, vec4f(BRIGHTEST_SOURCE));
}
