//! Frames

use light2d_core::{self as core, Features, internal};

use crate::{
    limited::Limit,
    objects::{Frame, call, create, destroy},
    pointers::{In, Out},
    records::{Arrays, Camera, ColorSpace, Lighting, Material, Mirror},
    status::{Failure, Result, Status, report_skipped},
};

/// What a [`Frame`] stands for.
#[derive(Debug, Default)]
pub struct FrameObject {
    pub(crate) frame: core::Frame,
    pub(crate) limit: Limit,
    stage: Stage,
    arrays: Arrays,
    #[cfg(feature = "gl")]
    pub(crate) on_gpu: Option<super::OnGpu>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Stage {
    #[default]
    Empty,
    Begun,
    Finished,
}

impl FrameObject {
    /// The core's canvas would drop what is drawn out of turn, and say nothing.
    pub(crate) fn check_begun(&self) -> Result {
        let out_of_turn =
            || Failure::new(Status::BadArgument, "the frame has not been begun, or is finished");
        if self.stage == Stage::Begun { Ok(()) } else { Err(out_of_turn()) }
    }

    pub(crate) fn finished(&self) -> Result<&core::Frame> {
        let out_of_turn = || Failure::new(Status::BadArgument, "the frame has not been finished");
        (self.stage == Stage::Finished).then_some(&self.frame).ok_or_else(out_of_turn)
    }

    /// Whether sprites of a material can be drawn within the frame's limit.
    pub(crate) fn admits(&mut self, material: &core::Material) -> bool {
        self.limit.admits(|| Features::of_material(material, self.frame.color_space()))
    }
}

pub(crate) fn bits_of(features: Features) -> u32 {
    internal::include_bits(features, false)
}

/// Makes an empty frame.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_create_frame(frame: Out<Frame>) -> Status {
    create(frame, |_| Ok(FrameObject::default()))
}

/// Destroys it.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_destroy_frame(frame: Frame) -> Status {
    destroy(frame)
}

/// Starts a frame anew, for a camera and the colour space of its lighting. Draw on it, and then finish it.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_begin_frame(
    frame: Frame,
    camera: In<Camera>,
    color_space: ColorSpace,
) -> Status {
    call(|objects| {
        let mut object = objects.get_mut(frame)?;
        (object.stage, object.limit.wanted) = (Stage::Empty, Features::default());
        object.frame.begin(&camera.get("camera")?.to_core()?, color_space.to_core()?)?;
        object.stage = Stage::Begun;
        Ok(())
    })
}

/// Lights all that was drawn on a frame. An invalid light, occluder or sprite is left out, and gives `LIGHT2D_SKIPPED`.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_finish_frame(frame: Frame, lighting: In<Lighting>) -> Status {
    call(|objects| {
        let mut object = objects.get_mut(frame)?;
        object.check_begun()?;
        let FrameObject { frame, limit, stage, arrays, .. } = &mut *object;
        lighting.get("lighting")?.with_core(objects, arrays, &mut |lighting| {
            *stage = Stage::Empty;
            Ok(frame.finish(&limit.narrow(lighting, &mut Default::default()))?)
        })?;
        *stage = Stage::Finished;
        report_skipped(frame.skipped())
    })
}

/// Gives the parts of the shader that a lighting needs, wherever its lights move, as bits. Join them with `|`.
///
/// The bits are no part of the interface, so do not save them.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_features_of_lighting(
    lighting: In<Lighting>,
    features: Out<u32>,
) -> Status {
    call(|objects| {
        lighting.with_core(objects, &mut |it| {
            features.set(bits_of(Features::of_lighting(&it)), "features")
        })
    })
}

/// Gives those that sprites of some materials need.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_features_of_materials(
    materials: In<Material>,
    count: usize,
    color_space: ColorSpace,
    features: Out<u32>,
) -> Status {
    call(|objects| {
        let (space, mut all) = (color_space.to_core()?, Features::default());
        materials.each(count, "materials", |it| {
            it.to_core(objects).map(|it| all |= Features::of_material(&it, space))
        })?;
        features.set(bits_of(all), "features")
    })
}

/// Has a frame leave out, from now on, each light, setting and sprite that needs other features than these.
///
/// A game can then play on while the shader for a new kind of light is compiled. `LIGHT2D_ALL_FEATURES` ends the limit.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_limit_features(frame: Frame, features: u32) -> Status {
    call(|objects| {
        objects.get_mut(frame)?.limit.allowed =
            (features != u32::MAX).then(|| internal::features_from_bits(features));
        Ok(())
    })
}

/// Gives the features that a finished frame uses, and those of all that its limit has left out.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_frame_features(frame: Frame, features: Out<u32>) -> Status {
    call(|objects| {
        let object = objects.get(frame)?;
        features.set(bits_of(object.finished()?.features() | object.limit.wanted), "features")
    })
}
