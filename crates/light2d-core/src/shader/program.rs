//! light2d's own programs: the one that draws sprites, and those of the passes before it.

use alloc::string::String;

use super::{Features, LIGHTING, with_features};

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
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Program {
    job: Job,
    features: Features,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Job {
    Sprites,
    Cells,
    Lightmap,
}

impl Program {
    /// The one that draws the sprites of frames with these features.
    pub(crate) fn sprites(features: Features) -> Self {
        Self { job: Job::Sprites, features }
    }

    pub(crate) fn cells(features: Features) -> Self {
        // It reads no other.
        Self { job: Job::Cells, features: features | Features(!Features::OCCLUDER_DETAIL.0) }
    }

    pub(crate) fn lightmap(features: Features) -> Self {
        Self { job: Job::Lightmap, features: features | Features::OF_SPRITES }
    }

    /// Its WGSL, with the entry points `vertex_main` and `fragment_main`.
    ///
    /// Group 0 binds the uniform block, a sampler and then the frame's textures. For sprites, group
    /// 1 binds a draw's maps.
    pub fn wgsl(self) -> String {
        let fill = include_str!("fill.wgsl");
        let own: &[&str] = match self.job {
            Job::Sprites => {
                &[include_str!("../texture/host.wgsl"), include_str!("../shading/sprite.wgsl")]
            }
            Job::Cells => {
                &[fill, include_str!("../shadow/verdict.wgsl"), include_str!("../frame/cells.wgsl")]
            }
            Job::Lightmap => &[fill, include_str!("../shading/lightmap_pass.wgsl")],
        };
        with_features(&[LIGHTING, &own.concat()].concat(), "FEATURES: u32 = ", self.features)
    }

    /// Its GLSL.
    pub fn glsl(self, version: GlslVersion) -> Glsl {
        let header = match version {
            GlslVersion::Es300 => "#version 300 es\n",
            GlslVersion::Core330 => "#version 330 core\n",
        };
        let fill = include_str!("generated/fill.vert");
        let sources = match self.job {
            Job::Sprites => {
                [include_str!("generated/sprite.vert"), include_str!("generated/sprite.frag")]
            }
            Job::Cells => [fill, include_str!("generated/cells.frag")],
            Job::Lightmap => [fill, include_str!("generated/lightmap.frag")],
        };
        let [vertex, fragment] = sources
            .map(|source| with_features(&[header, source].concat(), "FEATURES = ", self.features));
        Glsl { vertex, fragment }
    }
}
