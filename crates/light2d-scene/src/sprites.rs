//! A file's sprites and meshes.

use anyhow::{Context, Result, ensure};
use glam::DAffine2;
use light2d_core::{
    Canvas, Color, HeightMap, Instance, Material, Mesh, Sprite, TextureKind, Upright, Vertex,
};

use crate::{
    format,
    images::{Loader, Usage},
    load::{Setting, placement},
    values::{ImagePath, Normals},
};

#[derive(Debug)]
pub(crate) enum Shape {
    Sprite(Sprite),
    Mesh(OwnedMesh),
}

#[derive(Debug)]
pub(crate) struct OwnedMesh {
    material: Material,
    color: Color,
    vertices: Vec<Vertex>,
    indices: Vec<u32>,
}

/// What a scene draws with one call.
#[derive(Debug)]
pub(crate) enum Batch {
    /// Sprites that follow each other, and differ only as instances can.
    Sprites(Sprite, Vec<Instance>),
    Mesh(OwnedMesh),
}

impl Batch {
    pub fn gather(shapes: Vec<Shape>) -> Vec<Self> {
        let mut batches = Vec::new();
        for shape in shapes {
            let sprite = match shape {
                Shape::Sprite(sprite) => sprite,
                Shape::Mesh(mesh) => {
                    batches.push(Self::Mesh(mesh));
                    continue;
                }
            };
            let instance = Instance::new(sprite.position)
                .with_rotation(sprite.rotation)
                .with_color(sprite.color);
            let shared = sprite.with_position([0.0; 2]).with_rotation(0.0).with_color(Color::WHITE);
            match batches.last_mut() {
                Some(Self::Sprites(last, instances)) if *last == shared => instances.push(instance),
                _ => batches.push(Self::Sprites(shared, vec![instance])),
            }
        }
        batches
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>) {
        match self {
            Self::Sprites(sprite, instances) => canvas.instances(sprite, instances),
            Self::Mesh(OwnedMesh { material, color, vertices, indices }) => {
                canvas.mesh(&Mesh::new(*material, vertices, indices).with_color(*color));
            }
        }
    }
}

impl Setting {
    pub(crate) fn shape(&self, file: &format::Sprite, loader: &mut Loader<'_>) -> Result<Shape> {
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
        let (vertices, indices) = (
            mesh.vertices.iter().map(vertex).collect(),
            mesh.indices.iter().map(|index| index.0).collect(),
        );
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
            .with_owner(file.owner.0)
            .with_depth(file.depth)
            .with_wrap(file.wrap);
        material.region = file.region.map(|region| region.map(u32::from));
        set_given!(material, file; filter, normal_green, normal_strength, normalize_normals);
        set_given!(material, file; alpha_test, lit, layers, shadow_layers, blend, shininess);
        let unless_mapped =
            |map: &Option<ImagePath>| if map.is_some() { Color::WHITE } else { Color::BLACK };
        material.specular = self.color(file.specular, unless_mapped(&file.specular_map));
        material.emissive = self.color(file.emissive, unless_mapped(&file.emissive_map));
        material.ambient = file.ambient.map(|color| color.in_space(self.color_space));
        material.upright = file.upright.as_ref().map(|file| {
            let mut upright = Upright::new(self.point([0.0, file.foot])[1])
                .with_ground_normals(file.normals == Some(Normals::Ground));
            set_given!(upright, file; top);
            upright
        });
        material
    }
}
