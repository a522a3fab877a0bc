//! What a host draws on.

use super::recorder::Recorder;
use crate::{AtlasFrame, Blend, Instance, Material, Mesh, RetainedMesh, Sprite, TileLayer};

/// Takes a frame's sprites, tiles and meshes, back to front: see [`Frame::build`](crate::Frame::build) and
/// [`Frame::canvas`](crate::Frame::canvas).
#[derive(Debug)]
pub struct Canvas<'a> {
    pub(super) recorder: &'a mut Recorder,
}

impl Canvas<'_> {
    /// Draws a sprite over all that came before.
    pub fn sprite(&mut self, sprite: &Sprite) {
        self.instances(sprite, &[Instance::new([0.0; 2])]);
    }

    /// Draws each of some sprites in turn.
    pub fn sprites<'s>(&mut self, sprites: impl IntoIterator<Item = &'s Sprite>) {
        sprites.into_iter().for_each(|sprite| self.sprite(sprite));
    }

    /// Draws a sprite once for each instance, several times faster than one by one. It is for
    /// crowds, particles and grass. Each instance counts as a sprite in [`Item::Sprite`](crate::Item::Sprite).
    ///
    /// ```
    /// # use light2d_core::{Canvas, Instance, Sprite};
    /// fn draw_herd(canvas: &mut Canvas<'_>, cow: &Sprite) {
    ///     let facing_left = Instance::new([90.0, 0.0]).with_scale([-1.0, 1.0]);
    ///     canvas.instances(cow, &[Instance::new([40.0, 8.0]), facing_left]);
    /// }
    /// ```
    pub fn instances(&mut self, sprite: &Sprite, instances: &[Instance]) {
        self.recorder.instances(sprite, instances);
    }

    /// As [`instances`](Self::instances), with each one's [`frame`](Instance::frame) of the sprite's atlas in
    /// place of the material's own.
    pub fn animated_instances(
        &mut self,
        sprite: &Sprite,
        frames: &[AtlasFrame],
        instances: &[Instance],
    ) {
        self.recorder.animated_instances(sprite, frames, instances);
    }

    /// Draws the tiles of a layer that are in view, from the top of the screen down.
    pub fn tiles(&mut self, layer: &TileLayer) {
        self.recorder.tiles(layer, &[]);
    }

    /// Draws a layer's tiles and some sprites together from back to front, as a three-quarter or an isometric
    /// view needs. The sprites may come in any order.
    ///
    /// A sprite goes by its [foot](crate::Upright), or else by its position. A tile goes by the bottom edge of its
    /// cell, or if that is a diamond or a hexagon by the middle. The material of a sprite that is far out of view
    /// is not even checked.
    pub fn tiles_and_sprites(&mut self, layer: &TileLayer, sprites: &[Sprite]) {
        self.recorder.tiles(layer, sprites);
    }
}

impl Canvas<'_> {
    /// Draws a mesh over all that came before.
    pub fn mesh(&mut self, mesh: &Mesh<'_>) {
        self.recorder.mesh(mesh);
    }

    /// As [`mesh`](Self::mesh), for one that lasts.
    pub fn retained_mesh(&mut self, mesh: &RetainedMesh) {
        self.recorder.retained_mesh(mesh);
    }
}

impl<'a> Canvas<'a> {
    /// Fills the view with a [`Material`] or a [`Texture`](crate::Texture), to light a picture that the host drew.
    ///
    /// The maps are in the screen's axes, however the camera is turned. Where the normal map is
    /// more than half see-through there is no normal, and light counts in full.
    pub fn picture(&mut self, material: impl Into<Material>) {
        self.recorder.picture(&material.into());
    }

    /// Puts the [glow](crate::Light::glow) of the lights and suns over all that came before, and
    /// behind all that follows.
    ///
    /// Without this call it goes over everything, so make it only to draw something in front of
    /// the air. Later calls do nothing.
    pub fn glow(&mut self) {
        self.recorder.end_glow();
    }

    /// Puts the [bloom](crate::Bloom) of all that came before over that, and behind all that follows.
    ///
    /// Without this call it is of everything and goes over everything, so make it only to draw something that
    /// must stay crisp, such as a score. Later calls do nothing.
    pub fn bloom(&mut self) {
        self.recorder.end_bloom();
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
        self.recorder.allow_height(height);
    }

    /// Lets what follows [radiate](Material::radiate) from this far outside the view. Only a frame that was
    /// [begun](crate::Frame::begin) needs this, and only if its [`Bounce::margin`](crate::Bounce::margin) is
    /// wider than the default.
    pub fn allow_margin(&mut self, margin: f32) {
        self.recorder.allow_margin(margin);
    }
}

/// For a host that draws some or all of its sprites with a shader of its own.
impl Canvas<'_> {
    /// Stores a material, and returns the number by which the host's shader names it to `light2d_shade_material`.
    /// That is below 2²⁴, and holds for this frame only. An invalid material is [skipped](crate::Frame::skipped).
    ///
    /// The host reads the maps, so the frame never binds them, and its `texture`, `region`, `filter` and
    /// `pixel_align` play no part. A [relative](crate::Upright::relative) foot line counts
    /// from `anchor`. Sprites of any other material can share one number.
    pub fn host_material(
        &mut self,
        material: &Material,
        anchor: impl Into<[f32; 2]>,
    ) -> Option<u32> {
        self.recorder.host_material(material, anchor.into())
    }

    /// Lets a sprite [radiate](Material::radiate) bounce light, and does not draw it.
    pub fn radiate(&mut self, sprite: &Sprite) {
        self.recorder.radiate(sprite);
    }

    /// Starts the next part of the frame, and returns its number. What comes before the first call is part 0. A
    /// renderer's `render_part` draws one part, so that the host can draw its own things between them.
    pub fn split(&mut self) -> usize {
        self.recorder.split()
    }
}
