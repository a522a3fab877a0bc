//! All the light on a surface.

use glam::UVec2;

use super::{
    Receiver, Term, blend_sources, general_light, point_light, sight, sunlight, surface::highlight,
};
use crate::{
    ALL_LAYERS,
    layout::{
        Bindings, FeatureFlags, Texel, View,
        cell_codes::{ALL_GROUPS, COLORED_UMBRA, UMBRA, UNSHADOWED},
        data::texels_in,
        light::{
            Extras, HAS_EXTRAS, IS_VIEWER, LIGHT_ADDRESS, PackedLight, PackedSource, PackedSun,
        },
        lists::{BLOCK_SIZE, CLASSIFIED_COUNT, MANY_BLOCKS, PatchTask, TILE_SIDE, record_of},
    },
    math::{TINY, set_bits},
    scene::Packet,
    shadow::lookup::{look_up_light, look_up_sun, past_silhouettes, walk_shadow},
    wide::{Wide, Wide2, Wide3},
};

/// The lights and suns on each surface of a packet, put together.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Total {
    pub diffuse: Wide3,
    pub gloss: Wide3,
    /// For a [`Receiver::Lightmap`]: the sums of the directions to the sources, weighted by each channel
    /// of their light.
    pub directions: Option<[Wide3; 3]>,
    /// The strongest of the lights that darken, until `darken` has taken it away.
    pub darkest: Wide3,
    /// How many sources were worked out.
    pub count: u32,
}

impl Total {
    pub const NONE: Self = Self {
        diffuse: Wide3::ZERO,
        gloss: Wide3::ZERO,
        directions: None,
        darkest: Wide3::ZERO,
        count: 0,
    };

    #[inline(always)]
    pub fn add_term(
        &mut self,
        term: Term,
        packet: &Packet<'_>,
        receiver: Receiver,
        brightest: bool,
    ) {
        let Term { light, toward } = term;
        self.diffuse = combine(self.diffuse, light, brightest);
        self.count += 1;
        if brightest {
            self.darkest = self.darkest.zip(light, Wide::min);
        }
        if receiver == Receiver::Shiny && light != Wide3::ZERO {
            self.gloss = combine(self.gloss, light * highlight(packet, toward), brightest);
        }
        if receiver == Receiver::Lightmap {
            let direction = toward * toward.inverse_length();
            let sums = self.directions.get_or_insert([Wide3::ZERO; 3]);
            for (sum, channel) in sums.iter_mut().zip([light.x, light.y, light.z]) {
                *sum = *sum + direction * channel;
            }
        }
    }

    /// Takes away the strongest of the lights that darken. Highlights fade with the light that makes them.
    pub fn darken(&mut self) {
        let left = |darkest: Wide, diffuse: Wide| (1.0 + darkest / (diffuse + TINY)).saturate();
        self.gloss = self.gloss * self.darkest.zip(self.diffuse, left);
        self.diffuse = self.diffuse + self.darkest;
    }
}

#[inline(always)]
fn combine(sum: Wide3, light: Wide3, brightest: bool) -> Wide3 {
    if brightest { sum.zip(light, Wide::max) } else { sum + light }
}

/// Shows `found` the address of each entry whose light may reach a packet that lies within one cell, with its
/// cell visibility. A classified light is left out if that is below `least`.
#[inline(always)]
pub(crate) fn visit_lights(
    frame: &Bindings<'_>,
    packet: &Packet<'_>,
    least: u32,
    mut found: impl FnMut(u32, u32),
) {
    let cell = frame.view.cell_at(packet.position.lane(packet.lanes.trailing_zeros() as usize));
    let within = cell % TILE_SIDE;
    let head: PatchTask = bytemuck::cast(frame.cell_words(frame.view.tile_of(cell), within));
    let mut rest = (head.link..).map(|patch| frame.cell_words(patch, within));
    let (end, has_many) = (head.address & !MANY_BLOCKS, head.address >= MANY_BLOCKS);
    for block in 0..if has_many { head.count } else { 1 } {
        let masks = has_many.then(|| rest.next()).flatten();
        let mask = masks.map_or(head.count, |it| in_quarters(it, frame.view, cell, packet));
        for bit in set_bits(mask) {
            found(end + block * BLOCK_SIZE + bit, UNSHADOWED);
        }
    }
    for (first, codes) in (end - 2 * (head.classified & CLASSIFIED_COUNT)..end).step_by(8).zip(rest)
    {
        for code in codes.into_iter().take_while(|code| code >> 2 >= least) {
            found(first + 2 * (code & 3), code >> 2);
        }
    }
}

/// Joins the masks of those quarters of its cell that a packet has surfaces in.
#[inline]
fn in_quarters(masks: Texel, view: &View, cell: UVec2, packet: &Packet<'_>) -> u32 {
    let places =
        packet.position.transformed(view.to_cell) + Wide2::splat(view.cell_offset - cell.as_vec2());
    let [x, y] = [places.x, places.y].map(|it| it.cmplt(Wide::splat(0.5)).bitmask());
    let quarters = [x & y, !x & y, x & !y, !x & !y].into_iter().zip(masks);
    quarters.filter(|it| it.0 & packet.lanes != 0).fold(0, |all, it| all | it.1)
}

