// Takes the place of the fragment shader of Bevy's `ColorMaterial`, whose bindings these are.

#import bevy_light2d::lighting::{for_view, mesh_material, read_maps, shade}
#import bevy_sprite::mesh2d_vertex_output::VertexOutput

struct Settings {
    color: vec4f,
    uv_transform: mat3x3f,
    // The top two bits are the alpha mode.
    flags: u32,
    alpha_cutoff: f32,
}

const BLENDS: u32 = 2u;

@group(2) @binding(0) var<uniform> settings: Settings;
// It is white if the material has no texture.
@group(2) @binding(1) var image: texture_2d<f32>;
@group(2) @binding(2) var image_sampler: sampler;

@fragment
fn fragment(mesh: VertexOutput) -> @location(0) vec4f {
    let uv = (settings.uv_transform * vec3f(mesh.uv, 1.0)).xy;
    let maps = read_maps(mesh.position, uv, 0);
    var texel = textureSample(image, image_sampler, uv);
    var tint = settings.color;
#ifdef VERTEX_COLORS
    tint *= mesh.color;
#endif
#ifdef MAY_DISCARD
    if texel.a * tint.a < settings.alpha_cutoff {
        discard;
    }
#endif
    let blends = settings.flags >> 30u == BLENDS;
    if !blends {
        texel.a = 1.0;
        tint.a = 1.0;
    }
    let color = shade(mesh_material(), texel, tint, maps);
    // Fog can hide a mesh that does not blend only whole.
    if !blends && color.a < 0.5 {
        discard;
    }
    return for_view(vec4f(color.rgb, select(1.0, color.a, blends)), mesh.position);
}
