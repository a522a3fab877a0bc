//! Takes pictures that need no renderer from one copy of the library to another, as between two modules of WebAssembly.

use alloc::{sync::Arc, vec::Vec};

use glam::DVec2;

use super::{BakedLight, Cookie, Cutout, Pixels};
use crate::{ALL_LAYERS, ColorSpace, Filter};

/// A picture that can be written as words, less its public settings. Only the same version can read them.
pub trait Transfer: Sized {
    /// Its words.
    fn to_words(&self) -> Vec<u32>;

    /// The way back. There is none if they are too few.
    fn from_words(words: &[u32]) -> Option<Self>;
}

/// Some words of the picture's own, and then its pixels.
fn write<const OWN: usize>(own: [u32; OWN], pixels: &Pixels) -> Vec<u32> {
    let is_gamma = pixels.color_space == ColorSpace::Gamma;
    [&own[..], &pixels.size, &[is_gamma.into()], pixels.texels.as_flattened()].concat()
}

fn read<const OWN: usize>(words: &[u32]) -> Option<([u32; OWN], Arc<Pixels>)> {
    let (own, rest) = words.split_first_chunk()?;
    let (&[width, height, is_gamma], texels) = rest.split_first_chunk()?;
    let color_space = if is_gamma == 0 { ColorSpace::Linear } else { ColorSpace::Gamma };
    let texels = texels.as_chunks().0.into();
    Some((*own, Arc::new(Pixels { size: [width, height], texels, color_space })))
}

#[doc(hidden)]
impl Transfer for Cookie {
    fn to_words(&self) -> Vec<u32> {
        write([], &self.pixels)
    }

    fn from_words(words: &[u32]) -> Option<Self> {
        let ([], pixels) = read(words)?;
        Some(Self { size: None, anchor: [0.5; 2], y_down: false, filter: Filter::Linear, pixels })
    }
}

#[doc(hidden)]
impl Transfer for Cutout {
    fn to_words(&self) -> Vec<u32> {
        write::<8>(bytemuck::cast(self.kept.map(|it| it.to_array())), &self.pixels)
    }

    fn from_words(words: &[u32]) -> Option<Self> {
        let (kept, pixels) = read::<8>(words)?;
        Some(Self { pixels, kept: bytemuck::cast::<_, [[f64; 2]; 2]>(kept).map(DVec2::from) })
    }
}

#[doc(hidden)]
impl Transfer for BakedLight {
    fn to_words(&self) -> Vec<u32> {
        write([self.is_directional.into()], &self.pixels)
    }

    fn from_words(words: &[u32]) -> Option<Self> {
        let ([directions], pixels) = read(words)?;
        let (position, size, is_directional) = ([0.0; 2], [1.0; 2], directions != 0);
        Some(Self { position, size, intensity: 1.0, layers: ALL_LAYERS, pixels, is_directional })
    }
}
