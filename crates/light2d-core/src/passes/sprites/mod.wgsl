// The pass that draws sprites and meshes: `layout/quad.rs` has the layout of a quad.

@group(1) @binding(0) var color_map: texture_2d<f32>;
@group(1) @binding(1) var normal_map: texture_2d<f32>;
@group(1) @binding(2) var height_map: texture_2d<f32>;
@group(1) @binding(3) var specular_map: texture_2d<f32>;
@group(1) @binding(4) var emissive_map: texture_2d<f32>;

struct Quad {
    @location(0) xs: vec4u,
    @location(1) ys: vec4u,
}

struct Fragment {
    @builtin(position) clip: vec4f,
    @location(0) pixel: vec2f,
    @location(1) uv: vec2f,
    @location(2) color: vec4f,
    // The columns that take a normal map's x and y to the world's.
    @location(3) axes: vec4f,
    @location(4) @interpolate(flat, either) flat_axes: vec4f,
    // The material's address, and as much of it as every pixel needs.
    @location(5) @interpolate(flat, either) material: u32,
    @location(6) @interpolate(flat, either) region: vec4f,
    @location(7) @interpolate(flat, either) texture_size: vec2f,
    @location(8) @interpolate(flat, either) normal_map_size: vec2f,
    @location(9) @interpolate(flat, either) flags: u32,
    @location(10) @interpolate(flat, either) layers: u32,
    @location(11) @interpolate(flat, either) alpha_test: f32,
}

// Shader only: it avoids indexing a vector by a variable.
fn of_corner(four: vec4u, corner: u32) -> u32 {
    let pair = select(four.xy, four.zw, corner >= 2u);
    return select(pair.x, pair.y, corner % 2u == 1u);
}

// The number that is spread over the low bytes of four coordinates.
fn link(coordinates: vec4u) -> u32 {
    let parts = (coordinates & vec4u(255u)) << vec4u(0u, 8u, 16u, 24u);
    return parts.x | parts.y | parts.z | parts.w;
}

@vertex
fn vertex_main(quad: Quad, @builtin(vertex_index) corner: u32) -> Fragment {
    let steps = bitcast<vec2i>(vec2u(of_corner(quad.xs, corner), of_corner(quad.ys, corner)));
    let pixel = vec2f(steps >> vec2u(8u)) / SUBPIXELS;
    let clip = (pixel - view.half_size) / view.half_size;
    let uvs = load_uvs(view.materials + (link(quad.xs) & ~RESTORES_GLOW));
    let uv = vec2u(of_corner(bitcast<vec4u>(uvs.us), corner), of_corner(bitcast<vec4u>(uvs.vs), corner));
    let own = select(0u, corner * ATTRIBUTES_TEXELS, link(quad.ys) % 2u == 1u);
    let attributes = load_attributes(view.materials + link(quad.ys) / 2u + own);
    let address = view.materials + (attributes.material & ~MIRRORED);
    let material = load_material(address);
    let turned = (attributes.material >= MIRRORED) != ((material.flags & GREEN_DOWN) != 0u);
    let right = attributes.tangent * material.normal_strength;
    let axes = vec4f(right, vec2f(-right.y, right.x) * select(1.0, -1.0, turned));
    return Fragment(
        vec4f(clip.x, -clip.y * view.clip_top, 0.0, 1.0),
        pixel,
        bitcast<vec2f>(uv),
        attributes.color,
        axes,
        axes,
        address,
        material.region,
        material.texture_size,
        material.normal_map_size,
        material.flags | (link(quad.xs) & RESTORES_GLOW),
        material.layers,
        material.alpha_test,
    );
}

// Shader only: a program without `SWITCHES` knows the usual flags without reading them.
fn is_set(fragment: Fragment, flag: u32) -> bool {
    let is_fixed = !has(SWITCHES) && (flag & SWITCHED) != 0u;
    return (select(fragment.flags, USUAL, is_fixed) & flag) != 0u;
}

