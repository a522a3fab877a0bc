//! The OpenGL renderer

use std::ffi::c_char;

use light2d_core::internal::{features_from_bits, glsl_template, include_bits};
use light2d_gl as gl;

use super::RendererObject;
use crate::{
    objects::{Frame, Objects, Renderer, Texture, call, create},
    pointers::{In, Out},
    records::{Flag, HostTexture, Mirror, Target},
    status::{Failure, Result, Status, guard, lend_text},
};

/// A frame as it was last prepared.
#[derive(Debug)]
pub(crate) struct OnGpu {
    renderer: Renderer,
    prepared: gl::Prepared,
    binding: Option<gl::Binding>,
}

/// Gives the address of an OpenGL function.
pub type GlLoader = Option<unsafe extern "C" fn(*const c_char) -> *mut std::ffi::c_void>;

fn with_gl<T>(
    objects: &Objects,
    renderer: Renderer,
    work: impl FnOnce(&mut gl::Renderer) -> Result<T>,
) -> Result<T> {
    #[allow(irrefutable_let_patterns, reason = "without the CPU renderer there is no other kind")]
    let RendererObject::Gl(renderer) = &mut *objects.get_mut(renderer)? else {
        return Err(RendererObject::wrong_kind("an OpenGL"));
    };
    work(renderer)
}

fn on_gl(renderer: Renderer, work: &mut dyn FnMut(&mut gl::Renderer) -> Result) -> Status {
    call(|objects| with_gl(objects, renderer, work))
}

fn on_prepared(frame: Frame, work: &mut dyn FnMut(&gl::Renderer, &mut OnGpu) -> Result) -> Status {
    call(|objects| {
        let mut object = objects.get_mut(frame)?;
        let on_gpu = object.on_gpu.as_mut().ok_or_else(|| out_of_turn("has not been prepared"))?;
        with_gl(objects, on_gpu.renderer, |renderer| work(renderer, on_gpu))
    })
}

fn out_of_turn(cause: &str) -> Failure {
    Failure::new(Status::BadArgument, format!("the frame {cause}"))
}

/// The work of `light2d_import_texture`, on any platform.
pub fn import_texture(
    renderer: Renderer,
    raw: gl::RawTexture,
    description: In<HostTexture>,
    texture: Out<Texture>,
) -> Status {
    create(texture, |objects| {
        let description = description.get("description")?.to_core()?;
        with_gl(objects, renderer, |it| Ok((renderer, it.import_texture(raw, &description)?)))
    })
}

/// The work of `light2d_connect`, on any platform.
pub fn connect(renderer: Renderer, program: gl::RawProgram, slots: gl::Slots) -> Status {
    call(|objects| with_gl(objects, renderer, |it| Ok(it.connect(program, slots)?)))
}

/// Makes a renderer in the current context, of OpenGL 3.1, OpenGL ES 3.0 or later.
///
/// It never clears or presents, and puts back all the state that it changes. If the host batches its drawing, flush that
/// before each call that draws. The loader must not call light2d.
#[cfg(not(target_family = "wasm"))]
#[unsafe(no_mangle)]
pub extern "C" fn light2d_create_gl_renderer(loader: GlLoader, renderer: Out<Renderer>) -> Status {
    create(renderer, |_| {
        let loader = loader.ok_or_else(|| {
            Failure::new(Status::BadArgument, "loader is null: open a window first")
        })?;
        // SAFETY: The caller's loader gives OpenGL's functions, and the caller keeps their context current.
        let made = unsafe { gl::Renderer::new(|name| loader(name.as_ptr())) }?;
        Ok(RendererObject::Gl(made.into()))
    })
}

/// Chooses whether a renderer puts the host's state back, as it does at first, or leaves that of a new context.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_keep_state(renderer: Renderer, keep: Flag) -> Status {
    on_gl(renderer, &mut |it| {
        it.set_state_policy(if keep.is_set() {
            gl::StatePolicy::Restore
        } else {
            gl::StatePolicy::Reset
        });
        Ok(())
    })
}

/// Draws with one of the host's 2D textures, by its OpenGL name. That is never copied, changed or deleted.
#[cfg(not(target_family = "wasm"))]
#[unsafe(no_mangle)]
pub extern "C" fn light2d_import_texture(
    renderer: Renderer,
    name: u32,
    description: In<HostTexture>,
    texture: Out<Texture>,
) -> Status {
    import_texture(renderer, name, description, texture)
}

/// Starts to compile the shaders for frames with some features, so that none will have to. It waits only where the driver makes it.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_warm_up(renderer: Renderer, features: u32) -> Status {
    on_gl(renderer, &mut |it| Ok(it.warm_up(features_from_bits(features))?))
}

