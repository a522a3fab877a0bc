//! Meshes that are checked and indexed once.

use alloc::{sync::Arc, vec, vec::Vec};

use glam::{DMat2, DVec2, Vec2};

use super::polygon::picture_axes;
use crate::{
    Color, Error, Item, Material, Mesh, Vertex,
    math::{Bounds, widen},
};

/// How many triangles in a row are culled together.
const GROUP: usize = 8;

/// The direction of a triangle's picture's right at each corner, and whether that picture is mirrored.
pub(super) type Facing = ([Vec2; 3], bool);

/// A [`Mesh`] that lasts from frame to frame, for [`Canvas::retained_mesh`](crate::Canvas::retained_mesh).
///
/// Drawing it costs as much as its triangles in view, if those that follow each other are mostly near each
/// other. Its clones share their triangles.
///
/// ```
/// # use light2d_core::{Material, Mesh, RetainedMesh, Vertex};
/// let corners = [[0.0, 0.0], [900.0, 0.0], [0.0, 700.0]].map(|it| Vertex::new(it, [0.0, 0.0]));
/// let mut island = RetainedMesh::new(&Mesh::new(Material::new(), &corners, &[0, 1, 2]))?;
/// island.transform[4] += 10.0;
/// # Ok::<(), light2d_core::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct RetainedMesh {
    /// As [`Mesh::material`].
    pub material: Material,
    /// As [`Mesh::transform`].
    pub transform: [f32; 6],
    /// As [`Mesh::color`].
    pub color: Color,
    triangles: Arc<Triangles>,
}

#[derive(Debug)]
struct Triangles {
    vertices: Vec<Vertex>,
    indices: Vec<u32>,
    facings: Vec<Facing>,
    /// A whole binary tree of bounds, with its root at 1 and the children of `n` at `2n` and `2n + 1`. Its
    /// leaves are the groups in their order, so a walk meets the triangles in the order of drawing.
    tree: Vec<Bounds>,
}

impl RetainedMesh {
    /// A copy of a mesh.
    ///
    /// # Errors
    ///
    /// If its vertices or indices are invalid. Its material is checked as it is drawn.
    pub fn new(mesh: &Mesh<'_>) -> Result<Self, Error> {
        mesh.check().map_err(|problem| problem.of(Item::Mesh(0)))?;
        let groups = mesh.indices.chunks(3 * GROUP);
        let leaves = groups.len().next_power_of_two();
        let mut tree = vec![Bounds::EMPTY; 2 * leaves];
        for (leaf, group) in tree[leaves..].iter_mut().zip(groups) {
            *leaf =
                Bounds::around(group.iter().map(|&it| widen(mesh.vertices[it as usize].position)));
        }
        (1..leaves).rev().for_each(|node| tree[node] = tree[2 * node].union(tree[2 * node + 1]));
        let facings = facings(mesh, DMat2::IDENTITY, &mut Vec::new()).collect();
        let triangles = Triangles {
            vertices: mesh.vertices.into(),
            indices: mesh.indices.into(),
            facings,
            tree,
        };
        Ok(Self {
            material: mesh.material,
            transform: mesh.transform,
            color: mesh.color,
            triangles: Arc::new(triangles),
        })
    }

    /// The mesh that it stands for.
    pub fn as_mesh(&self) -> Mesh<'_> {
        let Triangles { vertices, indices, .. } = &*self.triangles;
        Mesh::new(self.material, vertices, indices)
            .with_transform(self.transform)
            .with_color(self.color)
    }

    /// Shows `found` each triangle that may be within some bounds, which are in the space of its vertices.
    pub(super) fn visit(&self, within: Bounds, mut found: impl FnMut(usize, Facing)) {
        let (Triangles { facings, tree, .. }, mut node) = (&*self.triangles, 1);
        let leaves = tree.len() / 2;
        loop {
            if tree[node].overlaps(within) {
                if node < leaves {
                    node *= 2;
                    continue;
                }
                let first = (node - leaves) * GROUP;
                (first..facings.len().min(first + GROUP)).for_each(|it| found(it, facings[it]));
            }
            // On to the right sibling of the nearest ancestor that has one.
            node = (node + 1) >> node.trailing_ones();
            if node == 1 {
                return;
            }
        }
    }
}

/// The facing of each of a valid mesh's triangles, once `axes` have turned it. `sums` is working memory.
pub(super) fn facings<'a>(
    mesh: &'a Mesh<'_>,
    axes: DMat2,
    sums: &'a mut Vec<[Vec2; 2]>,
) -> impl Iterator<Item = Facing> {
    let triangles = mesh.indices.as_chunks::<3>().0.iter().map(move |indices| {
        let corners = indices.map(|index| &mesh.vertices[index as usize]);
        let sides = |[a, b, c]: [DVec2; 3]| DMat2::from_cols(b - a, c - a);
        let (positions, uvs) =
            (sides(corners.map(|it| widen(it.position))), sides(corners.map(|it| widen(it.uv))));
        (indices, picture_axes(axes * positions * uvs.inverse_or_zero()))
    });
    // Where a mesh mirrors its picture along a seam, the two sides' tangents must not mix.
    sums.clear();
    sums.resize(mesh.vertices.len(), [Vec2::ZERO; 2]);
    for (indices, (tangent, is_mirrored)) in triangles.clone() {
        indices.iter().for_each(|&index| sums[index as usize][usize::from(is_mirrored)] += tangent);
    }
    triangles.map(|(indices, (_, is_mirrored))| {
        (
            indices
                .map(|index| sums[index as usize][usize::from(is_mirrored)].normalize_or(Vec2::X)),
            is_mirrored,
        )
    })
}
