//! A context on one of EGL's devices.

use std::ffi::{CStr, c_void};

use anyhow::{Context as _, Result, anyhow};
use glutin::{
    api::egl::{context::PossiblyCurrentContext, device::Device, display::Display},
    config::{self, ConfigSurfaceTypes, ConfigTemplateBuilder},
    context::{ContextApi, ContextAttributesBuilder, GlProfile, Version},
    display::GetGlDisplay,
    prelude::*,
};

use super::Api;
use crate::gl::Driver;

const ADVICE: &str = "no EGL device offers OpenGL 3 (on Debian or Ubuntu, install libegl1, \
                      libegl-mesa0 and libgl1-mesa-dri)";

/// A context that starts out current on the thread that made it.
#[derive(Debug)]
pub struct Context {
    context: PossiblyCurrentContext,
    is_software: bool,
}

impl Context {
    /// A context on the first device that has `api`, real GPUs first.
    pub fn new(api: Api) -> Result<Self> {
        let mut devices: Vec<_> = Device::query_devices().context(ADVICE)?.collect();
        devices.sort_by_key(is_software);
        let mut failure = anyhow!("there is no device");
        for device in &devices {
            match Self::on(device, api) {
                Ok(context) => return Ok(context),
                Err(error) => failure = error,
            }
        }
        Err(failure.context(ADVICE))
    }

    fn on(device: &Device, api: Api) -> Result<Self> {
        let (config_api, context_api) = match api {
            Api::Es => (config::Api::GLES3, ContextApi::Gles(Some(Version::new(3, 0)))),
            Api::Desktop => (config::Api::OPENGL, ContextApi::OpenGl(Some(Version::new(3, 3)))),
            Api::Compatibility => (config::Api::OPENGL, ContextApi::OpenGl(None)),
        };
        let profile =
            if api == Api::Compatibility { GlProfile::Compatibility } else { GlProfile::Core };
        let template = ConfigTemplateBuilder::new()
            .with_api(config_api)
            .with_surface_type(ConfigSurfaceTypes::empty());
        let attributes = ContextAttributesBuilder::new()
            .with_context_api(context_api)
            .with_profile(profile)
            .build(None);
        // SAFETY: These calls are unsafe for the window handles that they can take, and get none.
        let context = unsafe {
            let display = Display::with_device(device, None)?;
            let config = display.find_configs(template.build())?.next();
            display
                .create_context(&config.context("the device has no configuration")?, &attributes)?
        };
        Ok(Self { context: context.make_current_surfaceless()?, is_software: is_software(device) })
    }

    /// The address of an OpenGL function, or null.
    pub fn function(&self, name: &CStr) -> *const c_void {
        self.context.display().get_proc_address(name)
    }
}

impl Driver for Context {
    fn make_current(&self) -> Result<()> {
        if !self.context.is_current() {
            self.context.make_current_surfaceless()?;
        }
        Ok(())
    }

    fn is_software(&self) -> bool {
        self.is_software
    }
}

fn is_software(device: &Device) -> bool {
    device.extensions().contains("EGL_MESA_device_software")
}
