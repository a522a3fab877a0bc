//! Gathers a file's sprites into the fewest calls of a canvas.

use anyhow::{Result, ensure};
use light2d_core::{Canvas, Color, Instance, Item, RetainedMesh, Sprite, TileLayer};

use crate::{format, omit::is_shown, sprites::Shape};

/// What is wrong with a sprite that has nothing to be sorted among.
pub const MISPLACED_AMONG_TILES: &str =
    "`among_tiles` is for a plain sprite that follows a layer of `tiles`, or another such sprite";

/// What a scene draws with one call. Only adapters have a use for it.
#[derive(Debug)]
pub enum Batch {
    /// Sprites that follow each other, and differ only as instances can.
    Sprites(Sprite, Vec<Instance>),
    /// A mesh.
    Mesh(RetainedMesh),
    /// A layer, and the sprites that are sorted among its tiles.
    Tiles(TileLayer, Vec<Sprite>),
}

impl Batch {
    pub(crate) fn gather(shapes: Vec<Shape>, files: &[format::Sprite]) -> Result<Vec<Self>> {
        let (mut batches, mut last_layer) = (Vec::new(), None);
        for (index, (shape, file)) in shapes.into_iter().zip(files).enumerate() {
            ensure!(
                !file.among_tiles || (last_layer.is_some() && matches!(shape, Shape::Sprite(_))),
                "sprites[{index}]: {MISPLACED_AMONG_TILES}"
            );
            if !file.among_tiles {
                last_layer = file.tiles.as_ref().map(|_| file);
            }
            let is_sorted = last_layer.is_some_and(|layer| is_shown(layer.hidden));
            match (shape, batches.last_mut()) {
                _ if !is_shown(file.hidden) => {}
                (Shape::Sprite(sprite), Some(Self::Tiles(_, sorted))) if is_sorted => {
                    sorted.push(sprite)
                }
                (Shape::Sprite(sprite), _) => Self::add_sprite(&mut batches, sprite),
                (Shape::Mesh(mesh), _) => batches.push(Self::Mesh(mesh)),
                (Shape::Tiles(layer), _) => batches.push(Self::Tiles(layer, Vec::new())),
            }
        }
        Ok(batches)
    }

    /// Adds a sprite to the last batch if it can join that, and else to a new one.
    pub(crate) fn add_sprite(batches: &mut Vec<Self>, sprite: Sprite) {
        let instance =
            Instance::new(sprite.position).with_rotation(sprite.rotation).with_color(sprite.color);
        let shared = sprite.with_position([0.0; 2]).with_rotation(0.0).with_color(Color::WHITE);
        match batches.last_mut() {
            Some(Self::Sprites(last, instances)) if *last == shared => instances.push(instance),
            _ => batches.push(Self::Sprites(shared, vec![instance])),
        }
    }

    /// Makes that call.
    pub fn draw(&self, canvas: &mut Canvas<'_>) {
        match self {
            Self::Sprites(sprite, instances) => canvas.instances(sprite, instances),
            Self::Mesh(mesh) => canvas.retained_mesh(mesh),
            Self::Tiles(layer, sprites) => canvas.tiles_and_sprites(layer, sprites),
        }
    }
}

/// The entry of a file's `sprites` that the library means by an item, and its index. It counts each kind apart.
pub(crate) fn entry_of(item: Item, files: &[format::Sprite]) -> Option<(usize, &format::Sprite)> {
    let (number, is_of_kind): (_, fn(&format::Sprite) -> bool) = match item {
        Item::Sprite(number) => (number, |it| it.mesh.is_none() && it.tiles.is_none()),
        Item::Mesh(number) => (number, |it| it.mesh.is_some()),
        Item::TileLayer(number) => (number, |it| it.tiles.is_some()),
        Item::Silhouette(number) => (number, |it| it.silhouette),
        _ => return None,
    };
    files.iter().enumerate().filter(|(_, it)| is_of_kind(it)).nth(number)
}
