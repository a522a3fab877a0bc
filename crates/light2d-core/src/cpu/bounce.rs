//! Bounce light without a GPU.

use glam::{UVec2, Vec4};

use super::{Renderer, steps::with_steps};
use crate::{
    BounceLight, Color, Encoding, Error, Frame,
    frame::Draw,
    layout::{
        Bindings,
        bindings::{LIGHTMAP, PROBES},
        bounce::Radiator,
        material::PackedMaterial,
    },
    passes::{Step, bounce::radiate, sprites::Shader},
};

impl Renderer {
    /// Works out a frame's bounce light as a GPU would, and draws nothing. It is for [game logic](BounceLight).
    ///
    /// # Errors
    ///
    /// If a sprite that radiates has a texture that is stale, or another renderer's. The rest may have any.
    pub fn bounce_light(&self, frame: &Frame) -> Result<BounceLight, Error> {
        self.textures.check_draws(&frame.all_draws()[frame.draws().len()..])?;
        let all = &frame.steps.list;
        let end = all.iter().rposition(|step| step.target == PROBES).map_or(0, |last| last + 1);
        let steps = all[..end].iter().filter(|step| step.target != LIGHTMAP);
        let quads = |bound: &Bindings<'_>, step: &Step| self.run_step(frame, bound, step);
        Ok(with_steps(frame, &frame.view_for(Encoding::Float), steps, quads, BounceLight::new))
    }

    /// Adds one draw of radiators to a texel for each probe.
    pub(super) fn radiate(
        &self,
        draw: &Draw,
        frame: &Frame,
        bound: &Bindings<'_>,
        texels: &mut [Color],
    ) {
        let quads = &frame.quads()[draw.quads().start as usize..draw.quads().end as usize];
        for quad in quads.iter().filter(|quad| quad.xs != [0; 4]) {
            let ([left, top, right, bottom], radiator) =
                (quad.xs, bound.data.get::<Radiator>(quad.ys[0]));
            let material =
                PackedMaterial::load(bound.data, bound.view.materials + radiator.material);
            let maps = self.maps_of(draw, &material);
            let shader = Shader::new(bound, (&material, maps), radiator.uv_steps, false);
            for probe in (top..bottom).flat_map(|y| (left..right).map(move |x| UVec2::new(x, y))) {
                let texel =
                    &mut texels[(probe.y * bound.view.bounce.size.x as u32 + probe.x) as usize];
                let added = radiate::fragment_main(&shader, &radiator, probe.as_ivec2());
                *texel = (Vec4::from_array((*texel).into()) + added).to_array().into();
            }
        }
    }
}
