// The colours that a material has at a fragment.

// Whether a fragment with this alpha, after its tint, is drawn.
fn is_kept(alpha: f32, fragment: Fragment) -> bool {
    // A tint's alpha of exactly the threshold is interpolated to just below it here and there.
    return (alpha > 0.0) & (!has(SWITCHES) | (alpha >= fragment.alpha_test - 1e-6));
}

// The straight colour of a texel that is not clear, with its tint.
fn tinted(texel: vec4f, tint: vec3f, fragment: Fragment) -> vec3f {
    return grayed(texel.rgb / texel.a, fragment.flags) * tint;
}

// The colours of a material that shines. The texture's alpha dims them all later, so a map's own counts
// only where it is less than that.
fn colors_of(albedo: vec4f, shine: Shine, fragment: Fragment, uv_steps: vec4f) -> SurfaceColors {
    var colors = SurfaceColors(albedo.rgb, shine.specular, shine.emissive);
    // A loop, since each copy of `filter_converted` is slow to compile.
    var left = u32(shine.specular_map_size.x != 0.0) | (u32(shine.emissive_map_size.x != 0.0) << 1u);
    while left != 0u {
        let is_emissive = left == 2u;
        let size = select(shine.specular_map_size, shine.emissive_map_size, is_emissive);
        let conversions = select(shine.conversions & 0xffffu, shine.conversions >> 16u, is_emissive);
        let texel = filter_converted(select(SPECULAR_MAP, EMISSIVE_MAP, is_emissive), fragment, size, uv_steps, conversions);
        let factor = texel.rgb / max(texel.a, albedo.a);
        colors.specular *= select(factor, vec3f(1.0), is_emissive);
        colors.emissive *= select(vec3f(1.0), factor, is_emissive);
        left &= left - 1u;
    }
    return colors;
}
