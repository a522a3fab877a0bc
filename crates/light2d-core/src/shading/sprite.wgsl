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
const MASKED_NORMALS: u32 = 2048u;
const HEIGHT_MAPPED: u32 = 4096u;
const THREE_QUARTER: u32 = 8192u;
const ADDS: u32 = 16384u;
const GLOWS: u32 = 32768u;
const SHINES: u32 = 65536u;
const FIRST_STEP_BIT: u32 = 17u;

@group(1) @binding(0) var color_map: texture_2d<f32>;
@group(1) @binding(1) var normal_map: texture_2d<f32>;
@group(1) @binding(2) var height_map: texture_2d<f32>;
@group(1) @binding(3) var specular_map: texture_2d<f32>;
@group(1) @binding(4) var emissive_map: texture_2d<f32>;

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

fn material_address(material: u32) -> u32 {
    return view.materials + (material & ~MIRRORED);
}

@vertex
fn vertex_main(vertex: Vertex) -> Fragment {
    let address = material_address(vertex.material);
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
    if !has(MIPMAPS) {
        return 0.0;
    }
    let across = uv_steps.xy * size;
    let down = uv_steps.zw * size;
    return 0.5 * log2(max(max(dot(across, across), dot(down, down)), 1.0));
}

// A texel of a map that is never converted.
fn sample_data(map: texture_2d<f32>, fragment: Fragment, size: vec2f, uv_steps: vec4f) -> vec4f {
    return textureSampleLevel(map, map_sampler, map_uv(fragment, size), map_level(uv_steps, size));
}

// A texel of the material's first, second or third map of colours.
fn sample_paint(map: texture_2d<f32>, which: u32, fragment: Fragment, size: vec2f, uv_steps: vec4f) -> vec4f {
    let steps = (fragment.settings.x >> (FIRST_STEP_BIT + 5u * which)) & 31u;
    return sample_color(map, map_uv(fragment, size), size, map_level(uv_steps, size), steps);
}

fn surface_of(fragment: Fragment, uv_steps: vec4f) -> Surface {
    var surface = new_surface(snap(ground_at(fragment.pixel)));
    surface.layers = fragment.settings.y;
    if is_set(fragment, NORMAL_MAPPED) {
        let texel = sample_data(normal_map, fragment, fragment.map_sizes.zw, uv_steps);
        if texel.a >= 0.5 || !is_set(fragment, MASKED_NORMALS) {
            let normal = unpack_normal(
                texel.rgb,
                is_set(fragment, GREEN_DOWN),
                bitcast<f32>(fragment.settings.w),
                is_set(fragment, UNIT_NORMALS),
            );
            surface.normal = turn_normal(normal, fragment.tangent, fragment.material >= MIRRORED);
            surface.has_normal = true;
        }
    }
    if has(MATERIAL_DETAIL) && is_set(fragment, PLACED) {
        let address = material_address(fragment.material);
        let stance = floats(address + 3u);
        let more = words(address + 4u);
        surface.depth = stance.z;
        surface.wrap = stance.w;
        surface.owner = more.w;
        let last = words(address + 5u);
        surface.shadow_layers = last.x;
        if is_set(fragment, OWN_AMBIENT) {
            surface.ambient = bitcast<vec3f>(more.xyz);
        }
        if is_set(fragment, UPRIGHT) {
            surface = stand_up(surface, stance.x, stance.y, is_set(fragment, GROUND_NORMALS));
        }
        if has(HEIGHT_MAPS) && is_set(fragment, HEIGHT_MAPPED) {
            let texel = sample_data(height_map, fragment, bitcast<vec2f>(last.zw), uv_steps).xy;
            surface = raise(surface, texel, bitcast<f32>(last.y), is_set(fragment, THREE_QUARTER));
        }
    }
    return surface;
}

fn lit(albedo: vec3f, fragment: Fragment, uv_steps: vec4f) -> vec3f {
    var surface = surface_of(fragment, uv_steps);
    var paint = Paint(albedo, vec3f(), vec3f());
    if has(SHINE) && is_set(fragment, SHINES) {
        let address = material_address(fragment.material);
        let gloss = floats(address + 6u);
        let sizes = floats(address + 8u);
        paint.specular = gloss.rgb;
        paint.emissive = floats(address + 7u).rgb;
        if sizes.x != 0.0 {
            paint.specular *= sample_paint(specular_map, 1u, fragment, sizes.xy, uv_steps).rgb;
        }
        if sizes.z != 0.0 {
            paint.emissive *= sample_paint(emissive_map, 2u, fragment, sizes.zw, uv_steps).rgb;
        }
        surface.shininess = gloss.w;
        surface.receiver = select(MATTE, SHINY, any(paint.specular != vec3f()));
    }
    if is_set(fragment, GLOWS) {
        surface.receiver = AIR;
    }
    return shade(paint, surface);
}

@fragment
fn fragment_main(fragment: Fragment) -> @location(0) vec4f {
    let uv_steps = vec4f(dpdx(fragment.uv), dpdy(fragment.uv));
    var texel = vec4f(1.0);
    if is_set(fragment, TEXTURED) {
        texel = sample_paint(color_map, 0u, fragment, fragment.map_sizes.xy, uv_steps);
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
        rgb = lit(rgb, fragment, uv_steps);
    }
    return vec4f(for_target(rgb, fragment.pixel) * alpha, select(alpha, 0.0, is_set(fragment, ADDS)));
}
