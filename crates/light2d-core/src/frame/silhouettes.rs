//! Files silhouettes into each source's [table](crate::layout::billboard).

use alloc::{sync::Arc, vec::Vec};
use core::iter;

use glam::{DVec2, UVec4, Vec2, Vec4};

use super::{billboard_table::BillboardTable, kept::KeptPixels};
use crate::{
    Error, Invalid, Item, Silhouette, Sun,
    layout::{
        Data, View,
        billboard::{BILLBOARD_WEDGES, Billboard, BillboardEntry, SQUARE_OF_DISC},
        lists::TILE_SIDE,
    },
    math::{Bounds, ENDLESS, heading, set_bits, widen},
    scene::Pixels,
    shadow::{Source, pseudo_angles},
    sort,
    wide::{rounded_down, transposed},
};

/// The silhouettes whose shadows may fall in the view, and working memory. Places are on the ground,
/// relative to the frame's origin.
#[derive(Debug, Default)]
pub(super) struct Silhouettes {
    /// In order of x.
    near: Vec<Near>,
    /// The xs and the ys of each four of those, which are quicker to search.
    places: Vec<[Vec4; 2]>,
    /// Those within a light's reach.
    within: Vec<u32>,
    suns: Vec<SunShadows>,
    /// That of the source that they were last filed for.
    pub table: BillboardTable,
}

#[derive(Clone, Copy, Debug)]
struct Near {
    entry: BillboardEntry,
    billboard: Billboard,
    top: f32,
    /// Its place in the lighting's list.
    index: u32,
}

/// The shadows that a light throws of four silhouettes.
struct LightShadows {
    /// The first wedge of each, and the one after its last, which may be in the next turn.
    wedges: [UVec4; 2],
    /// How far from the light each starts and ends.
    depths: [Vec4; 2],
}

impl LightShadows {
    /// The source is within `slack` of `position`.
    #[inline]
    fn new(four: [&Near; 4], source: &Source, position: Vec2, slack: f32) -> Self {
        let row =
            |it: &Near| Vec4::from((it.entry.position - position, it.entry.half_width, it.top));
        let [x, y, half_width, top] =
            transposed([row(four[0]), row(four[1]), row(four[2]), row(four[3])]);
        let (distance, blur) = ((x * x + y * y).sqrt(), SQUARE_OF_DISC * source.radius);
        let is_apart = distance.cmpgt(Vec4::splat(2.0 * slack));
        let tangent = (half_width + (blur + 2.0 * slack)) / (distance - slack);
        let wedge = |side: Vec4, margin: f32, or_else: f32| {
            let angle = pseudo_angles(x - y * side, y + x * side) + (4.0 + margin);
            let place =
                Vec4::select(is_apart, angle * (BILLBOARD_WEDGES / 4) as f32, Vec4::splat(or_else));
            UVec4::from(rounded_down(place)) % BILLBOARD_WEDGES
        };
        let (first, last) =
            (wedge(-tangent, -0.001, 0.5), wedge(tangent, 0.001, BILLBOARD_WEDGES as f32 - 0.5));

        let lowest = Vec4::splat(source.height - blur);
        let far =
            1.001 * (distance + slack) * (1.0 + tangent * tangent).sqrt() * lowest / (lowest - top);
        let ends = is_apart & lowest.cmpgt(1.001 * top);
        Self {
            wedges: [first, first + 1 + (last + BILLBOARD_WEDGES - first) % BILLBOARD_WEDGES],
            depths: [distance - slack, Vec4::select(ends, far, Vec4::splat(ENDLESS))],
        }
    }
}

