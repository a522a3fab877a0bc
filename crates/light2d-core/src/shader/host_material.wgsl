// Lights a host's sprite by a material that `Canvas::host_material` has stored.

// What a host's shader has read of its maps at one fragment. Make one with `light2d_texels`, since it may gain fields.
// Colours are in the working space, with no alpha multiplied in. A map that the material lacks is not looked at.
struct light2d_Texels {
    // Where the fragment is drawn, in the world.
    position: vec2f,
    color: vec4f,
    tint: vec4f,
    // Where the maps were read, and how far the world's position moves for one unit of u and for one of v.
    uv: vec2f,
    axes: vec4f,
    normal: vec4f,
    // The height map's red and green: first as they are filtered, and then those of the nearest texel.
    heights: vec4f,
    specular: vec4f,
    emissive: vec4f,
}

fn light2d_texels(position: vec2f, color: vec4f) -> light2d_Texels {
    let axes = vec4f(1.0, 0.0, 0.0, -view.up);
    return light2d_Texels(position, color, vec4f(1.0), vec2f(), axes, vec4f(0.5, 0.5, 1.0, 1.0), vec4f(), vec4f(1.0), vec4f(1.0));
}

// The `axes` of a fragment, from the derivatives of its world position and of its UV: those in x, and then those in y.
fn light2d_axes(position_steps: vec4f, uv_steps: vec4f) -> vec4f {
    let area = perp_dot(uv_steps.xy, uv_steps.zw);
    let inverse = vec4f(uv_steps.w, -uv_steps.y, -uv_steps.z, uv_steps.x) * select(1.0 / area, 0.0, area == 0.0);
    return vec4f(transform(position_steps, inverse.xy), transform(position_steps, inverse.zw));
}

// The colour in the working space that an sRGB colour stands for.
fn light2d_from_srgb(srgb: vec3f) -> vec3f {
    return shown(srgb);
}

// The columns that take a normal map's x and y to the world's. They stay square however the picture is sheared.
fn host_normal_axes(axes: vec4f, flags: u32) -> vec4f {
    let along = select(axes, axes.zwxy, has_flag(flags, RIGHT_ALONG_V));
    let right = along.xy * inverse_sqrt(dot(along.xy, along.xy)) * select(1.0, -1.0, has_flag(flags, RIGHT_REVERSED));
    let up = along.zw * inverse_sqrt(dot(along.zw, along.zw)) * select(-1.0, 1.0, has_flag(flags, DOWN_REVERSED));
    let hand = select(1.0, -1.0, perp_dot(right, up) < 0.0);
    let between = right + vec2f(up.y, -up.x) * hand;
    let tangent = between * inverse_sqrt(dot(between, between));
    return vec4f(tangent, vec2f(-tangent.y, tangent.x) * select(hand, -hand, has_flag(flags, GREEN_DOWN)));
}

// As much of a material as every fragment needs. It is the same all over a flat sprite, so a vertex shader can find it.
struct HostFace {
    // The material's address, its flags, its layers, and the bits of its alpha test.
    material: vec4u,
    normal_axes: vec4f,
}

fn host_face(material: u32, axes: vec4f) -> HostFace {
    let address = view.materials + material;
    let packed = load_material(address);
    let settings = vec4u(address, packed.flags, packed.layers, bitcast<u32>(packed.alpha_test));
    return HostFace(settings, host_normal_axes(axes, packed.flags) * packed.normal_strength);
}

fn host_surface(face: HostFace, texels: light2d_Texels) -> Surface {
    let address = face.material.x;
    let flags = face.material.y;
    let drawn = texels.position - view.center;
    var surface = new_surface(snap(drawn));
    surface.layers = select(1u, face.material.z, has(SWITCHES));
    surface.has_normal = has_flag(flags, FLAT_NORMALS);
    if has_flag(flags, NORMAL_MAPPED) & !is_hole(texels.normal) {
        surface.has_normal = true;
        surface.normal = unpack_normal(texels.normal.rgb, face.normal_axes, has_flag(flags, UNIT_NORMALS));
    }
    if has(MATERIAL_DETAIL) && has_flag(flags, PLACED) {
        let placement = load_material(address).placement;
        surface = placed(surface, placement, flags);
        if has(HEIGHT_MAPS) & has_flag(flags, THREE_QUARTER) {
            let size = placement.height_map_size;
            let to_middle = transform(texels.axes, (0.5 - fract(texels.uv * size)) / size);
            let texel = HeightTexel(texels.heights.zw, to_middle, length(texels.axes.xy) / size.x, drawn.y + to_middle.y);
            surface = raise(surface, texels.heights.xy, texel, placement.height_scale);
        } else if has(HEIGHT_MAPS) & has_flag(flags, HEIGHT_MAPPED) {
            surface.height = saturate(texels.heights.x) * placement.height_scale;
        }
    }
    return surface;
}

// The factor that a specular or an emissive map of some size gives, over a texture with this alpha.
fn host_factor(texel: vec4f, size: vec2f, alpha: f32) -> vec3f {
    return select(texel.rgb * (texel.a / max(texel.a, alpha)), vec3f(1.0), size.x == 0.0);
}

fn shade_host_face(face: HostFace, texels: light2d_Texels) -> vec4f {
    let address = face.material.x;
    let flags = face.material.y;
    var color = vec4f(grayed(texels.color.rgb, flags), texels.color.a) * texels.tint;
    if !fits_frame() {
        color = vec4f(1.0, 0.0, 1.0, color.a);
    } else if (color.a <= 0.0) | (has(SWITCHES) & (color.a < bitcast<f32>(face.material.w) - 1e-6)) {
        color = vec4f();
    } else {
        var surface = host_surface(face, texels);
        var colors = SurfaceColors(color.rgb, vec3f(), vec3f());
        if has(SHINE) && has_flag(flags, SHINES) {
            let shine = load_material(address).shine;
            colors.specular = shine.specular * host_factor(texels.specular, shine.specular_map_size, texels.color.a);
            colors.emissive = shine.emissive * host_factor(texels.emissive, shine.emissive_map_size, texels.color.a);
            surface.shininess = shine.shininess;
            surface.receiver = select(FOR_MATTE, FOR_SHINY, any(colors.specular != vec3f()));
        }
        surface.layers = select(0u, surface.layers, has_flag(flags, LIT));
        surface.in_fog = uses(FOG) & !has_flag(flags, SHOWN_IN_FOG);
        let total = light_on(surface);
        if has_flag(flags, LIT) {
            color = vec4f(shade(colors, surface, total, has(LOOK) & has_flag(flags, FACTOR), false), color.a);
        }
        if surface.in_fog & fades_in_fog(flags) {
            color.a *= total.seen;
        } else if surface.in_fog {
            color = vec4f(fogged(color.rgb, colors.albedo, surface, total.seen), color.a);
        }
    }
    return color;
}

// The lit colour of a fragment, with no alpha multiplied in, and its alpha. It is magenta as `light2d_shade` is.
fn light2d_shade_material(material: u32, texels: light2d_Texels) -> vec4f {
    return shade_host_face(host_face(material, texels.axes), texels);
}
