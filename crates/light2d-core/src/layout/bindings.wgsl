// What a shader has bound.

// What this program can do. A back end replaces the value, so that the rest compiles to nothing.
const FEATURES: u32 = 4294967295u;

@group(0) @binding(0) var<uniform> view: View;
@group(0) @binding(1) var map_sampler: sampler;
@group(0) @binding(2) var data: texture_2d<u32>;
@group(0) @binding(3) var light_colors: texture_2d<f32>;
@group(0) @binding(4) var cells: texture_2d<u32>;
@group(0) @binding(5) var lightmap: texture_2d<u32>;
@group(0) @binding(6) var probes: texture_2d<u32>;
@group(0) @binding(7) var smooth_probes: texture_2d<f32>;

// naga would fold a direct test of `FEATURES` away as it generates the GLSL.
// Shader only: the Rust always has every feature.
fn has(feature: u32) -> bool {
    return (FEATURES & feature) != 0u;
}

// Whether this frame asks for a feature. The program may have more.
fn uses(feature: u32) -> bool {
    return has(feature) & ((view.features & feature) != 0u);
}

// The texel at an address of the frame's data.
fn words(address: u32) -> vec4u {
    return textureLoad(data, vec2u(address % DATA_WIDTH, address / DATA_WIDTH), 0);
}

// One of a list of points, of which two share a texel.
// Shader only: the Rust has a slice of them.
fn point_at(address: u32, index: u32) -> vec2f {
    let pair = bitcast<vec4f>(words(address + index / 2u));
    return select(pair.xy, pair.zw, index % 2u == 1u);
}

// The colour and the half radius of the plain light whose entry is at `address`.
fn light_color_at(address: u32) -> vec4f {
    let row = address / DATA_WIDTH - view.list_row;
    return textureLoad(light_colors, vec2u(address % DATA_WIDTH, row), 0);
}

// The texel of a cell, given by its place in its tile, in one of that tile's patches.
fn cell_words(patch_index: u32, within: vec2u) -> vec4u {
    let corner = vec2u(patch_index % PATCHES_IN_A_ROW, patch_index / PATCHES_IN_A_ROW) * TILE_SIDE;
    return textureLoad(cells, corner + within, 0);
}
