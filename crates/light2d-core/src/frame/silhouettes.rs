//! Files silhouettes into each source's [table](crate::layout::billboard).

use alloc::{sync::Arc, vec::Vec};

use glam::{DVec2, Vec2};

use super::kept::KeptPixels;
use crate::{
    Error, Invalid, Item, Silhouette, Sun,
    layout::{
        Data, View,
        billboard::{BILLBOARD_WEDGES, Billboard, BillboardEntry, SQUARE_OF_DISC},
        lists::TILE_SIDE,
        shadow::Bin,
    },
    math::{Bounds, ENDLESS, heading, sqrt, widen},
    scene::Pixels,
    shadow::{Source, lookup::pseudo_angle},
};

/// The silhouettes whose shadows may fall in the view, and working memory. Places are on the ground,
/// relative to the frame's origin.
#[derive(Debug, Default)]
pub(super) struct Silhouettes {
    /// In order of x.
    near: Vec<Near>,
    widest: f32,
    bins: Vec<Bin>,
    /// Pairs of a bin and a place in `near`.
    pairs: Vec<[u32; 2]>,
}

#[derive(Clone, Copy, Debug)]
struct Near {
    entry: BillboardEntry,
    billboard: Billboard,
    top: f32,
    /// Its place in the lighting's list.
    index: u32,
}

/// The shadows that a sun throws over some ground.
struct SunShadows {
    travel: DVec2,
    /// How much a shadow widens to each side, and how much its lowest ray climbs, for each unit of length.
    widening: f64,
    climb: f64,
    ground: Bounds,
}

impl SunShadows {
    fn new(sun: &Sun, ground: Bounds) -> Self {
        let slope = |angle: f32| heading(angle).y / heading(angle).x.max(1e-7);
        let widening = f64::from(SQUARE_OF_DISC) * slope(sun.source_angle / 2.0);
        Self {
            travel: heading(sun.direction),
            widening,
            climb: slope(sun.elevation) - widening,
            ground,
        }
    }

    /// The corners of a silhouette's shadow, unless that is clear of the ground.
    #[inline]
    fn outline(&self, near: &Near) -> Option<[DVec2; 4]> {
        let (foot, half_width) = (near.entry.position.as_dvec2(), f64::from(near.entry.half_width));
        let furthest =
            (self.ground.min - foot).abs().max((self.ground.max - foot).abs()).element_sum();
        let length = if self.climb > 0.0 {
            furthest.min(f64::from(near.top) / self.climb)
        } else {
            furthest
        };
        let (tip, aside) = (foot + self.travel * length, self.travel.perp());
        let [narrow, wide] = [half_width, half_width + self.widening * length].map(|it| aside * it);
        let corners = [foot - narrow, foot + narrow, tip - wide, tip + wide];
        Bounds::around(corners).overlaps(self.ground).then_some(corners)
    }
}

