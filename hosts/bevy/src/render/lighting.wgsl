// Hands a fragment of Bevy's to the lighting. Without `LIGHT2D`, as under a camera that is not lit, colours pass through.

#define_import_path bevy_light2d::lighting

#import bevy_sprite::mesh2d_view_bindings::view
#ifdef TONEMAP_IN_SHADER
#import bevy_core_pipeline::tonemapping::tone_mapping
#endif
#import bevy_render::color_operations::{linear_rgb_to_oklab, linear_to_srgb}

#ifdef LIGHT2D
#import bevy_light2d::core::{l2d_HostFace, l2d_host_face, l2d_shade_host_face, light2d_axes, light2d_for_target, light2d_texels}

// Its x is the number of the draw's material.
@group(#{LIGHT2D_GROUP}) @binding(10) var<uniform> draw: vec4u;
@group(#{LIGHT2D_GROUP}) @binding(11) var map_sampler: sampler;
#ifdef LIGHT2D_ARRAY_MAPS
@group(#{LIGHT2D_GROUP}) @binding(12) var normal_map: texture_2d_array<f32>;
@group(#{LIGHT2D_GROUP}) @binding(13) var height_map: texture_2d_array<f32>;
@group(#{LIGHT2D_GROUP}) @binding(14) var specular_map: texture_2d_array<f32>;
@group(#{LIGHT2D_GROUP}) @binding(15) var emissive_map: texture_2d_array<f32>;
#else
@group(#{LIGHT2D_GROUP}) @binding(12) var normal_map: texture_2d<f32>;
@group(#{LIGHT2D_GROUP}) @binding(13) var height_map: texture_2d<f32>;
@group(#{LIGHT2D_GROUP}) @binding(14) var specular_map: texture_2d<f32>;
@group(#{LIGHT2D_GROUP}) @binding(15) var emissive_map: texture_2d<f32>;
#endif
#endif

// Where a fragment is, and what its material's maps hold there. A compiler drops the reads that no frame needs.
struct Maps {
    world: vec2f,
    uv: vec2f,
    // How far the world's position moves for one unit of u, and for one of v.
    axes: vec4f,
    normal: vec4f,
    heights: vec4f,
    specular: vec4f,
    emissive: vec4f,
}

// Where a fragment's `@builtin(position)` is in the world.
fn world_position(position: vec4f) -> vec2f {
    let clip = ((position.xy - view.viewport.xy) / view.viewport.zw - 0.5) * vec2f(2.0, -2.0);
    let world = view.world_from_clip * vec4f(clip, position.z, 1.0);
    return world.xy / world.w;
}

// `uv_steps` are the UV's derivatives in x and y, and `layer` is for maps that are arrays.
fn read_maps_along(position: vec4f, uv: vec2f, uv_steps: vec4f, layer: i32) -> Maps {
    var maps = Maps();
#ifdef LIGHT2D
    maps.world = world_position(position);
    maps.uv = uv;
    // The derivatives of the world's position would be coarse far from its origin.
    let steps = vec4f(dpdx(position.xy), dpdy(position.xy)) * (vec2f(2.0, -2.0) / view.viewport.zw).xyxy;
    let to_world = mat2x2f(view.world_from_clip[0].xy, view.world_from_clip[1].xy);
    maps.axes = light2d_axes(vec4f(to_world * steps.xy, to_world * steps.zw), uv_steps);
    let size = vec2f(textureDimensions(height_map));
    let nearest = (floor(uv * size) + 0.5) / size;
#ifdef LIGHT2D_ARRAY_MAPS
    maps.normal = textureSample(normal_map, map_sampler, uv, layer);
    maps.heights = vec4f(textureSample(height_map, map_sampler, uv, layer).xy, textureSampleLevel(height_map, map_sampler, nearest, layer, 0.0).xy);
    maps.specular = textureSample(specular_map, map_sampler, uv, layer);
    maps.emissive = textureSample(emissive_map, map_sampler, uv, layer);
#else
    maps.normal = textureSample(normal_map, map_sampler, uv);
    maps.heights = vec4f(textureSample(height_map, map_sampler, uv).xy, textureSampleLevel(height_map, map_sampler, nearest, 0.0).xy);
    maps.specular = textureSample(specular_map, map_sampler, uv);
    maps.emissive = textureSample(emissive_map, map_sampler, uv);
#endif
#endif
    return maps;
}

fn read_maps(position: vec4f, uv: vec2f, layer: i32) -> Maps {
    return read_maps_along(position, uv, vec4f(dpdx(uv), dpdy(uv)), layer);
}

// The number of a mesh's material.
fn mesh_material() -> u32 {
#ifdef LIGHT2D
    return draw.x;
#else
    return 0u;
#endif
}

// What is the same all over a flat sprite: some of its material, and the way that its normals are turned.
struct Face {
    material: vec4u,
    normal_axes: vec4f,
}

// `axes` are as in `Maps`. A vertex shader may call it.
fn face_of(material: u32, axes: vec4f) -> Face {
#ifdef LIGHT2D
    let face = l2d_host_face(material, axes);
    return Face(face.material, face.normal_axes);
#else
    return Face();
#endif
}

// The lit colour of a texel with a tint, in linear light.
fn shade(material: u32, texel: vec4f, tint: vec4f, maps: Maps) -> vec4f {
    return shade_face(face_of(material, maps.axes), texel, tint, maps);
}

fn shade_face(face: Face, texel: vec4f, tint: vec4f, maps: Maps) -> vec4f {
#ifdef LIGHT2D
    var texels = light2d_texels(maps.world, texel);
    texels.tint = tint;
    texels.uv = maps.uv;
    texels.axes = maps.axes;
    texels.normal = maps.normal;
    texels.heights = maps.heights;
    texels.specular = maps.specular;
    texels.emissive = maps.emissive;
    return l2d_shade_host_face(l2d_HostFace(face.material, face.normal_axes), texels);
#else
    return texel * tint;
#endif
}

// A linear colour under the light at a fragment, as its entity's `LitMaterial` takes that. Its maps are read at `uv`.
fn light(color: vec4f, position: vec4f, uv: vec2f) -> vec4f {
    return shade(mesh_material(), color, vec4f(1.0), read_maps(position, uv, 0));
}

// A linear colour as the view's target takes it: tone mapped unless that is HDR, dithered, and in its compositing space.
fn for_view(linear_color: vec4f, position: vec4f) -> vec4f {
    var color = linear_color;
#ifdef TONEMAP_IN_SHADER
    color = tone_mapping(color, view.color_grading);
#endif
#ifdef SRGB_OUTPUT
    color = vec4f(linear_to_srgb(color.rgb), color.a);
#else ifdef OKLAB_OUTPUT
    color = vec4f(linear_rgb_to_oklab(color.rgb), color.a);
#else ifdef LIGHT2D_SRGB_TARGET
    color = vec4f(light2d_for_target(color.rgb, position.xy - view.viewport.xy), color.a);
#endif
    return color;
}
