//! All the light on a surface.

use glam::{Vec2, Vec3};

use super::{
    Receiver, Term, blend_sources, general_light, point_light, sight, sunlight, surface::highlight,
};
use crate::{
    ALL_LAYERS, Surface,
    layout::{
        Bindings, FeatureFlags,
        cell_codes::{ALL_GROUPS, COLORED_UMBRA, UMBRA, UNSHADOWED},
        data::texels_in,
        light::{
            Extras, HAS_EXTRAS, IS_VIEWER, LIGHT_ADDRESS, PackedLight, PackedSource, PackedSun,
        },
        lists::{CLASSIFIED_COUNT, Entry, MORE_BLOCKS, PatchTask, TILE_SIDE, record_of},
    },
    math::{TINY, inverse_sqrt, set_bits},
    shadow::lookup::{look_up_light, look_up_sun, past_silhouettes, walk_shadow},
};

/// The lights and suns on a surface, put together.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Total {
    pub diffuse: Vec3,
    pub gloss: Vec3,
    /// For a [`Receiver::Lightmap`]: the sums of the directions to the sources, weighted by each channel
    /// of their light.
    pub directions: [Vec3; 3],
    /// The strongest of the lights that darken, until `darken` has taken it away.
    pub darkest: Vec3,
    /// How many sources were worked out.
    pub count: u32,
}

impl Total {
    pub const NONE: Self = Self {
        diffuse: Vec3::ZERO,
        gloss: Vec3::ZERO,
        directions: [Vec3::ZERO; 3],
        darkest: Vec3::ZERO,
        count: 0,
    };

    #[inline]
    pub fn add_term(&mut self, term: Term, surface: &Surface, receiver: Receiver, brightest: bool) {
        self.diffuse = combine(self.diffuse, term.light, brightest);
        self.darkest = self.darkest.min(term.light);
        self.count += 1;
        if receiver == Receiver::Shiny {
            self.gloss =
                combine(self.gloss, term.light * highlight(surface, term.toward), brightest);
        }
        if receiver == Receiver::Lightmap {
            let direction = term.toward * inverse_sqrt(term.toward.length_squared());
            self.directions =
                [0, 1, 2].map(|channel| self.directions[channel] + direction * term.light[channel]);
        }
    }

    /// Takes away the strongest of the lights that darken. Highlights fade with the light that makes them.
    pub fn darken(&mut self) {
        self.gloss *= (1.0 + self.darkest / (self.diffuse + TINY)).saturate();
        self.diffuse += self.darkest;
    }
}

fn combine(sum: Vec3, light: Vec3, brightest: bool) -> Vec3 {
    if brightest { sum.max(light) } else { sum + light }
}

/// Shows `found` the address of each entry whose light may reach a ground point, with its cell
/// visibility. A classified light is left out if that is below `least`.
#[inline]
pub(crate) fn visit_lights(
    frame: &Bindings<'_>,
    ground: Vec2,
    least: u32,
    mut found: impl FnMut(u32, u32),
) {
    let cell = frame.view.cell_at(ground);
    let within = cell % TILE_SIDE;
    let head: PatchTask = bytemuck::cast(frame.cell_words(frame.view.tile_of(cell), within));
    let (mut block, mut rest) = (head, (head.link..).map(|patch| frame.cell_words(patch, within)));
    loop {
        set_bits(block.count)
            .for_each(|bit| found((block.address & !MORE_BLOCKS) + bit, UNSHADOWED));
        let Some(next) = (block.address >= MORE_BLOCKS).then(|| rest.next()).flatten() else {
            break;
        };
        block = bytemuck::cast(next);
    }
    let end = head.address & !MORE_BLOCKS;
    for (first, codes) in (end - 2 * (head.classified & CLASSIFIED_COUNT)..end).step_by(8).zip(rest)
    {
        for code in codes.into_iter().take_while(|code| code >> 2 >= least) {
            found(first + 2 * (code & 3), code >> 2);
        }
    }
}

