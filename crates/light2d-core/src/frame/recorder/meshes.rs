//! Turns meshes into polygons.

use glam::{DAffine2, DMat2, DVec2, Vec2};

use super::{Recorder, tint};
use crate::{
    Item, Mesh,
    frame::polygon::picture_axes,
    math::{affine, widen},
};

impl Recorder {
    pub fn mesh(&mut self, mesh: &Mesh<'_>) {
        let item = Item::Mesh(self.meshes);
        self.meshes += 1;
        if !self.admit(item, mesh.check(), &mesh.material) {
            return;
        }
        let transform = affine(mesh.transform);
        let triangles = mesh.indices.as_chunks::<3>().0.iter().map(|indices| {
            let indices = indices.map(|index| index as usize);
            (indices, triangle_axes(mesh, indices, &transform))
        });

        // Where a mesh mirrors its picture along a seam, the two sides' tangents must not mix.
        let mut tangents = core::mem::take(&mut self.tangents);
        tangents.clear();
        tangents.resize(mesh.vertices.len(), [Vec2::ZERO; 2]);
        for (indices, (tangent, mirrored)) in triangles.clone() {
            indices.into_iter().for_each(|index| tangents[index][usize::from(mirrored)] += tangent);
        }
        for (indices, (_, mirrored)) in triangles {
            let corners = indices.map(|index| {
                let vertex = &mesh.vertices[index];
                let position = transform.transform_point2(widen(vertex.position));
                let tangent = tangents[index][usize::from(mirrored)].normalize_or(Vec2::X);
                let color = tint(vertex.color) * tint(mesh.color);
                self.corner(position, widen(vertex.uv), color, tangent)
            });
            self.polygon(&corners, mirrored, item);
        }
        self.tangents = tangents;
    }
}

fn triangle_axes(mesh: &Mesh<'_>, indices: [usize; 3], transform: &DAffine2) -> (Vec2, bool) {
    let sides = |[a, b, c]: [DVec2; 3]| DMat2::from_cols(b - a, c - a);
    let positions = sides(indices.map(|index| widen(mesh.vertices[index].position)));
    let uvs = sides(indices.map(|index| widen(mesh.vertices[index].uv)));
    picture_axes(transform.matrix2 * positions * uvs.inverse_or_zero())
}
