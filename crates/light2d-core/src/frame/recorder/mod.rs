//! Turns what a frame draws into quads, and keeps track of the material in use.

mod meshes;
mod sprites;

use alloc::vec::Vec;

use glam::{DMat2, DVec2, UVec2, Vec2, Vec4};

use super::{
    geometry::{Blending, Geometry},
    polygon::{Corner, clip, picture_axes, steady_texels, uv_gradient},
};
use crate::{
    Blend, Camera, Color, ColorSpace, Error, Filter, Invalid, Item, Material, Problem, Upright,
    error::check_limit,
    layout::{
        FeatureFlags,
        material::{MaterialFlags, PackedMaterial, uv_corners},
        quad::MIRRORED,
    },
    limits::{MAX_MAGNITUDE, MAX_QUADS},
    math::{Bounds, widen},
};

/// Polygons that reach further outside the view are cut, to keep their `f32` corners exact.
const GUARD_IN_PIXELS: f64 = 4096.0;

/// What lies behind a [`Canvas`](super::Canvas).
#[derive(Debug)]
pub(super) struct Recorder {
    pub geometry: Geometry,
    pub skipped: Vec<Invalid>,
    /// What the sprites in view need.
    pub features: FeatureFlags,
    pub camera: Camera,
    pub color_space: ColorSpace,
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
    is_past_glow: bool,
    /// While there is one, nothing is added.
    error: Option<Error>,

    polygon: Vec<Corner>,
    /// For each vertex of a mesh, the sums of the tangents of its plain and its mirrored triangles.
    tangents: Vec<[Vec2; 2]>,
}

impl Default for Recorder {
    fn default() -> Self {
        Self {
            geometry: Geometry::default(),
            skipped: Vec::new(),
            features: FeatureFlags::empty(),
            camera: Camera::new([0, 0]),
            color_space: ColorSpace::default(),
            to_pixels: DMat2::IDENTITY,
            view: Bounds::EMPTY,
            ground_in_pixels: Bounds::EMPTY,
            material: Material::new(),
            uv_corners: uv_corners(&Material::new()),
            stored: None,
            sprites: 0,
            meshes: 0,
            pictures: 0,
            is_past_glow: false,
            error: Some(Error::NotBegun),
            polygon: Vec::new(),
            tangents: Vec::new(),
        }
    }
}

impl Recorder {
    /// Drops all that it has recorded, and takes nothing more until it is begun.
    pub fn clear(&mut self) {
        self.geometry.clear();
        self.skipped.clear();
        self.features &= FeatureFlags::OF_SPRITES;
        (self.material, self.uv_corners, self.stored) =
            (Material::new(), uv_corners(&Material::new()), None);
        (self.sprites, self.meshes, self.pictures, self.is_past_glow) = (0, 0, 0, false);
        self.error = Some(Error::NotBegun);
    }

    /// Starts to record what a valid camera sees.
    pub fn begin(&mut self, camera: &Camera, color_space: ColorSpace) {
        (self.camera, self.color_space, self.to_pixels) =
            (*camera, color_space, camera.to_pixels());
        self.view = Bounds { min: DVec2::ZERO, max: camera.size() };
        (self.ground_in_pixels, self.error) = (self.view, None);
    }

    /// Stops recording, and returns the ground that must be lit, in pixels.
    pub fn finish(&mut self, glows: bool) -> Result<Bounds, Error> {
        self.geometry.close_draw();
        if glows && self.error.is_none() {
            self.add_glow();
        }
        self.features.add_if(self.geometry.is_tinted, FeatureFlags::TINTS);
        self.error.replace(Error::NotBegun).map_or(Ok(self.ground_in_pixels), Err)
    }

    /// Each sprite that covers what is under it adds the glow over its own ground point. This adds the
    /// glow of the background under them all, and gives back what sprites that multiply take of it.
    fn add_glow(&mut self) {
        self.geometry.start_draw(Blending::Premultiplied);
        let air = Material::new().with_lit(false).with_blend(Blend::Add);
        self.fill_view(&air, Vec4::W, Item::Lighting, |flags| flags - MaterialFlags::NO_GLOW);
        self.geometry.close_draw();
        self.geometry.insert_glow();
        self.check_room();
    }

    pub fn picture(&mut self, material: &Material) {
        let item = Item::Picture(self.pictures);
        self.pictures += 1;
        self.fill_view(material, Vec4::ONE, item, |flags| {
            (flags | MaterialFlags::MASKED_NORMALS) - MaterialFlags::FACTOR
        });
    }

