// Stands in for `filtered_probes.wgsl`. WebGPU refuses even a shader's dead code if that filters a texture whose
// binding forbids it, as that of a back end which knows no bounce light may.

// Shader only: it leaves all to `bounce_at`.
fn filtered_bounce(place: vec2f, tilt: vec2f) -> vec4f {
    return vec4f();
}
