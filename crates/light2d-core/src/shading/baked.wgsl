// Reads baked light: `scene/baked.rs` has the layout of a texel.

// Blends four words, of which the first two are the upper ones.
fn blend_roots(corners: vec4u, within: vec2f) -> vec3f {
    let above = mix(unpack_roots(corners.x), unpack_roots(corners.y), within.x);
    return mix(above, mix(unpack_roots(corners.z), unpack_roots(corners.w), within.x), within.y);
}

// The baked light on a surface.
fn baked_light(surface: Surface) -> vec3f {
    var light = vec3f();
    if has(BAKED_LIGHT) & ((surface.layers & view.baked.layers) != 0u) {
        let anywhere = surface.position * view.baked.pixels_per_unit + view.baked.offset;
        // The `select` holds even for a position that is not a number.
        let place = min(select(vec2f(), anywhere, anywhere > vec2f()), vec2f(view.baked.last));
        let corner = vec2u(place);
        let address = view.baked.address + corner.y * (view.baked.last.x + 1u) + corner.x;
        let above = words(address);
        let below = words(address + view.baked.last.x + 1u);
        let root = blend_roots(vec4u(above.xz, below.xz), fract(place));
        let direction = blend_roots(vec4u(above.yw, below.yw), fract(place));
        // Direct light falls off with a normal's z, and bounce light does not. This lies between the two.
        let share = direction.z * (0.25 + 0.75 * surface.normal.z) + dot(surface.normal.xy, 4.0 * direction.xy - 2.0);
        let is_tilted = surface.has_normal & (view.baked.is_directional != 0u);
        light = root * root * (view.baked.intensity * select(1.0, max(share, 0.0), is_tilted));
    }
    return light;
}