    /// Puts all that follows in front of the glow.
    pub fn end_glow(&mut self) {
        (self.is_past_glow, self.stored) = (true, None);
    }

    pub fn allow_height(&mut self, height: f32) {
        let height = if height > 0.0 { height.min(MAX_MAGNITUDE) } else { 0.0 };
        self.reach_below(self.view, height);
    }

    fn fill_view(
        &mut self,
        material: &Material,
        color: Vec4,
        item: Item,
        adjust: fn(MaterialFlags) -> MaterialFlags,
    ) {
        if !self.admit(item, Ok(()), material) || self.error.is_some() {
            return;
        }
        let (tangent, mirrored) = picture_axes(self.to_pixels.inverse());
        let [start, end] = self.uv_corners;
        let corners = [DVec2::ZERO, DVec2::X, DVec2::ONE, DVec2::Y].map(|uv| Corner {
            pixel: uv * self.camera.size(),
            uv: start + uv * (end - start),
            color,
            tangent,
            shift: Vec2::ZERO,
        });
        // A picture's material is packed apart from a sprite's.
        self.stored = Some(self.pack_material(item, adjust));
        self.polygon(&corners, mirrored, item);
        self.stored = None;
    }

    /// Whether an item can be drawn. If so its material is now in use, and if not it is listed.
    fn admit(&mut self, item: Item, check: Result<(), Problem>, material: &Material) -> bool {
        let admitted = check.and_then(|()| self.use_material(material));
        self.skipped.extend(admitted.err().map(|problem| problem.of(item)));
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
        let exact = self.pixel_of(world);
        let mut pixel = exact;
        if self.material.pixel_align {
            // The allowance keeps a corner that is meant to be on a pixel from dropping off it.
            let axes = DVec2::new(1.0, -f64::from(self.camera.up()));
            pixel = (pixel * axes + 1e-3).floor() * axes;
        }
        let [start, end] = self.uv_corners;
        Corner {
            pixel,
            uv: start + uv * (end - start),
            color,
            tangent,
            shift: (exact - pixel).as_vec2(),
        }
    }

    fn polygon(&mut self, corners: &[Corner], mirrored: bool, item: Item) {
        let view = self.view;
        let bounds = Bounds::around(corners.iter().map(|corner| corner.pixel));
        if !bounds.overlaps(view) || self.error.is_some() {
            return;
        }
        let material = self.store_material(item) | if mirrored { MIRRORED } else { 0 };
        // An aligned picture is lit where it would have been, which is up to a pixel away.
        let lit = bounds.intersection(view).grown(self.material.pixel_align.into());
        self.ground_in_pixels = self.ground_in_pixels.union(lit);
        if let Some(upright) = self.material.upright {
            self.reach_ground(lit, &upright);
        } else if let Some(heights) = self.material.height_map.filter(|map| map.three_quarter) {
            // A face stands up to a texel further down.
            let texel = uv_gradient(corners).inverse_or_zero()
                * DMat2::from_diagonal(1.0 / UVec2::from(heights.texture.size()).as_dvec2());
            let side = texel.x_axis.length().max(texel.y_axis.length()).min(GUARD_IN_PIXELS);
            self.reach_below(lit.grown(side), 1.01 * heights.scale);
        }

        let (geometry, polygon) = (&mut self.geometry, &mut self.polygon);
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
        let geometry = &self.geometry;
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
        let address = self.stored.unwrap_or_else(|| self.pack_material(item, |flags| flags));
        *self.stored.insert(address)
    }

    fn pack_material(&mut self, item: Item, adjust: fn(MaterialFlags) -> MaterialFlags) -> u32 {
        let material = &self.material;
        let mut packed = PackedMaterial::new(material, self.camera.center[1], self.color_space);
        if self.is_past_glow {
            packed.flags |= MaterialFlags::NO_GLOW;
        }
        packed.flags = adjust(packed.flags);
        let blending = match material.blend {
            Blend::Multiply if self.is_past_glow => Blending::Multiplies,
            Blend::Multiply => Blending::MultipliesUnderGlow,
            _ => Blending::Premultiplied,
        };
        self.geometry.bind(material.maps(), blending, item);
        self.features |= packed.features(material);
        packed.store(&mut self.geometry.records)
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
