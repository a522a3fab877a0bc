//! A file's sprites and meshes, and the images that they name.

use std::{
    collections::{HashMap, hash_map::Entry},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use glam::DAffine2;
use image::RgbaImage;
use light2d::{Canvas, Color, ColorSpace, Image, Material, Mesh, Sprite, Texture, Upright, Vertex};

use super::{Setting, format, placement, set_given};
use crate::{files, offscreen::Offscreen};

#[derive(Debug)]
pub(super) enum Shape {
    Sprite(Sprite),
    Mesh(OwnedMesh),
}

#[derive(Debug)]
pub(super) struct OwnedMesh {
    material: Material,
    color: Color,
    vertices: Vec<Vertex>,
    indices: Vec<u32>,
}

impl Shape {
    pub fn draw(&self, canvas: &mut Canvas<'_>) {
        match self {
            Self::Sprite(sprite) => canvas.sprite(sprite),
            Self::Mesh(OwnedMesh { material, color, vertices, indices }) => {
                canvas.mesh(&Mesh::new(*material, vertices, indices).with_color(*color));
            }
        }
    }
}

/// Reads each file once, and makes each texture once.
pub(super) struct Images<'a> {
    folder: &'a Path,
    color_space: ColorSpace,
    pixels: HashMap<PathBuf, RgbaImage>,
    /// By file, kind of alpha (none for a normal map) and mipmaps.
    textures: HashMap<(PathBuf, Option<format::Alpha>, bool), Texture>,
}

impl<'a> Images<'a> {
    pub fn new(folder: &'a Path, color_space: ColorSpace) -> Self {
        Self { folder, color_space, pixels: HashMap::new(), textures: HashMap::new() }
    }

    /// A colour image with this kind of alpha, or with none a normal map.
    pub fn image(&mut self, path: &Path, alpha: Option<format::Alpha>) -> Result<Image<'_>> {
        let pixels = match self.pixels.entry(path.into()) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => new.insert(files::read_image(&self.folder.join(path))?),
        };
        let Some(alpha) = alpha else { return Ok(Image::normal_map(pixels.dimensions(), pixels)) };
        let image = Image::color(pixels.dimensions(), pixels);
        Ok(image.with_alpha(alpha.into()).with_color_space(self.color_space))
    }

    fn texture(
        &mut self,
        path: &Path,
        alpha: Option<format::Alpha>,
        mipmaps: bool,
        device: &mut dyn Offscreen,
    ) -> Result<Texture> {
        let key = (path.into(), alpha, mipmaps);
        if let Some(&texture) = self.textures.get(&key) {
            return Ok(texture);
        }
        let texture = device.create_texture(&self.image(path, alpha)?.with_mipmaps(mipmaps));
        Ok(*self
            .textures
            .entry(key)
            .or_insert(texture.with_context(|| path.display().to_string())?))
    }
}

impl Setting {
    pub(super) fn shape(
        &self,
        file: &format::Sprite,
        images: &mut Images<'_>,
        device: &mut dyn Offscreen,
    ) -> Result<Shape> {
        let mut map = |key: &'static str, path: &Option<PathBuf>, alpha| {
            let texture =
                path.as_ref().map(|path| images.texture(path, alpha, file.mipmaps, device));
            texture.transpose().context(key)
        };
        let mut material = self.material(file);
        material.texture = map("texture", &file.texture, Some(file.alpha))?;
        material.normal_map = map("normal_map", &file.normal_map, None)?;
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
        let (vertices, indices) =
            (mesh.vertices.iter().map(vertex).collect(), mesh.indices.clone());
        Ok(Shape::Mesh(OwnedMesh { material, color, vertices, indices }))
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
            .with_owner(file.owner)
            .with_depth(file.depth)
            .with_wrap(file.wrap);
        set_given!(material, file; region, filter, normal_green, normal_strength, normalize_normals);
        set_given!(material, file; alpha_test, lit, layers, shadow_layers);
        material.ambient = file.ambient.map(|color| color.in_space(self.color_space));
        material.upright = file.upright.as_ref().map(|file| {
            let mut upright = Upright::new(self.point([0.0, file.foot])[1])
                .with_ground_normals(file.normals == Some(format::Normals::Ground));
            set_given!(upright, file; top);
            upright
        });
        material
    }
}
