//! Lists the steps that carry one bounce's light from the sources to the probes.
//!
//! Each step does a level for all four quarters, which lie side by side in its texture. Rays are needed from the
//! probes that are wanted to the far side of the grid. Cones are needed only near those probes.

use core::ops::RangeInclusive;

use glam::{IVec2, UVec2, Vec2};

use super::grid::{Grid, HIGHEST_LEVEL};
use crate::{
    Error,
    frame::steps::{StepWriter, WorkingTexture},
    layout::{Texel, bindings::PROBES, bounce::Sweep},
    passes::bounce::{
        collect, extend, merge,
        sweep::{rays_at, turned},
        trace,
    },
};

/// The working textures, which all bounces share.
pub(super) struct Cascade<'a> {
    grid: &'a Grid,
    near: usize,
    /// By level, from 1 on.
    rays: [Target; HIGHEST_LEVEL as usize + 1],
    /// One for the even levels, and one for the odd.
    cones: [Target; 2],
}

/// A texture's number and size.
type Target = (usize, [u32; 2]);

/// The grid as a quarter sees it, in columns of level 0 and in xs of the textures.
struct Quarter {
    number: i32,
    origin: i32,
    rows: IVec2,
    last_column: i32,
    /// The first and the last column and x whose probes are wanted.
    wanted: [IVec2; 2],
}

impl Quarter {
    fn all(grid: &Grid, wanted: [IVec2; 2]) -> [Self; 4] {
        let mut x = 0;
        [0, 1, 2, 3].map(|number| {
            let [ahead, aside] = [IVec2::X, IVec2::Y].map(|it| turned(number, it));
            let (origin, rows) = (-ahead.dot(grid.phase), IVec2::new(x, x + aside.dot(grid.size)));
            let own =
                |probe: IVec2| IVec2::new(ahead.dot(probe) - origin, aside.dot(probe) + rows.x);
            let [one, other] = wanted.map(own);
            x = rows.y;
            let last_column = own(IVec2::ZERO).x.max(own(grid.size - 1).x);
            Self { number, origin, rows, last_column, wanted: [one.min(other), one.max(other)] }
        })
    }

    /// The numbers of a level's columns, from those that are wanted to the end of the grid.
    fn columns(&self, level: i32) -> RangeInclusive<i32> {
        -(-self.wanted[0].x >> level)..=self.last_column >> level
    }

    /// A sweep that fills `each` ys for some columns after `skipped` others, and reads the `other` level.
    fn sweep(
        &self,
        [level, other]: [i32; 2],
        (columns, xs): (RangeInclusive<i32>, IVec2),
        [each, skipped]: [i32; 2],
        size: [u32; 2],
    ) -> Sweep {
        let (first, read) = (columns.start() - skipped, self.columns(other));
        let end = (columns.end() + 1 - first).max(skipped);
        let corners = [IVec2::new(xs.x, skipped * each), IVec2::new(xs.y, end * each)];
        let clip = |corner: IVec2| {
            (2.0 * corner.as_vec2() / UVec2::from(size).as_vec2() - 1.0) * Vec2::new(1.0, -1.0)
        };
        Sweep {
            rectangle: corners.map(clip),
            level,
            first,
            rows: self.rows,
            other_first: *read.start(),
            other_count: read.end() + 1 - read.start(),
            quarter: self.number,
            origin: self.origin,
        }
    }

    /// Those of level 0 lie after those of level 1, in the same texture.
    fn shortest_rays(&self, size: [u32; 2]) -> Sweep {
        let [first, last] = self.wanted;
        let odd_columns = (first.x >> 1..=(last.x - 1) >> 1, IVec2::new(first.y, last.y + 1));
        let skipped = self.columns(1).count() as i32 * rays_at(1) / rays_at(0) + 1;
        self.sweep([0, 1], odd_columns, [rays_at(0), skipped], size)
    }

    fn rays(&self, level: i32, size: [u32; 2]) -> Sweep {
        self.sweep([level, level - 1], (self.columns(level), self.rows), [rays_at(level), 0], size)
    }

    fn cones(&self, level: i32, top_level: i32, size: [u32; 2]) -> Sweep {
        let ([first, last], run, all) = (self.wanted, 1 << level, self.columns(level));
        let columns = *all.start()..=*all.end().min(&-(-last.x >> level));
        let xs = IVec2::new((first.y + 1 - run).max(self.rows.x), (last.y + run).min(self.rows.y));
        self.sweep([level, top_level.min(level + 1)], (columns, xs), [2 * run, 0], size)
    }
}

impl<'a> Cascade<'a> {
    /// `near` is the texture of what is near each probe.
    pub fn new(grid: &'a Grid, near: usize, steps: &mut StepWriter<'_>) -> Self {
        let (width, length) = (2 * grid.size.element_sum(), grid.size.max_element());
        let columns = |level: i32| ((length - 1) >> level) + 1;
        let mut target = |name, height: i32| {
            let size = [width as u32, height as u32];
            (steps.texture(WorkingTexture { name, size, is_float: true }), size)
        };
        let mut rays = [(0, [0; 2]); HIGHEST_LEVEL as usize + 1];
        for level in 1..=grid.top_level {
            let of_level_0 = if level == 1 { (columns(1) + 1) * rays_at(0) } else { 0 };
            rays[level as usize] =
                target("bounce rays", columns(level) * rays_at(level) + of_level_0);
        }
        let cones = [2, 1].map(|lowest| {
            let heights =
                (lowest..=grid.top_level).step_by(2).map(|level| columns(level) << (level + 1));
            target("bounce cones", heights.max().unwrap_or(1))
        });
        Self { grid, near, rays, cones }
    }

    /// Adds the steps that light the probes from the first that is `wanted` to the last.
    pub fn carry(
        &self,
        sources: usize,
        wanted: [IVec2; 2],
        steps: &mut StepWriter<'_>,
    ) -> Result<(), Error> {
        let (quarters, top_level, near) =
            (Quarter::all(self.grid, wanted), self.grid.top_level, Some(self.near));
        let rays_of = |level: i32| self.rays[level as usize];
        let cones_of = |level: i32| self.cones[level as usize % 2];
        let ray_sweeps =
            |level: i32| quarters.each_ref().map(|it| it.rays(level, rays_of(level).1));
        let shortest = quarters.each_ref().map(|it| it.shortest_rays(rays_of(1).1));
        let traced = [ray_sweeps(1), shortest];
        steps.sweeps(
            &trace::PASS,
            rays_of(1),
            [near, Some(sources), None],
            traced.as_flattened(),
        )?;
        for level in 2..=top_level {
            let reads = [None, Some(rays_of(level - 1).0), None];
            steps.sweeps(&extend::PASS, rays_of(level), reads, &ray_sweeps(level))?;
        }
        for level in (1..=top_level).rev() {
            let sweeps =
                quarters.each_ref().map(|it| it.cones(level, top_level, cones_of(level).1));
            let above = (level < top_level).then(|| cones_of(level + 1).0);
            steps.sweeps(
                &merge::PASS,
                cones_of(level),
                [near, Some(rays_of(level).0), above],
                &sweeps,
            )?;
        }
        let mut parameters = [Texel::default(); 1 + size_of::<[Sweep; 4]>() / size_of::<Texel>()];
        parameters[0] = bytemuck::cast(wanted);
        parameters[1..].copy_from_slice(bytemuck::cast_slice(&shortest));
        let reads = [near, Some(rays_of(1).0), Some(cones_of(1).0)];
        steps.step(&collect::PASS, (PROBES, self.grid.size.as_uvec2().into()), reads, &parameters)
    }
}
