//! Questions about what a fog's viewers see.

use alloc::vec::Vec;

use glam::{DVec2, UVec2, Vec2};

use super::{Probe, centered, polygon::visibility_polygon};
use crate::{
    ALL_LAYERS, FogMemory, Surface, Viewer,
    layout::{Data, cell_codes::UMBRA, light::PackedLight},
    math::{Bounds, widen},
    passes::cells::cell_visibility::{CellRays, classify_shadow},
    scene::Packet,
    shading::sight,
    shadow::{
        Casters, Rays, Request, ShadowPacker, Source,
        lookup::{look_up_light, walk_shadow},
        visibility,
    },
    wide::{LANES, Wide, Wide2, each_lane},
};

/// The side of a block of a memory's cells that are first looked at together.
const BLOCK: u32 = 4;
/// How many of a block's rows a packet holds.
const PACKET_ROWS: u32 = LANES as u32 / BLOCK;

/// The rows of a block.
type Block = [[u8; BLOCK as usize]; BLOCK as usize];
const WHOLLY_SEEN: Block = [[u8::MAX; BLOCK as usize]; BLOCK as usize];

/// What it lacks of rows or columns counts as seen, and so is never written.
#[inline]
fn block_of<'a>(rows: impl Iterator<Item = &'a [u8]>) -> Block {
    let mut block = WHOLLY_SEEN;
    for (row, cells) in block.iter_mut().zip(rows) {
        match cells.try_into() {
            Ok(whole) => *row = whole,
            Err(_) => row[..cells.len()].copy_from_slice(cells),
        }
    }
    block
}

fn source_of(viewer: &Viewer) -> Source {
    Source { is_viewer: true, ..Source::of(&viewer.as_light(), 0) }
}

fn can_look(viewer: &Viewer) -> bool {
    viewer.check().is_ok() && viewer.as_light().is_on()
}

