//! Finds the functions that only some contexts have.
//!
//! A loader may return an address for any name, so the version or an extension must say that a
//! function is real. It may also return null for a real one, if it looks only among a library's
//! exports. The renderer then does without.

use std::{
    ffi::{CStr, CString, c_void},
    mem::transmute_copy,
};

use glow::HasContext;

use crate::support::{NEVER, Since};

pub(super) type Loader<'a> = dyn FnMut(&CStr) -> *const c_void + 'a;

/// Some functions that come together.
struct Group<const N: usize> {
    since: Since,
    /// What each of those extensions adds to the functions' names.
    suffixes: &'static [&'static str],
    names: [&'static str; N],
}

impl<const N: usize> Group<N> {
    /// The addresses of them all, or `None`.
    fn find(&self, gl: &glow::Context, loader: &mut Loader<'_>) -> Option<[*const c_void; N]> {
        let extensions = self.since.extensions.iter().zip(self.suffixes);
        let listed = extensions.filter(|(name, _)| gl.supported_extensions().contains(**name));
        let mut suffixes: Vec<_> = listed.map(|(_, suffix)| *suffix).collect();
        if self.since.is_core(gl) {
            suffixes = vec![""];
        }
        suffixes.into_iter().find_map(|suffix| {
            let addresses = self.names.map(|name| {
                CString::new([name, suffix].concat()).map_or(std::ptr::null(), |it| loader(&it))
            });
            addresses.iter().all(|address| !address.is_null()).then_some(addresses)
        })
    }

    /// Returns whether they are all there, and adds those that an extension gives to `renamed`.
    fn find_for_glow(
        &self,
        gl: &glow::Context,
        loader: &mut Loader<'_>,
        renamed: &mut Vec<(&'static str, *const c_void)>,
    ) -> bool {
        let Some(addresses) = self.find(gl, loader) else { return false };
        if !self.since.is_core(gl) {
            renamed.extend(self.names.into_iter().zip(addresses));
        }
        true
    }
}

const ES_DRAW_BUFFERS: [&str; 2] = ["GL_OES_draw_buffers_indexed", "GL_EXT_draw_buffers_indexed"];

const MASKS_APART: Group<3> = Group {
    since: Since::new((3, 0), (3, 2), &ES_DRAW_BUFFERS),
    suffixes: &["OES", "EXT"],
    names: ["glColorMaski", "glEnablei", "glDisablei"],
};
const BLENDS_APART: Group<3> = Group {
    since: Since::new(
        (4, 0),
        (3, 2),
        &[ES_DRAW_BUFFERS[0], ES_DRAW_BUFFERS[1], "GL_ARB_draw_buffers_blend"],
    ),
    suffixes: &["OES", "EXT", "ARB"],
    names: ["glBlendFuncSeparatei", "glBlendEquationi", "glBlendEquationSeparatei"],
};
const DIVISOR: Group<1> = Group {
    since: Since::new((3, 3), (3, 0), &["GL_ARB_instanced_arrays"]),
    suffixes: &["ARB"],
    names: ["glVertexAttribDivisor"],
};
const LABELS: Group<1> = Group {
    since: Since::new((4, 3), (3, 2), &["GL_KHR_debug"]),
    suffixes: &[""],
    names: ["glObjectLabel"],
};
const ES_LABELS: Group<1> = Group { suffixes: &["KHR"], ..LABELS };
const VIEWPORTS_APART: Group<2> = Group {
    since: Since::new(
        (4, 1),
        NEVER,
        &["GL_ARB_viewport_array", "GL_OES_viewport_array", "GL_NV_viewport_array"],
    ),
    suffixes: &["", "OES", "NV"],
    names: ["glViewportIndexedf", "glScissorIndexed"],
};
const CLIP_CONTROL: Group<1> = Group {
    since: Since::new((4, 5), NEVER, &["GL_ARB_clip_control", "GL_EXT_clip_control"]),
    suffixes: &["", "EXT"],
    names: ["glClipControl"],
};
const PROVOKING_VERTEX: Group<1> = Group {
    since: Since::new((3, 2), NEVER, &["GL_ARB_provoking_vertex", "GL_ANGLE_provoking_vertex"]),
    suffixes: &["", "ANGLE"],
    names: ["glProvokingVertex"],
};
const RESET_STATUS: Group<1> = Group {
    since: Since::new((4, 5), (3, 2), &[]),
    suffixes: &[],
    names: ["glGetGraphicsResetStatus"],
};
/// Only a context of the compatibility profile may be given these.
const FIXED_FUNCTION: Group<4> = Group {
    since: Since::new((3, 0), NEVER, &[]),
    suffixes: &[],
    names: ["glClampColor", "glPixelTransferf", "glTexEnvf", "glGetTexEnvfv"],
};

/// What a context has beyond the least that light2d needs.
#[derive(Debug, Default)]
pub(super) struct Optional {
    /// Whether glow can set the colour mask and the blending switch of one draw buffer.
    pub masks_apart: bool,
    /// Whether glow can set the blend function and equation of one draw buffer.
    pub blends_apart: bool,
    /// Whether glow can label an object.
    pub labels: bool,
    // glow has none of the rest.
    pub viewports_apart: Option<Viewports>,
    pub clip_control: Option<unsafe extern "system" fn(u32, u32)>,
    pub provoking_vertex: Option<unsafe extern "system" fn(u32)>,
    pub reset_status: Option<unsafe extern "system" fn() -> u32>,
    pub fixed_function: Option<FixedFunction>,
}

/// The functions of [`VIEWPORTS_APART`], in its order.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub(super) struct Viewports {
    pub viewport: unsafe extern "system" fn(u32, f32, f32, f32, f32),
    pub scissor: unsafe extern "system" fn(u32, i32, i32, i32, i32),
}

