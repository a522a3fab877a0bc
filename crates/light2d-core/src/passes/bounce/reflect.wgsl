// The pass that adds what the ground and the walls received at the last bounce to what they give off.

@fragment
fn fragment_main(fill: Fill) -> @location(0) vec4f {
    let texel = vec2i(fill.position.xy);
    let found = patch_at(texel);
    var received = vec3f();
    if any(found.albedo != vec3f()) {
        if texel.y < view.bounce.patch_row {
            received = probe_light(textureLoad(probes, texel, 0), vec2f());
        } else {
            received = bounce_at(found.place + found.normal * (8.0 * SKIN), found.normal);
        }
    }
    return min(textureLoad(first_input, texel, 0) + vec4f(found.albedo * received, 0.0), vec4f(BRIGHTEST_SOURCE));
}
