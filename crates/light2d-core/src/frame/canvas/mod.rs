//! Takes what a frame draws, and keeps track of the material in use.

mod meshes;
mod sprites;

use alloc::vec::Vec;

use glam::{DMat2, DVec2, Vec2, Vec4};

use super::{
    Frame,
    geometry::MIRRORED,
    material::{GLOWS, MASKED_NORMALS, PackedMaterial, uv_corners},
    polygon::{Corner, clip, picture_axes, steady_texels, uv_gradient},
};
use crate::{
    ALL_LAYERS, Blend, Camera, Color, ColorSpace, Error, Filter, Item, Material, Problem, Texture,
    Upright,
    error::check_limit,
    limits::{MAX_MAGNITUDE, MAX_QUADS},
    math::{Bounds, widen},
    shader::Features,
};

/// Polygons that reach further outside the view are cut, to keep their `f32` corners exact.
const GUARD_IN_PIXELS: f64 = 4096.0;

/// Takes a frame's sprites and meshes, back to front: see [`Frame::build`].
#[derive(Debug)]
pub struct Canvas<'a> {
    frame: &'a mut Frame,
    camera: Camera,
    color_space: ColorSpace,
    to_pixels: DMat2,
    /// In pixels.
    view: Bounds,
    /// Holds the view, and the ground that what is upright in it stands on.
    ground_in_pixels: Bounds,
    /// The material in use, which is valid.
    material: Material,
    uv_corners: [DVec2; 2],
    /// Its address, once something visible has needed it.
    stored: Option<u32>,
    sprites: usize,
    meshes: usize,
    pictures: usize,
    /// Whether some source has a glow that is yet to be drawn.
    glows: bool,
    /// Flags for the picture that is being drawn.
    picture_flags: u32,
    error: Option<Error>,
}

/// Working memory that outlasts a canvas.
#[derive(Debug, Default)]
pub(super) struct Scratch {
    polygon: Vec<Corner>,
    /// For each vertex of a mesh, the sums of the tangents of its plain and its mirrored triangles.
    tangents: Vec<[Vec2; 2]>,
}

impl<'a> Canvas<'a> {
    pub(super) fn new(
        frame: &'a mut Frame,
        camera: &Camera,
        color_space: ColorSpace,
        glows: bool,
    ) -> Self {
        let view = Bounds { min: DVec2::ZERO, max: camera.size() };
        Self {
            frame,
            camera: *camera,
            color_space,
            to_pixels: camera.to_pixels(),
            view,
            ground_in_pixels: view,
            material: Material::new(),
            uv_corners: uv_corners(&Material::new()),
            stored: None,
            sprites: 0,
            meshes: 0,
            pictures: 0,
            glows,
            picture_flags: 0,
            error: None,
        }
    }

    /// The ground that must be lit, in pixels.
    pub(super) fn finish(mut self) -> Result<Bounds, Error> {
        self.glow();
        self.frame.geometry.close_draw();
        self.error.map_or(Ok(self.ground_in_pixels), Err)
    }

    /// Fills the view with a [`Material`] or a [`Texture`], to light a picture that the host drew.
    ///
    /// The maps are in the screen's axes, however the camera is turned. Where the normal map is
    /// more than half see-through there is no normal, and light counts in full.
    pub fn picture(&mut self, material: impl Into<Material>) {
        let item = Item::Picture(self.pictures);
        self.pictures += 1;
        self.fill_view(&material.into(), MASKED_NORMALS, item);
    }

    /// Adds the [glow](crate::Light::glow) of the lights and suns over all that came before.
    ///
    /// Without this call it goes over everything, so make it only to draw something in front of
    /// the air. Later calls do nothing.
    pub fn glow(&mut self) {
        if core::mem::take(&mut self.glows) {
            let air = Material::new().with_blend(Blend::Add).with_layers(ALL_LAYERS);
            self.fill_view(&air.with_ambient(Color::BLACK), GLOWS, Item::Lighting);
        }
    }

    fn fill_view(&mut self, material: &Material, flags: u32, item: Item) {
        if !self.admit(item, Ok(()), material) {
            return;
        }
        let (tangent, mirrored) = picture_axes(self.to_pixels.inverse());
        let [start, end] = self.uv_corners;
        let corners = [DVec2::ZERO, DVec2::X, DVec2::ONE, DVec2::Y].map(|uv| Corner {
            pixel: uv * self.camera.size(),
            uv: start + uv * (end - start),
            color: Vec4::ONE,
            tangent,
        });
        // A picture's material is packed apart from a sprite's.
        (self.stored, self.picture_flags) = (None, flags);
        self.polygon(&corners, mirrored, item);
        (self.stored, self.picture_flags) = (None, 0);
    }

    /// Multiplies all that the target holds by the light on plain ground.
    ///
    /// This is the cheapest way to light what the host drew. It has no normals, and on a target of
    /// bytes nothing gets brighter than it was.
    pub fn multiply_by_light(&mut self) {
        self.picture(Material::new().with_blend(Blend::Multiply));
    }

    /// Lights the ground below the view as well, for surfaces up to `height` high that the host's
    /// own shader stands up. Sprites and pictures need no such call.
    pub fn allow_height(&mut self, height: f32) {
        let height = if height > 0.0 { height.min(MAX_MAGNITUDE) } else { 0.0 };
        self.reach_below(self.view, height);
    }

