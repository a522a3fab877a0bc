// Where a sweep's rays and cones are, in its texture and on the grid.

// A vector in a quarter's own axes, in those of the grid.
fn turned(quarter: i32, own: vec2i) -> vec2i {
    let signed_own = vec2i(select(own.x, -own.x, quarter >= 2), own.y);
    return select(signed_own, signed_own.yx, (quarter & 1) == 1);
}

// The probe at a column of level 0, and at an x of the texture.
fn sweep_probe(sweep: Sweep, column: i32, x: i32) -> vec2i {
    return turned(sweep.quarter, vec2i(column + sweep.origin, x - sweep.rows.x));
}

// Whether an x, and a column of the level that it reads, are on the grid. That column is counted from the first.
fn sweep_holds(sweep: Sweep, x: i32, column: i32) -> bool {
    return (x >= sweep.rows.x) & (x < sweep.rows.y) & (column < sweep.other_count);
}

fn rays_at(level: i32) -> i32 {
    return (2 << u32(level)) + 1;
}

// The column, counted from the first, and the ray that a y of a texture of rays stands for.
fn column_and_ray(level: i32, y: f32) -> vec2i {
    let column = i32(y / f32(rays_at(level)));
    return vec2i(column, i32(y) - column * rays_at(level));
}

// What is left of light after this many cells.
fn fade_over(distance: f32) -> f32 {
    return exp2(distance * view.bounce.inverse_reach * -1.442695);
}

// A ray, and behind it another or a cone.
fn join(near: vec4f, fade: f32, far: vec4f) -> vec4f {
    return vec4f(near.rgb + far.rgb * (near.a * fade), near.a * far.a);
}
