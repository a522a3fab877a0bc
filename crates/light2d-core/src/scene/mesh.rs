//! Textured triangles.

use crate::{
    Color, Material, Problem,
    error::{ANY, check},
    math::IDENTITY,
};

/// Textured triangles of either winding: a skeletal rig, or a chunk of tiles.
///
/// Normals follow the UVs. They turn and mirror as the picture does, and blend smoothly across
/// vertices that triangles share.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Mesh<'a> {
    /// Its maps, and how it takes light.
    pub material: Material,
    /// Its corners.
    pub vertices: &'a [Vertex],
    /// Three places in `vertices` for each triangle, in drawing order.
    pub indices: &'a [u32],
    /// Takes the vertices into the world. Default: the identity.
    pub transform: [f32; 6],
    /// Multiplies the vertices' colours. Default: white.
    pub color: Color,
}

impl<'a> Mesh<'a> {
    /// A mesh of a [`Material`] or a [`Texture`](crate::Texture).
    pub fn new(material: impl Into<Material>, vertices: &'a [Vertex], indices: &'a [u32]) -> Self {
        let material = material.into();
        Self { material, vertices, indices, transform: IDENTITY, color: Color::WHITE }
    }

    setters! {
        with_transform(transform: [f32; 6]);
        with_color(color: impl Into<Color>);
    }

    /// Checks all but its triangles and its material.
    pub(crate) fn check_placement(&self) -> Result<(), Problem> {
        check("transform", &self.transform, ANY)?;
        check("color", &<[f32; 4]>::from(self.color), ANY)
    }

    pub(crate) fn check(&self) -> Result<(), Problem> {
        self.check_placement()?;
        if !self.indices.len().is_multiple_of(3) {
            return Err(Problem::PartialTriangle { indices: self.indices.len() });
        }
        let vertices = self.vertices.len();
        if let Some(&index) = self.indices.iter().find(|&&index| index as usize >= vertices) {
            return Err(Problem::NoSuchVertex { index, vertices });
        }
        self.vertices.iter().try_for_each(Vertex::check)
    }
}

/// A corner of a [`Mesh`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Vertex {
    /// Where it is, before the mesh's transform.
    pub position: [f32; 2],
    /// Its place in the material's region: `[0, 0]` is the top left and `[1, 1]` the bottom right.
    /// Beyond them the border texels continue, unless the material [repeats](Material::repeat).
    pub uv: [f32; 2],
    /// Multiplies the texture. Default: white.
    pub color: Color,
}

impl Vertex {
    /// A white corner.
    pub fn new(position: impl Into<[f32; 2]>, uv: impl Into<[f32; 2]>) -> Self {
        Self { position: position.into(), uv: uv.into(), color: Color::WHITE }
    }

    setters! {
        with_color(color: impl Into<Color>);
    }

    fn check(&self) -> Result<(), Problem> {
        check("vertices.position", &self.position, ANY)?;
        check("vertices.uv", &self.uv, ANY)?;
        check("vertices.color", &<[f32; 4]>::from(self.color), ANY)
    }
}
