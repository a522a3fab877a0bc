// Lights with a shape, a cookie, a glow, coloured shadows or another falloff. `style.rs` has the
// layout of their texels.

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

// What a surface sees of some sources. The nearer ones of a tube count for more.
fn blend_sources(half_length: f32, sources: vec2u, verdict: u32, height: f32, surface: Surface) -> vec3f {
    if !has(SHADOWS) || sources.y == 0u || (sources.y == 1u && verdict == LIT_UP) {
        return vec3f(1.0);
    }
    let spacing = 2.0 * half_length / f32(sources.y);
    var seen = vec4f();
    var address = sources.x;
    while address < sources.x + 2u * sources.y {
        let to_source = floats(address).xy - surface.position;
        let shadow = words(address + 1u);
        var part = vec3f(1.0);
        if shadow.y != 0u {
            part = point_shadow(shadow, select(UNKNOWN, verdict, sources.y == 1u), to_source, height, surface);
        }
        seen += vec4f(part, 1.0) / (dot(to_source, to_source) + spacing * spacing + 1e-20);
        address += 2u;
    }
    return seen.rgb / seen.a;
}

fn styled_light(address: u32, verdict: u32, surface: Surface) -> Term {
    let place = floats(address);
    let more = words(address + 3u);
    let stance = floats(address + 4u);
    let glow = stance.w;
    if (more.y & surface.layers) == 0u || (is_air(surface) && glow == 0.0) {
        return Term();
    }
    let lists = words(address + 6u);
    let offset = surface.position - place.xy;
    let local = vec2f(dot(offset, stance.xy), perp_dot(stance.xy, offset));
    let to_light = stance.xy * clamp(local.x, -stance.z, stance.z) - offset;
    var planar = dot(to_light, to_light);
    if lists.w != 0u {
        planar = outside_polygon(lists.zw, local);
    }
    let depth = bitcast<f32>(more.x) - surface.depth;
    let share = sqrt(planar + depth * depth) * place.z;
    if share >= 1.0 {
        return Term();
    }

    let tone = floats(address + 1u);
    let manner = words(address + 5u);
    let toward = vec3f(to_light, place.w - surface.height);
    var strength = vec3f(fade(manner.w, lists.xy, share, tone.w)
        * cone(floats(address + 2u), to_light)
        * select(facing(surface, toward), glow, is_air(surface)));
    let cookie = words(address + 8u);
    if cookie.x != 0u {
        let to_uv = floats(address + 7u);
        strength *= cookie_at(cookie.z, cookie.xy, local * to_uv.xy + to_uv.zw);
    }
    if all(strength == vec3f()) {
        return Term();
    }
    let seen = blend_sources(stance.z, words(address + 9u).xy, verdict, place.w, surface);
    return Term(tone.rgb * strength * mix(bitcast<vec3f>(manner.rgb), vec3f(1.0), seen), toward);
}
