//! Makes the layers and the sprites of a level.

use std::collections::HashMap;

use anyhow::{Context, Result};
use glam::{DAffine2, DMat2, DVec2, DVec4};
use light2d_core::{
    Camera, Color, ColorSpace, Frame, Material, Silhouette, Sprite, Tile, TileLayer, TileSet,
};
use light2d_level::{Cells, Content, Layer, Level, Picture};

use super::{
    art::{Art, Drawing},
    placing::rectangle_in_cell,
};
use crate::{
    batches::Batch,
    blame::bare,
    format,
    images::Loader,
    limits::{Budget, MAX_KINDS, MAX_OUTLINED},
    load::Setting,
    sprites::Shape,
};

/// An image that repeats is laid so many pixels past the level on each side.
const REPEATED_MARGIN: f64 = 4096.0;

/// Makes the batches of a level's layers in turn.
pub(super) struct Painter<'a> {
    level: &'a Level,
    art: &'a Art,
    setting: &'a Setting,
    materials: Vec<Material>,
    /// By their palette, their blend, and the bits of their cell's size and axes.
    sets: HashMap<(usize, light2d_core::Blend, [u64; 6]), TileSet>,
    kinds: Budget,
    repeated: Budget,
    outlined: Budget,
    frame: Frame,
    pub batches: Vec<Batch>,
    pub silhouettes: Vec<Silhouette>,
}

impl<'a> Painter<'a> {
    pub fn new(
        level: &'a Level,
        art: &'a Art,
        setting: &'a Setting,
        loader: &mut Loader<'_>,
    ) -> Result<Self> {
        let material = |(file, place): &(format::Sprite, String)| {
            let mut material =
                setting.textured_material(file, loader).with_context(|| place.clone())?;
            material.upright = file.upright.as_ref().map(|it| setting.upright(it, true));
            anyhow::Ok(material)
        };
        Ok(Self {
            level,
            art,
            setting,
            materials: art.materials.iter().map(material).collect::<Result<_>>()?,
            sets: HashMap::new(),
            kinds: Budget::new("kinds of tile in its layers", 2 * MAX_KINDS),
            repeated: Budget::new("copies of images that repeat", 1 << 24),
            outlined: Budget::new("texels of silhouettes", MAX_OUTLINED),
            frame: Frame::new(),
            batches: Vec::new(),
            silhouettes: Vec::new(),
        })
    }