impl Probe<'_> {
    /// How well the best of the [fog](crate::Lighting::fog)'s viewers sees a surface, from 0 to 1: the share of
    /// its lit colour that is drawn. With no fog it is 1.
    pub fn seen(&self, surface: &Surface) -> f32 {
        let best = |viewers: &[Viewer]| {
            viewers.iter().map(|it| self.seen_by(it, surface)).fold(0.0, f32::max)
        };
        self.lighting.fog.map_or(1.0, |fog| best(fog.viewers))
    }

    /// Whether a point of the ground is at least half [seen](Self::seen).
    pub fn can_see(&self, point: impl Into<[f32; 2]>) -> bool {
        self.seen(&Surface::new(point)) >= 0.5
    }

    /// How well one viewer sees a surface, from 0 to 1. It need not be in the lighting, so this serves for a
    /// guard's eyes too. An invalid one sees nothing.
    pub fn seen_by(&self, viewer: &Viewer, surface: &Surface) -> f32 {
        if !can_look(viewer) || !surface.is_valid() {
            return 0.0;
        }
        let on_ground = surface.height == 0.0 && !surface.lid;
        let position =
            if on_ground { self.lighting.look.snap(surface.position) } else { surface.position };
        let stretch = self.lighting.stretch();
        let surface = stretch.surface(&Surface { position, shadow_layers: ALL_LAYERS, ..*surface });
        let (viewer, (origin, local)) = (stretch.viewer(viewer), &centered(&surface));
        let packed = PackedLight::of_viewer(&viewer, &viewer.as_light(), *origin);
        let seen = sight(&packed, &Packet::of(local), |_| {
            let (source, mut casters) = (source_of(&viewer), Casters::default());
            let position = casters.gather_for_light(
                &source,
                &self.occluders(),
                source.between(Bounds::point(*origin)),
                None,
            );
            let rays =
                Rays::to_light((position - origin).as_vec2().extend(0.0), casters.source, local);
            Wide::splat(visibility(&rays, local, casters.edges(), false).x)
        });
        seen[0]
    }

    /// The outline of what a viewer sees at least half, as world points from +x towards +y around it. With a
    /// cone, the viewer itself is the first. It is empty for one that is invalid.
    ///
    /// Its edges are those of a `source_radius` of 0, and its rim is within a thousandth of the range. It
    /// stops at the near side of a solid that has a `light_depth`, though the picture shows a little of that.
    /// Where a cone's fade meets that of the range, it has a corner and the picture a curve.
    ///
    /// ```
    /// # use light2d_core::{Lighting, Occluder, Probe, Viewer};
    /// let room = [Occluder::polyline([[-9.0, -9.0], [9.0, -9.0], [9.0, 9.0], [-9.0, 9.0], [-9.0, -9.0]])];
    /// let probe = Probe::new(&Lighting::new(&[]).with_occluders(&room));
    /// assert_eq!(probe.visibility_polygon(&Viewer::new([2.0, 1.0], 100.0)).len(), 4);
    /// ```
    pub fn visibility_polygon(&self, viewer: &Viewer) -> Vec<[f32; 2]> {
        if !can_look(viewer) {
            return Vec::new();
        }
        let (stretch, mut casters) = (self.lighting.stretch(), Casters::default());
        let viewer = stretch.viewer(viewer);
        let source = Source { radius: 0.0, ..source_of(&viewer) };
        let position =
            casters.gather_for_light(&source, &self.occluders(), source.surroundings(), None);
        let points = visibility_polygon(&viewer, casters.edges());
        points
            .into_iter()
            .map(|it| ((position + it) / stretch.factors()).as_vec2().into())
            .collect()
    }

    /// Adds what the [fog](crate::Lighting::fog)'s viewers see now to a memory.
    ///
    /// It costs about as much as the cells within their ranges that have not been seen whole.
    pub fn reveal(&self, memory: &mut FogMemory) {
        let (occluders, lighting) = (self.occluders(), self.plan.of(&self.lighting));
        let (mut packer, mut data) = (ShadowPacker::default(), Data::default());
        let (size, step) =
            (UVec2::from(memory.size()), f64::from(memory.cell_size()) * occluders.stretch);
        // Only their places differ, which the packet holds.
        let ground = [Surface::new([0.0; 2]); LANES];
        let mut packet = Packet::new(&ground);
        let in_packet = |lane: usize| UVec2::new(lane as u32 % BLOCK, lane as u32 / BLOCK);
        let offsets = Wide2::from_fn(|lane| (in_packet(lane).as_dvec2() * step).as_vec2());
        for viewer in lighting.viewers().iter().filter(|it| can_look(it)) {
            let source = source_of(viewer);
            let request = Request {
                source,
                search: source.surroundings(),
                far_from: None,
                is_classified: true,
            };
            data.clear();
            packer.begin(&occluders);
            // One that is past a frame's limits cannot be drawn either.
            let Ok((position, shadow)) = packer.light(request, &occluders, &mut data) else {
                continue;
            };
            let packed = PackedLight {
                position: Vec2::ZERO,
                ..PackedLight::of_viewer(viewer, &viewer.as_light(), position)
            };
            let [first, end] = [request.search.min, request.search.max].map(|corner| {
                memory.in_cells(corner / occluders.stretch).round().as_uvec2().min(size)
            });
            let start = widen(memory.origin()) * occluders.stretch + step / 2.0 - position;
            let place = |cell: DVec2| (start + cell * step).as_vec2();
            let half_block = (step.max_element() * f64::from(BLOCK - 1) / 2.0) as f32;
            let corners = (first.y..end.y).step_by(BLOCK as usize).flat_map(|y| {
                (first.x..end.x).step_by(BLOCK as usize).map(move |x| UVec2::new(x, y))
            });
            for corner in corners {
                let middle = place(corner.as_dvec2() + f64::from(BLOCK - 1) / 2.0);
                if middle.length() > source.reach + 1.5 * half_block {
                    continue;
                }
                let (stop, cells) = ((corner + BLOCK).min(end), memory.cells_mut());
                let index = |cell: UVec2| (cell.y * size.x + cell.x) as usize;
                let row = |y| &cells[index(corner.with_y(y))..index(stop.with_y(y))];
                let known = block_of((corner.y..stop.y).map(row));
                if known == WHOLLY_SEEN {
                    continue;
                }
                // As the cell pass does for pixels.
                let rays =
                    CellRays::new(Vec2::ZERO, middle, [Vec2::X * half_block, Vec2::Y * half_block]);
                let code = classify_shadow(&data, &shadow, &rays, 1.0 / source.reach);
                if code == UMBRA {
                    continue;
                }
                let tops = (corner.y..stop.y).step_by(PACKET_ROWS as usize);
                for (top, known) in tops.zip(known.as_flattened().as_chunks::<LANES>().0) {
                    let first = corner.with_y(top);
                    packet.position = Wide2::splat(place(first.as_dvec2())) + offsets;
                    let next_level = Wide::from_fn(|lane| known[lane].into()) + 0.5;
                    // Shadows matter only where the viewer could see more than is known without them.
                    let most = 255.0 * sight(&packed, &packet, |_| Wide::ONE);
                    let lanes = most.cmpge(next_level).bitmask();
                    if lanes == 0 {
                        continue;
                    }
                    let to_viewer = (-packet.position).extend(Wide::ZERO);
                    let lookup = look_up_light(shadow, to_viewer, &packet);
                    let levels = most * walk_shadow(&data, &lookup, code, (&packet, lanes)).x;
                    for lane in each_lane(lanes & levels.cmpge(next_level).bitmask()) {
                        cells[index(first + in_packet(lane))] = (levels[lane] + 0.5) as u8;
                    }
                }
            }
        }
    }
}
