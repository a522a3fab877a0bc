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
    ALL_LAYERS, Features, Surface,
    frame::{
        Bound, Texel,
        lists::{Visit, record_of},
    },
    math::inverse_sqrt,
    shadow::{PackedShadow, verdict::UNKNOWN},
};

/// The lights and suns on a surface, put together.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Total {
    pub diffuse: Vec3,
    pub gloss: Vec3,
    /// For a [`Receiver::Field`]: the sums of the ways to the sources, weighted by each channel of
    /// their light.
    pub ways: [Vec3; 3],
    /// How many sources were worked out.
    pub count: u32,
}

impl Total {
    pub const NONE: Self =
        Self { diffuse: Vec3::ZERO, gloss: Vec3::ZERO, ways: [Vec3::ZERO; 3], count: 0 };

    #[inline]
    pub fn add(&mut self, term: Term, surface: &Surface, receiver: Receiver, brightest: bool) {
        let combine = |sum: Vec3, light: Vec3| if brightest { sum.max(light) } else { sum + light };
        self.diffuse = combine(self.diffuse, term.light);
        self.count += 1;
        if receiver == Receiver::Shiny {
            self.gloss = combine(self.gloss, term.light * highlight(surface, term.toward));
        }
        if receiver == Receiver::Field {
            let way = term.toward * inverse_sqrt(term.toward.length_squared());
            self.ways = [0, 1, 2].map(|channel| self.ways[channel] + way * term.light[channel]);
        }
    }
}

fn listed_light(
    frame: &Bound<'_>,
    Visit { address, verdict }: Visit,
    surface: &Surface,
    receiver: Receiver,
) -> Term {
    let (data, place) = (frame.data, frame.data.get::<Texel>(address));
    let record = record_of(place);
    let light = match record {
        Some(record) => data.get(record & LIGHT_ADDRESS),
        None => PackedLight::plain(place, frame.tone_at(address)),
    };
    if let Some(record) = record.filter(|record| record & STYLED != 0) {
        let style = Style::load(data, (record & LIGHT_ADDRESS) + 4);
        let [first, count] = style.packed.sources.into();
        let verdict = verdict.filter(|_| count == 1).unwrap_or(UNKNOWN);
        styled_light(&light, &style, surface, receiver, || {
            blend_sources(style.packed.half_length, count, |index| {
                let PackedSource { position, shadow, .. } = data.get(first + 2 * index);
                (
                    position - Vec2::from(surface.position),
                    shadow.point_shadow(data, verdict, (position, light.height), surface),
                )
            })
        })
    } else if receiver == Receiver::Air {
        Term::NONE
    } else {
        point_light(&light, surface, || {
            verdict.map_or(Vec3::ONE, |verdict| {
                let shadow: PackedShadow = data.get(address + 1);
                shadow.point_shadow(data, verdict, (light.position, light.height), surface)
            })
        })
    }
}

/// What a frame's lights and suns give to a surface.
pub(super) fn total_light(frame: &Bound<'_>, surface: &Surface, receiver: Receiver) -> Total {
    let Bound { view, data, .. } = *frame;
    let (mut total, brightest) = (Total::NONE, view.uses(Features::BRIGHTEST));
    if surface.layers != 0 {
        // What darkens the cell may not be on the shadow layers of a surface that has only some.
        frame.visit_lights(surface.position.into(), surface.shadow_layers != ALL_LAYERS, |visit| {
            total.add(listed_light(frame, visit, surface, receiver), surface, receiver, brightest);
        });
    }
    for index in 0..view.sun_count {
        let sun: PackedSun = data.get(view.suns + index * PackedSun::TEXELS);
        let term = sunlight(&sun, surface, receiver, || {
            sun.shadow.sun_shadow(data, &sun.grid, [sun.toward, sun.slant], surface)
        });
        total.add(term, surface, receiver, brightest);
    }
    total
}
