//! A file's sprites, meshes and silhouettes.

use anyhow::{Result, bail, ensure};
use glam::DAffine2;
use light2d_core::{
    AtlasFrame, Canvas, Color, Cutout, Image, Material, Mesh, RetainedMesh, Silhouette, Sprite,
    Texture, TileLayer, Upright, Vertex,
};

use crate::{
    blame, format,
    images::Loader,
    limits::Budget,
    load::{Setting, placement},
    tile_layers::Tiler,
    values::Normals,
};

/// What an entry of a file's `sprites` becomes.
#[derive(Debug)]
pub enum Shape {
    /// A rectangle.
    Sprite(Sprite),
    /// Triangles.
    Mesh(RetainedMesh),
    /// A layer of tiles.
    Tiles(TileLayer),
}

impl Shape {
    pub(crate) fn normal_map(&self) -> Option<Texture> {
        match self {
            Self::Sprite(sprite) => sprite.material.normal_map,
            Self::Mesh(mesh) => mesh.material.normal_map,
            Self::Tiles(layer) => layer.tile_set().get(0)?.material.normal_map,
        }
    }

    /// Draws it by itself.
    pub fn draw(&self, canvas: &mut Canvas<'_>) {
        match self {
            Self::Sprite(sprite) => canvas.sprite(sprite),
            Self::Mesh(mesh) => canvas.retained_mesh(mesh),
            Self::Tiles(layer) => canvas.tiles(layer),
        }
    }
}

impl Setting {
    pub(crate) fn shape(
        &self,
        file: &format::Sprite,
        loader: &mut Loader<'_>,
        tiler: &mut Tiler<'_>,
    ) -> Result<Shape> {
        let mut material = self.textured_material(file, loader)?;
        if let Some(tiles) = &file.tiles {
            ensure!(file.mesh.is_none(), "has both a `mesh` and `tiles`: remove one");
            return tiler.layer(file, tiles, material, loader).map(Shape::Tiles);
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
                loader.cutout(path, self.art_usage(file), frame, outlined)?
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
}