    /// Whether an item can be drawn. If so its material is now in use, and if not it is listed.
    fn admit(&mut self, item: Item, check: Result<(), Problem>, material: &Material) -> bool {
        let admitted = check.and_then(|()| self.use_material(material));
        self.frame.skipped.extend(admitted.err().map(|problem| problem.of(item)));
        admitted.is_ok()
    }

    fn use_material(&mut self, material: &Material) -> Result<(), Problem> {
        if *material != self.material {
            material.check(self.color_space)?;
            (self.material, self.uv_corners, self.stored) = (*material, uv_corners(material), None);
        }
        Ok(())
    }

    #[inline]
    fn pixel_of(&self, world: DVec2) -> DVec2 {
        self.to_pixels * (world - widen(self.camera.center)) + self.view.max / 2.0
    }

    #[inline(always)]
    fn corner(&self, world: DVec2, uv: DVec2, color: Vec4, tangent: Vec2) -> Corner {
        let mut pixel = self.pixel_of(world);
        if self.material.pixel_align {
            // The allowance keeps a corner that is meant to be on a pixel from dropping off it.
            let axes = DVec2::new(1.0, -f64::from(self.camera.up()));
            pixel = (pixel * axes + 1e-3).floor() * axes;
        }
        let [start, end] = self.uv_corners;
        Corner { pixel, uv: start + uv * (end - start), color, tangent }
    }

    fn polygon(&mut self, corners: &[Corner], mirrored: bool, item: Item) {
        let view = self.view;
        let bounds = Bounds::around(corners.iter().map(|corner| corner.pixel));
        if !bounds.overlaps(view) || self.error.is_some() {
            return;
        }
        let material = self.store_material(item) | if mirrored { MIRRORED } else { 0 };
        if let Some(upright) = self.material.upright {
            self.reach_ground(bounds.intersection(view), &upright);
        } else if let Some(heights) = self.material.height_map.filter(|map| map.three_quarter) {
            self.reach_below(bounds.intersection(view), 1.01 * heights.scale);
        }

        let (geometry, polygon) = (&mut self.frame.geometry, &mut self.frame.scratch.polygon);
        let guard = view.grown(GUARD_IN_PIXELS);
        let (too_large, nearest) =
            (bounds.union(guard) != guard, self.material.filter == Filter::Nearest);
        if too_large || nearest {
            polygon.clear();
            polygon.extend(corners);
            if too_large {
                clip(polygon, guard);
            }
            if nearest {
                steady_texels(polygon, uv_gradient(corners));
            }
            geometry.push_polygon(polygon, material);
        } else {
            geometry.push_polygon(corners, material);
        }
        self.check_room();
    }

    /// Once the frame is full, nothing more is added to it.
    #[inline]
    fn check_room(&mut self) {
        let geometry = &self.frame.geometry;
        let quads = check_limit(
            "sprites and triangles in view",
            geometry.quads.len() as u64,
            MAX_QUADS as u64,
        );
        if let Err(error) = quads.and_then(|()| geometry.records.check_room(0)) {
            self.error = Some(error);
        }
    }

    /// The address of the material in use, whose maps the last draw binds.
    fn store_material(&mut self, item: Item) -> u32 {
        *self.stored.get_or_insert_with(|| {
            let (material, frame) = (&self.material, &mut *self.frame);
            let mut packed = PackedMaterial::new(material, self.camera.center[1], self.color_space);
            packed.flags |= self.picture_flags;
            frame.geometry.bind(material.maps(), material.blend == Blend::Multiply, item);
            frame.features |= packed.features();
            let mipmaps = material.maps().into_iter().flatten().any(Texture::has_mipmaps);
            frame.features.add_if(mipmaps, Features::MIPMAPS);
            packed.store(&mut frame.geometry.records)
        })
    }

    /// Notes the ground that the part of an upright picture within `pixels` stands on.
    fn reach_ground(&mut self, pixels: Bounds, upright: &Upright) {
        let (middle, up) = (self.camera.size() / 2.0, f64::from(self.camera.up()));
        let to_ground = self.to_pixels.inverse();
        let foot = f64::from(upright.foot) - f64::from(self.camera.center[1]);
        let drawn = Bounds::around(pixels.corners().map(|pixel| to_ground * (pixel - middle)));
        let ground = drawn.corners().map(|point| {
            let height = (up * (point.y - foot)).clamp(0.0, upright.top.into());
            self.to_pixels * (point - DVec2::Y * (up * height)) + middle
        });
        // One pixel more holds the standoff.
        let ground = Bounds::around(ground).grown(1.0);
        self.ground_in_pixels = self.ground_in_pixels.union(ground);
    }

    /// Notes the ground that anything up to `height` high within `pixels` may stand on.
    fn reach_below(&mut self, pixels: Bounds, height: f32) {
        let down = self.to_pixels * DVec2::Y * f64::from(-self.camera.up() * height);
        self.ground_in_pixels =
            self.ground_in_pixels.union(pixels.union(pixels.moved(down)).grown(1.0));
    }
}

fn tint(color: Color) -> Vec4 {
    color.to_vec3().extend(color.a.clamp(0.0, 1.0))
}
