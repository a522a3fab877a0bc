// Sprites and text.

#import bevy_light2d::lighting::{Face, face_of, for_view, read_maps, shade_face}
#import bevy_sprite::mesh2d_view_bindings::view

@group(1) @binding(0) var image: texture_2d<f32>;
@group(1) @binding(1) var image_sampler: sampler;

struct Quad {
    @location(0) right: vec3f,
    @location(1) up: vec3f,
    @location(2) origin: vec3f,
    @location(3) color: vec4f,
    // Those of the bottom left corner, and from there to the top right one.
    @location(4) uvs: vec4f,
    @location(5) material: u32,
}

struct Fragment {
    @builtin(position) position: vec4f,
    @location(0) uv: vec2f,
    @location(1) @interpolate(flat) tint: vec4f,
    @location(2) @interpolate(flat) material: vec4u,
    @location(3) @interpolate(flat) normal_axes: vec4f,
}

@vertex
fn vertex(quad: Quad, @builtin(vertex_index) index: u32) -> Fragment {
    let corner = vec2f(vec2u(index % 2u, index / 2u));
    let to_world = mat4x4f(vec4f(quad.right, 0.0), vec4f(quad.up, 0.0), vec4f(), vec4f(quad.origin, 1.0));
    let position = view.clip_from_world * to_world * vec4f(corner, 0.0, 1.0);
    // Only the directions of the axes count, so the UVs need only give their signs.
    let face = face_of(quad.material, vec4f(quad.right.xy, quad.up.xy) * sign(quad.uvs.zzww));
    return Fragment(position, corner * quad.uvs.zw + quad.uvs.xy, quad.color, face.material, face.normal_axes);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4f {
    let texel = textureSample(image, image_sampler, in.uv);
    let face = Face(in.material, in.normal_axes);
    let color = for_view(shade_face(face, texel, in.tint, read_maps(in.position, in.uv, 0)), in.position);
#ifdef PREMULTIPLY
    return vec4f(color.rgb * color.a, color.a);
#else
    return color;
#endif
}