/// Tells whether such frames can be prepared without waiting for the compiler.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_is_ready(renderer: Renderer, features: u32, ready: Out<bool>) -> Status {
    on_gl(renderer, &mut |it| ready.set(it.is_ready(features_from_bits(features))?, "ready"))
}

/// Uploads a finished frame, and sorts its lights in a framebuffer of the renderer's own. With no target, it is for a usual window.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_prepare(renderer: Renderer, frame: Frame, target: In<Target>) -> Status {
    call(|objects| {
        let mut object = objects.get_mut(frame)?;
        if object
            .on_gpu
            .as_ref()
            .is_some_and(|it| it.binding.is_some() && objects.get(it.renderer).is_ok())
        {
            return Err(out_of_turn("is still bound"));
        }
        let target =
            if target.is_null() { Target::default() } else { target.get("target")? }.to_core()?;
        // Its buffers can then be used again.
        object.on_gpu = None;
        let prepared =
            with_gl(objects, renderer, |it| Ok(it.prepare(object.finished()?, target)?))?;
        object.on_gpu = Some(OnGpu { renderer, prepared, binding: None });
        Ok(())
    })
}

/// Draws a prepared frame over what the bound framebuffer holds.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_render(frame: Frame) -> Status {
    on_prepared(frame, &mut |renderer, it| Ok(renderer.render(&it.prepared)?))
}

/// Draws one part of it. What comes before the first split is part 0.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_render_part(frame: Frame, part: usize) -> Status {
    on_prepared(frame, &mut |renderer, it| Ok(renderer.render_part(&it.prepared, part)?))
}

/// Starts or stops timing the frames that are prepared from now on. It fails if the context has no timer queries. The host
/// must have no `GL_TIME_ELAPSED` query open around a timed frame's calls.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_set_timing(renderer: Renderer, is_on: Flag) -> Status {
    on_gl(renderer, &mut |it| Ok(it.set_timing(is_on.is_set())?))
}

/// Gives the GPU's milliseconds for the oldest timed frame that it has finished, or zeros if there is none yet. It never waits.
///
/// There are as many as `count` asks for, in this order: the total, the cells, the lightmap, bounce light, the bloom and the sprites.
/// Any more are 0. What a host's own shader draws is not counted.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_take_times(renderer: Renderer, times: Out<f32>, count: usize) -> Status {
    on_gl(renderer, &mut |renderer| {
        times.fill(count, "times", std::iter::repeat(0.0))?;
        let it = renderer.take_times().unwrap_or_default();
        let parts = [it.total(), it.cells, it.lightmap, it.bounce, it.bloom, it.sprites];
        times.fill(count, "times", parts.iter().map(|part| 1e3 * part.as_secs_f32()))
    })
}

/// Gives the lighting as GLSL, to go after the `#version` line of a host's fragment shader.
///
/// It can draw frames with some features, and draws any other in magenta. If `own_surfaces` is false, the shader may call only `light2d_shade_material`,
/// and is the leaner for it. The text lasts until this thread asks for more.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_glsl(
    features: u32,
    own_surfaces: Flag,
    source: Out<*const c_char>,
) -> Status {
    guard(|| {
        source.set(
            lend_text(&glsl_template(include_bits(
                features_from_bits(features),
                own_surfaces.is_set(),
            ))),
            "source",
        )
    })
}

/// Points such a program at 8 texture units in a row and one uniform binding, which the host leaves free. Do it after each link.
#[cfg(not(target_family = "wasm"))]
#[unsafe(no_mangle)]
pub extern "C" fn light2d_connect(
    renderer: Renderer,
    program: u32,
    first_texture_unit: u32,
    uniform_binding: u32,
) -> Status {
    connect(renderer, program, gl::Slots::new(first_texture_unit, uniform_binding))
}

/// Binds the lighting of a prepared frame there, for the host to draw with.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_begin_bind(
    frame: Frame,
    first_texture_unit: u32,
    uniform_binding: u32,
) -> Status {
    on_prepared(frame, &mut |renderer, it| {
        if it.binding.is_some() {
            return Err(out_of_turn("is bound already"));
        }
        it.binding = Some(
            renderer
                .begin_bind(&it.prepared, gl::Slots::new(first_texture_unit, uniform_binding))?,
        );
        Ok(())
    })
}

/// Gives those slots back what they held.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_end_bind(frame: Frame) -> Status {
    on_prepared(frame, &mut |renderer, it| {
        Ok(renderer.end_bind(it.binding.take().ok_or_else(|| out_of_turn("is not bound"))?)?)
    })
}
