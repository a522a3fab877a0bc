//! All the light on a surface.

use glam::{Vec2, Vec3};

use super::{
    PackedLight, PackedSun, Receiver, Term,
    light::{LIGHT_ADDRESS, STYLED},
    point_light,
    style::{PackedSource, Style, blend_sources, styled_light},
    sunlight,
    surface::highlight,
};
use crate::{
    Features, Surface,
    frame::{Data, View},
    shadow::{point_shadow, sun_shadow},
};

/// The lights and suns on a surface, put together.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Total {
    pub diffuse: Vec3,
    pub gloss: Vec3,
}

impl Total {
    pub const NONE: Self = Self { diffuse: Vec3::ZERO, gloss: Vec3::ZERO };

    #[inline]
    pub fn add(&mut self, term: Term, surface: &Surface, receiver: Receiver, brightest: bool) {
        let combine = |sum: Vec3, light: Vec3| if brightest { sum.max(light) } else { sum + light };
        self.diffuse = combine(self.diffuse, term.light);
        if receiver == Receiver::Shiny {
            self.gloss = combine(self.gloss, term.light * highlight(surface, term.toward));
        }
    }
}

fn listed_light(data: &Data, entry: u32, surface: &Surface, receiver: Receiver) -> Term {
    let light = PackedLight::load(data, entry);
    if entry & STYLED != 0 {
        let style = Style::load(data, (entry & LIGHT_ADDRESS) + 5);
        let [first, count] = style.packed.sources.into();
        styled_light(&light, &style, surface, receiver, || {
            blend_sources(style.packed.half_length, count, |index| {
                let PackedSource { position, shadow, .. } = data.get(first + 2 * index);
                (
                    position - Vec2::from(surface.position),
                    point_shadow(data, &shadow, position, light.height, surface),
                )
            })
        })
    } else if receiver == Receiver::Air {
        Term::NONE
    } else {
        point_light(&light, surface, || {
            point_shadow(data, &light.shadow, light.position, light.height, surface)
        })
    }
}

/// What a frame's lights and suns give to a surface.
pub(super) fn total_light(
    view: &View,
    data: &Data,
    surface: &Surface,
    receiver: Receiver,
) -> Total {
    let (mut total, brightest) = (Total::NONE, view.uses(Features::BRIGHTEST));
    for &entry in view.lights_near(data, surface.position.into()) {
        total.add(listed_light(data, entry, surface, receiver), surface, receiver, brightest);
    }
    for index in 0..view.sun_count {
        let sun: PackedSun = data.get(view.suns + index * PackedSun::TEXELS);
        let term = sunlight(&sun, surface, receiver, || {
            sun_shadow(data, &sun.shadow, &sun.grid, sun.toward, sun.slant, surface)
        });
        total.add(term, surface, receiver, brightest);
    }
    total
}
