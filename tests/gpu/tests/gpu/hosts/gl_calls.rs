//! A loader that counts the calls with which a renderer reads OpenGL's state.

#![expect(unsafe_code, reason = "every OpenGL call is unsafe")]

use std::{
    cell::Cell,
    ffi::{CStr, c_char, c_void},
    mem::transmute,
    sync::atomic::{AtomicPtr, Ordering},
};

use light2d::gl::Renderer;
use light2d_offscreen::egl::{Api, Gl};

thread_local! {
    static STATE_READS: Cell<u32> = const { Cell::new(0) };
    static LOOKUPS: Cell<u32> = const { Cell::new(0) };
}

/// How often something was asked of the driver.
#[derive(Debug, PartialEq)]
pub struct Calls {
    /// Every form of `glGet*v` and `glIsEnabled`, which WebGL calls `getParameter` and `isEnabled`.
    pub state_reads: u32,
    /// `glGetUniformLocation`.
    pub lookups: u32,
}

/// The calls that the renderer of a [`counting_host`] makes during `run`.
pub fn count(run: impl FnOnce()) -> Calls {
    STATE_READS.set(0);
    LOOKUPS.set(0);
    run();
    Calls { state_reads: STATE_READS.get(), lookups: LOOKUPS.get() }
}

/// A host whose renderer's calls are counted. Its own are not.
pub fn counting_host(api: Api) -> Gl {
    let mut host = Gl::new(api).unwrap();
    // SAFETY: The context is current, and each wrapper has the type of the function that it wraps.
    host.renderer = unsafe { Renderer::new(|it| wrap(it, host.context.function(it))) }.unwrap();
    host
}

fn wrap(name: &CStr, real: *const c_void) -> *const c_void {
    macro_rules! counted {
        ($counter:ident, ($($argument:ident: $kind:ty),*) $(-> $result:ty)?) => {{
            static REAL: AtomicPtr<c_void> = AtomicPtr::new(std::ptr::null_mut());
            type Function = unsafe extern "system" fn($($kind),*) $(-> $result)?;
            unsafe extern "system" fn wrapper($($argument: $kind),*) $(-> $result)? {
                $counter.set($counter.get() + 1);
                let real = REAL.load(Ordering::Relaxed);
                // SAFETY: It is the driver's function of this name, which has this type.
                unsafe { transmute::<*mut c_void, Function>(real)($($argument),*) }
            }
            REAL.store(real.cast_mut(), Ordering::Relaxed);
            wrapper as _
        }};
    }
    match name.to_bytes() {
        b"glGetBooleanv" => counted!(STATE_READS, (name: u32, into: *mut u8)),
        b"glGetIntegerv" => counted!(STATE_READS, (name: u32, into: *mut i32)),
        b"glGetInteger64v" => counted!(STATE_READS, (name: u32, into: *mut i64)),
        b"glGetFloatv" => counted!(STATE_READS, (name: u32, into: *mut f32)),
        b"glGetBooleani_v" => counted!(STATE_READS, (name: u32, index: u32, into: *mut u8)),
        b"glGetIntegeri_v" => counted!(STATE_READS, (name: u32, index: u32, into: *mut i32)),
        b"glGetInteger64i_v" => counted!(STATE_READS, (name: u32, index: u32, into: *mut i64)),
        b"glIsEnabled" => counted!(STATE_READS, (name: u32) -> u8),
        b"glIsEnabledi" => counted!(STATE_READS, (name: u32, index: u32) -> u8),
        b"glGetUniformLocation" => counted!(LOOKUPS, (program: u32, name: *const c_char) -> i32),
        _ => real,
    }
}
