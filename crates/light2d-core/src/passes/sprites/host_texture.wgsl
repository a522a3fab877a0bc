// Reads colours from a texture, which may be the host's own: `texture/host.rs` chooses the conversions.

// One sample, premultiplied in the working space.
// Shader only: the CPU renderer has no host's textures.
fn converted(slot: u32, uv: vec2f, level: f32, conversions: u32) -> vec4f {
    let upper = vec2f(uv.x, select(uv.y, 0.5 * uv.y, (conversions & SEPARATE) != 0u));
    var texel = read_color(slot, upper, level);
    if conversions != 0u {
        if (conversions & SEPARATE) != 0u {
            texel.a = read_color(slot, upper + vec2f(0.0, 0.5), level).r;
        }
        let alpha = select(saturate(texel.a), 1.0, (conversions & OPAQUE) != 0u);
        let straight = texel.rgb / select(max(alpha, 1e-6), 1.0, (conversions & STRAIGHT) != 0u);
        texel = vec4f(transfer(straight, conversions) * alpha, alpha);
    }
    return texel;
}

// What a fragment's maps of colours hold, premultiplied. One that it lacks is white.
struct ColorTexels {
    color: vec4f,
    specular: vec4f,
    emissive: vec4f,
}

// Each copy of `converted`, and each loop around one, is slow to compile. So one loop takes every sample of
// every map. A program for one plain map leaves it after one turn, and a compiler can tell.
// Shader only: as above.
fn read_colors(fragment: Fragment, uv_steps: vec4f) -> ColorTexels {
    var texels = ColorTexels(vec4f(1.0), vec4f(1.0), vec4f(1.0));
    // A bit for each map that is left.
    var maps = u32(is_set(fragment, TEXTURED)) << COLOR_MAP;
    var shine = Shine();
    if has(SHINE) && is_set(fragment, SHINES) {
        shine = load_material(fragment.material).shine;
        maps |= (u32(shine.specular_map_size.x != 0.0) << SPECULAR_MAP) | (u32(shine.emissive_map_size.x != 0.0) << EMISSIVE_MAP);
    }
    var corner = 0u;
    var sum = vec4f();
    while maps != 0u {
        let is_color = !has(SHINE) | ((maps & (1u << COLOR_MAP)) != 0u);
        let is_emissive = has(SHINE) & (maps == 1u << EMISSIVE_MAP);
        let map = select(select(SPECULAR_MAP, EMISSIVE_MAP, is_emissive), COLOR_MAP, is_color);
        let size = select(select(shine.specular_map_size, shine.emissive_map_size, is_emissive), fragment.texture_size, is_color);
        let of_shine = select(shine.conversions & 0xffffu, shine.conversions >> 16u, is_emissive);
        let of_color = (fragment.flags & ~(RESTORES_GLOW | FOR_BLOOM)) >> FIRST_CONVERSION_BIT;
        let conversions = select(0u, select(of_shine, of_color, is_color), has(HOST_TEXTURES));
        let found = map_place(map, fragment, size, uv_steps);

        // Filtering before converting would leave fringes, and a sampler knows nothing of a region's seam. So
        // there the four texels are mixed here, with weights as coarse as a GPU's: a texel's middle reads it alone.
        var uv = found.uv;
        var weight = 1.0;
        var is_last = true;
        if ((conversions != 0u) | found.is_at_seam) & (found.level == 0.0) {
            let place = round((uv * size - 0.5) * 256.0) / 256.0;
            let is_far = vec2(corner % 2u == 1u, corner >= 2u);
            let weights = select(1.0 - fract(place), fract(place), is_far);
            uv = wrapped(fragment, (select(floor(place), ceil(place), is_far) + 0.5) / size);
            weight = weights.x * weights.y;
            is_last = (corner == 3u) | (weight == 1.0);
        }
        sum += converted(slot_of(map, fragment), uv, found.level, conversions) * weight;
        corner++;
        if is_last {
            texels.color = select(texels.color, sum, is_color);
            texels.specular = select(texels.specular, sum, map == SPECULAR_MAP);
            texels.emissive = select(texels.emissive, sum, is_emissive);
            // Only where all pixels leave together. On lavapipe, one that breaks before its neighbours loses its sum.
            if !has(SHINE | HOST_TEXTURES | REPEAT) {
                break;
            }
            maps &= maps - 1u;
            corner = 0u;
            sum = vec4f();
        }
    }
    return texels;
}
