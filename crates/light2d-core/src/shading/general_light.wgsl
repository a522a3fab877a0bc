// Lights with a shape, a cookie, a glow, coloured shadows or another falloff.

// The squared distance from a point to a polygon, which is 0 inside it.
fn outside_polygon(corners: vec2u, point: vec2f) -> f32 {
    var nearest = ENDLESS;
    var inside = false;
    var a = point_at(corners.x, corners.y - 1u) - point;
    var index = 0u;
    while index < corners.y {
        let b = point_at(corners.x, index) - point;
        let closest = a + (b - a) * saturate(-dot(a, b - a) / (dot(b - a, b - a) + TINY));
        nearest = min(nearest, dot(closest, closest));
        inside = inside != (((a.y > 0.0) != (b.y > 0.0)) && ((perp_dot(a, b) > 0.0) == (b.y > 0.0)));
        a = b;
        index++;
    }
    return select(nearest, 0.0, inside);
}

// How much one of a tube's sources counts in its shadow: the nearer, the more.
fn source_weight(to_source: vec2f, spacing: f32) -> f32 {
    return 1.0 / (dot(to_source, to_source) + spacing * spacing + 1e-20);
}

// A light with extras, whose record is at `address`.
fn general_light(address: u32, cell_visibility: u32, surface: Surface) -> Incoming {
    let light = load_light(address);
    let extras = load_extras(address + LIGHT_TEXELS);
    let offset = surface.position - light.position;
    let local = vec2f(dot(offset, extras.axis), perp_dot(extras.axis, offset));
    let to_light = extras.axis * clamp(local.x, -extras.half_length, extras.half_length) - offset;
    let toward = vec3f(to_light, light.height - surface.height);
    var planar = dot(to_light, to_light);
    if extras.polygon.y != 0u {
        planar = outside_polygon(extras.polygon, local);
    }
    let depth = light.detail.depth - surface.depth;
    let share = sqrt(planar + depth * depth) * light.inverse_radius;

    var strength = vec3f();
    if (share < 1.0) & ((light.detail.layers & surface.layers) != 0u) {
        strength = vec3f(fade(extras.falloff, extras.curve, share, light.half_radius)
            * cone(light.detail, to_light)
            * select(facing(surface, toward), extras.glow, is_air(surface)));
        if extras.cookie_size.x != 0u {
            strength *= cookie_at(extras, local);
        }
    }
    // The cell pass knows nothing of the several sources of a tube.
    let chosen = select(ALL_GROUPS, cell_visibility, extras.sources.y == 1u);
    return Incoming(
        Term(light.color * strength, toward),
        extras.shadow_color,
        extras.sources.x,
        select(0u, extras.sources.y, any(strength != vec3f()) & (chosen != UNSHADOWED)),
        2.0 * extras.half_length / f32(max(extras.sources.y, 1u)),
        chosen,
        false,
        extras.glow > 0.0,
        false,
    );
}
