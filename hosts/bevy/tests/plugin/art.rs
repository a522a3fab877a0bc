//! Images and entities of each kind that the plugin lights.

use bevy::{
    image::ImageSampler,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
    sprite_render::{AlphaMode2d, TileData, TileOrientation, TilemapChunk, TilemapChunkTileData},
};
use bevy_ecs_tilemap::prelude::*;

use crate::game::Game;

/// An atlas is two tiles of this side, one above the other.
pub const TILE: u32 = 16;
pub const ATLAS: [u32; 2] = [TILE, 2 * TILE];

pub fn paint(texel: impl Fn(u32, u32) -> [u8; 4]) -> Vec<u8> {
    (0..ATLAS[1])
        .flat_map(|y| (0..ATLAS[0]).map(move |x| (x, y)))
        .flat_map(|(x, y)| texel(x, y))
        .collect()
}

/// No flip or turn leaves a tile of it the same. Its second tile is see-through in parts.
pub fn colors() -> Vec<u8> {
    paint(|x, y| {
        [
            120 + 8 * x as u8,
            250 - 4 * y as u8,
            if x < 5 { 90 } else { 220 },
            if y < TILE { 255 } else { [255, 130, 0, 255][x as usize / 4] },
        ]
    })
}

/// A dome, off the middle of each tile.
pub fn normals() -> Vec<u8> {
    paint(|x, y| {
        let normal = Vec3::new(x as f32 - 4.0, 10.0 - (y % TILE) as f32, 8.0).normalize();
        (normal * 127.5 + 128.0).extend(255.0).to_array().map(|it| it as u8)
    })
}

/// Sparks on black.
pub fn sparks() -> Vec<u8> {
    paint(|x, y| if (x + 2 * y) % 7 == 0 { [200, 120, 40, 255] } else { [0, 0, 0, 255] })
}

/// As Bevy would load it: in sRGB, whatever it holds.
pub fn image(texels: Vec<u8>) -> Image {
    let size = Extent3d { width: ATLAS[0], height: ATLAS[1], ..default() };
    Image {
        sampler: ImageSampler::nearest(),
        ..Image::new(size, TextureDimension::D2, texels, TextureFormat::Rgba8UnormSrgb, default())
    }
}

pub fn array_image(texels: Vec<u8>) -> Image {
    let mut image = image(texels);
    image.reinterpret_stacked_2d_as_array(2).unwrap();
    image
}

/// The flips along x, along y and of the diagonal that the tile at an index has. There are eight.
pub fn flips(index: u32) -> [bool; 3] {
    [1, 2, 4].map(|bit| index & bit != 0)
}

/// A chunk of 4 × 2 tiles in all eight flips, around its entity's origin.
pub fn chunk(game: &mut Game, alpha_mode: AlphaMode2d) -> impl Bundle + use<> {
    let tile = |index| {
        let [x, y, diagonal] = flips(index);
        Some(TileData {
            orientation: TileOrientation::from_bools(x, y, diagonal),
            ..TileData::from_tileset_index(u16::from(index == 5))
        })
    };
    let tileset = game.add(array_image(colors()));
    (
        TilemapChunk {
            chunk_size: UVec2::new(4, 2),
            tile_display_size: UVec2::splat(TILE),
            tileset,
            alpha_mode,
        },
        TilemapChunkTileData((0..8).map(tile).collect()),
    )
}

/// The same tiles in a map of `bevy_ecs_tilemap`'s.
pub fn spawn_tilemap(game: &mut Game, transform: Transform) -> Entity {
    let (map, size) = (game.spawn(()), TilemapSize::new(4, 2));
    let mut storage = TileStorage::empty(size);
    for index in 0..8 {
        let (position, [x, y, d]) = (TilePos::new(index % 4, index / 4), flips(index));
        let texture_index = TileTextureIndex(u32::from(index == 5));
        storage.set(
            &position,
            game.spawn(TileBundle {
                position,
                texture_index,
                tilemap_id: TilemapId(map),
                flip: TileFlip { x, y, d },
                ..default()
            }),
        );
    }
    let (texture, tile_size) =
        (TilemapTexture::Single(game.add(image(colors()))), TilemapTileSize::new(16.0, 16.0));
    let bundle = TilemapBundle {
        grid_size: tile_size.into(),
        size,
        storage,
        texture,
        tile_size,
        transform,
        anchor: TilemapAnchor::Center,
        ..default()
    };
    game.entity(map).insert(bundle).id()
}

pub fn with_tilemaps(app: &mut App) {
    app.add_plugins(TilemapPlugin).insert_resource(ClearColor(Color::BLACK));
}

pub fn floor() -> impl Bundle {
    (Sprite::from_color(Color::WHITE, Vec2::splat(1000.0)), Transform::from_xyz(0.0, 0.0, -10.0))
}
