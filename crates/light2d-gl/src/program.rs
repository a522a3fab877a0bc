//! Compiles the core's GLSL.

use std::collections::{BTreeMap, btree_map::Entry};

use glow::HasContext;
use light2d_core::{
    Error,
    backend::{FRAME_TEXTURES, GLSL_MAPS, GLSL_UNIFORMS, GlslVersion, Program},
};

use crate::{Context, Slots};

/// Those that frames have needed so far.
#[derive(Debug, Default)]
pub(crate) struct Programs(BTreeMap<Program, glow::Program>);

impl Programs {
    /// [`Bindings`](crate::Bindings) must be borrowed.
    pub fn get(&mut self, gl: &Context, program: Program) -> Result<glow::Program, Error> {
        Ok(match self.0.entry(program) {
            Entry::Occupied(known) => *known.get(),
            Entry::Vacant(new) => *new.insert(link(gl, program)?),
        })
    }

    pub fn delete(self, gl: &Context) {
        for program in self.0.into_values() {
            // SAFETY: The context is current, and this is its object.
            unsafe { gl.delete_program(program) };
        }
    }
}

/// What a debugger calls a program.
fn label_of(program: Program) -> String {
    format!("{program:?}")
}

/// Compiles a program, with its maps on the units that follow a frame's own textures.
fn link(gl: &Context, program: Program) -> Result<glow::Program, Error> {
    let glsl = program.glsl(if gl.is_desktop { GlslVersion::Core330 } else { GlslVersion::Es300 });
    let label = label_of(program);
    // SAFETY: The context is current, and each object is made here and used before it is deleted.
    unsafe {
        let program = gl.create_program().map_err(Error::Driver)?;
        gl.label(program, format_args!("{label}"));
        let compile = |(stage, kind, source): (u32, &str, &String)| {
            let shader = gl.create_shader(stage)?;
            gl.label(shader, format_args!("{kind} shader of {label}"));
            gl.shader_source(shader, source);
            gl.compile_shader(shader);
            gl.attach_shader(program, shader);
            Ok::<_, String>(shader)
        };
        let stages = [
            (glow::VERTEX_SHADER, "vertex", &glsl.vertex),
            (glow::FRAGMENT_SHADER, "fragment", &glsl.fragment),
        ];
        let (shaders, mut log) = (stages.map(compile), String::new());
        gl.link_program(program);
        for shader in shaders {
            log += &shader.as_ref().map_or_else(String::clone, |&it| gl.get_shader_info_log(it));
            shader.into_iter().for_each(|shader| gl.delete_shader(shader));
        }
        if !gl.get_program_link_status(program) {
            log += &gl.get_program_info_log(program);
            gl.delete_program(program);
            return Err(Error::Driver(format!(
                "the driver cannot compile light2d's shader: {log}"
            )));
        }

        gl.use_program(Some(program));
        if let Some(block) = gl.get_uniform_block_index(program, GLSL_UNIFORMS) {
            gl.uniform_block_binding(program, block, Slots::OWN.uniform_binding);
        }
        let samplers = FRAME_TEXTURES.iter().map(|it| &it.glsl_name).chain(GLSL_MAPS);
        for (name, unit) in samplers.zip(Slots::OWN.first_texture_unit..) {
            gl.uniform_1_i32(gl.get_uniform_location(program, name).as_ref(), unit as i32);
        }
        Ok(program)
    }
}
