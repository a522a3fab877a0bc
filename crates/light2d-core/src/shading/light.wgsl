// The light that each source gives to a surface. `light.rs` has the layouts of their texels.

// An entry in a tile's list is a light's address, and flags for the texels that it has.
const LIGHT_ADDRESS: u32 = 0x0fffffffu;
const SHADOWED: u32 = 0x10000000u;
const DETAILED: u32 = 0x20000000u;
const STYLED: u32 = 0x40000000u;

const SUN_TEXELS: u32 = 5u;

// What one source gives to a surface, and the way to that source at any length.
struct Term {
    light: vec3f,
    toward: vec3f,
}

// The strength of a beam on a point from which the light lies along `to_light`.
fn cone(stored: vec4f, to_light: vec2f) -> f32 {
    return beam(-dot(to_light, stored.xy) * inverse_sqrt(dot(to_light, to_light)), stored.z, stored.w);
}

fn point_light(entry: u32, surface: Surface) -> Term {
    let address = entry & LIGHT_ADDRESS;
    let place = floats(address);
    let inverse_radius = place.z;
    let height = place.w;
    let to_light = place.xy - surface.position;
    let toward = vec3f(to_light, height - surface.height);

    var strength = 1.0;
    var depth = -surface.depth;
    if has(LIGHT_DETAIL) && (entry & DETAILED) != 0u {
        let more = words(address + 4u);
        if (more.y & surface.layers) == 0u {
            return Term();
        }
        strength = cone(floats(address + 3u), to_light);
        depth += bitcast<f32>(more.x);
    }
    let squared = dot(to_light, to_light) + depth * depth;
    if squared * inverse_radius * inverse_radius >= 1.0 {
        return Term();
    }
    // With no depth this is the inverse square root that the shadow takes too, and is done once.
    let share = saturate(squared * inverse_sqrt(squared) * inverse_radius);

    let tone = floats(address + 1u);
    let half_radius = tone.w;
    strength *= two_slopes(share, half_radius) * facing(surface, toward);
    var seen = vec3f(1.0);
    if has(SHADOWS) & ((entry & SHADOWED) != 0u) & (strength > 0.0) {
        seen = point_shadow(words(address + 2u), to_light, height, surface);
    }
    return Term(tone.rgb * (strength * seen), toward);
}

fn sunlight(address: u32, surface: Surface) -> Term {
    let place = floats(address);
    let slant = place.zw;
    let toward = vec3f(place.xy * slant.x, slant.y);
    let tone = words(address + 1u);
    var manner = vec4f();
    if has(LIGHT_STYLE) {
        manner = floats(address + 4u);
    }
    let strength = select(facing(surface, toward), manner.w, is_air(surface));
    if (tone.w & surface.layers) == 0u || strength <= 0.0 {
        return Term();
    }
    var seen = vec3f(1.0);
    if has(SHADOWS) {
        seen = sun_shadow(words(address + 2u), floats(address + 3u), place.xy, slant, surface);
    }
    return Term(bitcast<vec3f>(tone.rgb) * (strength * mix(manner.rgb, vec3f(1.0), seen)), toward);
}
