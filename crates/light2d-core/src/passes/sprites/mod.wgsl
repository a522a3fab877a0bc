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
    surface.has_normal = is_set(fragment, FLAT_NORMALS);
    if is_set(fragment, NORMAL_MAPPED) {
        let texel = normal_texel(fragment, uv_steps);
        if texel.a > 0.0 {
            surface.normal = unpack_normal(texel.rgb, axes_of(fragment), is_set(fragment, UNIT_NORMALS));
            surface.has_normal = true;
        }
    }
    if has(MATERIAL_DETAIL) && is_set(fragment, PLACED) {
        let placement = load_material(fragment.material).placement;
        surface = placed(surface, placement, fragment.flags);
        if has(HEIGHT_MAPS) && is_set(fragment, HEIGHT_MAPPED) {
            let size = placement.height_map_size;
            let place = map_place(HEIGHT_MAP, fragment, size, uv_steps);
            let filtered = read_data(slot_of(HEIGHT_MAP, fragment), place.uv, place.level).xy;
            if is_set(fragment, THREE_QUARTER) {
                surface = raise(surface, filtered, height_texel(fragment, size, uv_steps, drawn), placement.height_scale);
            } else {
                surface.height = saturate(filtered.x) * placement.height_scale;
            }
        }
    }
    return surface;
}

// A colour with the light on it, unless it is unlit, and with the glow and the fog over it. Last comes
// the share of its alpha that the fog leaves.
fn lit(albedo: vec3f, texels: ColorTexels, fragment: Fragment, uv_steps: vec4f, in_glow: bool, in_fog: bool) -> vec4f {
    var surface = surface_of(fragment, uv_steps);
    var colors = SurfaceColors(albedo, vec3f(), vec3f());
    let is_lit = !has(GLOW | FOG) | is_set(fragment, LIT);
    if has(SHINE) && is_set(fragment, SHINES) {
        let shine = load_material(fragment.material).shine;
        colors = colors_of(albedo, shine, texels);
        surface.shininess = shine.shininess;
        surface.receiver = select(FOR_MATTE, FOR_SHINY, any(colors.specular != vec3f()));
    }
    surface.layers = select(0u, surface.layers, is_lit);
    surface.in_glow = in_glow;
    surface.in_fog = in_fog;

    var total = light_on(surface);
    let restores_glow = has(GLOW) & is_set(fragment, RESTORES_GLOW);
    let for_bloom = has(BLOOM) & is_set(fragment, FOR_BLOOM);
    let glow = develop(glow_over(total), for_bloom);
    total.glow *= f32(!restores_glow);
    var rgb = albedo + glow * f32(!restores_glow);
    if is_lit {
        rgb = shade(colors, surface, total, has(LOOK) & is_set(fragment, FACTOR), for_bloom);
    }
    var color = vec4f(select(rgb, glow * (1.0 - rgb), restores_glow), 1.0);
    if has(FOG) & in_fog {
        let fades_out = fades_in_fog(fragment.flags) | restores_glow;
        color = select(vec4f(fogged(rgb, albedo, surface, total.seen), 1.0), vec4f(color.rgb, total.seen), fades_out);
    }
    return color;
}

// The frame's bloom at a pixel. Its texture may be larger than the part that is filled.
fn bloom_at(pixel: vec2f) -> vec4f {
    let place = min(0.5 * pixel + 0.25, ceil(view.half_size) - 0.5);
    return textureSampleLevel(color_map, map_sampler, place / vec2f(textureDimensions(color_map)), 0.0);
}

@fragment
fn fragment_main(fragment: Fragment) -> @location(0) vec4f {
    // The target's y may run up or down the picture.
    var uv_steps = vec4f(dpdx(fragment.uv), dpdy(fragment.uv) * sign(dpdy(fragment.pixel.y)));
    let for_bloom = has(BLOOM) & is_set(fragment, FOR_BLOOM);
    uv_steps *= select(1.0, 0.5, for_bloom);
    let texels = read_colors(fragment, uv_steps);
    var texel = texels.color;
    if has(BLOOM) & is_set(fragment, IS_BLOOM) {
        texel = bloom_at(fragment.pixel);
    }
    let tint = select(vec4f(1.0), fragment.color, has(TINTS));
    var alpha = texel.a * tint.a;
    var color = vec4f();
    if is_kept(alpha, fragment) {
        var rgb = tinted(texel, tint.rgb, fragment);
        let restores_glow = has(GLOW) & is_set(fragment, RESTORES_GLOW);
        let in_glow = uses(GLOW) & (restores_glow | !is_set(fragment, NO_GLOW));
        let in_fog = uses(FOG) & !is_set(fragment, SHOWN_IN_FOG);
        if is_set(fragment, LIT) | in_glow | in_fog {
            let shaded = lit(rgb, texels, fragment, uv_steps, in_glow, in_fog);
            rgb = shaded.rgb;
            alpha *= shaded.a;
        }
        rgb = select(for_target(rgb, fragment.pixel), clamp(rgb, vec3f(), vec3f(BRIGHTEST_BLOOM)), for_bloom);
        let adds = is_set(fragment, ADDS) | restores_glow;
        color = vec4f(rgb * alpha, select(alpha, 0.0, adds));
    }
    return color;
}
