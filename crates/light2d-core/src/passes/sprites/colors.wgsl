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
fn colors_of(albedo: vec3f, shine: Shine, texels: ColorTexels) -> SurfaceColors {
    let specular = texels.specular.rgb / max(texels.specular.a, texels.color.a);
    let emissive = texels.emissive.rgb / max(texels.emissive.a, texels.color.a);
    return SurfaceColors(albedo, shine.specular * specular, shine.emissive * emissive);
}
