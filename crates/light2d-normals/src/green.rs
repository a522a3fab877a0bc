//! Which way a normal map's green points.

use glam::Vec2;
use light2d_core::{Green, Image, internal::checked_size};

/// Which convention makes a normal map the slopes of a real surface, if one clearly does.
///
/// On any surface, the sideways slope changes up the picture just as the upward slope changes
/// across it. With green the other way, the two changes are opposite.
pub fn guess_green(normals: &Image<'_>) -> Option<Green> {
    let ([width, height], texels) = (checked_size(normals).ok()?, normals.rgba.as_chunks::<4>().0);
    let (mut agreement, mut total) = (0.0, 0.0);
    for y in 1..height {
        for x in 1..width {
            let block = [(x - 1, y - 1), (x, y - 1), (x - 1, y), (x, y)]
                .map(|(x, y)| texels[(y * width + x) as usize]);
            if block.iter().all(|texel| texel[3] > 0) {
                let [top_left, top_right, low_left, low_right] =
                    block.map(|[red, green, ..]| Vec2::new(red.into(), green.into()));
                let red_upwards = f64::from((top_left + top_right - low_left - low_right).x);
                let green_across = f64::from((top_right + low_right - top_left - low_left).y);
                agreement += red_upwards * green_across;
                total += (red_upwards * red_upwards + green_across * green_across) / 2.0;
            }
        }
    }
    (agreement.abs() > 0.2 * total).then_some(if agreement > 0.0 { Green::Up } else { Green::Down })
}
