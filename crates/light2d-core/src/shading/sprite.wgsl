// The entry points that draw sprites and meshes. `frame/geometry.rs` has the layout of a quad,
// and `frame/material.rs` that of a material.

const MIRRORED: u32 = 0x80000000u;
const SUBPIXELS: f32 = 256.0;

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
// The flags that are settled in a program without `SWITCHES`, and which of them are set there.
const SWITCHED: u32 = USUAL | GRAY | MASKED_NORMALS | ADDS | GLOWS;
const USUAL: u32 = TEXTURED | NORMAL_MAPPED | UNIT_NORMALS | LIT;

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
    @location(5) @interpolate(flat, either) material: u32,
    @location(6) @interpolate(flat, either) region: vec4f,
    @location(7) @interpolate(flat, either) map_sizes: vec4f,
    @location(8) @interpolate(flat, either) settings: vec3u,
}

fn of_corner(four: vec4u, corner: u32) -> u32 {
    let pair = select(four.xy, four.zw, corner >= 2u);
    return select(pair.x, pair.y, corner % 2u == 1u);
}

// The number that is spread over the low bits of four coordinates.
fn link(coordinates: vec4u) -> u32 {
    let parts = (coordinates & vec4u(255u)) << vec4u(0u, 8u, 16u, 24u);
    return parts.x | parts.y | parts.z | parts.w;
}

@vertex
fn vertex_main(quad: Quad, @builtin(vertex_index) corner: u32) -> Fragment {
    let steps = bitcast<vec2i>(vec2u(of_corner(quad.xs, corner), of_corner(quad.ys, corner)));
    let pixel = vec2f(steps >> vec2u(8u)) / SUBPIXELS;
    let clip = (pixel - view.half_size) / view.half_size;
    let uvs = view.materials + link(quad.xs);
    let uv = bitcast<vec2f>(vec2u(of_corner(words(uvs), corner), of_corner(words(uvs + 1u), corner)));
    let paints = link(quad.ys);
    let paint = view.materials + paints / 2u + select(0u, 2u * corner, paints % 2u == 1u);
    let frame = words(paint + 1u);
    let material = view.materials + (frame.z & ~MIRRORED);
    let settings = words(material + 2u);
    let turned = (frame.z >= MIRRORED) != ((settings.x & GREEN_DOWN) != 0u);
    let right = bitcast<vec2f>(frame.xy) * bitcast<f32>(settings.w);
    let axes = vec4f(right, vec2f(-right.y, right.x) * select(1.0, -1.0, turned));
    return Fragment(
        vec4f(clip.x, -clip.y, 0.0, 1.0),
        pixel,
        uv,
        floats(paint),
        axes,
        axes,
        material,
        floats(material),
        floats(material + 1u),
        settings.xyz,
    );
}

fn is_set(fragment: Fragment, flag: u32) -> bool {
    let is_fixed = !has(SWITCHES) && (flag & SWITCHED) != 0u;
    return (select(fragment.settings.x, USUAL, is_fixed) & flag) != 0u;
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

// A texel of a map that is never converted.
fn sample_data(map: texture_2d<f32>, fragment: Fragment, size: vec2f, uv_steps: vec4f) -> vec4f {
    return textureSampleLevel(map, map_sampler, map_uv(fragment, size), map_level(uv_steps, size));
}

// A texel of the material's first, second or third map of colours.
fn sample_paint(map: texture_2d<f32>, which: u32, fragment: Fragment, size: vec2f, uv_steps: vec4f) -> vec4f {
    let steps = (fragment.settings.x >> (FIRST_STEP_BIT + 5u * which)) & 31u;
    return sample_color(map, map_uv(fragment, size), size, map_level(uv_steps, size), steps);
}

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
    surface.layers = select(1u, fragment.settings.y, has(SWITCHES));
    if is_set(fragment, NORMAL_MAPPED) {
        let texel = sample_data(normal_map, fragment, fragment.map_sizes.zw, uv_steps);
        if texel.a >= 0.5 || !is_set(fragment, MASKED_NORMALS) {
            surface.normal = unpack_normal(texel.rgb, axes_of(fragment), is_set(fragment, UNIT_NORMALS));
            surface.has_normal = true;
        }
    }
    if has(MATERIAL_DETAIL) && is_set(fragment, PLACED) {
        let address = fragment.material;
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
        let address = fragment.material;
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
    let tint = select(vec4f(1.0), fragment.color, has(TINTS));
    let alpha = texel.a * tint.a;
    // A tint's alpha of exactly the threshold is interpolated to just below it here and there.
    if alpha <= 0.0 || (has(SWITCHES) && alpha < bitcast<f32>(fragment.settings.z) - 1e-6) {
        return vec4f();
    }

    var rgb = texel.rgb / texel.a;
    if is_set(fragment, GRAY) {
        rgb = vec3f(dot(rgb, vec3f(0.2126, 0.7152, 0.0722)));
    }
    rgb *= tint.rgb;
    if is_set(fragment, LIT) {
        rgb = lit(rgb, fragment, uv_steps);
    }
    return vec4f(for_target(rgb, fragment.pixel) * alpha, select(alpha, 0.0, is_set(fragment, ADDS)));
}
