//! Packs a frame's bounce light, and lists the steps of its [passes](crate::passes::bounce).

mod cascade;
mod grid;
mod radiators;
mod sides;
mod sky_tree;

use core::ops::Range;

use cascade::Cascade;
use glam::{IVec2, Vec3};
pub(super) use grid::Grid;

use super::{
    recorder::Radiators,
    steps::{StepWriter, WorkingTexture},
};
use crate::{
    Bounce, Error,
    layout::{Data, bindings::SMOOTH_PROBES, bounce::PATCHES_IN_A_STRIP, view::PackedBounce},
    occluder::Occluders,
    passes::bounce::{near, radiate, reflect, sources, spread},
};

/// Working memory.
#[derive(Debug, Default)]
pub(super) struct BouncePacker {
    sides: sides::Sides,
    sky_tree: sky_tree::SkyTree,
}

impl BouncePacker {
    /// Appends the records, gives the radiators their quads, and returns the uniform block's part.
    pub fn pack(
        &mut self,
        (bounce, grid): (&Bounce, &Grid),
        occluders: &Occluders<'_>,
        Radiators { shapes, geometry, .. }: &mut Radiators,
        data: &mut Data,
    ) -> Result<PackedBounce, Error> {
        let mut packed = grid.pack(bounce);
        self.sides.pack((bounce, grid), occluders, &mut packed, data)?;
        if packed.sky != Vec3::ZERO {
            packed.sky_tree =
                self.sky_tree.pack(grid, occluders, bounce.shadow_layers, data)?.into();
        }
        for (shape, quad) in shapes.iter().zip(&mut geometry.quads) {
            *quad = radiators::pack(shape, (grid, occluders.stretch), packed.inverse_reach, data)?;
        }
        packed.has_radiators = u32::from(!shapes.is_empty());
        if packed.floor != Vec3::ZERO || !shapes.is_empty() {
            packed.patch_row = grid.size.y;
        }
        Ok(packed)
    }

    /// Adds the steps for what it last packed. `radiating` are the frame's draws of radiators.
    pub fn list_steps(
        &self,
        (bounce, grid): (&Bounce, &Grid),
        radiating: Range<usize>,
        steps: &mut StepWriter<'_>,
    ) -> Result<(), Error> {
        let size: [u32; 2] = grid.size.as_uvec2().into();
        let twice = [size[0], 2 * size[1]];
        let near =
            steps.texture(WorkingTexture { name: "bounce sides", size: twice, is_float: false });
        steps.step(&near::PASS, (near, twice), [None; 3], &[])?;
        let cascade = Cascade::new(grid, near, steps);

        let strips = self.sides.patches.div_ceil(PATCHES_IN_A_STRIP).max(1);
        let of_sources =
            [size[0].max(PATCHES_IN_A_STRIP / 4), steps.view.bounce.patch_row as u32 + 4 * strips];
        let texture = WorkingTexture { name: "bounce sources", size: of_sources, is_float: true };
        let first = steps.texture(texture);
        // The radiators' light is spent by the time that a second bounce needs this.
        let spare = steps.texture(texture);
        let radiated = (!radiating.is_empty()).then_some(spare);
        if !radiating.is_empty() {
            steps.draws(&radiate::PASS, (spare, size), radiating);
        }
        steps.step(&sources::PASS, (first, of_sources), [Some(near), radiated, None], &[])?;

        for done in 0..bounce.bounces {
            if done > 0 {
                steps.step(&reflect::PASS, (spare, of_sources), [None, Some(first), None], &[])?;
            }
            let wanted = if done + 1 == bounce.bounces {
                grid.received
            } else {
                [IVec2::ZERO, grid.size - 1]
            };
            cascade.carry(if done == 0 { first } else { spare }, wanted, steps)?;
        }
        steps.step(
            &spread::PASS,
            (SMOOTH_PROBES, [size[0], 3 * size[1]]),
            [Some(near), None, None],
            &[],
        )
    }
}
