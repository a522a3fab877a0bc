//! Reads [bounce light](crate::passes::bounce) from the probes.
//!
//! A probe holds the mean of the light over all directions, and the means of that light times the direction's x
//! and y. From those a surface of any normal gets its share.
//!
//! | Word | What it holds |
//! |---|---|
//! | 0 to 2 | A channel. Its mean is the top 16 bits, as a float with no sign. Each byte below is one of the other two means, from −1 to 1 times that |
//! | 3 | The mask of the sides that touch the square between this probe and the next three |

use glam::{IVec2, Vec2, Vec3, Vec3Swizzles, Vec4, Vec4Swizzles};

use crate::{
    Surface,
    layout::{Bindings, FeatureFlags, Texel, bounce::ALL_SIDES},
    math::{TINY, inverse_sqrt},
    shadow::sides::links,
};

shared_constants! {
    /// Moves a mean's exponent to the lowest five bits of an `f32`'s, which then cover 2⁻²⁰ to 2¹¹.
    pub(crate) const PROBE_UNIT: f32 = 1.0 / (1_u128 << 106) as f32;
    /// What a step of a byte adds, for a normal that lies along its axis.
    const TILT_GAIN: f32 = core::f32::consts::FRAC_PI_2 / 127.0;
    /// A point whose four probes weigh less sees none of them. It is in a nook, and tries the sixteen around it.
    const LEAST_WEIGHT: f32 = 1e-9;
}

/// What a probe gives to a surface whose normal has this x and y.
#[inline]
pub(crate) fn probe_light(texel: Texel, tilt: Vec2) -> Vec3 {
    let channel = |word: u32| {
        let direction = Vec2::new((word >> 8 & 255) as f32, (word & 255) as f32) - 128.0;
        f32::from_bits(word >> 4) * (1.0 / PROBE_UNIT) * (1.0 + TILT_GAIN * direction.dot(tilt))
    };
    Vec3::new(channel(texel[0]), channel(texel[1]), channel(texel[2]))
}

/// The bounce light at a place on the grid, from the probes that it sees.
pub(crate) fn bounce_at(frame: &Bindings<'_>, place: Vec2, tilt: Vec2) -> Vec3 {
    let home = place.as_ivec2();
    let square = |corner: IVec2, is_wide: bool| {
        let texels = [IVec2::ZERO, IVec2::X, IVec2::Y, IVec2::ONE]
            .map(|it| frame.probes.load((corner + it).as_uvec2()));
        let to_corner = corner.as_vec2() - place;
        let offsets = Vec4::from((to_corner, to_corner + 1.0));
        let shares = 1.0 + f32::from(is_wide) - offsets.abs();
        let mut weights = shares.xzxz() * shares.yyww();
        let mask = if is_wide { ALL_SIDES } else { texels[0][3] };
        if mask != 0 {
            weights *= links(frame, (home, mask), place, [offsets.xzxz(), offsets.yyww()]);
        }
        (0..4).map(|it| probe_light(texels[it], tilt).extend(1.0) * weights[it]).sum::<Vec4>()
    };
    let mut sum = square(home, false);
    if sum.w < LEAST_WEIGHT {
        sum +=
            (0..4).map(|it| square(home + IVec2::new(it & 1, it >> 1) * 2 - 1, true)).sum::<Vec4>();
    }
    (sum.xyz() / (sum.w + TINY)).max(Vec3::ZERO)
}

/// The bounce light that a surface on the ground receives.
pub(crate) fn bounce_light(frame: &Bindings<'_>, surface: &Surface) -> Vec3 {
    let bounce = &frame.view.bounce;
    if !frame.uses(FeatureFlags::BOUNCE) || surface.layers & bounce.layers == 0 {
        return Vec3::ZERO;
    }
    let place = Vec2::from(surface.position) * bounce.cells_per_unit + bounce.offset;
    let [least, greatest] = bounce.received;
    let low = Vec2::select(place.cmpgt(least), place, least);
    let normal = Vec3::from(surface.normal.unwrap_or(surface.plane));
    let tilt = normal.xy() * inverse_sqrt(normal.length_squared());
    bounce_at(frame, low.min(greatest), tilt) * bounce.intensity
}
