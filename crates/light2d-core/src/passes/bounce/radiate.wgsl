// The pass that shares what sprites radiate among the probes.

struct Splat {
    @builtin(position) position: vec4f,
    // The address of its `Radiator`.
    @location(0) @interpolate(flat, either) radiator: u32,
}

// Shader only: the CPU renderer loops over the probes.
@vertex
fn vertex_main(quad: Quad, @builtin(vertex_index) index: u32) -> Splat {
    let corner = vec2u(select(quad.xs.x, quad.xs.z, index % 2u == 1u), select(quad.xs.y, quad.xs.w, index % 4u >= 2u));
    let clip = (2.0 * vec2f(corner) / vec2f(view.bounce.size) - 1.0) * vec2f(1.0, -1.0);
    return Splat(vec4f(clip, 0.5, 1.0), quad.ys.x);
}

// The light that a material shows by itself at a sample, times its alpha.
fn own_light(radiator: Radiator, at: vec2f) -> vec3f {
    let material = load_material(view.materials + radiator.material);
    var fragment: Fragment;
    fragment.uv = radiator.uv + transform(radiator.uv_steps, at);
    fragment.material = view.materials + radiator.material;
    fragment.region = material.region;
    fragment.texture_size = material.texture_size;
    fragment.flags = material.flags;
    fragment.alpha_test = material.alpha_test;
    let tint = radiator.color + radiator.color_along * at.x + radiator.color_across * at.y;
    let texels = read_colors(fragment, radiator.uv_steps);
    let texel = texels.color;
    var own = vec3f();
    if is_kept(texel.a * tint.a, fragment) {
        if !is_set(fragment, LIT) {
            own = tinted(texel, tint.rgb, fragment);
        } else if has(SHINE) && is_set(fragment, SHINES) {
            own = colors_of(vec3f(), material.shine, texels).emissive;
        }
    }
    return max(own * (texel.a * tint.a), vec3f());
}

@fragment
fn fragment_main(splat: Splat) -> @location(0) vec4f {
    let radiator = load_radiator(splat.radiator);
    let probe = vec2i(splat.position.xy);
    let to_origin = radiator.origin - vec2f(probe);
    let mask = narrowed(probe, ALL_SIDES, vec2f(probe), 1.0 + 2.0 * SKIN);
    // The samples that may be under its tent.
    let squares = vec2f(dot(radiator.steps.xy, radiator.steps.xy), dot(radiator.steps.zw, radiator.steps.zw));
    let middle = -vec2f(dot(radiator.steps.xy, to_origin), dot(radiator.steps.zw, to_origin)) / squares;
    let spread = (abs(radiator.steps.xz) + abs(radiator.steps.yw)) / squares;
    let last_row = min(middle.y + spread.y, radiator.rows.y);
    var sum = vec3f();
    var at = vec2f(0.0, ceil(max(middle.y - spread.y, radiator.rows.x)));
    while at.y <= last_row {
        let span = radiator.span + radiator.span_step * at.y;
        at.x = ceil(max(middle.x - spread.x, span.x - 0.5));
        while at.x < min(middle.x + spread.x, span.y + 0.5) {
            let offset = to_origin + transform(radiator.steps, at);
            let tent = max(1.0 - abs(offset), vec2f());
            var weight = tent.x * tent.y * (min(at.x + 0.5, span.y) - max(at.x - 0.5, span.x));
            if (mask != 0u) & (weight > 0.0) {
                weight *= floor(links(probe, mask, vec2f(probe), offset.xxxx, offset.yyyy).x);
            }
            if weight > 0.0 {
                sum += own_light(radiator, at) * weight;
            }
            at.x += 1.0;
        }
        at.y += 1.0;
    }
    return vec4f(min(sum * radiator.strength, vec3f(BRIGHTEST_SOURCE)), 0.0);
}
