// The light that each source gives to a surface. `light.rs` has the layouts of their texels.

// An entry in a tile's list is a light's address, and flags for the texels that it has.
const LIGHT_ADDRESS: u32 = 0x0fffffffu;
const SHADOWED: u32 = 0x10000000u;
const DETAILED: u32 = 0x20000000u;

const SUN_TEXELS: u32 = 4u;

fn point_light(entry: u32, surface: Surface) -> vec3f {
    let address = entry & LIGHT_ADDRESS;
    let place = floats(address);
    let inverse_radius = place.z;
    let height = place.w;
    let to_light = place.xy - surface.position;
    let planar = dot(to_light, to_light);

    var strength = 1.0;
    var depth = -surface.depth;
    if has(LIGHT_DETAIL) && (entry & DETAILED) != 0u {
        let cone = floats(address + 3u);
        let more = words(address + 4u);
        if (more.y & surface.layers) == 0u {
            return vec3f();
        }
        strength = beam(-dot(to_light, cone.xy) * inverse_sqrt(planar), cone.z, cone.w);
        depth += bitcast<f32>(more.x);
    }
    let squared = planar + depth * depth;
    if squared * inverse_radius * inverse_radius >= 1.0 {
        return vec3f();
    }
    // With no depth this is the inverse square root that the shadow takes too, and is done once.
    let share = saturate(squared * inverse_sqrt(squared) * inverse_radius);

    let look = floats(address + 1u);
    let half_radius = look.w;
    strength *= two_slopes(share, half_radius);
    strength *= facing(surface, vec3f(to_light, height - surface.height));
    if has(SHADOWS) & ((entry & SHADOWED) != 0u) & (strength > 0.0) {
        strength *= point_shadow(words(address + 2u), to_light, height, surface);
    }
    return look.rgb * strength;
}

fn sunlight(address: u32, surface: Surface) -> vec3f {
    let place = floats(address);
    let toward = place.xy;
    let slant = place.zw;
    let look = words(address + 1u);
    if (look.w & surface.layers) == 0u {
        return vec3f();
    }
    var strength = facing(surface, vec3f(toward * slant.x, slant.y));
    if has(SHADOWS) && strength > 0.0 {
        strength *= sun_shadow(words(address + 2u), floats(address + 3u), toward, slant, surface);
    }
    return bitcast<vec3f>(look.rgb) * strength;
}

// All the light on a surface: what its colour is multiplied by.
fn total_light(surface: Surface) -> vec3f {
    var sum = surface.ambient;
    let list = lights_near(surface.position);
    // Plain lights do not store their layers, which are all of them.
    let end = select(list.y, 0u, surface.layers == 0u);
    for (var address = list.x; address < end; address++) {
        // Four entries share a texel. Shifting them along avoids indexing a vector by a variable.
        var entries = words(address);
        loop {
            sum += point_light(entries.x, surface);
            continuing {
                entries = vec4u(entries.yzw, 0u);
                break if entries.x == 0u;
            }
        }
    }
    for (var index = 0u; index < view.sun_count; index++) {
        sum += sunlight(view.suns + index * SUN_TEXELS, surface);
    }
    return max(sum, vec3f());
}