/// The functions of [`FIXED_FUNCTION`], in its order.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub(super) struct FixedFunction {
    pub clamp_color: unsafe extern "system" fn(u32, u32),
    pub pixel_transfer: unsafe extern "system" fn(u32, f32),
    pub tex_env: unsafe extern "system" fn(u32, u32, f32),
    pub get_tex_env: unsafe extern "system" fn(u32, u32, &mut f32),
}

/// # Safety
///
/// `T` must be the functions at these addresses, in order.
unsafe fn typed<T, const N: usize>(addresses: Option<[*const c_void; N]>) -> Option<T> {
    const { assert!(size_of::<T>() == size_of::<[*const c_void; N]>()) };
    // SAFETY: The caller gives the type, and no address that was found is null.
    addresses.map(|addresses| unsafe { transmute_copy(&addresses) })
}

impl Optional {
    /// What can be reached through a glow context that the host has loaded.
    pub fn in_glow(gl: &glow::Context) -> Self {
        Self {
            masks_apart: MASKS_APART.since.is_core(gl),
            blends_apart: BLENDS_APART.since.is_core(gl),
            labels: LABELS.since.is_core(gl),
            ..Self::default()
        }
    }
}

/// Loads glow, and the optional functions.
///
/// # Safety
///
/// A context must be current, and `loader` must return its function of each name, or null.
pub(super) unsafe fn load(loader: &mut Loader<'_>) -> (glow::Context, Optional) {
    // SAFETY: A context is current, and the loader gives its functions.
    let gl = unsafe { glow::Context::from_loader_function_cstr(&mut *loader) };

    // glow knows these by their names in the newest OpenGL. Where an extension has them under other
    // names, it is loaded again with those.
    let mut renamed = Vec::new();
    let masks_apart = MASKS_APART.find_for_glow(&gl, loader, &mut renamed);
    let blends_apart = BLENDS_APART.find_for_glow(&gl, loader, &mut renamed);
    let labels = if gl.version().is_embedded { ES_LABELS } else { LABELS };
    let labels = labels.find_for_glow(&gl, loader, &mut renamed);
    DIVISOR.find_for_glow(&gl, loader, &mut renamed);

    // SAFETY: Each field has the types of its group's functions.
    let optional = unsafe {
        Optional {
            masks_apart,
            blends_apart,
            labels,
            // The scissor test of one viewport is switched as the blending of one draw buffer is.
            viewports_apart: typed(VIEWPORTS_APART.find(&gl, loader).filter(|_| masks_apart)),
            clip_control: typed(CLIP_CONTROL.find(&gl, loader)),
            provoking_vertex: typed(PROVOKING_VERTEX.find(&gl, loader)),
            reset_status: typed(RESET_STATUS.find(&gl, loader)),
            fixed_function: typed(FIXED_FUNCTION.find(&gl, loader)),
        }
    };
    if renamed.is_empty() {
        return (gl, optional);
    }
    let renaming = |name: &CStr| {
        let known = renamed.iter().find(|(it, _)| it.as_bytes() == name.to_bytes());
        known.map_or_else(|| loader(name), |&(_, address)| address)
    };
    // SAFETY: As above. An extension's function has the type of the one that it became.
    (unsafe { glow::Context::from_loader_function_cstr(renaming) }, optional)
}
