// The pass that fills the lightmap: `shading/lightmap.rs` has the layout of a texel.

fn pack_three(values: vec3f, per_step: f32) -> u32 {
    let steps = bitcast<vec3u>(vec3i(floor(values * per_step + 0.5)));
    let fields = (steps & vec3u(1023u)) << vec3u(22u, 12u, 2u);
    return fields.x | fields.y | fields.z;
}

@fragment
fn fragment_main(fill: Fill) -> @location(0) vec4u {
    var surface = new_surface(ground_of((fill.position.xy + view.lightmap_corner) / view.texels_per_cell));
    surface.receiver = FOR_LIGHTMAP;
    let total = total_light(surface);
    let peaks = max(max(abs(total.red), abs(total.green)), max(abs(total.blue), abs(total.diffuse)));
    let peak = max(max(peaks.x, peaks.y), max(peaks.z, 1e-20));
    // That of the power of two that a step is, which leaves the peak under 511.5 steps.
    let exponent = (bitcast<u32>(peak * 1.002) >> 23u) - 8u;
    let per_step = bitcast<f32>((254u - exponent) << 23u);
    let fields = vec4u(
        pack_three(total.red, per_step),
        pack_three(total.green, per_step),
        pack_three(total.blue, per_step),
        pack_three(total.diffuse, per_step),
    );
    // A field is read where it lies, 22 bits up.
    return fields | ((vec4u(exponent - 22u) >> vec4u(0u, 2u, 4u, 6u)) & vec4u(3u));
}