/// The way from a packet to the source at `address`, and what some of its lanes see of that.
#[inline(always)]
fn see_source(
    frame: &Bindings<'_>,
    (address, height): (u32, f32),
    cell_visibility: u32,
    (packet, lanes): (&Packet<'_>, u32),
) -> (Wide2, Wide3) {
    let PackedSource { position, shadow, .. } = frame.data.get(address);
    let to_source = Wide2::splat(position) - packet.position;
    let lookup = look_up_light(shadow, to_source.extend(height - packet.height), packet);
    let seen = walk_shadow(frame.data, &lookup, cell_visibility, (packet, lanes));
    (to_source, seen * past_silhouettes(frame, &lookup, (packet, lanes)))
}

/// The light that a packet gets from a light without extras, whose entry is at `address`.
#[inline(always)]
fn listed_light(
    frame: &Bindings<'_>,
    (address, light): (u32, &PackedLight),
    cell_visibility: u32,
    packet: &Packet<'_>,
) -> Term {
    let source = (address, light.height);
    point_light(
        light,
        packet,
        #[inline(always)]
        |lanes| match cell_visibility {
            UNSHADOWED => Wide3::ONE,
            _ => see_source(frame, source, cell_visibility, (packet, lanes)).1,
        },
    )
}

/// The same for any light with a record.
#[inline(never)]
fn recorded_light(
    frame: &Bindings<'_>,
    (address, record): (u32, u32),
    cell_visibility: u32,
    packet: &Packet<'_>,
    receiver: Receiver,
) -> Term {
    let light: PackedLight = frame.data.get(record & LIGHT_ADDRESS);
    if record & HAS_EXTRAS == 0 {
        return listed_light(frame, (address, &light), cell_visibility, packet);
    }
    let extras = Extras::load(frame.data, (record & LIGHT_ADDRESS) + texels_in::<PackedLight>());
    let [first, count] = extras.packed.sources.into();
    // The cell pass knows nothing of the several sources of a tube.
    let chosen = if count == 1 { cell_visibility } else { ALL_GROUPS };
    general_light(&light, &extras, packet, receiver, |lanes| {
        blend_sources(extras.packed.half_length, count, |index| {
            let address = first + index * texels_in::<PackedSource>();
            see_source(frame, (address, light.height), chosen, (packet, lanes))
        })
    })
}

/// What a frame's lights and suns give to a packet that lies within one cell.
pub(crate) fn total_light(frame: &Bindings<'_>, packet: &Packet<'_>, receiver: Receiver) -> Total {
    let (Bindings { view, data, .. }, shared) = (*frame, packet.shared());
    let (mut total, brightest) = (Total::NONE, frame.uses(FeatureFlags::BRIGHTEST));
    if shared.layers == 0 {
        return total;
    }
    // What darkens the cell may not be on the shadow layers of a surface that has only some, or as high as it.
    let least = if shared.shadow_layers == ALL_LAYERS
        && packet.lanes_in(packet.height.cmpgt(Wide::ZERO)) == 0
    {
        COLORED_UMBRA
    } else {
        UMBRA
    };
    visit_lights(frame, packet, least, |address, cell_visibility| {
        let entry = data.get(address);
        let record = record_of(entry);
        // Only a light with extras glows.
        if record >= IS_VIEWER || (receiver == Receiver::Air && record & HAS_EXTRAS == 0) {
            return;
        }
        let term = if record == 0 {
            let light = PackedLight::plain(entry, frame.light_color_at(address));
            listed_light(frame, (address, &light), cell_visibility, packet)
        } else {
            recorded_light(frame, (address, record), cell_visibility, packet, receiver)
        };
        total.add_term(term, packet, receiver, brightest);
    });
    for index in 0..view.sun_count {
        let sun: PackedSun = data.get(view.suns + index * texels_in::<PackedSun>());
        let seen = |lanes| {
            let lookup = look_up_sun(&sun, packet);
            walk_shadow(data, &lookup, ALL_GROUPS, (packet, lanes))
                * past_silhouettes(frame, &lookup, (packet, lanes))
        };
        total.add_term(sunlight(&sun, packet, receiver, seen), packet, receiver, brightest);
    }
    if frame.uses(FeatureFlags::DARKEST) && receiver != Receiver::Air {
        total.darken();
    }
    total
}

/// How well the best of a frame's viewers sees each surface of such a packet.
pub(super) fn best_sight(frame: &Bindings<'_>, packet: &Packet<'_>) -> Wide {
    let (data, mut best) = (frame.data, Wide::ZERO);
    visit_lights(frame, packet, UNSHADOWED, |address, cell_visibility| {
        let record = record_of(data.get(address));
        if record >= IS_VIEWER {
            best = best.max(sight(&data.get(record & LIGHT_ADDRESS), packet, |lanes| {
                let PackedSource { position, shadow, .. } = data.get(address);
                let to_viewer = (Wide2::splat(position) - packet.position).extend(Wide::ZERO);
                let lookup = look_up_light(shadow, to_viewer, packet);
                walk_shadow(data, &lookup, cell_visibility, (packet, lanes)).x
            }));
        }
    });
    best
}
