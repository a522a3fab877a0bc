//! Draws light2d frames with wgpu.
//!
//! Types from different major versions of wgpu do not mix, so each has a feature and a module of
//! its own. All of them are built from the one source in `renderer/`, and `compat/` holds the little
//! in which they differ.

#![allow(clippy::duplicate_mod, reason = "one source is mounted for each version")]

// rustfmt does not look into macros, and finds the source through these.
#[cfg(false)]
mod renderer;
#[cfg(false)]
mod compat {
    mod v29;
    mod v30;
    mod v31;
}

macro_rules! mount {
    ($module:ident, $wgpu:ident, $feature:literal, $compat:literal) => {
        #[doc = concat!("Draws light2d frames with the wgpu of the feature `", $feature, "`.")]
        ///
        /// The renderer is a guest: it records into the host's encoder and pass, and never submits.
        ///
        /// ```
        #[doc = concat!("# use ", stringify!($wgpu), " as wgpu;")]
        #[doc = concat!("# use light2d_wgpu::", stringify!($module), "::Renderer;")]
        /// # use light2d_core::{Error, Frame};
        /// fn draw(
        ///     renderer: &mut Renderer,
        ///     frame: &Frame,
        ///     encoder: &mut wgpu::CommandEncoder,
        ///     pass: &wgpu::RenderPassDescriptor<'_>,
        /// ) -> Result<(), Error> {
        ///     let prepared = renderer.prepare(encoder, frame, wgpu::TextureFormat::Bgra8UnormSrgb)?;
        ///     renderer.render(&mut encoder.begin_render_pass(pass), &prepared);
        ///     Ok(())
        /// }
        /// ```
        #[cfg(feature = $feature)]
        #[path = "."]
        pub mod $module {
            use $wgpu as wgpu;

            #[path = $compat]
            mod compat;
            #[path = "renderer/mod.rs"]
            mod renderer;
            #[doc(inline)]
            pub use light2d_core::backend::{
                wgsl_include as include, wgsl_include_at as include_at,
            };
            pub use renderer::{Prepared, Renderer, Target};
        }
    };
}

mount!(v29, wgpu_29, "wgpu-29", "compat/v29.rs");
mount!(v30, wgpu_30, "wgpu-30", "compat/v30.rs");
mount!(v31, wgpu_31, "wgpu-31", "compat/v31.rs");
