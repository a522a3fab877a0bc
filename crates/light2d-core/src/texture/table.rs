//! A renderer's textures, by handle.

use alloc::collections::BTreeMap;
use core::{
    num::NonZeroU32,
    sync::atomic::{AtomicU32, Ordering},
};

use super::{HostTexture, Image, Storage, Texels, Texture, checked_size};
use crate::{Error, TextureKind};

/// Shared by all renderers, so that none mistakes another's handle for its own.
static LAST_ID: AtomicU32 = AtomicU32::new(0);

fn next_id() -> Result<NonZeroU32, Error> {
    LAST_ID
        .fetch_update(Ordering::Relaxed, Ordering::Relaxed, |last| last.checked_add(1))
        .map(|last| NonZeroU32::MIN.saturating_add(last))
        .map_err(|last| Error::TooLarge {
            what: "textures in one run",
            requested: u64::from(last) + 1,
            limit: last.into(),
        })
}

/// Hands out [`Texture`] handles for a back end's own textures, of type `T`.
#[derive(Debug)]
pub struct TextureTable<T> {
    textures: BTreeMap<NonZeroU32, T>,
}

impl<T> Default for TextureTable<T> {
    fn default() -> Self {
        Self { textures: BTreeMap::new() }
    }
}

impl<T> TextureTable<T> {
    /// Checks `image`, has `upload` make a texture of its texels, and names that.
    ///
    /// # Errors
    ///
    /// If the image is malformed, a side is longer than `max_side`, or `upload` fails.
    pub fn insert(
        &mut self,
        image: &Image<'_>,
        max_side: u32,
        upload: impl FnOnce(Texels) -> Result<T, Error>,
    ) -> Result<Texture, Error> {
        let (size, id) = (image.checked_size(max_side)?, next_id()?);
        self.textures.insert(id, upload(image.texels(size))?);
        let (size, storage) = (size.map(|side| side as u16), Storage::Own(image.color_space));
        Ok(Texture {
            id,
            size,
            kind: image.kind,
            storage,
            mipmaps: image.mipmaps,
            has_holes: image.has_holes(),
        })
    }

    /// Names a texture that the host owns.
    ///
    /// # Errors
    ///
    /// If its size is malformed or past the limit.
    pub fn import(&mut self, texture: T, description: &HostTexture) -> Result<Texture, Error> {
        let &HostTexture { size, kind, encoding, alpha, mipmaps } = description;
        let (size, id) = (checked_size(size, alpha, u32::MAX)?, next_id()?);
        self.textures.insert(id, texture);
        let (size, storage) = (size.map(|side| side as u16), Storage::Host(encoding, alpha));
        Ok(Texture { id, size, kind, storage, mipmaps, has_holes: kind == TextureKind::NormalMap })
    }

    /// The texture with this handle, unless it is stale.
    pub fn get(&self, texture: Texture) -> Option<&T> {
        self.textures.get(&texture.id)
    }

    /// Takes a texture out, after which its handle is stale.
    pub fn remove(&mut self, texture: Texture) -> Option<T> {
        self.textures.remove(&texture.id)
    }

    /// All the textures.
    pub fn iter(&self) -> impl Iterator<Item = &T> {
        self.textures.values()
    }
}
