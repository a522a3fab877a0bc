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

// `axes` are the columns that take x and y to the world's, times the strength.
fn unpack_normal(rgb: vec3f, axes: vec4f, unit: bool) -> vec3f {
    let stored = 2.0 * rgb - 1.0;
    let normal = vec3f(transform(axes, stored.xy), stored.z);
    return normal * select(1.0, inverse_sqrt(dot(normal, normal)), unit);
}

// Gives a surface the height in a height map's texel.
fn raise(drawn: Surface, texel: vec2f, scale: f32, three_quarter: bool) -> Surface {
    var surface = drawn;
    surface.height = saturate(texel.x) * scale;
    if three_quarter {
        let is_face = texel.y > 0.5;
        // A height of eight bits is up to half a step off, which must not put a face in its wall.
        let standoff = select(0.0, view.standoff + scale / 510.0, is_face);
        surface.position.y -= view.up * (surface.height + standoff);
        surface.lid = !is_face && surface.height > 0.0;
        surface.normal = select(drawn.normal, face_down_screen(drawn.normal), is_face);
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
    let along = select(between.z, dot(surface.normal, between), surface.has_normal);
    return pow(clamp(along * inverse_sqrt(dot(between, between)), TINY, 1.0), surface.shininess);
}
