//! The values of the compatibility profile that still apply to shaders and to texture uploads.

use glow::HasContext;

use super::load::FixedFunction;
use crate::{Context, Slots, bindings::OWN_UNITS};

const CLAMP_FRAGMENT_COLOR: u32 = 0x891b;
const TEXTURE_FILTER_CONTROL: u32 = 0x8500;
const MAP_COLOR: u32 = 0x0d10;
/// `RED_SCALE` to `ALPHA_SCALE`, and `RED_BIAS` to `ALPHA_BIAS`.
const SCALES: [u32; 4] = [0x0d14, 0x0d18, 0x0d1a, 0x0d1c];
const BIASES: [u32; 4] = [0x0d15, 0x0d19, 0x0d1b, 0x0d1d];

#[derive(Clone, Copy)]
enum Setting {
    /// It would clamp what is drawn into a float target.
    FragmentClamp,
    /// One of the steps that change a texture's colours as they are uploaded.
    PixelTransfer(u32),
    /// It would be added to the mipmap level that the shader asks for on this unit.
    LodBias(u32),
}

/// Each setting with its default, which is also what the renderer needs. Only the maps have mipmaps.
fn defaults() -> impl Iterator<Item = (Setting, f32)> {
    [(Setting::FragmentClamp, glow::FIXED_ONLY as f32), (Setting::PixelTransfer(MAP_COLOR), 0.0)]
        .into_iter()
        .chain(SCALES.map(|name| (Setting::PixelTransfer(name), 1.0)))
        .chain(BIASES.map(|name| (Setting::PixelTransfer(name), 0.0)))
        .chain((Slots::FIRST_MAP_UNIT..OWN_UNITS as u32).map(|unit| (Setting::LodBias(unit), 0.0)))
}

impl Setting {
    fn read(self, gl: &Context, functions: FixedFunction) -> f32 {
        // SAFETY: The context is current, these are its functions, and each name has one value.
        unsafe {
            match self {
                Self::FragmentClamp => gl.get_parameter_i32(CLAMP_FRAGMENT_COLOR) as f32,
                Self::PixelTransfer(name) => gl.get_parameter_f32(name),
                Self::LodBias(unit) => {
                    let mut bias = 0.0;
                    gl.active_texture(glow::TEXTURE0 + unit);
                    (functions.get_tex_env)(
                        TEXTURE_FILTER_CONTROL,
                        glow::TEXTURE_LOD_BIAS,
                        &mut bias,
                    );
                    bias
                }
            }
        }
    }

    fn write(self, gl: &Context, functions: FixedFunction, value: f32) {
        // SAFETY: The context is current, and these are its functions.
        unsafe {
            match self {
                Self::FragmentClamp => (functions.clamp_color)(CLAMP_FRAGMENT_COLOR, value as u32),
                Self::PixelTransfer(name) => (functions.pixel_transfer)(name, value),
                Self::LodBias(unit) => {
                    gl.active_texture(glow::TEXTURE0 + unit);
                    (functions.tex_env)(TEXTURE_FILTER_CONTROL, glow::TEXTURE_LOD_BIAS, value);
                }
            }
        }
    }
}

/// The host's values of those that it had changed, which are usually none.
pub(crate) struct Legacy(Vec<(Setting, f32)>);

fn functions(gl: &Context) -> Option<FixedFunction> {
    gl.host.optional.fixed_function.filter(|_| gl.is_compatibility)
}

impl Legacy {
    /// Sets the defaults. It may make another of the renderer's units active.
    pub fn borrow(gl: &Context) -> Self {
        let Some(functions) = functions(gl) else { return Self(Vec::new()) };
        let replace = |(setting, default): (Setting, f32)| {
            let read = || setting.read(gl, functions);
            let old = gl.replace((default, default), read, |it| setting.write(gl, functions, it));
            Some((setting, old?))
        };
        Self(defaults().filter_map(replace).collect())
    }

    /// Puts the host's values back. It may make another of the renderer's units active.
    pub fn restore(&self, gl: &Context) {
        if let Some(functions) = functions(gl) {
            self.0.iter().for_each(|&(setting, value)| setting.write(gl, functions, value));
        }
    }
}