/// The shadows that a sun throws over some ground.
#[derive(Debug)]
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
        self.suns.clear();
        self.suns.extend(suns.map(|sun| SunShadows::new(sun, ground)));
        // A shadow is this much longer and wider than its silhouette is large, at most.
        let spread = |sun: &SunShadows| {
            if sun.climb > 0.0 { (1.0 + sun.widening) / sun.climb } else { f64::MAX }
        };
        let longest = self.suns.iter().map(spread).fold(0.0, f64::max) + 1.0;
        let wanted = if self.suns.is_empty() { of_lights } else { of_lights.union(ground) };
        for (index, silhouette) in all.iter().enumerate() {
            if let Err(problem) = silhouette.check() {
                skipped.push(problem.of(Item::Silhouette(index)));
                continue;
            }
            let position = (widen(silhouette.position) - view.center.as_dvec2()).as_vec2()
                * Vec2::new(1.0, view.stretch);
            let largest = (widen(silhouette.size).abs()
                * ((widen(silhouette.anchor) - 0.5).abs() + 0.625))
                .max_element();
            if !wanted.grown(largest * longest).contains(position.as_dvec2()) {
                continue;
            }
            if let Some((entry, billboard)) =
                Billboard::new(silhouette, position, view.stretch, view.standoff)
            {
                let near = Near { entry, billboard, top: billboard.top(), index: index as u32 };
                let is_lit = of_lights.grown(entry.half_width.into()).contains(position.as_dvec2());
                if is_lit || self.suns.iter().any(|sun| sun.outline(&near).is_some()) {
                    self.near.push(near);
                }
            }
        }

        sort::unstable_by(&mut self.near, |one, other| {
            one.entry.position.x.total_cmp(&other.entry.position.x)
        });
        self.places.clear();
        self.places.extend(self.near.chunks(4).map(|some| {
            let place = |lane: usize| some.get(lane).map_or(Vec2::INFINITY, |it| it.entry.position);
            [0, 1].map(|axis| Vec4::from([0, 1, 2, 3].map(|lane| place(lane)[axis])))
        }));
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
        self.table.reset(BILLBOARD_WEDGES);
        // The source may yet be moved off a wall.
        let slack =
            source.leeway + position.length().min(source.reach) / 256.0 + source.reach / 4096.0;
        let span = source.reach + slack;
        let first = self.places.partition_point(|[xs, _]| xs.w < position.x - span);
        let end = first + self.places[first..].partition_point(|[xs, _]| xs.x <= position.x + span);
        self.within.clear();
        // One loop over many bits is mispredicted less often than one for each four.
        for (start, some) in (4 * first as u32..).step_by(32).zip(self.places[first..end].chunks(8))
        {
            let bits = some.iter().rfold(0, |bits, &[xs, ys]| {
                let (xs, ys) = (xs - position.x, ys - position.y);
                bits << 4 | (xs * xs + ys * ys).cmplt(Vec4::splat(span * span)).bitmask()
            });
            self.within.extend(set_bits(bits).map(|bit| start + bit));
        }
        for some in self.within.chunks(4) {
            let four = [0, 1, 2, 3].map(|lane| &self.near[some[lane.min(some.len() - 1)] as usize]);
            let shadows = LightShadows::new(four, source, position, slack);
            for (lane, near) in four[..some.len()].iter().enumerate() {
                if near.billboard.blocks(source.shadow_layers, source.owner) {
                    let wedges = shadows.wedges.map(|it| it[lane]);
                    self.table.add(
                        near.entry,
                        shadows.depths.map(|it| it[lane]),
                        iter::once(wedges[0]..wedges[1]),
                    );
                }
            }
        }
        4 * (end - first) + self.table.entry_count()
    }

    /// Files those that a sun throws on to `ground`, as `file_for_light` does.
    pub fn file_for_sun(
        &mut self,
        sun: &Sun,
        ground: Bounds,
        view: &View,
        data: &Data,
    ) -> Result<usize, Error> {
        self.table.reset(view.tile_count);
        let shadows = SunShadows::new(sun, ground);
        for near in self.near.iter().filter(|it| it.billboard.blocks(sun.shadow_layers, sun.owner))
        {
            let Some(corners) = shadows.outline(near) else { continue };
            let margin = 1e-5 * corners[0].abs().max(corners[2].abs()).element_sum();
            let depths =
                [corners[0].dot(shadows.travel) - margin, corners[2].dot(shadows.travel) + margin]
                    .map(|it| it as f32);
            let cells = Bounds::around(corners.map(|it| view.in_cells(it.as_vec2()).as_dvec2()))
                .grown(0.125);
            let [first, last] =
                [cells.min, cells.max].map(|it| it.as_uvec2().min(view.last_cell) / TILE_SIDE);
            let starts = (first.y..last.y + 1).map(|row| row * view.tile_columns);
            self.table.add(near.entry, depths, starts.map(|it| it + first.x..it + last.x + 1));
            data.check_room(self.table.entry_count())?;
        }
        Ok(self.near.len() + self.table.entry_count())
    }
}
