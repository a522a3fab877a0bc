// Takes the place of the fragment shader of `bevy_ecs_tilemap`. A material's maps are atlases, laid out as its tiles are.

#import bevy_ecs_tilemap::common::{process_fragment, tilemap_data}
#import bevy_ecs_tilemap::vertex_output::MeshVertexOutput
#import bevy_light2d::lighting::{for_view, mesh_material, read_maps_along, shade}

@fragment
fn fragment(in: MeshVertexOutput) -> @location(0) vec4f {
    let size = tilemap_data.tile_size;
    let pitch = size + tilemap_data.spacing;
    let columns = max(i32(tilemap_data.texture_size.x / pitch.x), 1);
    let corner = vec2f(vec2(in.tile_id % columns, in.tile_id / columns)) * pitch + tilemap_data.spacing;
    // Half a texel's margin keeps the next tile's maps out.
    let uv = (corner + clamp(in.uv.zw * size, vec2f(0.5), size - 0.5)) / tilemap_data.texture_size;
    let steps = vec4f(dpdx(in.uv.zw), dpdy(in.uv.zw)) * (size / tilemap_data.texture_size).xyxy;
    let maps = read_maps_along(in.position, uv, steps, 0);
    return for_view(shade(mesh_material(), process_fragment(in), vec4f(1.0), maps), in.position);
}
