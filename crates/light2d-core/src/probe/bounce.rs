//! A frame's bounce light, for game logic.

use alloc::vec::Vec;

use glam::Vec2;

use crate::{
    Color, Surface,
    layout::{Bindings, Data, Texel, View, bindings::Plane},
    math::widen,
    scene::Stretch,
    shading::bounce::bounce_light,
};

/// The bounce light of one frame, from [`cpu::Renderer::bounce_light`](crate::cpu::Renderer::bounce_light).
///
/// It has the values that the frame is drawn with, within that frame's view. Work it out a few times a second,
/// with a small camera or large cells if time is short, and lend it to each tick's [`Probe`](crate::Probe).
///
/// ```
/// # use light2d_core::{Bounce, Camera, Frame, Lighting, Probe, Surface, cpu};
/// let lighting = Lighting::new(&[]).with_bounce(Bounce::new(100.0).with_sky([0.5, 0.5, 0.5]));
/// let mut frame = Frame::new();
/// frame.build(&Camera::new([64, 64]), &lighting, |_| ())?;
///
/// let bounce = cpu::Renderer::new().bounce_light(&frame)?;
/// let light = Probe::new(&lighting).with_bounce_light(&bounce).light_at(&Surface::new([9.0, 4.0]));
/// assert!((light.r - 0.5).abs() < 0.01);
/// # Ok::<(), light2d_core::Error>(())
/// ```
#[derive(Debug)]
pub struct BounceLight {
    view: View,
    data: Data,
    probes: Vec<Texel>,
}

impl BounceLight {
    /// Copies what it needs of a frame whose steps have run.
    pub(crate) fn new(frame: &Bindings<'_>) -> Self {
        let mut data = Data::default();
        data.extend(frame.data.texels_from(0));
        Self { view: *frame.view, data, probes: frame.probes.texels.to_vec() }
    }

    /// What a surface receives, or `None` if it is outside the view that this was worked out for. It is also `None`
    /// if that frame had no bounce light, or if the surface has a number that is NaN or out of range.
    pub fn at(&self, surface: &Surface) -> Option<Color> {
        let (view, stretch) = (&self.view, Stretch(self.view.stretch.into()));
        let position = (widen(surface.position) - view.center.as_dvec2()).as_vec2().into();
        let local = stretch.surface(&Surface { position, ..*surface });
        let place = Vec2::from(local.position) * view.bounce.cells_per_unit + view.bounce.offset;
        let [least, greatest] = view.bounce.received;
        let is_covered = place.cmpge(least).all() && place.cmple(greatest + 0.01).all();
        (is_covered && surface.is_valid() && !self.probes.is_empty()).then(|| {
            let frame = Bindings {
                view,
                data: &self.data,
                light_colors: &[],
                cells: Plane::default(),
                lightmap: Plane::default(),
                probes: Plane { width: view.bounce.size.x as u32, texels: &self.probes },
                inputs: Default::default(),
            };
            bounce_light(&frame, &local).to_array().into()
        })
    }
}
