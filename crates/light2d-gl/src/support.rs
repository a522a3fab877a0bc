//! Which versions and extensions of OpenGL have a feature, and what light2d cannot do without.

use glow::HasContext;
use light2d_core::Error;

/// A version that no context reaches.
pub(crate) const NEVER: (u32, u32) = (u32::MAX, 0);

/// The contexts that have a feature.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Since {
    /// The first version of desktop OpenGL that has it.
    pub desktop: (u32, u32),
    /// The first version of OpenGL ES that has it. glow numbers WebGL2 as OpenGL ES 3.0.
    pub embedded: (u32, u32),
    /// The extensions that each add it to an older version.
    pub extensions: &'static [&'static str],
}

impl Since {
    /// The oldest contexts that light2d accepts, and so all of them.
    pub const ALWAYS: Self = Self::new((3, 1), (3, 0), &[]);

    pub const fn new(
        desktop: (u32, u32),
        embedded: (u32, u32),
        extensions: &'static [&'static str],
    ) -> Self {
        Self { desktop, embedded, extensions }
    }

    /// Whether a context's version has the feature, with no extension.
    pub fn is_core(&self, gl: &glow::Context) -> bool {
        let &glow::Version { major, minor, is_embedded, .. } = gl.version();
        (major, minor) >= if is_embedded { self.embedded } else { self.desktop }
    }

    /// Whether a context has the feature in either way.
    pub fn holds(&self, gl: &glow::Context) -> bool {
        self.is_core(gl) || self.extensions.iter().any(|it| gl.supported_extensions().contains(*it))
    }
}

/// The contexts that need no extension.
pub(crate) const COMPLETE: Since = Since::new((3, 3), (3, 0), &[]);

/// What light2d uses of OpenGL 3.3 that 3.1 and 3.2 lack. Drivers list these when a host asks for
/// 3.1, as macroquad does on Windows.
const EXTENSIONS_BEFORE_3_3: [&str; 4] = [
    "GL_ARB_explicit_attrib_location",
    "GL_ARB_instanced_arrays",
    "GL_ARB_sampler_objects",
    "GL_ARB_shader_bit_encoding",
];

/// Refuses a context that lacks something that light2d needs.
pub(crate) fn check(gl: &glow::Context) -> Result<(), Error> {
    let &glow::Version { major, minor, is_embedded, .. } = gl.version();
    if !Since::ALWAYS.is_core(gl) {
        let api = if is_embedded { "OpenGL ES" } else { "OpenGL" };
        return Err(Error::Driver(format!(
            "light2d needs OpenGL ES 3.0 or OpenGL 3.1, but the context is {api} {major}.{minor}"
        )));
    }
    let is_missing = |name: &&str| !gl.supported_extensions().contains(*name);
    match EXTENSIONS_BEFORE_3_3.into_iter().find(is_missing) {
        Some(name) if !COMPLETE.is_core(gl) => Err(Error::Driver(format!(
            "light2d needs {name} on OpenGL {major}.{minor}, but the context lacks it"
        ))),
        _ => Ok(()),
    }
}

/// Refuses a context that cannot draw into 16-bit floats.
pub(crate) fn check_float_targets(gl: &glow::Context) -> Result<(), Error> {
    // WebGL's names for them have no prefix.
    const EXTENSIONS: &[&str] = &[
        "GL_EXT_color_buffer_float",
        "GL_EXT_color_buffer_half_float",
        "EXT_color_buffer_float",
        "EXT_color_buffer_half_float",
    ];
    Since::new((3, 0), (3, 2), EXTENSIONS).holds(gl).then_some(()).ok_or(Error::NoFloatTargets)
}

/// Whether a context keeps the fixed-function state that OpenGL 3.1 removed.
///
/// # Safety
///
/// The context must be current.
pub(crate) unsafe fn is_compatibility(gl: &glow::Context) -> bool {
    if gl.version().is_embedded {
        return false;
    }
    // SAFETY: The context is current, and each name has one value.
    let read = |name| unsafe { gl.get_parameter_i32(name) } as u32;
    let has_profiles = Since::new((3, 2), NEVER, &[]).is_core(gl);
    // Some drivers report no profile for a context that was made without asking for one.
    let keeps_it = match if has_profiles { read(glow::CONTEXT_PROFILE_MASK) } else { 0 } {
        0 => gl.supported_extensions().contains("GL_ARB_compatibility"),
        profile => profile & glow::CONTEXT_COMPATIBILITY_PROFILE_BIT != 0,
    };
    keeps_it && read(glow::CONTEXT_FLAGS) & glow::CONTEXT_FLAG_FORWARD_COMPATIBLE_BIT == 0
}
