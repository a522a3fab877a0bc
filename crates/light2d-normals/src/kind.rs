//! Tells a normal map from a height map and from art.

use glam::Vec3;
use light2d_core::{Image, TextureKind};

/// What an image's texels look like. Grey art looks like a height map too.
pub fn guess_kind(image: &Image<'_>) -> TextureKind {
    let (mut shown, mut grey, mut normal, mut sum) = (0, 0, 0, Vec3::ZERO);
    let texels = image.rgba.as_chunks::<4>().0;
    // Many maps are black where their art is clear.
    let samples = texels.iter().step_by((texels.len() >> 16) | 1);
    for &[red, green, blue, _] in samples.filter(|it| it[3] > 0 && it[..3] != [0; 3]) {
        let vector = Vec3::new(red.into(), green.into(), blue.into()) / 127.5 - 1.0;
        shown += 1;
        grey += u32::from(red.abs_diff(green).max(green.abs_diff(blue)) <= 3);
        normal += u32::from(vector.z > -0.1 && (0.7..1.3).contains(&vector.length()));
        sum += vector;
    }
    // The normals of a whole picture lean to no side.
    let mean = sum / shown.max(1) as f32;
    if 10 * normal > 9 * shown && mean.z > 0.5 && mean.truncate().length() < 0.15 {
        TextureKind::NormalMap
    } else if 50 * grey > 49 * shown {
        TextureKind::HeightMap
    } else {
        TextureKind::Color
    }
}
