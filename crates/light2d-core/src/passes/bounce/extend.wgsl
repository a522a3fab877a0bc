// The pass that joins the rays of one level into those of the next.

// One ray of the level below, and then another. `column` is counted from that level's first.
fn path(sweep: Sweep, x: i32, column: i32, rays: vec2i, fade: f32) -> vec4f {
    let y = column * rays_at(sweep.level - 1);
    var joined = textureLoad(first_input, vec2i(x, y + rays.x), 0);
    let middle = x + rays.x - (1 << u32(sweep.level - 1));
    if sweep_holds(sweep, middle, column + 1) {
        joined = join(joined, fade, textureLoad(first_input, vec2i(middle, y + rays_at(sweep.level - 1) + rays.y), 0));
    }
    return joined;
}

@fragment
fn fragment_main(part: Part) -> @location(0) vec4f {
    let sweep = sweep_of(part);
    let ray = column_and_ray(sweep.level, part.position.y);
    let run = 1 << u32(sweep.level);
    let fade = fade_over(0.5 * length(vec2f(vec2i(run, ray.y - run))));
    let column = 2 * (ray.x + sweep.first) - sweep.other_first;
    let rays = vec2i(ray.y, ray.y + 1) >> vec2u(1u);
    let x = i32(part.position.x);
    return 0.5 * (path(sweep, x, column, rays, fade) + path(sweep, x, column, rays.yx, fade));
}
