//! Lists the steps that run before a frame's sprites.

use alloc::vec::Vec;
use core::ops::Range;

use bytemuck::Zeroable;

use crate::{
    Bloom, Camera, Error,
    error::check_limit,
    layout::{
        DATA_WIDTH, Data, FeatureFlags, Texel, View,
        bindings::{CELLS, INPUTS, LIGHTMAP, SHARED_TEXTURES},
        bounce::Sweep,
        data::texels_in,
        lists::{PATCHES_IN_A_ROW, PatchTask, TILE_SIDE},
    },
    limits::MAX_FRAME_BYTES,
    passes::{
        Pass, Program, Step,
        bloom::{self, BloomStep},
        cells, lightmap, sprites,
    },
};

/// A texture that only steps read and write.
#[derive(Clone, Copy, Debug)]
pub struct WorkingTexture {
    /// For labels.
    pub name: &'static str,
    /// Its width and height in texels.
    pub size: [u32; 2],
    /// Whether a texel is four 16-bit floats, and not four 32-bit unsigned integers.
    pub is_float: bool,
}

/// A frame's steps in order, and their working textures.
#[derive(Debug, Default)]
pub(crate) struct Steps {
    pub list: Vec<Step>,
    pub textures: Vec<WorkingTexture>,
}

impl Steps {
    pub fn clear(&mut self) {
        self.list.clear();
        self.textures.clear();
    }
}

/// The one step of a frame that draws nothing. A host's shader may read even such a frame, and must
/// then find an empty list of lights.
pub(crate) fn empty_cells() -> Step {
    let program = Program::new(&cells::PASS, FeatureFlags::empty());
    Step {
        program,
        target: CELLS,
        size: [DATA_WIDTH, TILE_SIDE],
        reads: [None; INPUTS],
        parameters: 0,
        count: 1,
        first_draw: 0,
    }
}

/// Adds steps to a frame.
#[derive(Debug)]
pub struct StepWriter<'a> {
    pub(super) steps: &'a mut Steps,
    pub(super) data: &'a mut Data,
    pub(super) view: &'a View,
}

impl StepWriter<'_> {
    /// Adds a working texture, and returns its number.
    pub fn texture(&mut self, texture: WorkingTexture) -> usize {
        self.steps.textures.push(texture);
        SHARED_TEXTURES + self.steps.textures.len() - 1
    }

    /// Adds a run of `pass` that fills `size` texels of a texture, which it must not read.
    ///
    /// # Errors
    ///
    /// If the parameters take the frame past its limit.
    pub fn step(
        &mut self,
        pass: &'static Pass,
        (target, size): (usize, [u32; 2]),
        reads: [Option<usize>; INPUTS],
        parameters: &[Texel],
    ) -> Result<(), Error> {
        debug_assert!(!reads.contains(&Some(target)));
        let parameters = match parameters {
            [] => 0,
            _ => self.data.append(parameters)? - self.view.parameters,
        };
        let program = Program::new(pass, self.view.features);
        self.steps.list.push(Step {
            program,
            target,
            size,
            reads,
            parameters,
            count: 1,
            first_draw: 0,
        });
        Ok(())
    }

    /// Adds a run of `pass` that fills the rectangles of some sweeps.
    pub(super) fn sweeps(
        &mut self,
        pass: &'static Pass,
        target: (usize, [u32; 2]),
        reads: [Option<usize>; INPUTS],
        sweeps: &[Sweep],
    ) -> Result<(), Error> {
        // The vertex shader counts whole sweeps from the start of the parameters.
        let used = self.data.next_address() - self.view.parameters;
        self.data.allocate((used.next_multiple_of(texels_in::<Sweep>()) - used) as usize)?;
        self.step(pass, target, reads, bytemuck::cast_slice(sweeps))?;
        self.steps.list.last_mut().into_iter().for_each(|step| step.count = sweeps.len() as u32);
        Ok(())
    }

    /// Adds a step that makes some of the frame's draws with `pass`.
    pub(super) fn draws(
        &mut self,
        pass: &'static Pass,
        (target, size): (usize, [u32; 2]),
        draws: Range<usize>,
    ) {
        self.steps.list.push(Step {
            program: Program::new(pass, self.view.features),
            target,
            size,
            reads: [None; INPUTS],
            parameters: 0,
            count: draws.len() as u32,
            first_draw: draws.start as u32,
        });
    }

    /// Adds the steps that the lighting needs.
    pub(super) fn lighting(&mut self, tasks: &[PatchTask]) -> Result<(), Error> {
        let rows = tasks.len() as u32 / PATCHES_IN_A_ROW * TILE_SIDE;
        self.step(
            &cells::PASS,
            (CELLS, [DATA_WIDTH, rows]),
            [None; INPUTS],
            bytemuck::cast_slice(tasks),
        )?;
        if self.view.features.contains(FeatureFlags::LIGHTMAP) {
            let size = self.view.lightmap_size.as_uvec2();
            let bytes = u64::from(size.element_product()) * size_of::<Texel>() as u64;
            check_limit("bytes of lightmap", bytes, MAX_FRAME_BYTES as u64)?;
            self.step(&lightmap::PASS, (LIGHTMAP, size.into()), [None; INPUTS], &[])?;
        }
        Ok(())
    }

    /// Adds the steps of a bloom of the frame's first draws, and returns the texture that it ends in.
    pub(super) fn bloom(
        &mut self,
        settings: &Bloom,
        camera: &Camera,
        draws: usize,
    ) -> Result<usize, Error> {
        const MOST_LEVELS: usize = 9;
        // The last level fades in, so that the halo grows smoothly with a zoom.
        let depth = (libm::log2(f64::from(settings.radius) * camera.scale()) as f32 - 2.0)
            .clamp(1.0, MOST_LEVELS as f32);
        let last = libm::ceilf(depth) as usize;
        let share = |level: usize| {
            if level == 0 { 0.0 } else { (depth + 1.0 - level as f32).min(1.0) / depth }
        };
        let size = |level: usize| camera.size_in_pixels.map(|side| side.div_ceil(2 << level));
        let resample = |writer: &mut Self,
                        (from, level): (usize, usize),
                        own: Option<usize>,
                        step: BloomStep| {
            let (name, to) = if step.doubles == 0 {
                ("halved bloom", level + 1)
            } else {
                ("doubled bloom", level - 1)
            };
            let target = writer.texture(WorkingTexture { name, size: size(to), is_float: true });
            let step = BloomStep { size: size(level).into(), ..step };
            writer.step(
                &bloom::PASS,
                (target, size(to)),
                [None, Some(from), own],
                bytemuck::cast_slice(&[step]),
            )?;
            Ok::<_, Error>(target)
        };

        let mut levels =
            [self.texture(WorkingTexture { name: "bloom source", size: size(0), is_float: true });
                MOST_LEVELS + 1];
        self.draws(&sprites::PASS, (levels[0], size(0)), 0..draws);
        for level in 0..last {
            let threshold = if level == 0 { settings.threshold } else { 0.0 };
            levels[level + 1] = resample(
                self,
                (levels[level], level),
                None,
                BloomStep { threshold, weight: 1.0, ..Zeroable::zeroed() },
            )?;
        }
        let (mut sum, mut weight) = (levels[last], share(last));
        for level in (0..last).rev() {
            let step =
                BloomStep { doubles: 1, weight, own_weight: share(level), ..Zeroable::zeroed() };
            (sum, weight) = (resample(self, (sum, level + 1), Some(levels[level]), step)?, 1.0);
        }
        Ok(sum)
    }
}
