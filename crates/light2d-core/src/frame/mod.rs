//! One picture's worth of work for a back end.

mod billboard_table;
mod bounce;
mod canvas;
mod covers;
mod features;
mod fog;
mod geometry;
mod kept;
mod lights;
mod lists;
mod polygon;
mod recorder;
mod retained;
mod sieve;
mod silhouettes;
pub(crate) mod steps;
#[cfg(test)]
mod tests;
mod tiles;
mod walls;

use bounce::Grid;
pub use canvas::Canvas;
pub use geometry::Draw;
pub use retained::RetainedMesh;
use steps::{StepWriter, Steps};

use crate::{
    Camera, ColorSpace, Encoding, Error, Features, Invalid, Item, Lighting, Problem,
    layout::{Data, FeatureFlags, HalfColor, View, quad::Quad, view::PackedLook},
    math::Bounds,
    scene::{GroundPlan, Stretch},
    shader::REVISION,
    texture::TextureTable,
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
    /// It has none unless it is finished, and has something to draw.
    pub(crate) steps: Steps,
    dither: bool,
    size_in_pixels: [u32; 2],
    recorder: recorder::Recorder,
    lights: lights::LightPacker,
    plan: GroundPlan,
    fog: fog::FogPacker,
    bounce: bounce::BouncePacker,
    /// How many of its draws are on the host's target. The rest are for steps alone.
    shown_draws: usize,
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
        Self::with_executor(crate::shadow::on_rayon)
    }

    pub(crate) fn with_executor(executor: crate::shadow::Executor) -> Self {
        let mut frame = Self::new();
        frame.lights.workers = Some(crate::shadow::Workers::new(executor).into());
        frame
    }

    /// Replaces the frame with what `camera` sees of all that `draw` puts on the canvas.
    ///
    /// An invalid light, sprite, occluder or other such item is left out and listed in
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
        self.begin(camera, lighting.color_space)?;
        self.recorder.writer.radiate_within(lighting.bounce.map(|it| it.margin_for(camera)));
        draw(&mut self.canvas());
        self.finish(lighting)
    }

    /// Starts to [`build`](Self::build) without a closure, for a host that gathers its items over time.
    /// Draw on the [`canvas`](Self::canvas) any number of times, and then [`finish`](Self::finish).
    /// Until then the frame draws nothing.
    ///
    /// ```
    /// # use light2d_core::{Camera, ColorSpace, Frame, Light, Lighting, Material, Sprite};
    /// let mut frame = Frame::new();
    /// frame.begin(&Camera::new([640, 360]), ColorSpace::Linear)?;
    /// frame.canvas().sprite(&Sprite::new(Material::new(), [0.0, 0.0]));
    /// frame.canvas().sprite(&Sprite::new(Material::new(), [8.0, 0.0]));
    /// frame.finish(&Lighting::new(&[Light::new([0.0, 0.0], 200.0)]))?;
    /// # Ok::<(), light2d_core::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the camera is invalid.
    pub fn begin(&mut self, camera: &Camera, color_space: ColorSpace) -> Result<(), Error> {
        self.clear();
        camera.check().map_err(|problem| problem.of(Item::Camera))?;
        self.recorder.begin(camera, color_space);
        Ok(())
    }

    /// The canvas of a frame that has been [begun](Self::begin). At any other time it takes nothing.
    pub fn canvas(&mut self) -> Canvas<'_> {
        Canvas { recorder: &mut self.recorder }
    }

    /// Lights what has been drawn since [`begin`](Self::begin), and makes the frame ready for a renderer.
    ///
    /// # Errors
    ///
    /// As for [`build`](Self::build). Also if the frame has not been begun since it was last finished,
    /// or was begun in another colour space than the lighting's. It then draws nothing.
    pub fn finish(&mut self, lighting: &Lighting<'_>) -> Result<(), Error> {
        self.fill(lighting).inspect_err(|_| self.clear())
    }

    /// What the last [`build`](Self::build) left out because it was invalid.
    pub fn skipped(&self) -> &[Invalid] {
        &self.recorder.skipped
    }

    /// The size of the viewport that it was built for.
    pub fn size_in_pixels(&self) -> [u32; 2] {
        self.size_in_pixels
    }

    /// The colour space that it was built in.
    pub fn color_space(&self) -> ColorSpace {
        self.recorder.writer.color_space
    }

    /// The parts of the shader that it uses.
    pub fn features(&self) -> Features {
        Features(self.view.features)
    }

    /// How many draw calls a GPU takes for it: one for each run of sprites that share their maps, and
    /// one for each step that comes before them. A bloom makes those under it twice.
    pub fn draw_calls(&self) -> usize {
        self.draws().len()
            + self
                .steps
                .list
                .iter()
                .map(|step| step.draws().map_or(1, |it| it.len()))
                .sum::<usize>()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.steps.list.is_empty()
    }

    /// The colours of its lists' entries.
    pub(crate) fn light_colors(&self) -> &[HalfColor] {
        if self.is_empty() { &[] } else { &self.lights.lists.light_colors }
    }

    /// The most lights and suns that a pixel may have to work out.
    pub(crate) fn most_lights(&self) -> u32 {
        self.lights.lists.longest + self.view.sun_count
    }

    /// Those on the host's target.
    pub(crate) fn draws(&self) -> &[Draw] {
        self.all_draws().get(..self.shown_draws).unwrap_or_default()
    }

    pub(crate) fn all_draws(&self) -> &[Draw] {
        if self.is_empty() { &[] } else { &self.recorder.writer.geometry.draws }
    }

    pub(crate) fn quads(&self) -> &[Quad] {
        if self.is_empty() { &[] } else { &self.recorder.writer.geometry.quads }
    }

    /// The uniform block for a target.
    pub(crate) fn view_for(&self, encoding: Encoding) -> View {
        let output_conversions = encoding.output_conversions(self.color_space(), self.dither);
        View { output_conversions, revision: REVISION, clip_top: 1.0, ..self.view }
    }

    /// Lets `write` add steps after the present ones.
    pub(crate) fn write_steps(
        &mut self,
        write: impl FnOnce(&mut StepWriter<'_>) -> Result<(), Error>,
    ) -> Result<(), Error> {
        write(&mut StepWriter { steps: &mut self.steps, data: &mut self.data, view: &self.view })?;
        self.data.pad()
    }

    fn clear(&mut self) {
        self.data.clear();
        self.steps.clear();
        self.recorder.clear();
        self.lights.lists.longest = 0;
        self.view = View { features: self.recorder.writer.features, ..View::default() };
        self.size_in_pixels = [0, 0];
    }

    fn fill(&mut self, lighting: &Lighting<'_>) -> Result<(), Error> {
        let Self { data, view, steps, recorder, lights, plan, fog, bounce, shown_draws, .. } = self;
        let (camera, mut features) = (recorder.writer.camera, FeatureFlags::empty());
        let ground_in_pixels = recorder.ground()?;
        lighting.check().map_err(|problem| problem.of(Item::Lighting))?;
        let (found, needed) = (lighting.color_space, recorder.writer.color_space);
        if found != needed {
            return Err(Problem::WrongColorSpace { field: "color_space", found, needed }
                .of(Item::Lighting)
                .into());
        }
        (self.size_in_pixels, self.dither) = (camera.size_in_pixels, lighting.look.dither);
        if camera.size_in_pixels.contains(&0) {
            return recorder.finish(false, None);
        }

        let to_ground = camera.to_pixels().inverse();
        *view = View {
            to_ground: [to_ground.x_axis.as_vec2(), to_ground.y_axis.as_vec2()],
            half_size: (camera.size() / 2.0).as_vec2(),
            up: camera.up(),
            standoff: camera.standoff(),
            ambient: lighting.ambient.to_vec3(),
            center: camera.center.into(),
            look: PackedLook::new(&lighting.look, lighting.color_space, camera.center),
            stretch: lighting.stretch().0 as f32,
            ..View::default()
        };
        // Light may be looked up as far as the middle of a square of the pixel grid.
        let ground_in_pixels =
            ground_in_pixels.grown(f64::from(lighting.look.pixel_size) * camera.scale());
        let lit = Bounds::around(
            ground_in_pixels.corners().map(|pixel| to_ground * (pixel - camera.size() / 2.0)),
        );
        let grid = lighting
            .bounce
            .map(|it| Grid::new(&it, &camera, lighting.stretch(), lit))
            .transpose()?;
        let output =
            lights::Output { data, view, features: &mut features, skipped: &mut recorder.skipped };
        plan.rebuild(lighting);
        let (above, from_above) = seen_from_above(&camera, lighting.stretch(), ground_in_pixels);
        let window = grid.map_or(Bounds::EMPTY, |it| it.window);
        lights.pack(&above, &plan.of(lighting), (from_above, window), output)?;
        let (features, bloom) =
            (features::with_settings(features, lighting), lighting.look.visible_bloom());
        recorder.finish(features.contains(FeatureFlags::GLOW), bloom)?;
        if let Some(settings) = &lighting.fog {
            view.fog = fog.pack(settings, &camera, lit, data)?;
        }
        let (geometry, radiators) = (&mut recorder.writer.geometry, &mut recorder.writer.radiators);
        let bouncing = lighting.bounce.as_ref().zip(grid.as_ref());
        if let Some(bouncing) = bouncing {
            view.bounce = bounce.pack(bouncing, &lights.occluders(lighting), radiators, data)?;
        }

        *shown_draws = geometry.draws.len();
        view.features = features | recorder.writer.features;
        view.materials = data.append(geometry.records.texels_from(0))?;
        view.parameters = data.next_address();
        let mut writer = StepWriter { steps, data, view };
        writer.lighting(&lights.lists.tasks)?;
        if let Some(bouncing) = bouncing {
            bounce.list_steps(bouncing, geometry.append(&radiators.geometry), &mut writer)?;
        }
        if let Some((bloom, under)) = bloom.zip(recorder.draws_under_bloom) {
            geometry.draws[under].working = Some(writer.bloom(&bloom, &camera, under)?);
        }
        data.pad()
    }
}

