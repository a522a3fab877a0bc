//! Gathers a file's sprites into the fewest calls of a canvas.

use anyhow::{Result, bail};
use light2d_core::{Canvas, Color, Instance, Item, RetainedMesh, Sprite, TileLayer};

use crate::{format, sprites::Shape};

/// What a scene draws with one call.
#[derive(Debug)]
pub(crate) enum Batch {
    /// Sprites that follow each other, and differ only as instances can.
    Sprites(Sprite, Vec<Instance>),
    Mesh(RetainedMesh),
    /// A layer, and the sprites that are sorted among its tiles.
    Tiles(TileLayer, Vec<Sprite>),
}

impl Batch {
    pub fn gather(shapes: Vec<Shape>, files: &[format::Sprite]) -> Result<Vec<Self>> {
        let mut batches = Vec::new();
        for (index, (shape, file)) in shapes.into_iter().zip(files).enumerate() {
            match (shape, batches.last_mut()) {
                (Shape::Sprite(sprite), Some(Self::Tiles(_, sorted))) if file.among_tiles => {
                    sorted.push(sprite)
                }
                _ if file.among_tiles => {
                    bail!(
                        "sprites[{index}]: `among_tiles` is for a plain sprite that follows a layer of `tiles`, or another such sprite"
                    )
                }
                (Shape::Sprite(sprite), _) => Self::add_sprite(&mut batches, sprite),
                (Shape::Mesh(mesh), _) => batches.push(Self::Mesh(mesh)),
                (Shape::Tiles(layer), _) => batches.push(Self::Tiles(layer, Vec::new())),
            }
        }
        Ok(batches)
    }

    /// Adds a sprite to the last batch if it can join that, and else to a new one.
    pub fn add_sprite(batches: &mut Vec<Self>, sprite: Sprite) {
        let instance =
            Instance::new(sprite.position).with_rotation(sprite.rotation).with_color(sprite.color);
        let shared = sprite.with_position([0.0; 2]).with_rotation(0.0).with_color(Color::WHITE);
        match batches.last_mut() {
            Some(Self::Sprites(last, instances)) if *last == shared => instances.push(instance),
            _ => batches.push(Self::Sprites(shared, vec![instance])),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>) {
        match self {
            Self::Sprites(sprite, instances) => canvas.instances(sprite, instances),
            Self::Mesh(mesh) => canvas.retained_mesh(mesh),
            Self::Tiles(layer, sprites) => canvas.tiles_and_sprites(layer, sprites),
        }
    }

    /// As `draw`, in a way that checks even what is out of view.
    pub fn check(&self, canvas: &mut Canvas<'_>) {
        let Self::Tiles(layer, sprites) = self else { return self.draw(canvas) };
        canvas.tiles(layer);
        canvas.sprites(sprites);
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