    /// Adds the batches of one layer. With no `parallax` it stays in its place.
    pub fn paint(
        &mut self,
        layer: &Layer,
        drawing: &Drawing,
        parallax: DVec2,
        loader: &mut Loader<'_>,
    ) -> Result<()> {
        match (&layer.content, drawing) {
            (Content::Cells(cells), &Drawing::Cells(palette)) => {
                let set = self.tile_set(palette, cells, layer, loader)?;
                let mut tiles = TileLayer::new(&set, cells.size, cells.cell.as_vec2())
                    .map_err(bare)?
                    .with_grid(cells.grid);
                tiles.set_all(&cells.tiles).map_err(bare)?;
                self.add_tiles(
                    tiles.with_color(self.tint(layer.color)),
                    layer,
                    parallax,
                    cells.to_layer,
                )?;
            }
            (Content::Objects(objects), Drawing::Pictures(shown)) => {
                for (object, materials) in shown.iter().map(|it| (&objects[it.0], &it.1)) {
                    let Some(picture) = &object.picture else { continue };
                    let painted = self.picture(picture, materials, (layer, parallax), loader);
                    painted.map_err(|error| {
                        if object.place.is_empty() {
                            error
                        } else {
                            error.context(object.place.clone())
                        }
                    })?;
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// A kind's picture at one unit for each texel, standing on the middle of its bottom edge.
    fn sprite(&self, kind: usize, material: usize, layer: &Layer) -> Sprite {
        let (kind, mut material) =
            (&self.level.kinds[kind], self.materials[material].with_blend(layer.blend));
        let color =
            kind.color.map_or(Color::WHITE, |it| Color::from_srgba8(it, self.setting.color_space));
        material.region = material.texture.map(|_| kind.region);
        let size =
            if kind.image.is_some() || kind.color.is_some() { kind.size() } else { DVec2::ZERO };
        Sprite::new(material, [0.0; 2])
            .with_anchor([0.5, 1.0])
            .with_size(size.as_vec2())
            .with_color(color)
    }

    /// A level's tiles keep their numbers in every set.
    fn tile_set(
        &mut self,
        palette: usize,
        cells: &Cells,
        layer: &Layer,
        loader: &mut Loader<'_>,
    ) -> Result<TileSet> {
        let DMat2 { x_axis, y_axis } = cells.to_layer.matrix2;
        let key = (
            palette,
            layer.blend,
            [cells.cell.x, cells.cell.y, x_axis.x, x_axis.y, y_axis.x, y_axis.y].map(f64::to_bits),
        );
        if let Some(known) = self.sets.get(&key) {
            return Ok(known.clone());
        }
        let (palette, mut set) = (&self.art.palettes[palette], TileSet::new([])?);
        self.kinds.spend(palette.len() as u64)?;
        // The layer shears or mirrors its grid, and this undoes that for the pictures.
        let upright =
            DAffine2::from_mat2(cells.to_layer.matrix2.inverse()).as_affine2().to_cols_array();
        for (number, (kind, material)) in self.level.kinds.iter().zip(palette).enumerate() {
            let Some(material) = *material else {
                set.push(Sprite::new(Material::new(), [0.0; 2]).with_size([0.0; 2]))?;
                continue;
            };
            let [corner, size] = rectangle_in_cell(self.level, kind, cells.cell);
            // A tile that is transposed keeps its bottom left corner, and one that is turned its middle.
            let anchor = if kind.turn == 0.0 { DVec2::Y } else { DVec2::splat(0.5) };
            let mut sprite = self
                .sprite(number, material, layer)
                .with_anchor(anchor.as_vec2())
                .with_transform(upright)
                .with_rotation(kind.turn as f32);
            sprite.position =
                (cells.to_picture() + corner + (anchor - DVec2::Y) * size).as_vec2().into();
            sprite.size =
                sprite.size.map(|it| if it == [0.0; 2] { it } else { size.as_vec2().into() });
            if let Some(upright) = &mut sprite.material.upright {
                upright.corner += ((0.5 - anchor.x) * size.x) as f32;
                upright.foot += ((1.0 - anchor.y) * size.y) as f32;
            }
            let (file, place) = &self.art.materials[material];
            let number = set.push(sprite).map_err(bare).with_context(|| place.clone())?;
            if let Some(path) = &file.texture {
                loader.mark_if_opaque((&mut set, number), path, self.setting.art_usage(file))?;
            }
        }
        for (number, kind) in (0..)
            .zip(&self.level.kinds[..palette.len()])
            .filter(|it| palette[it.0 as usize].is_some())
        {
            set.animate(number, kind.animation.iter().copied()).map_err(bare)?;
        }
        Ok(self.sets.entry(key).or_insert(set).clone())
    }

    fn picture(
        &mut self,
        picture: &Picture,
        materials: &[usize],
        (layer, parallax): (&Layer, DVec2),
        loader: &mut Loader<'_>,
    ) -> Result<()> {
        let Some(number) = picture.tile.number() else { return Ok(()) };
        let kind = &self.level.kinds[number as usize];
        let (tint, size) =
            (self.tint(layer.color * DVec4::ONE.with_w(picture.opacity)), kind.size());
        let shown = [number].into_iter().chain(kind.animation.iter().map(|it| it.0)).zip(materials);
        let sprites = shown.map(|(kind, &material)| {
            let sprite = self.sprite(kind as usize, material, layer).with_size(size.as_vec2());
            sprite.with_flip_x(picture.tile.flip_x()).with_flip_y(picture.tile.flip_y())
        });
        let mut set = TileSet::new(sprites).map_err(bare)?;
        let Some(&first) = set.get(0).filter(|_| size.min_element() > 0.0) else { return Ok(()) };

        let to_level = layer.to_level
            * picture.to_layer
            * DAffine2::from_translation(size * DVec2::new(0.5, 1.0));
        let mut sprite = first.with_color(
            (glam::Vec4::from(<[f32; 4]>::from(first.color))
                * glam::Vec4::from(<[f32; 4]>::from(tint)))
            .to_array(),
        );
        // Pictures that are only moved can share a batch. The editors keep them sharp, on whole pixels.
        if to_level.matrix2 == DMat2::IDENTITY {
            let corner = ((layer.to_level * picture.to_layer).translation + 0.5).floor();
            sprite.position = self.setting.point(corner + size * DVec2::new(0.5, 1.0));
        } else {
            sprite.transform = self.setting.transform(to_level);
        }
        TileSet::new([sprite]).map_err(bare)?;
        let file = &self.art.materials[materials[0]].0;
        if file.silhouette {
            self.silhouettes.push(self.setting.silhouette(
                (file, &Shape::Sprite(sprite)),
                loader,
                &mut self.outlined,
            )?);
        }
        if parallax == DVec2::ONE && set.len() == 1 && picture.repeats == [false; 2] {
            Batch::add_sprite(&mut self.batches, sprite);
            return Ok(());
        }

        // Only a layer of tiles can scroll apart, repeat or animate. So the picture is the one tile of a layer.
        self.kinds.spend(set.len().into())?;
        set.animate(0, (1..).zip(kind.animation.iter().map(|it| it.1))).map_err(bare)?;
        let [first, end] = self.copies(picture, layer, parallax, size);
        self.repeated.spend((end - first).element_product() as u64)?;
        let mut tiles =
            TileLayer::new(&set, (end - first).as_uvec2(), size.as_vec2()).map_err(bare)?;
        tiles.fill(|_, _| Tile::new(0)).map_err(bare)?;
        self.add_tiles(
            tiles.with_color(tint),
            layer,
            parallax,
            picture.to_layer * DAffine2::from_translation(first * size),
        )?;
        Ok(())
    }

    /// The first copy of a picture along each axis, and the one past the last, which fill any view from within the level.
    fn copies(&self, picture: &Picture, layer: &Layer, parallax: DVec2, size: DVec2) -> [DVec2; 2] {
        let [one, other] = self.level.bounds.map(|center| {
            center
                - (center - layer.parallax_origin) * (1.0 - parallax)
                - layer.to_level.translation
        });
        let margin = DVec2::splat(REPEATED_MARGIN).min(size * 512.0);
        let (first, end) =
            (((one.min(other) - margin) / size).floor(), ((one.max(other) + margin) / size).ceil());
        [
            DVec2::select(picture.repeats.into(), first, DVec2::ZERO),
            DVec2::select(picture.repeats.into(), end, DVec2::ONE),
        ]
    }

    /// Refuses a layer that a frame would skip.
    fn add_tiles(
        &mut self,
        tiles: TileLayer,
        layer: &Layer,
        parallax: DVec2,
        to_layer: DAffine2,
    ) -> Result<()> {
        // The library's layers are in their places when the camera is on the scene's origin.
        let scrolled = DAffine2::from_translation(
            (self.setting.origin - layer.parallax_origin) * (1.0 - parallax),
        );
        let tiles = tiles
            .with_parallax(parallax.as_vec2())
            .with_transform(self.setting.transform(scrolled * layer.to_level * to_layer));
        // A view with no pixels has it checked, and nothing drawn.
        self.frame.begin(&Camera::new([0, 0]), self.setting.color_space)?;
        self.frame.canvas().tiles(&tiles);
        if let Some(invalid) = self.frame.skipped().first() {
            return Err(invalid.problem.into());
        }
        self.batches.push(Batch::Tiles(tiles, Vec::new()));
        Ok(())
    }

    fn tint(&self, srgb: DVec4) -> Color {
        let gamma = Color::from(srgb.as_vec4().to_array());
        match self.setting.color_space {
            ColorSpace::Gamma => gamma,
            space => {
                Color::from_srgba8(gamma.to_srgba8(ColorSpace::Gamma), space).with_alpha(gamma.a)
            }
        }
    }
}
