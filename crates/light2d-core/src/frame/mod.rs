//! One picture's worth of work for a back end.

mod canvas;
pub(crate) mod cells;
mod cookies;
mod data;
pub(crate) mod geometry;
mod lights;
pub(crate) mod lists;
pub(crate) mod material;
mod polygon;
#[cfg(test)]
mod tests;
mod tiles;
pub(crate) mod view;

use alloc::vec::Vec;

pub use canvas::Canvas;
pub(crate) use data::{DATA_WIDTH, Data, Texel};
pub use geometry::Draw;
pub(crate) use lists::Bound;
pub use view::Encoding;
pub(crate) use view::View;

use crate::{
    Camera, ColorSpace, Combine, Error, Inspect, Invalid, Item, Lighting, Look,
    error::check_limit,
    limits::MAX_FRAME_BYTES,
    shader::{Features, REVISION},
    shading::{PackedLook, Tone},
};

/// One picture, culled and packed into plain bytes and draws, ready for any renderer.
///
/// Keep one and [`build`](Self::build) it again for each picture, so that it reuses its memory.
///
/// ```
/// # use light2d_core::{Camera, Frame, Light, Lighting, Material, Sprite};
/// let lights = [Light::new([0.0, 0.0], 200.0), Light::new([f32::NAN, 0.0], 50.0)];
/// let floor = Sprite::new(Material::new(), [0.0, 0.0]).with_size([640.0, 360.0]);
///
/// let mut frame = Frame::new();
/// frame.build(&Camera::new([640, 360]), &Lighting::new(&lights), |canvas| canvas.sprite(&floor))?;
/// assert_eq!(
///     frame.skipped()[0].to_string(),
///     "light 1: `position` is NaN, but must be from -1e12 to 1e12",
/// );
/// # Ok::<(), light2d_core::Error>(())
/// ```
#[derive(Debug, Default)]
pub struct Frame {
    pub(crate) view: View,
    pub(crate) data: Data,
    pub(crate) geometry: geometry::Geometry,
    features: Features,
    color_space: ColorSpace,
    dither: bool,
    size_in_pixels: [u32; 2],
    skipped: Vec<Invalid>,
    scratch: canvas::Scratch,
    lights: lights::LightPacker,
}

impl Frame {
    /// A frame that draws nothing.
    pub fn new() -> Self {
        Self::default()
    }

    /// As [`new`](Self::new), but it finds lights' shadows on up to four of rayon's threads. The picture
    /// is the same. It is for frames with many lights that have shadows and move.
    #[cfg(feature = "threads")]
    pub fn with_threads() -> Self {
        let mut frame = Self::new();
        frame.lights.crew = Some(Default::default());
        frame
    }

