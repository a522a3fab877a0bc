//! Questions about what a fog's viewers see.

use alloc::vec::Vec;

use glam::{DVec2, UVec2, Vec2};

use super::{Probe, centered, polygon::visibility_polygon};
use crate::{
    FogMemory, Surface, Viewer,
    layout::{Data, cell_codes::ALL_GROUPS, light::PackedLight},
    math::{Bounds, widen},
    shading::sight,
    shadow::{
        Casters, Rays, Request, ShadowPacker, Source,
        lookup::{look_up_light, walk_shadow},
        visibility,
    },
};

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
        let (viewer, (origin, local)) =
            (stretch.viewer(viewer), centered(&stretch.surface(&Surface { position, ..*surface })));
        sight(&PackedLight::of_viewer(&viewer, &viewer.as_light(), origin), &local, |local| {
            let (source, mut casters) = (source_of(&viewer), Casters::default());
            let position = casters.gather_for_light(
                &source,
                &self.occluders(),
                source.between(Bounds::point(origin)),
                None,
            );
            let rays =
                Rays::to_light((position - origin).as_vec2().extend(0.0), casters.source, local);
            visibility(&rays, local, casters.edges(), false).x
        })
    }

    /// The outline of what a viewer sees at least half, as world points from +x towards +y around it. With a
    /// cone, the viewer itself is the first. It is empty for one that is invalid.
    ///
    /// Its edges are those of a `source_radius` of 0, and its rim is within a thousandth of the range. It
    /// stops at the near side of a solid that has a `light_depth`, though the picture shows a little of that.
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
        for viewer in lighting.viewers().iter().filter(|it| can_look(it)) {
            let source = source_of(viewer);
            let request = Request {
                source,
                search: source.surroundings(),
                far_from: None,
                is_classified: false,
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
            for (row, cells) in (first.y..end.y)
                .zip(memory.cells_mut().chunks_exact_mut(size.x as usize).skip(first.y as usize))
            {
                for (column, cell) in (first.x..)
                    .zip(&mut cells[first.x as usize..end.x as usize])
                    .filter(|it| *it.1 != u8::MAX)
                {
                    let middle = (start + DVec2::new(column.into(), row.into()) * step).as_vec2();
                    let seen = sight(&packed, &Surface::new(middle), |surface| {
                        walk_shadow(
                            &data,
                            &look_up_light(shadow, (-middle).extend(0.0), surface),
                            ALL_GROUPS,
                            surface,
                        )
                        .x
                    });
                    *cell = (*cell).max((255.0 * seen + 0.5) as u8);
                }
            }
        }
    }
}
