//! Leaves out of a frame what its host has no shader for yet, so that no frame waits for a compiler.

use std::slice::from_ref;

use light2d_core::{Color, Features, Light, Lighting, Sun};

/// The features that a frame may use, and those that it would.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Limit {
    pub allowed: Option<Features>,
    pub wanted: Features,
}

impl Limit {
    /// Whether something with these features can be drawn.
    pub fn admits(&mut self, features: impl FnOnce() -> Features) -> bool {
        self.allowed.is_none_or(|allowed| {
            let features = features();
            self.wanted |= features;
            allowed.contains(features)
        })
    }

    /// As much of a lighting as is allowed. `kept` takes its lights and its suns.
    pub fn narrow<'a>(
        &mut self,
        whole: Lighting<'a>,
        kept: &'a mut (Vec<Light>, Vec<Sun>),
    ) -> Lighting<'a> {
        if self.admits(|| Features::of_lighting(&whole)) {
            return whole;
        }
        let fits = |it: &Lighting<'_>| {
            self.allowed.is_some_and(|all| all.contains(Features::of_lighting(it)))
        };
        let mut part =
            Lighting::new(&[]).with_ambient(whole.ambient).with_color_space(whole.color_space);
        (part.time, part.occluders, part.fixed_occluders) =
            (whole.time, whole.occluders, whole.fixed_occluders);
        let settings: [fn(&mut Lighting<'a>, &Lighting<'a>); 8] = [
            |part, whole| part.fog = whole.fog,
            |part, whole| part.foreshortening = whole.foreshortening,
            |part, whole| part.combine = whole.combine,
            |part, whole| part.look = whole.look,
            |part, whole| part.quality = whole.quality,
            |part, whole| part.bounce = whole.bounce,
            |part, whole| part.baked_light = whole.baked_light,
            |part, whole| part.silhouettes = whole.silhouettes,
        ];
        for take in settings {
            let mut trial = part;
            take(&mut trial, &whole);
            part = if fits(&trial) { trial } else { part };
        }
        if whole.fog.is_some() && part.fog.is_none() {
            // Light would show what the fog should hide.
            return Lighting::new(&[])
                .with_ambient(Color::BLACK)
                .with_color_space(whole.color_space);
        }
        // Occluders that move would be indexed again for each light.
        let shadowed = [Light::new([0.0; 2], 1.0).with_shadows(true)];
        let shadows_fit = fits(&part.with_lights(&shadowed));
        let mut open = part.with_occluders(&[]);
        open.fixed_occluders = None;
        kept.0.extend(
            whole
                .lights
                .iter()
                .filter(|it| (shadows_fit || !it.shadows) && fits(&open.with_lights(from_ref(it))))
                .cloned(),
        );
        kept.1.extend(
            whole
                .suns
                .iter()
                .filter(|it| (shadows_fit || !it.shadows) && fits(&open.with_suns(from_ref(it))))
                .cloned(),
        );
        part.with_lights(&kept.0).with_suns(&kept.1)
    }
}