/// The light that a surface gets from the entry at `address`.
fn listed_light(
    frame: &Bindings<'_>,
    address: u32,
    cell_visibility: u32,
    surface: &Surface,
    receiver: Receiver,
) -> Term {
    let (data, entry) = (frame.data, frame.data.get::<Entry>(address));
    let record = record_of(entry);
    let light = match record {
        0 => PackedLight::plain(entry, frame.light_color_at(address)),
        _ => data.get(record & LIGHT_ADDRESS),
    };
    let see_source = |address: u32, cell_visibility: u32| {
        let PackedSource { position, shadow, .. } = data.get(address);
        let to_source = position - Vec2::from(surface.position);
        let lookup =
            look_up_light(shadow, to_source.extend(light.height - surface.height), surface);
        (
            to_source,
            walk_shadow(data, &lookup, cell_visibility, surface)
                * past_silhouettes(frame, &lookup, surface),
        )
    };
    if record & HAS_EXTRAS != 0 {
        let extras = Extras::load(data, (record & LIGHT_ADDRESS) + texels_in::<PackedLight>());
        let [first, count] = extras.packed.sources.into();
        // The cell pass knows nothing of the several sources of a tube.
        let chosen = if count == 1 { cell_visibility } else { ALL_GROUPS };
        general_light(&light, &extras, surface, receiver, || {
            let source = |index| see_source(first + index * texels_in::<PackedSource>(), chosen);
            blend_sources(extras.packed.half_length, count, source)
        })
    } else if receiver == Receiver::Air {
        Term::NONE
    } else {
        point_light(&light, surface, || match cell_visibility {
            UNSHADOWED => Vec3::ONE,
            _ => see_source(address, cell_visibility).1,
        })
    }
}

/// What a frame's lights and suns give to a surface.
pub(crate) fn total_light(frame: &Bindings<'_>, surface: &Surface, receiver: Receiver) -> Total {
    let Bindings { view, data, .. } = *frame;
    let (mut total, brightest) = (Total::NONE, frame.uses(FeatureFlags::BRIGHTEST));
    if surface.layers == 0 {
        return total;
    }
    // What darkens the cell may not be on the shadow layers of a surface that has only some, or as high as it.
    let least = if surface.shadow_layers == ALL_LAYERS && surface.height <= 0.0 {
        COLORED_UMBRA
    } else {
        UMBRA
    };
    visit_lights(frame, surface.position.into(), least, |address, cell_visibility| {
        if record_of(data.get(address)) < IS_VIEWER {
            let term = listed_light(frame, address, cell_visibility, surface, receiver);
            total.add_term(term, surface, receiver, brightest);
        }
    });
    for index in 0..view.sun_count {
        let sun: PackedSun = data.get(view.suns + index * texels_in::<PackedSun>());
        let seen = || {
            let lookup = look_up_sun(&sun, surface);
            walk_shadow(data, &lookup, ALL_GROUPS, surface)
                * past_silhouettes(frame, &lookup, surface)
        };
        total.add_term(sunlight(&sun, surface, receiver, seen), surface, receiver, brightest);
    }
    if frame.uses(FeatureFlags::DARKEST) && receiver != Receiver::Air {
        total.darken();
    }
    total
}

/// How well the best of a frame's viewers sees a surface.
pub(super) fn best_sight(frame: &Bindings<'_>, surface: &Surface) -> f32 {
    let (data, mut best) = (frame.data, 0.0_f32);
    visit_lights(frame, surface.position.into(), UNSHADOWED, |address, cell_visibility| {
        let record = record_of(data.get(address));
        if record >= IS_VIEWER {
            best = best.max(sight(&data.get(record & LIGHT_ADDRESS), surface, |surface| {
                let PackedSource { position, shadow, .. } = data.get(address);
                let lookup = look_up_light(
                    shadow,
                    (position - Vec2::from(surface.position)).extend(0.0),
                    surface,
                );
                walk_shadow(data, &lookup, cell_visibility, surface).x
            }));
        }
    });
    best
}
