//! Compiles the core's GLSL, in the background where the driver can.

use glow::HasContext;
use light2d_core::{
    Error,
    backend::{FRAME_TEXTURES, GLSL_MAPS, GLSL_UNIFORMS, Program, STEP_INPUTS},
    internal::{IdMap, choose_program},
};

use crate::{Context, Slots, bindings::Bound, platform::Place};

/// Those that have been warmed up, or that frames have needed.
#[derive(Debug, Default)]
pub(crate) struct Programs(IdMap<Program, Compilation>);

#[derive(Debug)]
struct Compilation {
    name: glow::Program,
    /// Empty once the driver has finished, and its result has been checked.
    shaders: Vec<glow::Shader>,
}

impl Programs {
    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// Starts to compile a program. A driver that cannot say when it has finished is waited for.
    pub fn warm_up(&mut self, gl: &Context, program: Program) -> Result<(), Error> {
        if self.0.get(program).is_none() {
            self.0.insert(program, Compilation::start(gl, program)?);
        }
        if compiles_in_parallel(gl) { Ok(()) } else { self.finish(gl, program).map(drop) }
    }

    /// Takes in those that the driver has finished, and waits for none.
    pub fn poll(&mut self, gl: &Context) -> Result<(), Error> {
        let is_done = |it: &Compilation| {
            // SAFETY: The context is current. Only a driver with the extension leaves a program unfinished.
            !it.is_ready() && unsafe { gl.get_program_completion_status(it.name) }
        };
        let next = |all: &Self| all.0.iter().find(|(_, it)| is_done(it)).map(|(&key, _)| key);
        while let Some(program) = next(self) {
            self.finish(gl, program)?;
        }
        Ok(())
    }

    /// Whether [`get`](Self::get) would return at once.
    pub fn is_ready(&self, wanted: Program) -> bool {
        self.choose(wanted).is_some_and(|(_, is_ready)| is_ready)
    }

    /// A program that covers `wanted`. It waits for one if need be, and compiles one only if there is none.
    pub fn get(&mut self, gl: &Context, wanted: Program) -> Result<glow::Program, Error> {
        let chosen = match self.choose(wanted) {
            Some((chosen, _)) => chosen,
            None => self.warm_up(gl, wanted).map(|()| wanted)?,
        };
        self.finish(gl, chosen)
    }

    pub fn delete(self, gl: &Context) {
        self.0.into_values().for_each(|compilation| compilation.delete(gl));
    }

    fn choose(&self, wanted: Program) -> Option<(Program, bool)> {
        choose_program(wanted, self.0.iter().map(|(&program, it)| (program, it.is_ready())))
    }

    /// Waits for one that has been started. If it fails, it is forgotten.
    fn finish(&mut self, gl: &Context, program: Program) -> Result<glow::Program, Error> {
        let finished = self.0.get_mut(program).map(|it| it.finish(gl, program));
        finished.expect("it was started").inspect_err(|_| {
            self.0.remove(program).into_iter().for_each(|failed| failed.delete(gl));
        })
    }
}

fn compiles_in_parallel(gl: &Context) -> bool {
    // WebGL's name for it has no prefix.
    [
        "GL_KHR_parallel_shader_compile",
        "GL_ARB_parallel_shader_compile",
        "KHR_parallel_shader_compile",
    ]
    .iter()
    .any(|name| gl.supported_extensions().contains(*name))
}

impl Compilation {
    /// It asks the driver for no result, since each such question would wait for the compiler.
    fn start(gl: &Context, program: Program) -> Result<Self, Error> {
        let glsl = gl.glsl(program);
        let stages = [
            (glow::VERTEX_SHADER, "vertex", glsl.vertex),
            (glow::FRAGMENT_SHADER, "fragment", glsl.fragment),
        ];
        // SAFETY: The context is current, and each object is made here.
        unsafe {
            let mut started =
                Self { name: gl.create_program().map_err(Error::Driver)?, shaders: Vec::new() };
            gl.label(started.name, format_args!("{program:?}"));
            for (stage, kind, source) in stages {
                let shader = gl.create_shader(stage).map_err(Error::Driver)?;
                gl.label(shader, format_args!("{kind} shader of {program:?}"));
                gl.shader_source(shader, &source);
                gl.compile_shader(shader);
                gl.attach_shader(started.name, shader);
                started.shaders.push(shader);
            }
            gl.link_program(started.name);
            Ok(started)
        }
    }

    fn is_ready(&self) -> bool {
        self.shaders.is_empty()
    }

    /// Checks the result, and points the samplers at their units. A draw's maps or a step's inputs take
    /// those that follow a frame's own textures.
    fn finish(&mut self, gl: &Context, program: Program) -> Result<glow::Program, Error> {
        if self.is_ready() {
            return Ok(self.name);
        }
        // SAFETY: The context is current, and these are its objects.
        unsafe {
            if !gl.get_program_link_status(self.name) {
                gl.check_alive()?;
                let logs = self.shaders.iter().map(|&shader| gl.get_shader_info_log(shader));
                let log: String = logs.chain([gl.get_program_info_log(self.name)]).collect();
                return Err(Error::Driver(format!(
                    "the driver cannot compile light2d's shader: {log}"
                )));
            }
            self.shaders.drain(..).for_each(|shader| gl.delete_shader(shader));

            let _restore = Bound::borrow(gl, Place::Program);
            gl.use_program(Some(self.name));
            if let Some(block) = gl.get_uniform_block_index(self.name, GLSL_UNIFORMS) {
                gl.uniform_block_binding(self.name, block, Slots::OWN.uniform_binding);
            }
            let inputs = if program.draws_quads() { &[] } else { STEP_INPUTS };
            let maps = if program.draws_quads() { GLSL_MAPS } else { &[] };
            let samplers = FRAME_TEXTURES.iter().chain(inputs).map(|it| &it.glsl_name).chain(maps);
            for (name, unit) in samplers.zip(Slots::OWN.first_texture_unit..) {
                gl.uniform_1_i32(gl.get_uniform_location(self.name, name).as_ref(), unit as i32);
            }
        }
        Ok(self.name)
    }

    fn delete(self, gl: &Context) {
        // SAFETY: The context is current, and these are its objects.
        unsafe {
            self.shaders.into_iter().for_each(|shader| gl.delete_shader(shader));
            gl.delete_program(self.name);
        }
    }
}
