// The texture of sources: `patches.rs` has its layout.

// What a texel of the sources stands for.
struct Patch {
    place: vec2f,
    // Zero on the ground.
    normal: vec2f,
    length: f32,
    // How far its middle is from the start and the end of its wall.
    to_ends: vec2f,
    // Both have been faded by the window. On the ground they are for each cell of a ray's length.
    albedo: vec3f,
    emission: vec3f,
    window: f32,
}

// How much of its light a place gives, which falls to 0 across the margin.
fn window(place: vec2f) -> f32 {
    let outside = abs(place - view.bounce.view_bounds.xy) - view.bounce.view_bounds.zw;
    return ease(saturate(1.0 - max(outside.x, outside.y) * view.bounce.inverse_margin));
}

fn patch_texel(index: u32) -> vec2i {
    let within = index % PATCHES_IN_A_STRIP;
    return vec2i(vec2u(within / 4u, index / PATCHES_IN_A_STRIP * 4u + within % 4u)) + vec2i(0, view.bounce.patch_row);
}

// The last wall whose first patch is no later than this.
fn wall_of(index: u32) -> Wall {
    var low = 0u;
    var high = view.bounce.walls.y;
    while high - low > 1u {
        let middle = (low + high) / 2u;
        let is_later = load_wall(view.bounce.walls.x + middle * WALL_TEXELS).first_patch > index;
        low = select(middle, low, is_later);
        high = select(high, middle, is_later);
    }
    return load_wall(view.bounce.walls.x + low * WALL_TEXELS);
}

// Its window is 0 if the texel stands for nothing.
fn patch_at(texel: vec2i) -> Patch {
    var found = Patch();
    if texel.y < view.bounce.patch_row {
        found.place = vec2f(texel);
        found.window = window(found.place) * f32(texel.x < view.bounce.size.x);
        found.albedo = view.bounce.floor * (found.window * view.bounce.inverse_reach);
    } else if (view.bounce.walls.y != 0u) & (u32(texel.x) < PATCHES_IN_A_STRIP / 4u) {
        let row = u32(texel.y - view.bounce.patch_row);
        let index = row / 4u * PATCHES_IN_A_STRIP + u32(texel.x) * 4u + row % 4u;
        let wall = wall_of(index);
        let share = (f32(index - wall.first_patch) + 0.5) / wall.patches;
        let along = wall.ends.zw - wall.ends.xy;
        let inverse_length = inverse_sqrt(dot(along, along));
        found.place = wall.ends.xy + along * share;
        found.normal = vec2f(along.y, -along.x) * inverse_length;
        found.length = 1.0 / (inverse_length * wall.patches);
        found.to_ends = vec2f(share, 1.0 - share) / inverse_length;
        found.window = window(found.place) * f32(share < 1.0);
        found.albedo = wall.albedo * found.window;
        found.emission = wall.emission * found.window;
    }
    return found;
}
