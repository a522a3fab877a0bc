//! A pass, compiled for some features.

use alloc::string::String;
use core::{
    cmp::Ordering,
    fmt,
    hash::{Hash, Hasher},
};

use super::{BEFORE_SPRITES, Pass, Primitives, sprites};
use crate::{
    Features,
    layout::FeatureFlags,
    shader::{glsl_with_features, probes_wgsl, wgsl_with_features},
};

/// A dialect of GLSL.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GlslVersion {
    /// For OpenGL ES 3.0 and WebGL2.
    Es300,
    /// For desktop OpenGL 3.3.
    Core330,
}

/// The source of a GLSL program.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Glsl {
    /// The vertex shader.
    pub vertex: String,
    /// The fragment shader.
    pub fragment: String,
}

/// A vertex and a fragment shader. A back end compiles each value that it meets, once.
#[derive(Clone, Copy)]
pub struct Program {
    pub(crate) pass: &'static Pass,
    features: FeatureFlags,
}

impl Program {
    pub(crate) fn new(pass: &'static Pass, features: FeatureFlags) -> Self {
        Self { pass, features: features & FeatureFlags::from_bits_retain(pass.features) }
    }

    /// All that are needed to draw any frame whose features are among these.
    pub fn all_for(Features(features): Features) -> impl Iterator<Item = Self> {
        let needed = BEFORE_SPRITES.iter().filter(move |(_, needs)| features.contains(*needs));
        needed
            .map(|(pass, _)| *pass)
            .chain([&sprites::PASS])
            .map(move |pass| Self::new(pass, features))
    }

    /// Whether it can stand in for `other`, and draw the same.
    pub fn covers(self, other: Self) -> bool {
        self.pass.name == other.pass.name && self.features.contains(other.features)
    }

    /// How many features it has. Of two that cover a third, the one with fewer is likely the faster.
    pub(crate) fn feature_count(self) -> u32 {
        (self.features & FeatureFlags::all()).bits().count_ones()
    }

    /// The name of its pass, such as `cells` or `sprites`.
    pub fn name(self) -> &'static str {
        self.pass.name
    }

    /// Whether it is the program that draws sprites on the host's target.
    pub fn draws_sprites(self) -> bool {
        matches!(self.pass.primitives, Primitives::Sprites)
    }

    /// Whether it takes quads and maps. Any other takes a [`Step`](super::Step)'s inputs.
    pub fn draws_quads(self) -> bool {
        matches!(self.pass.primitives, Primitives::Sprites | Primitives::Radiators)
    }

    /// Whether a [`Step`](super::Step) may draw quads with it, into 16-bit floats.
    pub fn draws_quads_in_steps(self) -> bool {
        self.draws_quads() && (!self.draws_sprites() || self.features.contains(FeatureFlags::BLOOM))
    }

    /// Whether its step's target holds four 16-bit floats, and not four 32-bit unsigned integers.
    pub fn writes_floats(self) -> bool {
        self.pass.is_float
    }

    /// Its WGSL, with the entry points `vertex_main` and `fragment_main`.
    ///
    /// Group 0 binds the uniform block, a sampler and then the frame's textures. For quads, group 1
    /// binds a draw's maps. For a step, it binds the [`STEP_INPUTS`](crate::backend::STEP_INPUTS), which
    /// the steps of an [`Upload::new`](crate::backend::Upload::new) never read.
    pub fn wgsl(self) -> String {
        self.wgsl_with(self.features)
    }

    /// Its WGSL, with another value of the constant that compiles features out.
    pub(crate) fn wgsl_with(self, features: FeatureFlags) -> String {
        let probes = probes_wgsl(self.features.contains(FeatureFlags::BOUNCE));
        wgsl_with_features(&[probes, self.pass.primitives.wgsl(), self.pass.wgsl], features)
    }

    /// Its GLSL.
    pub fn glsl(self, version: GlslVersion) -> Glsl {
        let header = match version {
            GlslVersion::Es300 => "#version 300 es\n",
            GlslVersion::Core330 => "#version 330 core\n",
        };
        let [vertex, fragment] = [self.pass.primitives.glsl(), self.pass.glsl]
            .map(|source| glsl_with_features(&[header, source].concat(), self.features));
        Glsl { vertex, fragment }
    }

    fn key(&self) -> (&'static str, u32) {
        (self.pass.name, self.features.bits())
    }
}

/// Shows its pass and its features' bits, as in `sprites 0x1c008`. That is short enough for a label.
impl fmt::Debug for Program {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {:#x}", self.pass.name, self.features.bits())
    }
}

impl PartialEq for Program {
    fn eq(&self, other: &Self) -> bool {
        self.key() == other.key()
    }
}

impl Eq for Program {}

impl PartialOrd for Program {
    fn partial_cmp(&self, other: &Program) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for Program {
    fn cmp(&self, other: &Program) -> Ordering {
        self.key().cmp(&other.key())
    }
}

impl Hash for Program {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.key().hash(state);
    }
}
