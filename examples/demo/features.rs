//! The parts of the shader that the demo uses, so that they can be compiled while it loads.

use light2d::{
    Bounce, Color, ColorSpace, Features, Light, Lighting, Material, Occluder, Sun, Upright,
};

/// Takes one of each kind of thing in the courtyard. Their places and sizes make no difference.
pub fn features() -> Features {
    let lights = [Light::new([0.0, 0.0], 1.0).with_shadows(true)];
    let suns = [Sun::new(0.0).with_shadows(true)];
    let low_walls = [Occluder::circle(1.0).with_height(1.0)];
    let lighting = Lighting::new(&lights)
        .with_suns(&suns)
        .with_occluders(&low_walls)
        .with_bounce(Bounce::new(1.0));
    let crystal = Material::new().with_upright(Upright::new(0.0)).with_emissive(Color::WHITE);
    Features::of_lighting(&lighting) | Features::of_material(&crystal, ColorSpace::Linear)
}
