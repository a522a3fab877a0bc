//! One run of a pass.

use core::ops::Range;

use super::{Primitives, Program};
use crate::layout::{
    bindings::{INPUTS, SHARED_TEXTURES},
    bounce::Sweep,
    data::texels_in,
};

/// One run of a pass, which fills one of a frame's textures before the sprites are drawn.
///
/// A frame's textures are numbered as in [`Upload::all_textures`](crate::backend::Upload::all_textures).
#[derive(Clone, Copy, Debug)]
pub struct Step {
    pub(crate) program: Program,
    pub(crate) target: usize,
    pub(crate) size: [u32; 2],
    /// The textures that it reads beside the shared ones.
    pub(crate) reads: [Option<usize>; INPUTS],
    /// Where its parameters are, counted from `View::parameters`.
    pub(crate) parameters: u32,
    /// How many rectangles or draws it has, and the first of those draws.
    pub(crate) count: u32,
    pub(crate) first_draw: u32,
}

impl Step {
    /// What it draws with.
    pub fn program(&self) -> Program {
        self.program
    }

    /// The number of the texture that it draws into.
    pub fn target(&self) -> usize {
        self.target
    }

    /// The size of its viewport, which starts at the target's first texel.
    pub fn size(&self) -> [u32; 2] {
        self.size
    }

    /// Which of [`Upload::all_draws`](crate::backend::Upload::all_draws) it makes, if it draws quads. Its target
    /// then holds 16-bit floats. Clear that to zero, and draw as on the host's target, but with the
    /// [`quad_vertices`](Self::quad_vertices).
    pub fn draws(&self) -> Option<Range<usize>> {
        let first = self.first_draw as usize;
        self.program.draws_quads().then_some(first..first + self.count as usize)
    }

    /// The four vertices of each quad of such a step. Their indices tell the shader that it is in a step, and
    /// whether the target's first row is at clip space's y of −1, as in OpenGL.
    pub fn quad_vertices(first_row_is_lowest: bool) -> Range<u32> {
        if first_row_is_lowest { 8..12 } else { 4..8 }
    }

    /// The vertices of any other step's list of triangles, which is drawn with no inputs and no blending. Their
    /// indices tell the shader where the step's parameters are, so a back end needs no buffer for those. Its target need
    /// not be cleared, since no texel that it leaves out is ever read.
    pub fn vertices(&self) -> Range<u32> {
        let (first, each) = match self.program.pass.primitives {
            Primitives::Sweeps(_) => (self.parameters / texels_in::<Sweep>(), 6),
            _ => (self.parameters, 3),
        };
        each * first..each * (first + self.count)
    }

    /// The number of the texture to bind in a slot. The slots are those of
    /// [`FRAME_TEXTURES`](crate::backend::FRAME_TEXTURES), and then those of
    /// [`STEP_INPUTS`](crate::backend::STEP_INPUTS). If there is none, bind any texture of the slot's
    /// format but the target.
    pub fn texture(&self, slot: usize) -> Option<usize> {
        match slot.checked_sub(SHARED_TEXTURES) {
            None => (slot != self.target).then_some(slot),
            Some(input) => *self.reads.get(input)?,
        }
    }
}
