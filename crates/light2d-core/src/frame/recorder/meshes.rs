//! Turns meshes into polygons.

use glam::{DAffine2, DMat2, Vec2};

use super::{Recorder, Tip, take_numbers, tint, writer::Part};
use crate::{
    Item, Mesh, RetainedMesh,
    frame::{
        polygon::picture_axes,
        retained::{Facing, facings},
    },
    math::{affine, widen},
};

impl Recorder {
    pub fn mesh(&mut self, mesh: &Mesh<'_>) {
        let item = Item::Mesh(take_numbers(&mut self.counts.meshes, 1));
        if !self.take_up(item, mesh.check(), &mesh.material) {
            return;
        }
        let (transform, mut sums) = (affine(mesh.transform), core::mem::take(&mut self.tangents));
        for (triangle, facing) in facings(mesh, transform.matrix2, &mut sums).enumerate() {
            self.triangle(mesh, (triangle, facing), &transform, item);
        }
        self.tangents = sums;
    }

    pub fn retained_mesh(&mut self, retained: &RetainedMesh) {
        let (item, mesh) =
            (Item::Mesh(take_numbers(&mut self.counts.meshes, 1)), retained.as_mesh());
        if !self.take_up(item, mesh.check_placement(), &mesh.material) {
            return;
        }
        let transform = affine(mesh.transform);
        let (axes, is_flipped) = (transform.matrix2, transform.matrix2.determinant() < 0.0);
        let within = if mesh.material.radiate != 0.0 {
            self.writer.window_in(&transform)
        } else {
            self.writer.view_in(&transform)
        };
        retained.visit(within, |triangle, (tangents, is_mirrored)| {
            let turned = |tangent: Vec2| {
                let right = tangent.as_dvec2();
                picture_axes(
                    axes * DMat2::from_cols(
                        right,
                        if is_mirrored { right.perp() } else { -right.perp() },
                    ),
                )
                .0
            };
            let tangents = if axes == DMat2::IDENTITY { tangents } else { tangents.map(turned) };
            self.triangle(
                &mesh,
                (triangle, (tangents, is_mirrored != is_flipped)),
                &transform,
                item,
            );
        });
    }

    #[inline]
    fn triangle(
        &mut self,
        mesh: &Mesh<'_>,
        (triangle, (tangents, is_mirrored)): (usize, Facing),
        transform: &DAffine2,
        item: Item,
    ) {
        let tips = [0, 1, 2].map(|corner| {
            let vertex = &mesh.vertices[mesh.indices[3 * triangle + corner] as usize];
            let place = transform.transform_point2(widen(vertex.position));
            Tip { place, uv: widen(vertex.uv), color: tint(vertex.color) * tint(mesh.color) }
        });
        if mesh.material.radiate != 0.0 {
            self.writer.radiate(&mut self.brush, tips, true, item);
        }
        let corners = [0, 1, 2].map(|corner| {
            let Tip { place, uv, color } = tips[corner];
            self.writer.corner(&self.brush, place, uv, color, tangents[corner])
        });
        self.writer.polygon(
            &mut self.brush,
            &corners,
            Part { item, anchor: transform.translation, is_mirrored },
        );
    }
}
