//! The pass that works out the cones of one level from those of the next.
//!
//! ```text
//!              _.o<      The level above has the two halves of each cone. A probe that it shares copies
//!          _.-'          those. Any other carries both back along both of the cone's rays: three quarters
//!      _.-'              along the nearer, and a quarter along the other. By one ray alone, a small
//!     o----------o<      source would be drawn as a star.
//! ```

use glam::{IVec2, UVec2, Vec2, Vec4, Vec4Swizzles};

use super::{
    floats,
    sky::sky_through,
    sweep::{fade_over, join, rays_at, sweep_holds, sweep_probe, turned},
};
use crate::{
    layout::{Bindings, Texel, bounce::Sweep},
    math::inverse_sqrt,
    passes::{Pass, Primitives},
};

shared_constants! {
    /// A ray is followed no further once less than this share of the light would come back.
    const FAINT: f32 = 1e-4;
}

/// It reads what is near each probe, the rays of its own level, and the cones of the level above.
pub(crate) static PASS: Pass = Pass {
    name: "merge",
    wgsl: concat!(include_str!("sweep.wgsl"), include_str!("sky.wgsl"), include_str!("merge.wgsl")),
    glsl: include_str!("../../shader/generated/merge.frag"),
    features: 0,
    is_float: true,
    primitives: Primitives::Sweeps(fragment_main),
};

/// Stands for what lies off the grid.
const OUTSIDE: Vec4 = Vec4::NEG_W;

/// The two halves of a cone, as the level above has them at an x and one of its columns, each with a weight.
#[inline]
fn halves(frame: &Bindings<'_>, sweep: &Sweep, place: IVec2, cone: i32, weights: Vec2) -> Vec4 {
    let first = IVec2::new(place.x, (place.y << (sweep.level + 2)) + 2 * cone);
    frame.inputs[2].floats_at(first) * weights.x
        + frame.inputs[2].floats_at(first + IVec2::Y) * weights.y
}

#[inline]
fn ray_from(frame: &Bindings<'_>, sweep: &Sweep, place: IVec2, ray: i32) -> Vec4 {
    frame.inputs[1].floats_at(IVec2::new(place.x, place.y * rays_at(sweep.level) + ray))
}

/// What one of a cone's two rays brings, with the sum of the weights as its share. The alpha is negative if it
/// leaves the grid.
#[inline]
fn carried(
    frame: &Bindings<'_>,
    sweep: &Sweep,
    place: IVec2,
    [cone, ray]: [i32; 2],
    weights: Vec2,
    fade: f32,
) -> Vec4 {
    let near = ray_from(frame, sweep, place, ray);
    let (x, column) = (
        place.x + ray - (1 << sweep.level),
        ((place.y + sweep.first + 1) >> 1) - sweep.other_first,
    );
    let far = if sweep_holds(sweep, x, column) {
        halves(frame, sweep, IVec2::new(x, column), cone, weights)
    } else {
        OUTSIDE
    };
    join((near.xyz() * weights.element_sum()).extend(near.w), fade, far)
}

/// The same at the top level, where rays in one direction are joined until they leave the grid.
fn followed(frame: &Bindings<'_>, sweep: &Sweep, mut place: IVec2, ray: i32, fade: f32) -> Vec4 {
    let (mut joined, mut left) = (OUTSIDE, -1.0);
    while sweep_holds(sweep, place.x, place.y) && joined.w * left > FAINT {
        joined = join(joined, left, ray_from(frame, sweep, place, ray));
        place += IVec2::new(ray - (1 << sweep.level), 1);
        left *= fade;
    }
    (0.5 * joined.xyz()).extend(joined.w)
}

fn fragment_main(frame: &Bindings<'_>, texel: UVec2, parameters: u32) -> Texel {
    let (sweep, texel): (&Sweep, _) = (&frame.data.get(parameters), texel.as_ivec2());
    let (bounce, run) = (&frame.view.bounce, 1 << sweep.level);
    let (place, cone) =
        (IVec2::new(texel.x, texel.y >> (sweep.level + 1)), texel.y & (2 * run - 1));
    let step = 1.0 / run as f32;
    let slope = (cone as f32 + 0.5) * step - 1.0;
    let cosine = inverse_sqrt(1.0 + slope * slope);
    // The half that is nearer to the quarter's middle is the wider.
    let widths = 0.5 + Vec2::new(0.25, -0.25) * (slope * step * cosine * cosine);
    let (column, is_top) = (place.y + sweep.first, sweep.level == bounce.top_level);
    if !is_top && column & 1 == 0 {
        let above = IVec2::new(place.x, (column >> 1) - sweep.other_first);
        return floats(halves(frame, sweep, above, cone, widths));
    }

    let fade = fade_over(frame, 1.0 / (step * cosine));
    let [one, other] =
        [(cone, Vec2::new(0.75, 0.25)), (cone + 1, Vec2::new(0.25, 0.75))].map(|(ray, shares)| {
            if is_top {
                followed(frame, sweep, place, ray, fade)
            } else {
                carried(frame, sweep, place, [cone, ray], widths * shares, fade)
            }
        });
    let mut sky = one.w.max(0.0) + other.w.max(0.0);
    let escapes = 0.5 * (f32::from(one.w < 0.0) + f32::from(other.w < 0.0));
    if escapes != 0.0 && bounce.sky_tree.y != 0 {
        let way =
            turned(sweep.quarter, IVec2::new(2 * run, 2 * (cone - run) + 1)).as_vec2().normalize();
        sky += escapes * sky_through(frame, sweep_probe(sweep, column * run, place.x), way);
    }
    floats((one + other).xyz().extend(sky))
}