// Where to sample a map of `size` texels, so that nothing outside the region counts. One linear
// sampler serves both filters, since at the middle of a texel it reads that texel alone.
fn map_uv(fragment: Fragment, size: vec2f) -> vec2f {
    if !has(REGIONS) {
        return fragment.uv;
    }
    var place = fragment.uv * size;
    if is_set(fragment, NEAREST) {
        place = floor(place) + 0.5;
    }
    return min(max(place, fragment.region.xy * size + 0.5), fragment.region.zw * size - 0.5) / size;
}

// The mipmap level of a map, given the UV's change along a pixel's two sides.
fn map_level(uv_steps: vec4f, size: vec2f) -> f32 {
    if !has(MIPMAPS) {
        return 0.0;
    }
    let across = uv_steps.xy * size;
    let down = uv_steps.zw * size;
    return 0.5 * log2(max(max(dot(across, across), dot(down, down)), 1.0));
}

// Shader only: a texel of a map that is never converted.
fn sample_data(map: texture_2d<f32>, fragment: Fragment, size: vec2f, uv_steps: vec4f) -> vec4f {
    return textureSampleLevel(map, map_sampler, map_uv(fragment, size), map_level(uv_steps, size));
}

// Shader only: a texel of a map of colours.
fn sample_colors(map: texture_2d<f32>, conversions: u32, fragment: Fragment, size: vec2f, uv_steps: vec4f) -> vec4f {
    return filter_converted(map, map_uv(fragment, size), size, map_level(uv_steps, size), conversions);
}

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
    var surface = new_surface(snap(ground_at(fragment.pixel)));
    surface.layers = select(1u, fragment.layers, has(SWITCHES));
    if is_set(fragment, NORMAL_MAPPED) {
        let texel = sample_data(normal_map, fragment, fragment.normal_map_size, uv_steps);
        if texel.a >= 0.5 || !is_set(fragment, MASKED_NORMALS) {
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
            let texel = sample_data(height_map, fragment, placement.height_map_size, uv_steps).xy;
            surface = raise(surface, texel, placement.height_scale, is_set(fragment, THREE_QUARTER));
        }
    }
    return surface;
}

// The colours of a material that shines.
fn colors_of(albedo: vec3f, shine: Shine, fragment: Fragment, uv_steps: vec4f) -> SurfaceColors {
    var colors = SurfaceColors(albedo, shine.specular, shine.emissive);
    if shine.specular_map_size.x != 0.0 {
        colors.specular *= sample_colors(specular_map, shine.conversions & 0xffffu, fragment, shine.specular_map_size, uv_steps).rgb;
    }
    if shine.emissive_map_size.x != 0.0 {
        colors.emissive *= sample_colors(emissive_map, shine.conversions >> 16u, fragment, shine.emissive_map_size, uv_steps).rgb;
    }
    return colors;
}

// A colour with the light on it, unless it is unlit, and with the glow over it.
fn lit(albedo: vec3f, fragment: Fragment, uv_steps: vec4f, in_glow: bool) -> vec3f {
    var surface = surface_of(fragment, uv_steps);
    var colors = SurfaceColors(albedo, vec3f(), vec3f());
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
    var rgb = albedo + glow * f32(!restores_glow);
    if is_lit {
        rgb = shade(colors, surface, total, has(LOOK) & is_set(fragment, FACTOR));
    }
    return select(rgb, glow * (1.0 - rgb), restores_glow);
}

@fragment
fn fragment_main(fragment: Fragment) -> @location(0) vec4f {
    let uv_steps = vec4f(dpdx(fragment.uv), dpdy(fragment.uv));
    var texel = vec4f(1.0);
    if is_set(fragment, TEXTURED) {
        let conversions = (fragment.flags & ~RESTORES_GLOW) >> FIRST_CONVERSION_BIT;
        texel = sample_colors(color_map, conversions, fragment, fragment.texture_size, uv_steps);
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
            rgb = lit(rgb, fragment, uv_steps, in_glow);
        }
        let adds = is_set(fragment, ADDS) | restores_glow;
        color = vec4f(for_target(rgb, fragment.pixel) * alpha, select(alpha, 0.0, adds));
    }
    return color;
}
