// From the light on a surface to its colour, in the frame's look.

// The colours that a material has at one point.
struct SurfaceColors {
    albedo: vec3f,
    specular: vec3f,
    emissive: vec3f,
}

// The middle of the square of the pixel grid that holds a ground point.
fn snap(ground: vec2f) -> vec2f {
    var snapped = ground;
    if has(LOOK) && view.look.pixel_size != 0.0 {
        let square = floor((ground + view.look.grid_phase) / view.look.pixel_size + SNAP_BIAS);
        snapped = (square + 0.5) * view.look.pixel_size - view.look.grid_phase;
    }
    return snapped;
}

// Rounds a light's brightness to a band, and keeps its hue.
fn band(light: vec3f) -> vec3f {
    let level = max(abs(light.r), max(abs(light.g), abs(light.b)));
    var factor = 1.0;
    if has(LOOK) && view.look.bands != 0.0 && level >= 1e-12 {
        let stair = floor(pow(level, 1.0 / view.look.gamma) * view.look.bands + 0.5) / view.look.bands;
        factor = pow(max(stair, TINY), view.look.gamma) / level;
    }
    return light * factor;
}

// Applies the exposure, and unless the colour is `for_bloom` the tone map.
fn develop(rgb: vec3f, for_bloom: bool) -> vec3f {
    var developed = rgb * select(1.0, view.look.gain, has(LOOK));
    if has(LOOK) & !for_bloom {
        let x = clamp(developed, vec3f(), vec3f(1e6));
        let peak = max(x.r, max(x.g, x.b));
        if view.look.tone_map == NEUTRAL && peak > 0.8 {
            let eased = 1.0 - 0.04 / (peak - 0.6);
            let hue_left = 1.0 / (1.0 + 0.15 * (peak - eased));
            developed = mix(vec3f(1.0), x / peak, hue_left) * eased;
        } else if view.look.tone_map == REINHARD {
            developed = x / (1.0 + x);
        } else if view.look.tone_map == FILMIC {
            developed = saturate(x * (2.51 * x + 0.03) / (x * (2.43 * x + 0.59) + 0.14));
        }
    }
    return developed;
}

// The colour in the working space that shows as `srgb`.
fn shown(srgb: vec3f) -> vec3f {
    return select(srgb_to_linear(srgb), srgb, view.look.gamma == 1.0);
}

// Blue, green, yellow, red and white, each for four times as many lights as the last.
fn heat(count: u32) -> vec3f {
    let t = 0.5 * log2(max(f32(count), 0.25));
    let white = saturate(t - 3.0);
    return saturate(vec3f(t - 1.0, min(t, 3.0 - t), 1.0 - abs(t))) + vec3f(0.0, white, white);
}

// A surface where it is on the ground, which a foreshortened view draws shorter.
fn on_ground(drawn: Surface) -> Surface {
    var surface = drawn;
    if has(FORESHORTENING) {
        surface.position.y *= view.stretch;
    }
    return surface;
}

// The lights and suns on a surface, from the lightmap if that holds them.
fn light_on(drawn: Surface) -> Total {
    let surface = on_ground(drawn);
    var unmapped = surface;
    var mapped = vec3f();
    if is_mapped(surface) {
        let weighted = mapped_light(surface);
        mapped = weighted.rgb / max(weighted.a, 1e-7);
        // The glow and the viewers may still be wanted.
        unmapped.layers = u32(weighted.a == 0.0);
    }
    var total = total_light(unmapped);
    total.diffuse += mapped;
    return total;
}

// The glow of the air over a surface, before exposure. The shader sums it with the surface's own light.
fn glow_over(total: Total) -> vec3f {
    return select(vec3f(), max(band(total.glow), vec3f()), has(GLOW));
}

// The colour of a surface under some light, with the glow over it. The exposure and the tone map apply
// unless it `is_factor`, and multiplies colours that have had them.
fn shade(colors: SurfaceColors, surface: Surface, total: Total, is_factor: bool, for_bloom: bool) -> vec3f {
    let direct = band(total.diffuse + baked_light(surface));
    let light = max(surface.ambient + direct, vec3f()) + bounce_light(on_ground(surface));
    let inspect = select(0u, view.look.inspect, has(LOOK));
    var rgb = colors.albedo * light;
    if has(SHINE) {
        rgb += colors.specular * band(total.gloss) + colors.emissive;
    }
    rgb = select(rgb, light, inspect == SHOW_LIGHT);
    if inspect == SHOW_NORMALS || inspect == SHOW_COUNT {
        let normal = 0.5 + select(0.0, 0.5, surface.has_normal) * surface.normal;
        rgb = shown(select(heat(total.count), normal, inspect == SHOW_NORMALS));
    } else if !is_factor {
        rgb = develop(rgb + glow_over(total), for_bloom);
    }
    return rgb;
}
