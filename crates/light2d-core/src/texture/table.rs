//! A renderer's textures, by handle.

use core::{
    num::NonZeroU32,
    sync::atomic::{AtomicU32, Ordering},
};

use super::{
    HostTexture, Image, Patch, Storage, Texels, Texture, check_region, checked_size,
    mipmap::is_hole,
};
use crate::{Error, Item, Problem, TextureKind, id_map::IdMap, limits::MAX_SIDE};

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
    textures: IdMap<NonZeroU32, T>,
    /// The mipmaps of those that were made with `keep_copy`.
    copies: IdMap<NonZeroU32, Texels>,
}

impl<T> Default for TextureTable<T> {
    fn default() -> Self {
        Self { textures: IdMap::new(), copies: IdMap::new() }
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
        let texels = image.texels(size);
        let copy = (image.keep_copy && image.mipmaps).then(|| texels.clone());
        self.textures.insert(id, upload(texels)?);
        if let Some(copy) = copy {
            self.copies.insert(id, copy);
        }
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

    /// Checks that `image` can replace the part of a texture whose top left texel is at `origin`, and shows
    /// `upload` each patch that this takes.
    ///
    /// The image's own colour space and mipmaps play no part. If a normal map had no clear texels when it was
    /// made, those of the image count as flat.
    ///
    /// # Errors
    ///
    /// If the texture is stale or the host's, or the image is malformed, of another kind or not inside it. Also
    /// if it has mipmaps, was made without [`keep_copy`](Image::keep_copy), and is not replaced whole.
    pub fn update(
        &mut self,
        texture: Texture,
        origin: [u32; 2],
        image: &Image<'_>,
        mut upload: impl FnMut(&mut T, &Patch),
    ) -> Result<(), Error> {
        let blame = |problem: Problem| Error::from(problem.of(Item::Image));
        let own = self.textures.get_mut(texture.id).ok_or(blame(Problem::StaleTexture))?;
        let Storage::Own(color_space) = texture.storage else {
            return Err(blame(Problem::HostsTexture));
        };
        let size = image.checked_size(MAX_SIDE)?;
        texture.check("texture", image.kind, color_space).map_err(blame)?;
        check_region([origin[0], origin[1], size[0], size[1]], texture.size()).map_err(blame)?;
        let copy = self.copies.get_mut(texture.id);
        if texture.mipmaps && copy.is_none() && size != texture.size() {
            return Err(blame(Problem::NoCopy));
        }

        let Texels { mut levels, is_srgb } =
            Image { color_space, mipmaps: false, ..*image }.texels(size);
        let mut base = levels.swap_remove(0);
        if texture.kind == TextureKind::NormalMap && !texture.has_holes {
            base.texels.iter_mut().filter(|it| is_hole(it)).for_each(|it| *it = [128, 128, 255, 0]);
        }
        match copy {
            Some(copy) => {
                copy.update(Patch { level: 0, origin, texels: base }, texture.has_holes, |it| {
                    upload(own, it)
                })
            }
            None => {
                let levels = Texels::new(base, is_srgb, texture.mipmaps, texture.has_holes).levels;
                (0..)
                    .zip(levels)
                    .for_each(|(level, texels)| upload(own, &Patch { level, origin, texels }));
            }
        }
        Ok(())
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
        self.textures.get(texture.id)
    }

    /// Takes a texture out, after which its handle is stale.
    pub fn remove(&mut self, texture: Texture) -> Option<T> {
        self.copies.remove(texture.id);
        self.textures.remove(texture.id)
    }

    /// All the textures.
    pub fn iter(&self) -> impl Iterator<Item = &T> {
        self.textures.values()
    }
}
