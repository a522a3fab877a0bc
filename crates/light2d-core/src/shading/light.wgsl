// The light that each source gives to a surface. `light.rs` has the layouts of their texels.

// The address of a light's record, and flags for what it has.
const LIGHT_ADDRESS: u32 = 0x0fffffffu;
const CONE_CULLED: u32 = 0x20000000u;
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

// The strength of a light with no cone or shadow. `depth` is how far it is behind the surface.
fn plain_strength(place: vec4f, half_radius: f32, depth: f32, surface: Surface) -> f32 {
    let toward = place.xyw - vec3f(surface.position, surface.height);
    var squared = toward.x * toward.x + toward.y * toward.y;
    if has(LIGHT_DETAIL | MATERIAL_DETAIL) {
        squared += depth * depth;
    }
    return two_slopes(sqrt(squared) * place.z, half_radius) * facing(surface, toward);
}

// A light of a tile's blocks.
fn plain_light(address: u32, surface: Surface) -> Term {
    let place = floats(address);
    let tone = tone_at(address);
    let strength = plain_strength(place, tone.w, surface.depth, surface);
    return Term(tone.rgb * strength, place.xyw - vec3f(surface.position, surface.height));
}

// A light that has a verdict and no style. `stored` is its entry's first texel.
fn point_light(address: u32, stored: vec4u, verdict: u32, surface: Surface) -> Term {
    var place = bitcast<vec4f>(stored);
    var tone: vec4f;
    var strength = 1.0;
    var depth = surface.depth;
    if has(LIGHT_DETAIL) && stored.z >= HAS_RECORD {
        let record = stored.w & LIGHT_ADDRESS;
        let more = words(record + 3u);
        if (more.y & surface.layers) == 0u {
            return Term();
        }
        place = floats(record);
        tone = floats(record + 1u);
        strength = cone(floats(record + 2u), place.xy - surface.position);
        depth -= bitcast<f32>(more.x);
    } else {
        tone = tone_at(address);
    }
    strength *= plain_strength(place, tone.w, depth, surface);
    let toward = place.xyw - vec3f(surface.position, surface.height);
    var seen = vec3f(strength);
    if has(SHADOWS) & (verdict != LIT_UP) & (strength > 0.0) {
        seen *= point_shadow(words(address + 1u), verdict, toward.xy, place.w, surface);
    }
    return Term(tone.rgb * seen, toward);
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
