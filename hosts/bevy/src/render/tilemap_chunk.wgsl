// Takes the place of the fragment shader of Bevy's `TilemapChunkMaterial`, whose bindings these are.

#import bevy_light2d::lighting::{for_view, mesh_material, read_maps_along, shade}
#import bevy_sprite::mesh2d_vertex_output::VertexOutput

@group(2) @binding(0) var tile_set: texture_2d_array<f32>;
@group(2) @binding(1) var tile_sampler: sampler;
// For each tile, from the bottom row up: its layer, two pairs of bytes of its tint, and these flags.
@group(2) @binding(2) var tiles: texture_2d<u32>;

const SHOWN: u32 = 1u;
const TRANSPOSED: u32 = 2u;
const FLIPS: vec2u = vec2u(8u, 4u);
const NO_TILE: u32 = 0xffffu;

@fragment
fn fragment(mesh: VertexOutput) -> @location(0) vec4f {
    let count = textureDimensions(tiles);
    let place = mesh.uv * vec2f(count);
    let cell = min(vec2u(place), count - 1u);
    let tile = textureLoad(tiles, vec2u(cell.x, count.y - 1u - cell.y), 0);

    // The UV jumps from tile to tile, so its steps are flipped as it is.
    let is_flipped = (FLIPS & vec2u(tile.a)) != vec2u();
    var uv = select(place - vec2f(cell), 1.0 - (place - vec2f(cell)), is_flipped);
    var steps = vec4f(dpdx(place), dpdy(place)) * select(vec2f(1.0), vec2f(-1.0), is_flipped).xyxy;
    if (tile.a & TRANSPOSED) != 0u {
        uv = uv.yx;
        steps = steps.yxwz;
    }
    let maps = read_maps_along(mesh.position, uv, steps, i32(tile.r));
    let texel = textureSample(tile_set, tile_sampler, uv, tile.r);
    let tint = vec4f((tile.ggbb >> vec4u(0u, 8u, 0u, 8u)) & vec4u(255u)) / 255.0;
    if tile.r == NO_TILE || (tile.a & SHOWN) == 0u {
        discard;
    }
    let color = shade(mesh_material(), texel, tint, maps);
    if color.a < 0.001 {
        discard;
    }
    return for_view(color, mesh.position);
}
