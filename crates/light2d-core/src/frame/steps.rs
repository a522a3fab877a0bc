//! Lists the steps that run before a frame's sprites.

use alloc::vec::Vec;

use crate::{
    Error,
    error::check_limit,
    layout::{
        DATA_WIDTH, Data, FeatureFlags, Texel, View,
        bindings::{CELLS, INPUTS, LIGHTMAP, SHARED_TEXTURES},
        lists::{PATCHES_IN_A_ROW, PatchTask, TILE_SIDE},
    },
    limits::MAX_FRAME_BYTES,
    passes::{Pass, Program, Step, cells, lightmap},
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
        self.steps.list.push(Step { program, target, size, reads, parameters });
        Ok(())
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
}
