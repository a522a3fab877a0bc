//! Layers of tiles

use light2d_core::{self as core, Features};

use super::{FrameObject, drawing::draw};
use crate::{
    objects::{Frame, TileLayer, TileSet, call, create, destroy},
    pointers::{In, Out},
    records::{
        Camera, Material, Mirror, Sprite, Sprites, TilePlacement, TileStep, UVec2, tile_from_core,
        tile_to_core,
    },
    status::{Failure, Result, Status, check_finite},
};

impl FrameObject {
    pub(crate) fn draw_tiles(&mut self, layer: &core::TileLayer, sprites: &[core::Sprite]) {
        let (set, space) = (layer.tile_set(), self.frame.color_space());
        let of_all = || {
            let (mut features, mut last) = (Features::default(), None);
            for sprite in (0..set.len()).filter_map(|it| set.get(it)).chain(sprites) {
                // The tiles of an atlas mostly differ only in their regions.
                let mut material = sprite.material;
                material.region =
                    material.region.and(last.and_then(|it: core::Material| it.region));
                if last != Some(material) {
                    features |= Features::of_material(&sprite.material, space);
                    last = Some(sprite.material);
                }
            }
            features
        };
        if self.limit.admits(of_all) {
            self.frame.canvas().tiles_and_sprites(layer, sprites);
        }
    }
}

/// The cells of a rectangle of a layer, row after row.
fn cells(
    layer: &core::TileLayer,
    [x, y, columns, rows]: [u32; 4],
) -> Result<impl Iterator<Item = [u32; 2]> + use<>> {
    let [width, height] = layer.size();
    if x.saturating_add(columns) > width || y.saturating_add(rows) > height {
        let message = format!(
            "{columns} by {rows} cells from [{x}, {y}] are not within a layer of {width} by {height}"
        );
        return Err(Failure::new(Status::Invalid, message));
    }
    Ok((y..y + rows).flat_map(move |row| (x..x + columns).map(move |column| [column, row])))
}

/// Makes a kind of tile of each sprite. Each is placed as if the origin were the middle of its cell's bottom edge.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_create_tile_set(
    sprites: In<Sprite>,
    count: usize,
    set: Out<TileSet>,
) -> Status {
    create(set, |objects| Ok(core::TileSet::new(Sprites::all(objects, sprites, count)?)?))
}

/// Cuts an atlas into kinds of tile, in reading order. It has a `margin` of texels around them all, and `spacing` between them.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_cut_tile_set(
    atlas: In<Material>,
    width: u32,
    height: u32,
    margin: u32,
    spacing: u32,
    set: Out<TileSet>,
) -> Status {
    create(set, |objects| {
        Ok(core::TileSet::from_spaced_atlas(
            atlas.get("atlas")?.to_core(objects)?,
            [width, height],
            margin,
            spacing,
        )?)
    })
}

/// Has one kind show others in turn. A layer keeps a copy of its set, so do this first.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_animate_tile(
    set: TileSet,
    tile: u32,
    steps: In<TileStep>,
    count: usize,
) -> Status {
    call(|objects| {
        Ok(objects
            .get_mut(set)?
            .animate(tile, steps.slice(count, "steps")?.iter().map(|it| (it.tile, it.seconds)))?)
    })
}

/// Destroys it.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_destroy_tile_set(set: TileSet) -> Status {
    destroy(set)
}

/// Makes a layer with no tiles in it.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_create_tile_layer(
    set: TileSet,
    columns: u32,
    rows: u32,
    layer: Out<TileLayer>,
) -> Status {
    create(layer, |objects| {
        Ok(core::TileLayer::new(&*objects.get(set)?, [columns, rows], [1.0; 2])?)
    })
}

/// Destroys it.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_destroy_tile_layer(layer: TileLayer) -> Status {
    destroy(layer)
}

/// Fills a rectangle of cells, row after row, unless the set lacks one of the kinds.
///
/// As in Tiled, 0 is no tile, and any other is the number of its kind plus 1, with bits such as `LIGHT2D_TILE_FLIP_X`.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_set_tiles(
    layer: TileLayer,
    column: u32,
    row: u32,
    columns: u32,
    rows: u32,
    tiles: In<u32>,
) -> Status {
    call(|objects| {
        let mut layer = objects.get_mut(layer)?;
        let cells = cells(&layer, [column, row, columns, rows])?;
        let tiles = tiles
            .slice(columns as usize * rows as usize, "tiles")?
            .iter()
            .map(|&it| tile_to_core(it));
        // The layer refuses a stray one, and so is shown that before any other is changed.
        let stray =
            tiles.clone().find(|it| it.number().is_some_and(|it| it >= layer.tile_set().len()));
        stray.into_iter().try_for_each(|it| layer.set([column, row], it))?;
        Ok(cells.zip(tiles).try_for_each(|(cell, tile)| layer.set(cell, tile))?)
    })
}

/// Reads such a rectangle.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_get_tiles(
    layer: TileLayer,
    column: u32,
    row: u32,
    columns: u32,
    rows: u32,
    tiles: Out<u32>,
) -> Status {
    call(|objects| {
        let layer = objects.get(layer)?;
        let cells = cells(&layer, [column, row, columns, rows])?;
        tiles.fill(
            columns as usize * rows as usize,
            "tiles",
            cells.map(|it| tile_from_core(layer.get(it))),
        )
    })
}

/// Says where and how a layer is drawn from now on. A new layer has cells of 1 by 1 at the origin.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_place_tiles(layer: TileLayer, placement: In<TilePlacement>) -> Status {
    call(|objects| placement.get("placement")?.place(&mut *objects.get_mut(layer)?))
}

/// Finds the cell of a layer that a point of the world is in. Outside the layer, both its numbers are `UINT32_MAX`.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_world_to_tile(
    layer: TileLayer,
    camera: In<Camera>,
    x: f32,
    y: f32,
    cell: Out<UVec2>,
) -> Status {
    call(|objects| {
        check_finite("the point", &[x, y])?;
        let found = objects.get(layer)?.world_to_tile([x, y], &camera.get("camera")?.to_core()?);
        cell.set(UVec2::from_core(&found.unwrap_or([u32::MAX; 2])), "cell")
    })
}

/// Draws a layer, with some figures that are sorted among its tiles by their feet.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_draw_tiles(
    frame: Frame,
    layer: TileLayer,
    sprites: In<Sprite>,
    count: usize,
) -> Status {
    draw(frame, &mut |object, objects| {
        object.draw_tiles(&*objects.get(layer)?, &Sprites::all(objects, sprites, count)?);
        Ok(())
    })
}
