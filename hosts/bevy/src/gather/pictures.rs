//! What the library makes from an image's pixels: cookies, cutouts, traced outlines and baked light.

use std::hash::Hash;

use bevy::{
    ecs::system::SystemParam,
    platform::collections::{HashMap, HashSet},
    prelude::*,
    render::render_resource::TextureFormat,
    sprite::Anchor,
};

use crate::{Mirror, warnings::cause};

/// A value, or none while its image is loading, or why it cannot be made.
type Made<T> = Result<Option<T>, String>;

/// What has been made of each image, by some further key.
struct Cache<K, T>(HashMap<AssetId<Image>, HashMap<K, Result<T, String>>>);

impl<K, T> Default for Cache<K, T> {
    fn default() -> Self {
        Self(default())
    }
}

impl<K: Eq + Hash, T: Clone> Cache<K, T> {
    fn get(
        &mut self,
        (id, key): (AssetId<Image>, K),
        images: &Assets<Image>,
        make: impl FnOnce(&light2d::Image<'_>) -> Result<T, light2d::Error>,
    ) -> Made<T> {
        let Some(image) = images.get(id) else { return Ok(None) };
        let made = self.0.entry(id).or_default().entry(key).or_insert_with(|| {
            let rgba = TextureFormat::Rgba8UnormSrgb;
            let converted = (image.texture_descriptor.format.add_srgb_suffix() != rgba)
                .then(|| image.convert(rgba));
            let readable = converted
                .as_ref()
                .map_or(Some(image), Option::as_ref)
                .ok_or("its image is in a format that cannot be read")?;
            let bytes =
                readable.data.as_deref().ok_or("its image has no pixels in the main world")?;
            // Any mipmaps follow the first level.
            let first_level =
                &bytes[..bytes.len().min(4 * image.size().element_product() as usize)];
            make(&light2d::Image::color(image.size(), first_level)).map_err(cause)
        });
        made.clone().map(Some)
    }
}

#[derive(Resource, Default)]
pub(crate) struct Pictures {
    cookies: Cache<(), light2d::Cookie>,
    baked: Cache<bool, light2d::BakedLight>,
    cutouts: Cache<[u32; 4], light2d::Cutout>,
    traced: Cache<([u32; 4], [u32; 2]), light2d::Occluder>,
    /// The images that have been loaded or changed since the last frame.
    pub changed: HashSet<AssetId<Image>>,
}

impl Pictures {
    pub fn cookie(
        &mut self,
        cookie: &crate::Cookie,
        images: &Assets<Image>,
    ) -> Made<light2d::Cookie> {
        let mut made = self.cookies.get((cookie.image.id(), ()), images, light2d::Cookie::new)?;
        if let Some(made) = &mut made {
            (made.size, made.anchor, made.filter) =
                (cookie.size.to_core(), in_picture(cookie.anchor), cookie.filter.to_core());
        }
        Ok(made)
    }

    pub fn baked_light(
        &mut self,
        baked: &crate::BakedLight,
        images: &Assets<Image>,
    ) -> Made<light2d::BakedLight> {
        let read = |image: &light2d::Image<'_>| {
            let new = if baked.directional {
                light2d::BakedLight::directional
            } else {
                light2d::BakedLight::new
            };
            new(image, [0.0; 2], [1.0; 2])
        };
        let mut made = self.baked.get((baked.image.id(), baked.directional), images, read)?;
        if let Some(made) = &mut made {
            (made.position, made.size) =
                ([baked.rect.min.x, baked.rect.max.y], [baked.rect.width(), -baked.rect.height()]);
            (made.intensity, made.layers) = (baked.intensity, baked.layers);
        }
        Ok(made)
    }

    pub fn cutout(
        &mut self,
        image: AssetId<Image>,
        region: [u32; 4],
        images: &Assets<Image>,
    ) -> Made<light2d::Cutout> {
        self.cutouts.get((image, region), images, |it| {
            light2d::Cutout::of_frame(it, light2d::AtlasFrame::new(region))
        })
    }

    pub fn traced(
        &mut self,
        image: AssetId<Image>,
        trace: light2d::Trace,
        images: &Assets<Image>,
    ) -> Made<light2d::Occluder> {
        let key = (
            trace.region.unwrap_or_default(),
            [trace.threshold, trace.tolerance].map(f32::to_bits),
        );
        self.traced.get((image, key), images, |it| light2d::Occluder::traced(it, &trace))
    }
}

pub(super) fn forget_changed(
    mut pictures: ResMut<Pictures>,
    mut events: MessageReader<AssetEvent<Image>>,
) {
    pictures.changed.clear();
    for event in events.read() {
        if let AssetEvent::Added { id } | AssetEvent::Modified { id } | AssetEvent::Removed { id } =
            event
        {
            pictures.cookies.0.remove(id);
            pictures.baked.0.remove(id);
            pictures.cutouts.0.remove(id);
            pictures.traced.0.remove(id);
            pictures.changed.insert(*id);
        }
    }
}

/// An anchor of Bevy's as one of the library's, which counts from the top left corner.
fn in_picture(anchor: Vec2) -> [f32; 2] {
    [0.5 + anchor.x, 0.5 - anchor.y]
}

/// Finds where sprites lie.
#[derive(SystemParam)]
pub(crate) struct Outlines<'w> {
    pub images: Res<'w, Assets<Image>>,
    layouts: Res<'w, Assets<TextureAtlasLayout>>,
}

impl Outlines<'_> {
    /// The region of its image that a sprite shows, and the library's sprite that covers the same rectangle around its
    /// entity's origin. There is none while the image is loading.
    pub fn of(&self, sprite: &Sprite, anchor: &Anchor) -> Option<([u32; 4], light2d::Sprite)> {
        let in_atlas =
            sprite.texture_atlas.as_ref().and_then(|atlas| atlas.texture_rect(&self.layouts));
        let whole = in_atlas.or_else(|| {
            Some(URect::from_corners(UVec2::ZERO, self.images.get(&sprite.image)?.size()))
        })?;
        let rect = sprite.rect.map_or(whole, |part| {
            URect::from_corners(whole.min + part.min.as_uvec2(), whole.min + part.max.as_uvec2())
        });
        let outline = light2d::Sprite::new(light2d::Material::new(), [0.0; 2])
            .with_size(sprite.custom_size.unwrap_or(rect.size().as_vec2()))
            .with_anchor(in_picture(anchor.as_vec()))
            .with_flip_x(sprite.flip_x)
            .with_flip_y(sprite.flip_y)
            .with_color(sprite.color.to_core());
        Some(([rect.min.x, rect.min.y, rect.width(), rect.height()], outline))
    }
}
