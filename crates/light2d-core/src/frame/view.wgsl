// A frame's uniform block and data, as `view.rs` and `data.rs` lay them out.

// What this program can do. A back end replaces the value, so that the rest compiles to nothing.
const FEATURES: u32 = 4294967295u;
const LIGHT_DETAIL: u32 = 1u;
const MATERIAL_DETAIL: u32 = 2u;
const MIPMAPS: u32 = 4u;
const SHADOWS: u32 = 8u;
const OCCLUDER_DETAIL: u32 = 16u;
const FAR_LIGHTS: u32 = 32u;
const HOST_TEXTURES: u32 = 64u;
const HEIGHT_MAPS: u32 = 128u;
const LIGHT_STYLE: u32 = 256u;
const SHINE: u32 = 512u;
const GLASS: u32 = 1024u;
const BRIGHTEST: u32 = 2048u;
const LOOK: u32 = 4096u;
const LIGHTMAP: u32 = 8192u;
const REGIONS: u32 = 16384u;
const TINTS: u32 = 32768u;
const SWITCHES: u32 = 65536u;

const DATA_WIDTH: u32 = 2048u;
const TINY: f32 = 1e-30;
const ENDLESS: f32 = 1e30;

struct Look {
    grid_phase: vec2f,
    pixel_size: f32,
    bands: f32,
    gamma: f32,
    gain: f32,
    tone_map: u32,
    inspect: u32,
}

struct View {
    to_ground: vec4f,
    to_cell: vec4f,
    cell_offset: vec2f,
    last_cell: vec2u,
    half_size: vec2f,
    up: f32,
    standoff: f32,
    ambient: vec3f,
    output_steps: u32,
    list_row: u32,
    tile_columns: u32,
    suns: u32,
    sun_count: u32,
    center: vec2f,
    revision: u32,
    features: u32,
    look: Look,
    closed_cells: vec4f,
    lightmap: vec4f,
    texels_per_cell: f32,
    pixels_per_cell: f32,
    patches: u32,
    tile_count: u32,
    materials: u32,
}

@group(0) @binding(0) var<uniform> view: View;
@group(0) @binding(1) var map_sampler: sampler;
@group(0) @binding(2) var data: texture_2d<u32>;
@group(0) @binding(3) var tones: texture_2d<f32>;
@group(0) @binding(4) var cells: texture_2d<u32>;
@group(0) @binding(5) var lightmap: texture_2d<u32>;

// naga would fold a direct test of `FEATURES` away as it generates the GLSL.
fn has(feature: u32) -> bool {
    return (FEATURES & feature) != 0u;
}

// Whether this frame asks for a feature. A host's program may have more.
fn uses(feature: u32) -> bool {
    return has(feature) && (view.features & feature) != 0u;
}

fn words(address: u32) -> vec4u {
    return textureLoad(data, vec2u(address % DATA_WIDTH, address / DATA_WIDTH), 0);
}

fn floats(address: u32) -> vec4f {
    return bitcast<vec4f>(words(address));
}

// One of a list of points, of which two share a texel.
fn point_at(address: u32, index: u32) -> vec2f {
    let pair = floats(address + index / 2u);
    return select(pair.xy, pair.zw, index % 2u == 1u);
}

fn inverse_sqrt(square: f32) -> f32 {
    return inverseSqrt(square + TINY);
}

fn perp_dot(a: vec2f, b: vec2f) -> f32 {
    return a.x * b.y - a.y * b.x;
}

fn transform(columns: vec4f, point: vec2f) -> vec2f {
    return columns.xy * point.x + columns.zw * point.y;
}

// The ground point under the middle of the pixel that holds `pixel`. Rounding an interpolated
// pixel is as exact as the fragment's own position, and the same in any viewport and API.
fn ground_at(pixel: vec2f) -> vec2f {
    return transform(view.to_ground, floor(pixel) + (0.5 - view.half_size));
}

// Where a ground point is on the grid, in cells.
fn in_cells(ground: vec2f) -> vec2f {
    return view.to_cell.xy * ground.x + (view.to_cell.zw * ground.y + view.cell_offset);
}

// The cell that holds a ground point, or else the nearest one.
fn cell_at(ground: vec2f) -> vec2u {
    // The `min` holds even for a position that is not a number, so no loop is led by a stray texel.
    return min(vec2u(clamp(in_cells(ground), vec2f(), vec2f(65535.0))), view.last_cell);
}

// The way back from `in_cells`.
fn ground_of(place: vec2f) -> vec2f {
    return transform(view.to_ground, (place - view.cell_offset) * view.pixels_per_cell);
}
