//! A file's sprites, meshes and silhouettes.

use anyhow::{Context, Result, bail, ensure};
use glam::DAffine2;
use light2d_core::{
    AtlasFrame, Color, Cutout, HeightMap, Image, Material, Mesh, Repeat, RetainedMesh, Silhouette,
    Sprite, TextureKind, TileLayer, Upright, Vertex,
};

use crate::{
    blame, format,
    images::{Loader, Usage},
    limits::Budget,
    load::{Setting, placement},
    tile_layers::Tiler,
    values::{ImagePath, Normals},
};

#[derive(Debug)]
pub(crate) enum Shape {
    Sprite(Sprite),
    Mesh(RetainedMesh),
    Tiles(TileLayer),
}

impl Setting {
    pub(crate) fn shape(
        &self,
        file: &format::Sprite,
        loader: &mut Loader<'_>,
        tiler: &mut Tiler<'_>,
    ) -> Result<Shape> {
        let mut map = |key: &'static str, path: Option<&ImagePath>, usage| {
            path.map(|path| loader.texture(path, usage)).transpose().context(key)
        };
        let colors = Usage { mipmaps: file.mipmaps, ..Usage::color(self.color_space) };
        let [normals, heights] =
            [TextureKind::NormalMap, TextureKind::HeightMap].map(|kind| Usage { kind, ..colors });
        let mut material = self.material(file);
        material.texture =
            map("texture", file.texture.as_ref(), Usage { alpha: file.alpha.into(), ..colors })?;
        material.normal_map = map("normal_map", file.normal_map.as_ref(), normals)?;
        material.specular_map = map("specular_map", file.specular_map.as_ref(), colors)?;
        material.emissive_map = map("emissive_map", file.emissive_map.as_ref(), colors)?;
        if let Some(file) = &file.height_map {
            material.height_map = map("height_map", Some(&file.texture), heights)?.map(|texture| {
                HeightMap::new(texture, file.scale).with_three_quarter(file.three_quarter)
            });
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
        if let Some(tiles) = &file.tiles {
            ensure!(file.mesh.is_none(), "has both a `mesh` and `tiles`: remove one");
            return tiler.layer(file, tiles, material).map(Shape::Tiles);
        }
        let color = self.color(file.color, Color::WHITE);

        let Some(mesh) = &file.mesh else {
            return Ok(Shape::Sprite(self.sprite(file, material).with_color(color)));
        };
        ensure!(
            file.size.is_none() && file.anchor.is_none() && !file.flip_x && !file.flip_y,
            "a mesh has no `size`, `anchor`, `flip_x` or `flip_y`: use `transform`"
        );
        let placement = placement(file.position, file.rotation, file.transform);
        let vertex = |vertex: &format::Vertex| {
            Vertex::new(self.point(placement.transform_point2(vertex.position.into())), vertex.uv)
                .with_color(self.color(vertex.color, Color::WHITE))
        };
        let (vertices, indices): (Vec<_>, Vec<_>) = (
            mesh.vertices.iter().map(vertex).collect(),
            mesh.indices.iter().map(|index| index.0).collect(),
        );
        // Its vertices are in the world already, so its foot line must be too.
        if let Some(upright) = material.upright.as_mut().filter(|it| it.relative) {
            let [x, y] = self.point(placement.translation);
            (upright.corner, upright.foot, upright.relative) =
                (upright.corner + x, upright.foot + y, false);
        }
        let mesh = RetainedMesh::new(&Mesh::new(material, &vertices, &indices).with_color(color));
        mesh.map(Shape::Mesh).map_err(|error| blame::of_mesh(error, file, self.origin))
    }

    /// `outlined` counts the texels of each new cutout.
    pub(crate) fn silhouette(
        &self,
        (file, shape): (&format::Sprite, &Shape),
        loader: &mut Loader<'_>,
        outlined: &mut Budget,
    ) -> Result<Silhouette> {
        let Shape::Sprite(sprite) = shape else {
            bail!("a `silhouette` is for a plain sprite, and not for a `mesh` or `tiles`")
        };
        ensure!(
            !file.flip_texture && file.repeat.is_none(),
            "a `silhouette` cannot follow `flip_texture` or `repeat`"
        );
        let cutout = match file.texture.as_ref().zip(sprite.material.texture) {
            Some((path, texture)) => {
                let ([width, height], material) = (texture.size(), &sprite.material);
                let frame = material
                    .frame
                    .unwrap_or(AtlasFrame::new(material.region.unwrap_or([0, 0, width, height])));
                loader.cutout(
                    path,
                    Usage { alpha: file.alpha.into(), ..Usage::color(self.color_space) },
                    frame,
                    outlined,
                )?
            }
            None => Cutout::new(&Image::color([1, 1], &[255; 4]))?,
        };
        Ok(Silhouette::of(sprite, &cutout, &self.camera))
    }

    /// A tile's is `always_relative`.
    pub(crate) fn upright(&self, file: &format::Upright, always_relative: bool) -> Upright {
        let (relative, given) = (
            always_relative || file.relative == Some(true),
            [file.corner.unwrap_or(0.0), file.foot],
        );
        let [corner, foot] = if relative { given.map(|it| it as f32) } else { self.point(given) };
        let mut upright = Upright::new(foot)
            .with_relative(relative)
            .with_ground_normals(file.normals == Some(Normals::Ground));
        set_given!(upright, file; top, slopes);
        // A level line has no use for it, and the origin may be far away.
        upright.with_corner(if file.slopes.is_some() { corner } else { 0.0 })
    }

    fn sprite(&self, file: &format::Sprite, material: Material) -> Sprite {
        let mut sprite = Sprite::new(material, self.point(file.position))
            .with_rotation(file.rotation.into())
            .with_flip_x(file.flip_x)
            .with_flip_y(file.flip_y);
        set_given!(sprite, file; anchor, size);
        if let Some(columns) = file.transform {
            let parent = DAffine2::from_cols_array(&columns);
            let transform =
                self.transform(parent * DAffine2::from_translation(file.position.into()));
            sprite = sprite.with_position([0.0; 2]).with_transform(transform);
        }
        sprite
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
