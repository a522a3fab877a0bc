//! Marks normal maps and height maps as linear, since Bevy loads every image as sRGB unless it is told otherwise.

use bevy::{platform::collections::HashSet, prelude::*};

use crate::LitMaterial;

/// This runs before an image's changes are announced, so one that has just been loaded or reloaded never reaches the GPU
/// as sRGB.
pub(super) fn mark_as_linear(
    changed: Query<&LitMaterial, Changed<LitMaterial>>,
    (mut images, mut events): (ResMut<Assets<Image>>, MessageReader<AssetEvent<Image>>),
    mut maps: Local<HashSet<AssetId<Image>>>,
) {
    for event in events.read() {
        if let AssetEvent::Unused { id } = event {
            maps.remove(id);
        }
    }
    for material in &changed {
        let [normals, heights, ..] = material.maps();
        maps.extend(normals.into_iter().chain(heights));
    }
    for &id in maps.iter() {
        // One whose pixels have left for the GPU cannot be uploaded again. The renderer warns of it.
        if images
            .get(id)
            .is_some_and(|image| image.texture_descriptor.format.is_srgb() && image.data.is_some())
            && let Some(mut image) = images.get_mut(id)
        {
            let format = &mut image.texture_descriptor.format;
            *format = format.remove_srgb_suffix();
        }
    }
}
