//! Notes the sprites and triangles that radiate, in the view and around it.

use alloc::vec::Vec;

use bytemuck::Zeroable;
use glam::{DVec2, Vec4};

use super::{brush::Brush, writer::QuadWriter};
use crate::{
    Item,
    error::check_limit,
    frame::geometry::{Blending, Geometry},
    layout::{material::PackedMaterial, quad::Quad},
    limits::MAX_QUADS,
    math::{Bounds, widen},
};

/// A corner of something that radiates.
#[derive(Clone, Copy, Debug)]
pub(in crate::frame) struct Tip {
    pub place: DVec2,
    pub uv: DVec2,
    pub color: Vec4,
}

/// A triangle, or the parallelogram that the sides from its first corner span.
#[derive(Clone, Copy, Debug)]
pub(in crate::frame) struct Radiating {
    pub tips: [Tip; 3],
    pub is_triangle: bool,
    pub strength: f32,
    /// The address of its material, among the frame's.
    pub material: u32,
}

#[derive(Debug)]
pub(in crate::frame) struct Radiators {
    pub shapes: Vec<Radiating>,
    /// It has a quad for each shape, which is blank until there is a grid to put it on.
    pub geometry: Geometry,
    /// The part of the world in which things radiate.
    pub(super) window: Bounds,
}

impl Default for Radiators {
    fn default() -> Self {
        Self { shapes: Vec::new(), geometry: Geometry::default(), window: Bounds::EMPTY }
    }
}

impl Radiators {
    pub fn clear(&mut self) {
        self.shapes.clear();
        self.geometry.clear();
        self.window = Bounds::EMPTY;
    }
}

impl QuadWriter {
    /// Lets things radiate within a margin around the view, or with none not at all.
    pub(in crate::frame) fn radiate_within(&mut self, margin: Option<f64>) {
        let half = self.to_pixels.inverse().abs() * (self.view.max / 2.0);
        let view = Bounds { min: -half, max: half }.moved(widen(self.camera.center));
        self.radiators.window = margin.map_or(Bounds::EMPTY, |margin| view.grown(margin));
    }

    /// Notes a shape whose corners are in the world, with their UVs still in the brush's picture.
    #[cold]
    pub(super) fn radiate(
        &mut self,
        brush: &mut Brush,
        tips: [Tip; 3],
        is_triangle: bool,
        item: Item,
    ) {
        let (Radiators { shapes, geometry, window }, [a, b, c]) =
            (&mut self.radiators, tips.map(|it| it.place));
        let bounds = Bounds::around([a, b, c, if is_triangle { a } else { b + c - a }]);
        if !bounds.overlaps(*window) || self.error.is_some() {
            return;
        }
        let material = &brush.material;
        let address = match brush.radiating {
            Some((draws, address)) if draws == geometry.draws.len() => address,
            _ => {
                let mut packed = PackedMaterial::new(material, self.color_space);
                let colors =
                    [material.texture, None, None, material.specular_map, material.emissive_map];
                packed.slots = geometry.bind(colors, Blending::Premultiplied, item);
                self.features |= packed.features(material);
                brush
                    .radiating
                    .insert((geometry.draws.len(), packed.store(&mut self.geometry.records)))
                    .1
            }
        };
        geometry.quads.push(Quad::zeroed());
        shapes.push(Radiating {
            tips: tips.map(|tip| Tip { uv: brush.to_uv.transform_point2(tip.uv), ..tip }),
            is_triangle,
            strength: material.radiate,
            material: address,
        });
        self.error = check_limit(
            "sprites and triangles that radiate",
            shapes.len() as u64,
            MAX_QUADS as u64,
        )
        .err();
    }
}
