//! The material of one of a file's sprites.

use anyhow::{Context, Result};
use light2d_core::{AtlasFrame, Color, ColorSpace, HeightMap, Material, Repeat, TextureKind};
use light2d_normals::Generator;

use crate::{
    format::{self, Cut},
    images::{Loader, Usage},
    load::Setting,
    values::{ImagePath, Switched},
};

impl Setting {
    pub(crate) fn textured_material(
        &self,
        file: &format::Sprite,
        loader: &mut Loader<'_>,
    ) -> Result<Material> {
        let mut map = |key: &'static str, path: Option<&ImagePath>, usage| {
            path.map(|path| loader.texture(path, usage)).transpose().context(key)
        };
        let colors = Usage { mipmaps: file.mipmaps, ..Usage::color(self.color_space) };
        let art = Usage { mipmaps: file.mipmaps, ..self.art_usage(file) };
        let [normals, heights] =
            [TextureKind::NormalMap, TextureKind::HeightMap].map(|kind| Usage { kind, ..colors });
        let mut material = self.material(file);
        material.texture = map("texture", file.texture.as_ref(), art)?;
        material.normal_map = map("normal_map", file.normal_map.as_ref(), normals)?;
        material.specular_map = map("specular_map", file.specular_map.as_ref(), colors)?;
        material.emissive_map = map("emissive_map", file.emissive_map.as_ref(), colors)?;
        if let Some(file) = &file.height_map {
            material.height_map = map("height_map", Some(&file.texture), heights)?.map(|texture| {
                HeightMap::new(texture, file.scale).with_three_quarter(file.three_quarter)
            });
        }
        match (&file.normal_map, &file.texture, file.generate_normals) {
            (Some(path), ..) if file.guesses_green && file.normal_green.is_none() => {
                material.normal_green = loader.green(path)?
            }
            (None, Some(path), Some(Switched(Some(settings)))) => {
                let mut generator = Generator::new();
                set_given!(generator, settings; width, max_width, detail, invert);
                let tiles = file.tiles.as_ref().filter(|_| file.region.is_none());
                let cut = tiles
                    .map(|it| Cut::Tiles(it.tile_size.map(u32::from), it.margin.0, it.spacing.0));
                let normals = loader.generated_normals(
                    path,
                    art,
                    generator,
                    cut.as_ref().unwrap_or(&file.cut),
                );
                material.normal_map = Some(normals.context("generate_normals")?);
                // Its green points to the first row, which a flipped texture has at the bottom.
                material.normal_green = if file.flip_texture {
                    light2d_core::Green::Down
                } else {
                    light2d_core::Green::Up
                };
            }
            _ => {}
        }
        if file.turn.is_some() || file.trim.is_some() {
            let mut frame =
                AtlasFrame::new(material.region.context("`turn` and `trim` need a `region`")?);
            set_given!(frame, file; turn);
            let trimmed = |trim: &format::Trim| {
                frame.with_trim(trim.offset.map(u32::from), trim.size.map(u32::from))
            };
            material.frame = Some(file.trim.as_ref().map_or(frame, trimmed));
        }
        Ok(material)
    }

    /// How a sprite's texture is read, but for mipmaps.
    pub(crate) fn art_usage(&self, file: &format::Sprite) -> Usage {
        let bytes = file
            .transparent_color
            .map(|it| it.in_space(ColorSpace::Gamma).to_srgba8(ColorSpace::Gamma));
        let transparent_color = bytes.map(|[red, green, blue, _]| [red, green, blue]);
        Usage { alpha: file.alpha.into(), transparent_color, ..Usage::color(self.color_space) }
    }

    fn material(&self, file: &format::Sprite) -> Material {
        let mut material = Material::new()
            .with_flip_texture(file.flip_texture)
            .with_normalize_normals(!self.is_cocos)
            .with_pixel_align(file.pixel_align)
            .with_gray(file.gray)
            .with_flat_normals(self.flat_normals)
            .with_owner(file.owner.0)
            .with_depth(file.depth)
            .with_wrap(file.wrap);
        material.region = file.region.map(|region| region.map(u32::from));
        set_given!(material, file; filter, normal_green, normal_strength, normalize_normals);
        set_given!(material, file; alpha_test, lit, layers, shadow_layers, blend, shininess);
        set_given!(material, file; flat_normals, in_fog, radiate);
        let unless_mapped =
            |map: &Option<ImagePath>| if map.is_some() { Color::WHITE } else { Color::BLACK };
        material.specular = self.color(file.specular, unless_mapped(&file.specular_map));
        material.emissive = self.color(file.emissive, unless_mapped(&file.emissive_map));
        material.ambient = file.ambient.map(|color| color.in_space(self.color_space));
        material.upright = file.upright.as_ref().map(|file| self.upright(file, false));
        material.repeat = file
            .repeat
            .as_ref()
            .map(|it| Repeat::new(it.times).with_offset(it.offset.unwrap_or_default()));
        material
    }
}
