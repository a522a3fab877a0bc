//! The GPU's copy of one frame. [`Bindings`](crate::Bindings) must be borrowed to make, fill or
//! draw it.

use std::{ops::Range, sync::Arc};

use glow::HasContext;
use light2d_core::{
    Encoding, Error,
    backend::{FRAME_TEXTURES, GLSL_MAPS, QUAD_SIZE, STEP_INPUTS, Step, TextureTable, Upload},
    internal::{Timed, draws_in},
};

use crate::{
    Context, Slots,
    frame_texture::FrameTexture,
    program::Programs,
    sprite_state::SpriteState,
    state::{self, DrawState},
    texture::{Map, Samplers},
    timer::Stopwatch,
};

/// How many inputs the vertex shader has, of 16 bytes each.
const INPUTS: u32 = QUAD_SIZE as u32 / 16;

/// What it takes to run a frame's steps.
type Tools<'a> = (&'a mut Programs, &'a Samplers, &'a Stopwatch);

#[derive(Debug)]
pub(crate) struct Buffers {
    /// Numbers its objects' labels.
    view: usize,
    quad_array: glow::VertexArray,
    /// It has no inputs.
    step_array: glow::VertexArray,
    quads: glow::Buffer,
    uniforms: glow::Buffer,
    staging: glow::Buffer,
    /// First those that every shader can read, and then those that only steps do.
    textures: Vec<FrameTexture>,
    draws: Vec<Draw>,
    /// How many of those are on the host's target.
    shown: usize,
}

#[derive(Debug)]
struct Draw {
    quads: Range<u32>,
    multiplies: bool,
    part: usize,
    maps: [Option<Arc<Map>>; GLSL_MAPS.len()],
    frame_texture: Option<usize>,
}

fn bind_texture(gl: &Context, unit: u32, texture: Option<glow::Texture>, sampler: glow::Sampler) {
    // SAFETY: The context is current, and no pointer is passed.
    unsafe {
        gl.active_texture(glow::TEXTURE0 + unit);
        gl.bind_texture(glow::TEXTURE_2D, texture);
        gl.bind_sampler(unit, Some(sampler));
    }
}

impl Buffers {
    /// `view` numbers its objects' labels. An object can take a label only once it has been bound.
    pub fn new(gl: &Context, view: usize) -> Result<Self, Error> {
        // SAFETY: The context is current, and no pointer is passed.
        unsafe {
            let buffer = |target, name| {
                let buffer = gl.create_buffer().map_err(Error::Driver)?;
                gl.bind_buffer(target, Some(buffer));
                gl.label(buffer, format_args!("view {view} {name}"));
                gl.bind_buffer(target, None);
                Ok::<_, Error>(buffer)
            };
            let array = |name| {
                let array = gl.create_vertex_array().map_err(Error::Driver)?;
                gl.bind_vertex_array(Some(array));
                gl.label(array, format_args!("view {view} {name}"));
                Ok::<_, Error>(array)
            };
            let buffers = Self {
                quad_array: array("quad inputs")?,
                step_array: array("step inputs")?,
                quads: buffer(glow::ARRAY_BUFFER, "quads")?,
                uniforms: buffer(glow::UNIFORM_BUFFER, "uniforms")?,
                staging: buffer(glow::PIXEL_UNPACK_BUFFER, "staging")?,
                view,
                textures: Vec::new(),
                draws: Vec::new(),
                shown: 0,
            };
            gl.bind_vertex_array(Some(buffers.quad_array));
            for location in 0..INPUTS {
                gl.enable_vertex_attrib_array(location);
                gl.vertex_attrib_divisor(location, 1);
            }
            Ok(buffers)
        }
    }

    /// Uploads a frame, and runs its steps.
    pub fn fill(
        &mut self,
        gl: &Context,
        upload: &Upload<'_>,
        maps: &TextureTable<Arc<Map>>,
        tools: Tools<'_>,
    ) -> Result<(), Error> {
        self.draws.clear();
        self.shown = upload.draws().len();
        self.draws.extend(upload.all_draws().iter().map(|draw| Draw {
            quads: draw.quads(),
            multiplies: draw.multiplies(),
            part: draw.part(),
            frame_texture: draw.frame_texture(),
            maps: std::array::from_fn(|index| maps.get(draw.map(index)?).cloned()),
        }));

        // SAFETY: The context is current, and each buffer is given a slice's own bytes.
        unsafe {
            gl.bind_buffer_base(
                glow::UNIFORM_BUFFER,
                Slots::OWN.uniform_binding,
                Some(self.uniforms),
            );
            // Giving the whole store anew spares a wait for draws that still read the old one.
            gl.buffer_data_u8_slice(glow::UNIFORM_BUFFER, upload.uniforms(), glow::STREAM_DRAW);
            gl.bind_buffer(glow::ARRAY_BUFFER, Some(self.quads));
            gl.buffer_data_u8_slice(glow::ARRAY_BUFFER, upload.quads(), glow::STREAM_DRAW);
        }
        for (index, (kind, contents)) in upload.all_textures().enumerate() {
            if self.textures.get(index).is_none_or(|texture| texture.kind != kind) {
                self.textures.drain(index..).for_each(|texture| texture.delete(gl));
                self.textures.push(FrameTexture::new(gl, kind, self.view)?);
            }
            self.textures[index].upload(gl, &contents, self.staging);
        }
        self.run_steps(gl, upload, tools)
    }

