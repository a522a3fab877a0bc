// Where a surface is, and which way it faces.

// The air over a ground point. It takes every light, and every shadow.
fn air_over(position: vec2f) -> Surface {
    var air = new_surface(position);
    air.layers = ALL_LAYERS;
    air.receiver = FOR_AIR;
    return air;
}

// Shader only: it compiles away without the feature.
fn is_air(surface: Surface) -> bool {
    return has(GLOW) & (surface.receiver == FOR_AIR);
}

// Whether a normal map's texel is wholly clear and black or white, and so holds no normal.
fn is_hole(texel: vec4f) -> bool {
    return (texel.a == 0.0) & (all(texel.rgb == vec3f()) | all(texel.rgb == vec3f(1.0)));
}

// `axes` are the columns that take x and y to the world's, times the strength.
fn unpack_normal(rgb: vec3f, axes: vec4f, unit: bool) -> vec3f {
    let stored = 2.0 * rgb - 1.0;
    let normal = vec3f(transform(axes, stored.xy), stored.z);
    return normal * select(1.0, inverse_sqrt(dot(normal, normal)), unit);
}

// The texel of a three-quarter height map that a pixel lies in.
struct HeightTexel {
    // Its red and its green.
    value: vec2f,
    // From the pixel's place to its middle, and its width, in the world.
    to_middle: vec2f,
    width: f32,
    // The y of its middle.
    y: f32,
}

// Gives a surface its height from a three-quarter height map, and moves it to the ground below that:
// `surface.rs` has the reasons.
fn raise(drawn: Surface, filtered: vec2f, texel: HeightTexel, scale: f32) -> Surface {
    var surface = drawn;
    let smooth_height = saturate(filtered.x) * scale;
    let own = saturate(texel.value.x) * scale;
    let half_step = scale / 510.0;
    if texel.value.y > 0.5 {
        let margin = max(max(abs(texel.to_middle.x), abs(texel.to_middle.y)), 0.5 * (texel.width - length(view.to_ground.xy)));
        surface.height = max(own - margin + view.up * (drawn.position.y - texel.y), 0.0);
        surface.position.y = texel.y - view.up * (own + view.standoff + half_step + margin);
        surface.normal = face_down_screen(drawn.normal);
    } else {
        let is_gentle = abs(smooth_height - own) <= STEEPEST * (abs(texel.to_middle.x) + abs(texel.to_middle.y)) + half_step;
        surface.height = select(own, smooth_height, is_gentle & (filtered.y <= texel.value.y + 0.5 / 255.0));
        surface.position.y -= view.up * surface.height;
        surface.lid = own > 0.0;
    }
    return surface;
}

// How squarely a surface faces a light that lies along `to_light`, of any length.
fn facing(surface: Surface, to_light: vec3f) -> f32 {
    // These two are the same for every light, so a compiler lifts them out of the loop.
    let normal = surface.normal * select(0.0, 1.0 / (1.0 + surface.wrap), surface.has_normal);
    let bias = select(1.0, surface.wrap / (1.0 + surface.wrap), surface.has_normal);
    let is_below = surface.lid & !surface.has_normal & (to_light.z <= 0.0);
    let squared = to_light.x * to_light.x + to_light.y * to_light.y + (to_light.z * to_light.z + TINY);
    return select(max(0.0, dot(normal, to_light) * inverseSqrt(squared) + bias), 0.0, is_below);
}

// The share of the light from along `to_light` that a surface mirrors towards the viewer.
fn highlight(surface: Surface, to_light: vec3f) -> f32 {
    let between = to_light * inverse_sqrt(dot(to_light, to_light)) + vec3f(0.0, 0.0, 1.0);
    let along = dot(surface.normal, between);
    return pow(clamp(along * inverse_sqrt(dot(between, between)), TINY, 1.0), surface.shininess);
}

// Shader only: a program without `SWITCHES` knows a material's usual flags without reading them.
fn has_flag(flags: u32, flag: u32) -> bool {
    let is_fixed = !has(SWITCHES) && (flag & SWITCHED) != 0u;
    return (select(flags, USUAL, is_fixed) & flag) != 0u;
}

// Gives a surface the settings of a material that is `PLACED`, and stands it up if that is upright.
// Shader only: the Rust has this within `surface_of`.
fn placed(drawn: Surface, placement: Placement, flags: u32) -> Surface {
    var surface = drawn;
    surface.depth = placement.depth;
    surface.wrap = placement.wrap;
    surface.owner = placement.owner;
    surface.shadow_layers = placement.shadow_layers;
    if has_flag(flags, OWN_AMBIENT) {
        surface.ambient = placement.ambient;
    }
    if has(SLANTS) & has_flag(flags, UPRIGHT) {
        let corner = vec2f(placement.corner, placement.foot);
        surface = stand_on(surface, corner, placement.slopes, placement.top, has_flag(flags, GROUND_NORMALS));
    } else if has_flag(flags, UPRIGHT) {
        surface = stand_up(surface, placement.foot, placement.top, has_flag(flags, GROUND_NORMALS));
    }
    return surface;
}

// A texture's colour, turned grey if its material asks.
// Shader only: the Rust has this within `tinted`.
fn grayed(rgb: vec3f, flags: u32) -> vec3f {
    return select(rgb, vec3f(dot(rgb, vec3f(0.2126, 0.7152, 0.0722))), has_flag(flags, GRAY));
}
