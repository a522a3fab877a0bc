//! Lays a lattice of samples over each sprite or triangle that radiates.
//!
//! ```text
//!            c
//!          /. .\           Rows run along the longest side, and are square to each other whatever the shape,
//!        /. . . .\         so a probe has few samples under its tent. A sample at the end of a row counts
//!      a-----------b       for the part of it that is inside.
//! ```

use glam::{DMat2, DVec2, Vec2};

use super::Grid;
use crate::{
    Error,
    frame::recorder::{Radiating, Tip},
    layout::{Data, bounce::Radiator, quad::Quad},
    math::Bounds,
};

const SAMPLES_IN_A_CELL: f64 = 3.0;
const FEWEST_SAMPLES: f64 = 4.0;

/// Appends a shape's record, and returns its quad, which is empty if it lights nothing.
pub(super) fn pack(
    shape: &Radiating,
    (grid, stretch): (&Grid, DVec2),
    inverse_reach: f32,
    data: &mut Data,
) -> Result<Quad, Error> {
    let mut tips = shape.tips.map(|tip| Tip { place: grid.place(tip.place * stretch), ..tip });
    let length = |tips: &[Tip; 3], from: usize| {
        tips[from].place.distance_squared(tips[(from + 1) % 3].place)
    };
    if shape.is_triangle {
        let longest =
            (0..3).max_by(|&one, &other| length(&tips, one).total_cmp(&length(&tips, other)));
        tips.rotate_left(longest.unwrap_or(0));
    } else if length(&tips, 2) > length(&tips, 0) {
        tips.swap(1, 2);
    }
    let [a, b, c] = tips;
    let (base, slant) = (b.place - a.place, c.place - a.place);
    let shear = slant.dot(base) / base.length_squared();
    let axes = DMat2::from_cols(base, slant - base * shear);
    let sizes = DVec2::new(axes.x_axis.length(), axes.y_axis.length());
    let fourth = if shape.is_triangle { a.place } else { b.place + slant };
    let reached =
        Bounds::around([a.place, b.place, c.place, fourth]).grown(1.0).intersection(grid.bounds());
    if reached.is_empty() || !sizes.cmpge(DVec2::splat(1e-5)).all() {
        return Ok(Quad { xs: [0; 4], ys: [0; 4] });
    }

    // The bias keeps a size that is meant to be whole from flickering between two counts as it moves.
    let counts = (sizes * SAMPLES_IN_A_CELL - 1e-3).ceil().max(DVec2::splat(FEWEST_SAMPLES));
    // Samples are numbered from one near the grid, so that an `f32` can count those of a vast sprite.
    let nearest = axes.inverse() * (reached.min - a.place) * counts;
    let zero = nearest.clamp(DVec2::ZERO, counts).floor() + 0.5;
    // How much of the way to `b` and of that to `c` each step is.
    let shares = DMat2::from_cols(DVec2::X / counts.x, DVec2::new(-shear, 1.0) / counts.y);
    let lattice = |[a, b, c]: [DVec2; 3]| {
        let steps = DMat2::from_cols(b - a, c - a) * shares;
        ((a + steps * zero).as_vec2(), [steps.x_axis.as_vec2(), steps.y_axis.as_vec2()])
    };
    let ((origin, steps), (uv, uv_steps)) =
        (lattice(tips.map(|it| it.place)), lattice(tips.map(|it| it.uv)));
    let change =
        |share: DVec2| (b.color - a.color) * share.x as f32 + (c.color - a.color) * share.y as f32;
    let span_step = DVec2::new(shear, if shape.is_triangle { shear - 1.0 } else { shear })
        * (counts.x / counts.y);
    let area = (sizes / counts).element_product();
    let address = data.push(&Radiator {
        steps,
        origin,
        uv,
        uv_steps,
        color: (a.color + change(shares * zero)).into(),
        color_along: change(shares.x_axis).into(),
        color_across: change(shares.y_axis).into(),
        span: (DVec2::new(0.0, counts.x) + span_step * zero.y - zero.x).as_vec2(),
        span_step: span_step.as_vec2(),
        rows: Vec2::new((0.5 - zero.y) as f32, (counts.y - 0.5 - zero.y) as f32),
        strength: (f64::from(shape.strength) * f64::from(inverse_reach) * area) as f32,
        material: shape.material,
    });
    data.check_room(0)?;
    let (first, end) = (reached.min.ceil().as_uvec2(), reached.max.as_uvec2() + 1);
    Ok(Quad { xs: [first.x, first.y, end.x, end.y], ys: [address, 0, 0, 0] })
}
