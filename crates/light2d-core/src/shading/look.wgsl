// From the light on a surface to its colour, in the frame's style.

const SNAP_BIAS: f32 = 1.0 / 1024.0;

const NEUTRAL: u32 = 1u;
const REINHARD: u32 = 2u;
const FILMIC: u32 = 3u;

const SHOW_NORMALS: u32 = 1u;
const SHOW_LIGHT: u32 = 2u;
const SHOW_COUNT: u32 = 3u;

// The colours that a material has at one point.
struct Paint {
    albedo: vec3f,
    specular: vec3f,
    emissive: vec3f,
}

// The middle of the square of the pixel grid that holds a ground point.
fn snap(ground: vec2f) -> vec2f {
    if !has(LOOK) || view.look.pixel_size == 0.0 {
        return ground;
    }
    let square = floor((ground + view.look.grid_phase) / view.look.pixel_size + SNAP_BIAS);
    return (square + 0.5) * view.look.pixel_size - view.look.grid_phase;
}

// Rounds a light's brightness to a band, and keeps its hue.
fn band(light: vec3f) -> vec3f {
    let level = max(abs(light.r), max(abs(light.g), abs(light.b)));
    if !has(LOOK) || view.look.bands == 0.0 || level < 1e-12 {
        return light;
    }
    let stair = floor(pow(level, 1.0 / view.look.gamma) * view.look.bands + 0.5) / view.look.bands;
    return light * (pow(max(stair, TINY), view.look.gamma) / level);
}

fn develop(rgb: vec3f) -> vec3f {
    if !has(LOOK) {
        return rgb;
    }
    let exposed = rgb * view.look.gain;
    let x = clamp(exposed, vec3f(), vec3f(1e6));
    let peak = max(x.r, max(x.g, x.b));
    if view.look.tone_map == NEUTRAL && peak > 0.8 {
        let eased = 1.0 - 0.04 / (peak - 0.6);
        let hue_left = 1.0 / (1.0 + 0.15 * (peak - eased));
        return mix(vec3f(1.0), x / peak, hue_left) * eased;
    }
    if view.look.tone_map == REINHARD {
        return x / (1.0 + x);
    }
    if view.look.tone_map == FILMIC {
        return saturate(x * (2.51 * x + 0.03) / (x * (2.43 * x + 0.59) + 0.14));
    }
    return exposed;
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

// The lit colour of a surface.
fn shade(paint: Paint, surface: Surface) -> vec3f {
    var total = Total();
    if is_mapped(surface) {
        total.diffuse = mapped_light(surface);
    } else {
        total = total_light(surface);
    }
    let light = max(surface.ambient + band(total.diffuse), vec3f());
    if has(LOOK) && view.look.inspect == SHOW_NORMALS {
        return shown(0.5 + select(0.0, 0.5, surface.has_normal) * surface.normal);
    }
    if has(LOOK) && view.look.inspect == SHOW_LIGHT {
        return develop(light);
    }
    if has(LOOK) && view.look.inspect == SHOW_COUNT {
        return shown(heat(total.count));
    }
    var rgb = paint.albedo * light;
    if has(SHINE) {
        rgb += paint.specular * band(total.gloss) + paint.emissive;
    }
    return develop(rgb);
}