/// A camera at the same scale that looks straight down on all the ground which another shows foreshortened,
/// and the place in its view of what that one has within `pixels`. Its own centre means nothing.
fn seen_from_above(camera: &Camera, stretch: Stretch, pixels: Bounds) -> (Camera, Bounds) {
    if stretch == Stretch::NONE {
        return (*camera, pixels);
    }
    let to_above = camera.to_pixels()
        * glam::DMat2::from_diagonal(stretch.factors())
        * camera.to_pixels().inverse();
    let mapped = |bounds: Bounds| {
        Bounds::around(bounds.corners().map(|it| to_above * (it - camera.size() / 2.0)))
    };
    let size = (2.0 * mapped(Bounds { min: glam::DVec2::ZERO, max: camera.size() }).max).ceil();
    let above = Camera { size_in_pixels: size.as_uvec2().into(), ..*camera };
    (above, mapped(pixels).moved(size / 2.0))
}

impl<T> TextureTable<T> {
    /// Checks that every texture that `frame` draws with is here.
    ///
    /// # Errors
    ///
    /// [`Problem::StaleTexture`], naming the first sprite or mesh that uses one that is not.
    pub fn check(&self, frame: &Frame) -> Result<(), Error> {
        self.check_draws(frame.all_draws())
    }

    pub(crate) fn check_draws(&self, draws: &[Draw]) -> Result<(), Error> {
        let mut uses = draws.iter().flat_map(|draw| draw.maps).flatten();
        match uses.find(|(texture, _)| self.get(*texture).is_none()) {
            Some((_, item)) => Err(Problem::StaleTexture.of(item).into()),
            None => Ok(()),
        }
    }
}
