// The fragment shader of sprites and meshes.

// Shader only: the Rust interpolates the tangent alone.
fn axes_of(fragment: Fragment) -> vec4f {
    if !has(TINTS) {
        return fragment.flat_axes;
    }
    // Between corners that face different ways, they have shrunk.
    let squares = vec2f(dot(fragment.flat_axes.xy, fragment.flat_axes.xy), dot(fragment.axes.xy, fragment.axes.xy));
    return fragment.axes * sqrt(squares.x / (squares.y + TINY));
}

fn surface_of(fragment: Fragment, uv_steps: vec4f) -> Surface {
    var drawn = ground_at(fragment.pixel);
    if is_set(fragment, ALIGNED) {
        drawn += transform(view.to_ground, fragment.shift);
    }
    var surface = new_surface(snap(drawn));
    surface.layers = select(1u, fragment.layers, has(SWITCHES));
    if is_set(fragment, NORMAL_MAPPED) {
        let texel = normal_texel(fragment, uv_steps);
        if texel.a > 0.0 {
            surface.normal = unpack_normal(texel.rgb, axes_of(fragment), is_set(fragment, UNIT_NORMALS));
            surface.has_normal = true;
        }
    }
    if has(MATERIAL_DETAIL) && is_set(fragment, PLACED) {
        let placement = load_material(fragment.material).placement;
        surface.depth = placement.depth;
        surface.wrap = placement.wrap;
        surface.owner = placement.owner;
        surface.shadow_layers = placement.shadow_layers;
        if is_set(fragment, OWN_AMBIENT) {
            surface.ambient = placement.ambient;
        }
        if is_set(fragment, UPRIGHT) {
            surface = stand_up(surface, placement.foot, placement.top, is_set(fragment, GROUND_NORMALS));
        }
        if has(HEIGHT_MAPS) && is_set(fragment, HEIGHT_MAPPED) {
            let size = placement.height_map_size;
            let place = map_place(HEIGHT_MAP, fragment, size, uv_steps);
            let filtered = textureSampleLevel(height_map, map_sampler, place.xy, place.z).xy;
            if is_set(fragment, THREE_QUARTER) {
                surface = raise(surface, filtered, height_texel(fragment, size, uv_steps, drawn), placement.height_scale);
            } else {
                surface.height = saturate(filtered.x) * placement.height_scale;
            }
        }
    }
    return surface;
}

// The colours of a material that shines. The texture's alpha dims them all later, so a map's own counts
// only where it is less than that.
fn colors_of(albedo: vec4f, shine: Shine, fragment: Fragment, uv_steps: vec4f) -> SurfaceColors {
    var colors = SurfaceColors(albedo.rgb, shine.specular, shine.emissive);
    if shine.specular_map_size.x != 0.0 {
        let place = map_place(SPECULAR_MAP, fragment, shine.specular_map_size, uv_steps);
        let texel = filter_converted(specular_map, place, shine.specular_map_size, shine.conversions & 0xffffu);
        colors.specular *= texel.rgb / max(texel.a, albedo.a);
    }
    if shine.emissive_map_size.x != 0.0 {
        let place = map_place(EMISSIVE_MAP, fragment, shine.emissive_map_size, uv_steps);
        let texel = filter_converted(emissive_map, place, shine.emissive_map_size, shine.conversions >> 16u);
        colors.emissive *= texel.rgb / max(texel.a, albedo.a);
    }
    return colors;
}

// A colour with the light on it, unless it is unlit, and with the glow over it. Its alpha is the texture's.
fn lit(albedo: vec4f, fragment: Fragment, uv_steps: vec4f, in_glow: bool) -> vec3f {
    var surface = surface_of(fragment, uv_steps);
    var colors = SurfaceColors(albedo.rgb, vec3f(), vec3f());
    let is_lit = !has(GLOW) | is_set(fragment, LIT);
    if has(SHINE) && is_set(fragment, SHINES) {
        let shine = load_material(fragment.material).shine;
        colors = colors_of(albedo, shine, fragment, uv_steps);
        surface.shininess = shine.shininess;
        surface.receiver = select(FOR_MATTE, FOR_SHINY, any(colors.specular != vec3f()));
    }
    surface.layers = select(0u, surface.layers, is_lit);
    surface.in_glow = in_glow;

    var total = light_on(surface);
    let restores_glow = has(GLOW) & is_set(fragment, RESTORES_GLOW);
    let glow = develop(glow_over(total));
    total.glow *= f32(!restores_glow);
    var rgb = albedo.rgb + glow * f32(!restores_glow);
    if is_lit {
        rgb = shade(colors, surface, total, has(LOOK) & is_set(fragment, FACTOR));
    }
    return select(rgb, glow * (1.0 - rgb), restores_glow);
}

@fragment
fn fragment_main(fragment: Fragment) -> @location(0) vec4f {
    // The target's y may run up or down the picture.
    let uv_steps = vec4f(dpdx(fragment.uv), dpdy(fragment.uv) * sign(dpdy(fragment.pixel.y)));
    var texel = vec4f(1.0);
    if is_set(fragment, TEXTURED) {
        let conversions = (fragment.flags & ~RESTORES_GLOW) >> FIRST_CONVERSION_BIT;
        let place = map_place(COLOR_MAP, fragment, fragment.texture_size, uv_steps);
        texel = filter_converted(color_map, place, fragment.texture_size, conversions);
    }
    let tint = select(vec4f(1.0), fragment.color, has(TINTS));
    let alpha = texel.a * tint.a;
    var color = vec4f();
    // A tint's alpha of exactly the threshold is interpolated to just below it here and there.
    if (alpha > 0.0) & (!has(SWITCHES) | (alpha >= fragment.alpha_test - 1e-6)) {
        var rgb = texel.rgb / texel.a;
        if is_set(fragment, GRAY) {
            rgb = vec3f(dot(rgb, vec3f(0.2126, 0.7152, 0.0722)));
        }
        rgb *= tint.rgb;
        let restores_glow = has(GLOW) & is_set(fragment, RESTORES_GLOW);
        let in_glow = uses(GLOW) & (restores_glow | !is_set(fragment, NO_GLOW));
        if is_set(fragment, LIT) | in_glow {
            rgb = lit(vec4f(rgb, texel.a), fragment, uv_steps, in_glow);
        }
        let adds = is_set(fragment, ADDS) | restores_glow;
        color = vec4f(for_target(rgb, fragment.pixel) * alpha, select(alpha, 0.0, adds));
    }
    return color;
}
