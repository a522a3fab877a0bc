//! Where a frame is drawn, and where a host's shader finds it.

use light2d_core::{Encoding, Error, backend::FRAME_TEXTURES, internal::check_limit};

use crate::Context;

/// Where in the bound framebuffer a frame goes, and what its pixels are. An [`Encoding`] converts
/// into one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Target {
    /// What the framebuffer stores.
    pub encoding: Encoding,
    /// The lower left corner of the viewport, whose size is the camera's. Default: `[0, 0]`.
    pub origin: [i32; 2],
    /// The x, y, width and height of the only pixels to touch, from the framebuffer's lower left
    /// corner. Default: none, whatever scissor the host has set.
    pub scissor: Option<[i32; 4]>,
    /// Whether the picture's top row goes to the viewport's lowest, as the render textures of PixiJS
    /// and the canvases of LÖVE have it. The origin and the scissor stay in the framebuffer's own
    /// coordinates. Default: no.
    pub flip: bool,
}

impl Target {
    /// A viewport in the corner of a framebuffer.
    pub fn new(encoding: Encoding) -> Self {
        Self { encoding, origin: [0, 0], scissor: None, flip: false }
    }

    /// Sets [`origin`](Self::origin).
    #[must_use]
    pub fn with_origin(self, origin: impl Into<[i32; 2]>) -> Self {
        Self { origin: origin.into(), ..self }
    }

    /// Sets [`scissor`](Self::scissor).
    #[must_use]
    pub fn with_scissor(self, scissor: [i32; 4]) -> Self {
        Self { scissor: Some(scissor), ..self }
    }

    /// Sets [`flip`](Self::flip).
    #[must_use]
    pub fn with_flip(self, flip: bool) -> Self {
        Self { flip, ..self }
    }
}

impl From<Encoding> for Target {
    fn from(encoding: Encoding) -> Self {
        Self::new(encoding)
    }
}

/// The texture units and the uniform binding that a host's shader leaves to the lighting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Slots {
    /// The first of [`TEXTURE_UNITS`](Self::TEXTURE_UNITS) in a row, counted from 0.
    pub first_texture_unit: u32,
    /// The uniform buffer binding point.
    pub uniform_binding: u32,
}

impl Slots {
    /// How many texture units to leave free. It has room for what later versions may bind.
    pub const TEXTURE_UNITS: u32 = 8;

    /// Those of the renderer's own program, whose maps follow.
    pub(crate) const OWN: Self = Self::new(0, 0);
    pub(crate) const FIRST_MAP_UNIT: u32 = FRAME_TEXTURES.len() as u32;

    /// Some slots. OpenGL ES 3.0 has at least 32 units and 24 binding points.
    pub const fn new(first_texture_unit: u32, uniform_binding: u32) -> Self {
        Self { first_texture_unit, uniform_binding }
    }

    /// Refuses slots that the device does not have.
    pub(crate) fn check(self, gl: &Context) -> Result<(), Error> {
        let [units, bindings] = gl.max_slots;
        let last_unit = u64::from(self.first_texture_unit) + u64::from(Self::TEXTURE_UNITS);
        check_limit("texture units", last_unit, units)?;
        check_limit("uniform binding points", u64::from(self.uniform_binding) + 1, bindings)
    }
}
