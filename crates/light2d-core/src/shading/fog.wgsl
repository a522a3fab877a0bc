// How fog of war draws what is not seen. `layout/view.rs` has the layout of its memory.

// The weights of three cells in a quadratic B-spline, for a place that is `within` the middle one.
fn spline(within: f32) -> vec3f {
    let ends = 0.5 * vec2f(1.0 - within, within) * vec2f(1.0 - within, within);
    return vec3f(ends.x, 1.0 - ends.x - ends.y, ends.y);
}

// How well a surface has been seen before: see `fog.rs`.
fn seen_before(fog: PackedFog, surface: Surface) -> f32 {
    var place = surface.position * fog.cells_per_unit + fog.offset;
    place = clamp(place - 1.0, vec2f(), vec2f(2u * fog.last + 1u) + 0.999);
    let first = min(vec2u(place), 2u * fog.last + 1u);
    let four = words(fog.memory + first.y / 2u * (fog.last.x + 1u) + first.x / 2u);
    let rows = select(four.xyz, four.yzw, first.y % 2u == 1u) >> vec3u(8u * (first.x % 2u));
    // Most places are deep within what has been seen, or what has not.
    var known = f32(all((rows & vec3u(0xffffffu)) == vec3u(0xffffffu)));
    if (known == 0.0) & any((rows & vec3u(0xffffffu)) != vec3u()) {
        let columns = mat3x3f(vec3f(rows & vec3u(255u)), vec3f((rows >> vec3u(8u)) & vec3u(255u)), vec3f((rows >> vec3u(16u)) & vec3u(255u)));
        let within = place - vec2f(first);
        let mean = dot(columns * spline(within.x), spline(within.y)) / 255.0;
        known = saturate(select(2.0 * mean - 1.0, 8.0 * mean, (surface.height > 0.0) & !surface.lid));
    }
    return known;
}

// The colour of a surface that has the colour `lit_rgb` where it is seen whole.
fn fogged(lit_rgb: vec3f, albedo: vec3f, surface: Surface, seen: f32) -> vec3f {
    var rgb = lit_rgb;
    if seen < 1.0 {
        let covered = view.fog.unseen.a * (1.0 - seen_before(view.fog, surface));
        rgb = mix(mix(albedo * view.fog.remembered, view.fog.unseen.rgb, covered), lit_rgb, seen);
    }
    return rgb;
}

// Whether a material vanishes in fog. What only changes the colour under it has nothing to change where that is fogged.
// Shader only: the Rust has this within `lit`.
fn fades_in_fog(flags: u32) -> bool {
    return has_flag(flags, HIDDEN_BY_FOG | FACTOR) | has_flag(flags, ADDS);
}