    fn run_steps(
        &mut self,
        gl: &Context,
        upload: &Upload<'_>,
        (programs, samplers, stopwatch): Tools<'_>,
    ) -> Result<(), Error> {
        let (state, mut rarer_state) = (DrawState::borrow(gl), None);
        let mut run = |step: &Step| {
            let program = programs.get(gl, step.program())?;
            self.textures[step.target()].make_target(gl)?;
            // Only now, so that the draw buffers of the host's framebuffer are left alone.
            rarer_state.get_or_insert_with(|| SpriteState::set(gl));
            state.set(&Encoding::Unorm.into(), step.size(), step.draws().is_some());
            // SAFETY: The context is current, and the program is its own.
            unsafe { gl.use_program(Some(program)) };
            match step.draws() {
                Some(draws) => self.run_quad_step(gl, samplers, draws),
                None => self.run_fill_step(gl, samplers, step),
            }
            Ok(())
        };
        Timed::runs(upload.steps()).try_for_each(|(part, steps)| {
            stopwatch.time(gl, part, || steps.iter().try_for_each(&mut run))
        })
    }

    fn run_fill_step(&self, gl: &Context, samplers: &Samplers, step: &Step) {
        for (slot, kind) in FRAME_TEXTURES.iter().chain(STEP_INPUTS).enumerate() {
            // WebGL checks the format of each texture that a program could read. The first of either
            // format is uploaded, and so never a target.
            let stand_in = || FRAME_TEXTURES.iter().position(|it| it.is_float == kind.is_float);
            let texture =
                step.texture(slot).or_else(stand_in).map(|index| self.textures[index].name);
            bind_texture(gl, slot as u32, texture, samplers.exact);
        }
        // SAFETY: The context is current, and the program reads no vertex buffer.
        unsafe {
            gl.bind_vertex_array(Some(self.step_array));
            gl.draw_arrays(
                glow::TRIANGLES,
                step.vertices().start as i32,
                step.vertices().len() as i32,
            );
        }
    }

    fn run_quad_step(&self, gl: &Context, samplers: &Samplers, draws: Range<usize>) {
        // An earlier step's inputs are still where the maps go.
        for unit in (Slots::FIRST_MAP_UNIT..).take(STEP_INPUTS.len()) {
            bind_texture(gl, unit, None, samplers.linear);
        }
        // SAFETY: The context is current, and the array has the four values of a colour.
        unsafe { gl.clear_buffer_f32_slice(glow::COLOR, 0, &[0.0; 4]) };
        self.draw_some(gl, samplers, &self.draws[draws], Step::quad_vertices(true));
    }

    /// Lets go of the textures that its last frame drew with.
    pub fn forget_draws(&mut self) {
        self.draws.clear();
        self.shown = 0;
    }

    /// Binds what the lighting reads.
    pub fn bind(&self, gl: &Context, samplers: &Samplers, slots: Slots) {
        // SAFETY: The context is current, and no pointer is passed.
        unsafe {
            gl.bind_buffer_base(glow::UNIFORM_BUFFER, slots.uniform_binding, Some(self.uniforms));
            for (unit, texture) in
                (slots.first_texture_unit..).zip(&self.textures[..FRAME_TEXTURES.len()])
            {
                let sampler =
                    if texture.kind.is_filtered { samplers.linear } else { samplers.exact };
                bind_texture(gl, unit, Some(texture.name), sampler);
            }
        }
    }

    /// Which of its draws on the host's target are in one part of the frame, or in any.
    pub fn shown(&self, part: Option<usize>) -> Range<usize> {
        draws_in(part, &self.draws[..self.shown], |draw| draw.part)
    }

    pub fn draw(&self, gl: &Context, samplers: &Samplers, draws: Range<usize>) {
        self.draw_some(gl, samplers, &self.draws[draws], 0..4);
    }

    fn draw_some(&self, gl: &Context, samplers: &Samplers, draws: &[Draw], vertices: Range<u32>) {
        self.bind(gl, samplers, Slots::OWN);
        // SAFETY: The context is current. A buffer is bound, so the inputs' pointers are offsets. The
        // draws were filled together with that buffer, so each lies within it.
        unsafe {
            gl.bind_vertex_array(Some(self.quad_array));
            gl.bind_buffer(glow::ARRAY_BUFFER, Some(self.quads));
            for Draw { quads, multiplies, maps, frame_texture, .. } in draws {
                if let Some(index) = *frame_texture {
                    bind_texture(
                        gl,
                        Slots::FIRST_MAP_UNIT,
                        Some(self.textures[index].name),
                        samplers.linear,
                    );
                }
                for (unit, map) in (Slots::FIRST_MAP_UNIT..).zip(maps) {
                    map.iter().for_each(|map| map.bind(gl, samplers, unit));
                }
                gl.set_blend_factors(state::blend_factors(*multiplies));
                // OpenGL ES 3.0 cannot start a draw at a later instance.
                for location in 0..INPUTS {
                    let offset = quads.start * QUAD_SIZE as u32 + 16 * location;
                    gl.vertex_attrib_pointer_i32(
                        location,
                        4,
                        glow::UNSIGNED_INT,
                        QUAD_SIZE as i32,
                        offset as i32,
                    );
                }
                gl.draw_arrays_instanced(
                    glow::TRIANGLE_STRIP,
                    vertices.start as i32,
                    vertices.len() as i32,
                    quads.len() as i32,
                );
            }
        }
    }

    pub fn delete(&self, gl: &Context) {
        self.textures.iter().for_each(|texture| texture.delete(gl));
        // SAFETY: The context is current, and these are its objects.
        unsafe {
            for array in [self.quad_array, self.step_array] {
                gl.delete_vertex_array(array);
            }
            for buffer in [self.quads, self.uniforms, self.staging] {
                gl.delete_buffer(buffer);
            }
        }
    }
}