    /// Replaces the frame with what `camera` sees of all that `draw` puts on the canvas.
    ///
    /// An invalid light, sun, sprite, mesh or occluder is left out and listed in
    /// [`skipped`](Self::skipped). The rest is drawn as if it had not been there.
    ///
    /// # Errors
    ///
    /// If the camera or the lighting's own settings are invalid, or the frame is past
    /// one of the [`limits`](crate::limits). It then draws nothing.
    pub fn build(
        &mut self,
        camera: &Camera,
        lighting: &Lighting<'_>,
        draw: impl FnOnce(&mut Canvas<'_>),
    ) -> Result<(), Error> {
        self.clear();
        self.fill(camera, lighting, draw).inspect_err(|_| self.clear())
    }

    /// What the last [`build`](Self::build) left out because it was invalid.
    pub fn skipped(&self) -> &[Invalid] {
        &self.skipped
    }

    /// The size of the viewport that it was built for.
    pub fn size_in_pixels(&self) -> [u32; 2] {
        self.size_in_pixels
    }

    /// The colour space that it was built in.
    pub fn color_space(&self) -> ColorSpace {
        self.color_space
    }

    /// The parts of the shader that it uses.
    pub fn features(&self) -> Features {
        self.features
    }

    /// How many draw calls a GPU takes for it: one for each run of sprites that share their maps, and
    /// one for each pass that comes before them.
    pub fn draw_calls(&self) -> usize {
        self.draws().len()
            + usize::from(self.lists().1 > 0)
            + usize::from(self.features.contains(Features::LIGHTMAP))
    }

    /// The tones of its lists' entries, and how many rows of patches the cell pass draws.
    pub(crate) fn lists(&self) -> (&[Tone], u32) {
        let lists = &self.lights.lists;
        (if lists.patch_rows > 0 { &lists.tones } else { &[] }, lists.patch_rows)
    }

    /// The most lights and suns that a pixel may have to work out.
    pub(crate) fn most_lights(&self) -> u32 {
        self.lights.lists.longest + self.view.sun_count
    }

    pub(crate) fn draws(&self) -> &[Draw] {
        &self.geometry.draws
    }

    /// The uniform block for a target.
    pub(crate) fn view_for(&self, encoding: Encoding) -> View {
        View {
            output_steps: encoding.output_steps(self.color_space, self.dither),
            revision: REVISION,
            features: self.features.bits(),
            ..self.view
        }
    }

    fn clear(&mut self) {
        self.data.clear();
        self.geometry.clear();
        self.skipped.clear();
        (self.lights.lists.patch_rows, self.lights.lists.longest) = (0, 0);
        self.features = self.features.within(Features::OF_SPRITES);
        (self.view, self.size_in_pixels) = Default::default();
    }

    fn fill(
        &mut self,
        camera: &Camera,
        lighting: &Lighting<'_>,
        draw: impl FnOnce(&mut Canvas<'_>),
    ) -> Result<(), Error> {
        camera.check().map_err(|problem| problem.of(Item::Camera))?;
        lighting.check().map_err(|problem| problem.of(Item::Lighting))?;
        (self.size_in_pixels, self.color_space) = (camera.size_in_pixels, lighting.color_space);
        if self.size_in_pixels.contains(&0) {
            return Ok(());
        }
        let to_ground = camera.to_pixels().inverse();
        self.view = View {
            to_ground: [to_ground.x_axis.as_vec2(), to_ground.y_axis.as_vec2()],
            half_size: (camera.size() / 2.0).as_vec2(),
            up: camera.up(),
            standoff: camera.standoff(),
            ambient: lighting.ambient.to_vec3(),
            center: camera.center.into(),
            look: PackedLook::new(&lighting.look, lighting.color_space, camera.center),
            ..View::default()
        };

        self.dither = lighting.look.dither;
        self.features.add_if(lighting.look != Look::new(), Features::LOOK);
        self.features.add_if(lighting.combine == Combine::Max, Features::BRIGHTEST);

        let (mut glows, mut has_cookies) = (lighting.suns.iter().any(|sun| sun.glow > 0.0), false);
        for light in lighting.lights {
            glows |= light.glow > 0.0;
            has_cookies |= light.cookie.is_some();
        }
        glows &= matches!(lighting.look.inspect, None | Some(Inspect::Light));

        let mut canvas = Canvas::new(self, camera, lighting.color_space, glows);
        draw(&mut canvas);
        // Light may be looked up as far as the middle of a square of the pixel grid.
        let ground_in_pixels =
            canvas.finish()?.grown(f64::from(lighting.look.pixel_size) * camera.scale());

        let Self { data, view, features, skipped, lights, geometry, .. } = self;
        features.add_if(geometry.is_tinted, Features::TINTS);
        let output = lights::Output { data, view, features, skipped };
        lights.pack(camera, lighting, ground_in_pixels, has_cookies, output)?;
        let bytes = u64::from(view.lightmap_size().element_product()) * size_of::<Texel>() as u64;
        check_limit("bytes of lightmap", bytes, MAX_FRAME_BYTES as u64)?;
        view.materials = data.append(geometry.records.texels_from(0))?;
        data.pad()
    }
}