impl Silhouettes {
    /// Picks out those that are within `of_lights`, or that one of some suns throws on to `ground`.
    pub fn choose<'a>(
        &mut self,
        all: &[Silhouette],
        (of_lights, ground): (Bounds, Bounds),
        suns: impl Iterator<Item = &'a Sun>,
        view: &View,
        skipped: &mut Vec<Invalid>,
    ) {
        self.near.clear();
        for (index, silhouette) in all.iter().enumerate() {
            if let Err(problem) = silhouette.check() {
                skipped.push(problem.of(Item::Silhouette(index)));
                continue;
            }
            let position = (widen(silhouette.position) - view.center.as_dvec2()).as_vec2()
                * Vec2::new(1.0, view.stretch);
            if let Some((entry, billboard)) =
                Billboard::new(silhouette, position, view.stretch, view.standoff)
            {
                self.near.push(Near {
                    entry,
                    billboard,
                    top: billboard.top(),
                    index: index as u32,
                });
            }
        }
        // Those that are wanted gather at the start.
        let mut count = 0;
        let mut keep = |wanted: &dyn Fn(&Near) -> bool| {
            for index in count..self.near.len() {
                if wanted(&self.near[index]) {
                    self.near.swap(count, index);
                    count += 1;
                }
            }
        };
        keep(&|it| {
            of_lights.grown(it.entry.half_width.into()).contains(it.entry.position.as_dvec2())
        });
        suns.map(|sun| SunShadows::new(sun, ground))
            .for_each(|sun| keep(&|it| sun.outline(it).is_some()));
        self.near.truncate(count);
        self.near
            .sort_unstable_by(|one, other| one.entry.position.x.total_cmp(&other.entry.position.x));
        self.widest = self.near.iter().map(|it| it.entry.half_width).fold(0.0, f32::max);
    }

    /// The tables of the chosen ones' cutouts.
    pub fn cutouts<'a>(&self, all: &'a [Silhouette]) -> impl Iterator<Item = &'a Arc<Pixels>> {
        self.near.iter().map(|it| &all[it.index as usize].cutout.pixels)
    }

    /// Appends their records, once those tables are kept.
    pub fn store(
        &mut self,
        all: &[Silhouette],
        kept: &KeptPixels,
        data: &mut Data,
    ) -> Result<(), Error> {
        for near in &mut self.near {
            let table = kept.address(&all[near.index as usize].cutout.pixels).unwrap_or(0);
            near.entry.address = data.push(&Billboard { table, ..near.billboard });
        }
        data.check_room(0)
    }

    /// Files those near a light's source, which is at `position`. Returns how many it has looked at.
    #[inline]
    pub fn file_for_light(&mut self, source: &Source, position: Vec2) -> usize {
        self.pairs.clear();
        let span = source.reach + self.widest;
        let first = self.near.partition_point(|it| it.entry.position.x < position.x - span);
        let end = self.near.partition_point(|it| it.entry.position.x <= position.x + span);
        // The source may yet be moved off a wall.
        let slack =
            source.leeway + position.length().min(source.reach) / 256.0 + source.reach / 4096.0;
        let blur = SQUARE_OF_DISC * source.radius;
        for (index, near) in (first as u32..).zip(&self.near[first..end]) {
            let offset = near.entry.position - position;
            let distance = sqrt(offset.length_squared());
            if distance >= source.reach + slack
                || !near.billboard.blocks(source.shadow_layers, source.owner)
            {
                continue;
            }
            if self.pairs.is_empty() {
                reset(&mut self.bins, BILLBOARD_WEDGES);
            }
            let (mut wedges, mut far) = (0..BILLBOARD_WEDGES, ENDLESS);
            if distance > 2.0 * slack {
                let tangent = (near.entry.half_width + blur + 2.0 * slack) / (distance - slack);
                let [start, last] = [-tangent, tangent].map(|it| {
                    ((pseudo_angle(offset + offset.perp() * it) + it.signum() * 1e-3 + 4.0)
                        * (BILLBOARD_WEDGES / 4) as f32) as u32
                });
                wedges = start..start + 1 + (last + BILLBOARD_WEDGES - start) % BILLBOARD_WEDGES;
                let lowest = source.height - blur;
                if lowest > 1.001 * near.top {
                    far = 1.001 * (distance + slack) * sqrt(1.0 + tangent * tangent) * lowest
                        / (lowest - near.top);
                }
            }
            for wedge in wedges.map(|it| it % BILLBOARD_WEDGES) {
                let bin = &mut self.bins[wedge as usize];
                (bin.lit_until, bin.dark_from) =
                    (bin.lit_until.min(distance - slack), bin.dark_from.max(far));
                bin.count += 1;
                self.pairs.push([wedge, index]);
            }
        }
        end - first + self.pairs.len()
    }

    /// Files those that a sun throws on to `ground`, as `file_for_light` does.
    pub fn file_for_sun(
        &mut self,
        sun: &Sun,
        ground: Bounds,
        view: &View,
        data: &Data,
    ) -> Result<usize, Error> {
        self.pairs.clear();
        if !self.near.is_empty() {
            reset(&mut self.bins, view.tile_count);
        }
        let shadows = SunShadows::new(sun, ground);
        for (index, near) in (0..)
            .zip(&self.near)
            .filter(|(_, it)| it.billboard.blocks(sun.shadow_layers, sun.owner))
        {
            let Some(corners) = shadows.outline(near) else { continue };
            let cells = Bounds::around(corners.map(|it| view.in_cells(it.as_vec2()).as_dvec2()))
                .grown(0.125);
            let [first, last] =
                [cells.min, cells.max].map(|it| it.as_uvec2().min(view.last_cell) / TILE_SIDE);
            for tile in (first.y..=last.y)
                .flat_map(|row| (first.x..=last.x).map(move |it| row * view.tile_columns + it))
            {
                let bin = &mut self.bins[tile as usize];
                (bin.lit_until, bin.dark_from, bin.count) = (-ENDLESS, ENDLESS, bin.count + 1);
                self.pairs.push([tile, index]);
            }
            data.check_room(self.pairs.len())?;
        }
        Ok(self.near.len() + self.pairs.len())
    }

    /// Appends the table of what was last filed, and returns whether there is one.
    #[inline]
    pub fn store_table(&mut self, data: &mut Data) -> Result<bool, Error> {
        if self.pairs.is_empty() {
            return Ok(false);
        }
        let (address, texels) = data.allocate(self.pairs.len() + self.bins.len())?;
        let mut next = 0;
        for (bin, texel) in self.bins.iter_mut().zip(texels.iter_mut().rev()) {
            *texel = bytemuck::cast(Bin { first: address + next, ..*bin });
            (bin.first, next) = (next, next + bin.count);
        }
        for &[bin, index] in &self.pairs {
            let place = &mut self.bins[bin as usize].first;
            texels[*place as usize] = bytemuck::cast(self.near[index as usize].entry);
            *place += 1;
        }
        Ok(true)
    }
}

fn reset(bins: &mut Vec<Bin>, count: u32) {
    bins.clear();
    bins.resize(
        count as usize,
        Bin { lit_until: ENDLESS, dark_from: -ENDLESS, first: 0, count: 0 },
    );
}
