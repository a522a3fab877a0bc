//! Points the programs of a host at the lighting's slots, and remembers where their uniforms are.
//!
//! OpenGL does not tell us when a host links a program again, or deletes it and gets its name back
//! for another. But every link sets a program's block bindings and sampler uniforms to 0. So if a
//! program still holds the values that we gave it, the locations that we remember are still right.

use std::sync::{Mutex, PoisonError};

use light2d_core::{
    Error,
    backend::{FRAME_TEXTURES, GLSL_UNIFORMS},
};

use crate::{
    Context, Slots,
    bindings::Bound,
    platform::{Location, Object, Place},
};

/// It has a lock because `Renderer::bind` takes `&self`.
#[derive(Debug, Default)]
pub(crate) struct Connections(Mutex<Known>);

#[derive(Debug, Default)]
struct Known {
    programs: Vec<Connection>,
    /// The slots that the host has connected a program to by its name.
    named: Vec<Slots>,
}

/// Where one program's lighting uniforms are, and the slots that they were last pointed at.
#[derive(Debug)]
struct Connection {
    program: Object,
    block: u32,
    /// Each sampler that the compiler kept, with its place among a frame's textures.
    samplers: Vec<(Location, u32)>,
    uniform_count: u32,
    slots: Slots,
}

impl Connections {
    /// Connects a program that need not be in use, and always looks its uniforms up.
    pub fn connect_named(&self, gl: &Context, program: Object, slots: Slots) -> Result<(), Error> {
        let refuse = |fault| Error::Driver(format!("the host's program {fault}"));
        if !gl.is_program_object(&program) {
            return Err(refuse("is not one of this context's"));
        }
        let block = (gl.block_index(&program, GLSL_UNIFORMS))
            .ok_or_else(|| refuse("is not linked, or does not call `light2d_shade`"))?;

        // OpenGL ES 3.0 can set the uniforms only of the program that is in use.
        let _restore = Bound::borrow(gl, Place::Program);
        gl.bind(Place::Program, &program);
        let mut known = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        known.add(gl, program, block, slots);
        if !known.named.contains(&slots) {
            known.named.push(slots);
        }
        Ok(())
    }

    /// Connects the program in use, if it has the lighting and the policy lets us ask for it.
    /// Otherwise the host must have connected some program to these slots by name.
    pub fn connect_current(&self, gl: &Context, slots: Slots) -> Result<(), Error> {
        let mut known = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let program = gl.saved(Place::Program);
        if let Some(block) = gl.block_index(&program, GLSL_UNIFORMS) {
            match known.programs.iter_mut().find(|it| it.program == program) {
                Some(connection) if connection.is_intact(gl, block) => connection.point(gl, slots),
                _ => known.add(gl, program, block, slots),
            }
            Ok(())
        } else if known.named.contains(&slots) {
            Ok(())
        } else if gl.saves_state() {
            Err(Error::Driver("no program is in use, or it does not call `light2d_shade`".into()))
        } else {
            Err(Error::Driver(
                "under `StatePolicy::Reset`, first `connect` a program to these slots".into(),
            ))
        }
    }
}

impl Known {
    /// Looks up and connects a program that is in use, and forgets those that were deleted.
    fn add(&mut self, gl: &Context, program: Object, block: u32, slots: Slots) {
        self.programs.retain(|it| it.program != program && gl.is_program_object(&it.program));
        let samplers = (FRAME_TEXTURES.iter().zip(0..))
            .filter_map(|(texture, index)| Some((gl.location(&program, texture.glsl_name)?, index)))
            .collect();
        let uniform_count = gl.uniform_count(&program);
        let mut connection = Connection { program, block, samplers, uniform_count, slots };
        connection.point(gl, slots);
        self.programs.push(connection);
    }
}

impl Connection {
    /// The program must be in use. The values are set each time, as some engines overwrite every
    /// uniform of a program from a copy of their own.
    fn point(&mut self, gl: &Context, slots: Slots) {
        gl.set_block_binding(&self.program, self.block, slots.uniform_binding);
        for (location, index) in &self.samplers {
            gl.set_sampler_unit(location, slots.first_texture_unit + index);
        }
        self.slots = slots;
    }

    /// Whether the program has not been linked since it was last pointed at some slots.
    fn is_intact(&self, gl: &Context, block: u32) -> bool {
        let Slots { first_texture_unit, uniform_binding } = self.slots;
        // These come first, since it is an OpenGL error to read a location that is gone.
        let looks_the_same = block == self.block
            && gl.block_binding(&self.program, block) == uniform_binding
            && gl.uniform_count(&self.program) == self.uniform_count;
        // A host may set the block's binding itself, so a sampler is the better witness where it
        // can be read. A value of 0 proves nothing, since a link leaves that too.
        let sampler_is_set = |(location, index): &(Location, u32)| {
            let unit = gl.sampler_unit(&self.program, location)?;
            Some(unit != 0 && unit == first_texture_unit + index)
        };
        looks_the_same
            && self.samplers.last().and_then(sampler_is_set).unwrap_or(uniform_binding != 0)
    }
}
