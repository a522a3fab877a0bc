// The entry points that draw sprites and meshes. `frame/material.rs` has the material's layout.

const MIRRORED: u32 = 0x80000000u;

const TEXTURED: u32 = 1u;
const NORMAL_MAPPED: u32 = 2u;
const NEAREST: u32 = 4u;
const GREEN_DOWN: u32 = 8u;
const UNIT_NORMALS: u32 = 16u;
const GRAY: u32 = 32u;
const LIT: u32 = 64u;
const PLACED: u32 = 128u;
const UPRIGHT: u32 = 256u;
const GROUND_NORMALS: u32 = 512u;
const OWN_AMBIENT: u32 = 1024u;

const CLAMP: u32 = 1u;
const ENCODE: u32 = 2u;
const DECODE: u32 = 4u;

@group(0) @binding(2) var map_sampler: sampler;
@group(1) @binding(0) var color_map: texture_2d<f32>;
@group(2) @binding(0) var normal_map: texture_2d<f32>;

struct Vertex {
    @location(0) pixel: vec2f,
    @location(1) uv: vec2f,
    @location(2) color: vec4f,
    @location(3) tangent: vec2f,
    @location(4) material: u32,
}

struct Fragment {
    @builtin(position) clip: vec4f,
    @location(0) pixel: vec2f,
    @location(1) uv: vec2f,
    @location(2) color: vec4f,
    @location(3) tangent: vec2f,
    @location(4) @interpolate(flat, either) material: u32,
    @location(5) @interpolate(flat, either) region: vec4f,
    @location(6) @interpolate(flat, either) map_sizes: vec4f,
    @location(7) @interpolate(flat, either) settings: vec4u,
}

@vertex
fn vertex_main(vertex: Vertex) -> Fragment {
    let address = vertex.material & ~MIRRORED;
    let clip = (vertex.pixel - view.half_size) / view.half_size;
    return Fragment(
        vec4f(clip.x, -clip.y, 0.0, 1.0),
        vertex.pixel,
        vertex.uv,
        vertex.color,
        vertex.tangent,
        vertex.material,
        floats(address),
        floats(address + 1u),
        words(address + 2u),
    );
}

fn is_set(fragment: Fragment, flag: u32) -> bool {
    return (fragment.settings.x & flag) != 0u;
}

// Where to sample a map of `size` texels, so that nothing outside the region counts. One linear
// sampler serves both filters, since at the middle of a texel it reads that texel alone.
fn map_uv(fragment: Fragment, size: vec2f) -> vec2f {
    var place = fragment.uv * size;
    if is_set(fragment, NEAREST) {
        place = floor(place) + 0.5;
    }
    return min(max(place, fragment.region.xy * size + 0.5), fragment.region.zw * size - 0.5) / size;
}

// The mipmap level of a map, given the UV's change along a pixel's two sides.
fn map_level(uv_steps: vec4f, size: vec2f) -> f32 {
    let across = uv_steps.xy * size;
    let down = uv_steps.zw * size;
    return 0.5 * log2(max(max(dot(across, across), dot(down, down)), 1.0));
}

fn surface_of(fragment: Fragment, normal_level: f32) -> Surface {
    var surface = new_surface(ground_at(fragment.pixel));
    surface.layers = fragment.settings.y;
    if is_set(fragment, NORMAL_MAPPED) {
        let uv = map_uv(fragment, fragment.map_sizes.zw);
        let normal = unpack_normal(
            textureSampleLevel(normal_map, map_sampler, uv, normal_level).rgb,
            is_set(fragment, GREEN_DOWN),
            bitcast<f32>(fragment.settings.w),
            is_set(fragment, UNIT_NORMALS),
        );
        surface.normal = turn_normal(normal, fragment.tangent, fragment.material >= MIRRORED);
        surface.has_normal = true;
    }
    if has(MATERIAL_DETAIL) && is_set(fragment, PLACED) {
        let address = fragment.material & ~MIRRORED;
        let stance = floats(address + 3u);
        let more = words(address + 4u);
        surface.depth = stance.z;
        surface.wrap = stance.w;
        surface.owner = more.w;
        surface.shadow_layers = words(address + 5u).x;
        if is_set(fragment, OWN_AMBIENT) {
            surface.ambient = bitcast<vec3f>(more.xyz);
        }
        if is_set(fragment, UPRIGHT) {
            surface = stand_up(surface, stance.x, stance.y, is_set(fragment, GROUND_NORMALS));
        }
    }
    return surface;
}

fn srgb_to_linear(encoded: vec3f) -> vec3f {
    let curve = pow((encoded + 0.055) / 1.055, vec3f(2.4));
    return select(curve, encoded / 12.92, encoded <= vec3f(0.04045));
}

fn linear_to_srgb(linear_rgb: vec3f) -> vec3f {
    let curve = 1.055 * pow(max(linear_rgb, vec3f(TINY)), vec3f(1.0 / 2.4)) - 0.055;
    return select(curve, linear_rgb * 12.92, linear_rgb <= vec3f(0.0031308));
}

fn for_target(color: vec3f) -> vec3f {
    var rgb = color;
    if (view.output_steps & CLAMP) != 0u {
        rgb = saturate(rgb);
    }
    if (view.output_steps & ENCODE) != 0u {
        rgb = linear_to_srgb(rgb);
    }
    if (view.output_steps & DECODE) != 0u {
        rgb = srgb_to_linear(rgb);
    }
    return rgb;
}

@fragment
fn fragment_main(fragment: Fragment) -> @location(0) vec4f {
    var levels = vec2f();
    let uv_steps = vec4f(dpdx(fragment.uv), dpdy(fragment.uv));
    if has(MIPMAPS) {
        levels.x = map_level(uv_steps, fragment.map_sizes.xy);
        levels.y = map_level(uv_steps, fragment.map_sizes.zw);
    }

    var texel = vec4f(1.0);
    if is_set(fragment, TEXTURED) {
        let uv = map_uv(fragment, fragment.map_sizes.xy);
        texel = textureSampleLevel(color_map, map_sampler, uv, levels.x);
    }
    let alpha = texel.a * fragment.color.a;
    // A tint's alpha of exactly the threshold is interpolated to just below it here and there.
    if alpha <= 0.0 || alpha < bitcast<f32>(fragment.settings.z) - 1e-6 {
        return vec4f();
    }

    var rgb = texel.rgb / texel.a;
    if is_set(fragment, GRAY) {
        rgb = vec3f(dot(rgb, vec3f(0.2126, 0.7152, 0.0722)));
    }
    rgb *= fragment.color.rgb;
    if is_set(fragment, LIT) {
        rgb *= total_light(surface_of(fragment, levels.y));
    }
    return vec4f(for_target(rgb) * alpha, alpha);
}
