//! Which parts of the shader a lighting or a material needs.

use alloc::vec::Vec;

use glam::DVec2;

use crate::{
    ColorSpace, Combine, Features, Inspect, Light, Lighting, Look, Material, Sun,
    layout::{FeatureFlags, light::PackedLight, material::PackedMaterial},
    occluder::{MovingOccluders, Occluders},
};

impl Features {
    /// All that a frame of this lighting can need, wherever its camera is and however its lights and
    /// occluders move, with any sprites whose materials are plain.
    ///
    /// A plain material may have a texture, a normal map, a region, either filter, any blend, layers,
    /// flat normals, an alpha test and any fate in fog, and be grey or unlit. Join [`of_material`](Self::of_material) for any other.
    ///
    /// ```
    /// # use light2d_core::{Camera, Features, Frame, Light, Lighting, Material, Sprite, Upright};
    /// let lights = [Light::new([0.0, 0.0], 200.0)];
    /// let (lighting, wall) = (Lighting::new(&lights), Material::new().with_upright(Upright::new(0.0)));
    /// let features = Features::of_lighting(&lighting) | Features::of_material(&wall, lighting.color_space);
    ///
    /// let mut frame = Frame::new();
    /// frame.build(&Camera::new([64, 64]), &lighting, |it| it.sprite(&Sprite::new(wall, [0.0, 0.0])))?;
    /// assert!(features.contains(frame.features()));
    /// # Ok::<(), light2d_core::Error>(())
    /// ```
    pub fn of_lighting(lighting: &Lighting<'_>) -> Self {
        let mut moving = MovingOccluders::default();
        moving.rebuild(lighting.occluders, None, &mut Vec::new());
        let occluders =
            Occluders { moving: &moving, fixed: lighting.fixed_occluders, stretch: DVec2::ONE };
        let (mut shadowed, variety) = (of_shadows(&occluders, lighting), occluders.variety());
        // A frame asks for these only while some source has a use for them.
        shadowed.add_if(!occluders.is_empty(), FeatureFlags::FAR_LIGHTS);
        shadowed.add_if(
            variety.shaded_insides || variety.has_mixed_layers(),
            FeatureFlags::OCCLUDER_DETAIL,
        );

        let lights = lighting
            .lights
            .iter()
            .map(|it| of_light(it, PackedLight::is_plain(it, &lighting.look), shadowed));
        let sources: FeatureFlags =
            lights.chain(lighting.suns.iter().map(|it| of_sun(it, shadowed))).collect();
        Self(
            with_settings(sources | of_viewers(lighting, shadowed), lighting)
                | FeatureFlags::OF_SPRITES,
        )
    }

    /// All that sprites, meshes and pictures of this material can need, in frames of this colour space.
    /// An invalid material, which is never drawn, needs nothing.
    pub fn of_material(material: &Material, color_space: ColorSpace) -> Self {
        let features = |()| {
            PackedMaterial::new(material, color_space).features(material) | FeatureFlags::OF_SPRITES
        };
        Self(material.check(color_space).map(features).unwrap_or_default())
    }
}

/// What a lighting needs as a whole.
fn of_settings(lighting: &Lighting<'_>) -> FeatureFlags {
    let mut features = FeatureFlags::empty();
    features.add_if(lighting.look != Look::new(), FeatureFlags::LOOK);
    features.add_if(lighting.combine != Combine::Add, FeatureFlags::BRIGHTEST);
    features.add_if(lighting.combine == Combine::SignedMax, FeatureFlags::DARKEST);
    features.add_if(lighting.foreshortening != 1.0, FeatureFlags::FORESHORTENING);
    features.add_if(lighting.fog.is_some(), FeatureFlags::FOG | FeatureFlags::LIGHT_DETAIL);
    features.add_if(lighting.look.visible_bloom().is_some(), FeatureFlags::BLOOM);
    features.add_if(lighting.bounce.is_some(), FeatureFlags::BOUNCE);
    features.add_if(lighting.baked_light.is_some(), FeatureFlags::BAKED_LIGHT);
    features.add_if(lighting.lightmap_step().is_some(), FeatureFlags::LIGHTMAP);
    features
}

/// Joins that to what its sources need. A diagram of anything but the light has no glow.
pub(super) fn with_settings(mut of_sources: FeatureFlags, lighting: &Lighting<'_>) -> FeatureFlags {
    if !matches!(lighting.look.inspect, None | Some(Inspect::Light)) {
        of_sources -= FeatureFlags::GLOW;
    }
    of_sources | of_settings(lighting)
}

/// What every source with shadows needs among these occluders, and a lighting's silhouettes.
pub(super) fn of_shadows(occluders: &Occluders<'_>, lighting: &Lighting<'_>) -> FeatureFlags {
    let (mut features, variety) = (FeatureFlags::empty(), occluders.variety());
    features.add_if(
        !lighting.silhouettes.is_empty(),
        FeatureFlags::SHADOWS | FeatureFlags::SILHOUETTES,
    );
    if !occluders.is_empty() {
        features |= FeatureFlags::SHADOWS;
        features.add_if(variety.details, FeatureFlags::OCCLUDER_DETAIL);
        features.add_if(variety.glass, FeatureFlags::GLASS);
    }
    features
}

/// `shadowed` is what it needs if it has shadows.
#[inline(always)]
pub(super) fn of_light(light: &Light, is_plain: bool, shadowed: FeatureFlags) -> FeatureFlags {
    let mut features = FeatureFlags::empty();
    features.add_if(light.shadows, shadowed);
    if !is_plain {
        features.add_if(light.glow > 0.0, FeatureFlags::GLOW);
        features.add_if(light.keep_source_radius, FeatureFlags::MOVED_SOURCES);
        features |= if light.has_extras() {
            FeatureFlags::LIGHT_EXTRAS
        } else {
            FeatureFlags::LIGHT_DETAIL
        };
    }
    features
}

/// As `of_light`, for all of a lighting's viewers.
pub(super) fn of_viewers(lighting: &Lighting<'_>, shadowed: FeatureFlags) -> FeatureFlags {
    if lighting.fog.is_some() { shadowed } else { FeatureFlags::empty() }
}

/// As `of_light`.
pub(super) fn of_sun(sun: &Sun, shadowed: FeatureFlags) -> FeatureFlags {
    let mut features = FeatureFlags::SUNS;
    features.add_if(sun.shadows, shadowed);
    features.add_if(sun.glow > 0.0, FeatureFlags::GLOW);
    features.add_if(sun.shadow_color.channels() != [0.0; 3], FeatureFlags::LIGHT_EXTRAS);
    features
}
