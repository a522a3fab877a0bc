//! The keys of a normal map that is generated.

use std::sync::Arc;

use light2d_core::AtlasFrame;
use serde::Deserialize;

use crate::strict::strict;

strict!(GeneratedNormals);

#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(remote = "Self", deny_unknown_fields, expecting = "true, or settings in braces")]
pub(crate) struct GeneratedNormals {
    /// How far the bevel reaches from the outline towards the middle of each shape, from 0 to 2. Default: 0.5.
    pub width: Option<f32>,
    /// The widest that the bevel may be, in texels. Default: endless.
    pub max_width: Option<f32>,
    /// How strongly the bright parts stand out from the dark ones. Default: 1.
    pub detail: Option<f32>,
    /// Whether the dark parts stand out. Default: false.
    pub invert: Option<bool>,
}

/// How a texture is divided into the pictures that are shaped apart.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Cut {
    #[default]
    Whole,
    /// A tile's size, the margin and the spacing.
    Tiles([u32; 2], u32, u32),
    Frames(Arc<[AtlasFrame]>),
}
