//! The GPU's copy of one frame. [`Bindings`](crate::Bindings) must be borrowed to make, fill or
//! draw it.

use std::{ops::Range, sync::Arc};

use glow::{HasContext, PixelUnpackData};
use light2d_core::{
    Error,
    backend::{ATTRIBUTES, DATA_WIDTH, MAPS, TextureTable, Upload, VERTEX_SIZE},
};

use crate::{
    Context, Slots, state,
    texture::{Map, Samplers},
};

#[derive(Debug)]
pub(crate) struct Buffers {
    vertex_array: glow::VertexArray,
    vertices: glow::Buffer,
    indices: glow::Buffer,
    uniforms: glow::Buffer,
    data: glow::Texture,
    data_rows: u32,
    /// That of the upload that last filled `data`.
    revision: Option<u32>,
    draws: Vec<Draw>,
}

#[derive(Debug)]
struct Draw {
    indices: Range<u32>,
    multiplies: bool,
    maps: [Option<Arc<Map>>; MAPS],
}

impl Buffers {
    pub fn new(gl: &Context) -> Result<Self, Error> {
        // SAFETY: The context is current. A buffer is bound, so the attributes' pointers are offsets.
        unsafe {
            let buffer = || gl.create_buffer().map_err(Error::Driver);
            let (vertices, indices, uniforms) = (buffer()?, buffer()?, buffer()?);
            let vertex_array = gl.create_vertex_array().map_err(Error::Driver)?;
            gl.bind_vertex_array(Some(vertex_array));
            gl.bind_buffer(glow::ELEMENT_ARRAY_BUFFER, Some(indices));
            gl.bind_buffer(glow::ARRAY_BUFFER, Some(vertices));
            for (location, attribute) in (0..).zip(ATTRIBUTES) {
                let [size, stride, offset] =
                    [attribute.components, VERTEX_SIZE, attribute.offset].map(|it| it as i32);
                gl.enable_vertex_attrib_array(location);
                if attribute.integer {
                    gl.vertex_attrib_pointer_i32(
                        location,
                        size,
                        glow::UNSIGNED_INT,
                        stride,
                        offset,
                    );
                } else {
                    gl.vertex_attrib_pointer_f32(
                        location,
                        size,
                        glow::FLOAT,
                        false,
                        stride,
                        offset,
                    );
                }
            }
            let data = gl.create_texture().map_err(Error::Driver)?;
            let draws = Vec::new();
            Ok(Self {
                vertex_array,
                vertices,
                indices,
                uniforms,
                data,
                data_rows: 0,
                revision: None,
                draws,
            })
        }
    }

    pub fn fill(&mut self, gl: &Context, upload: &Upload<'_>, textures: &TextureTable<Arc<Map>>) {
        self.draws.clear();
        self.draws.extend(upload.draws.iter().map(|draw| Draw {
            indices: draw.indices(),
            multiplies: draw.multiplies(),
            maps: draw.textures().map(|map| textures.get(map?).cloned()),
        }));

        // SAFETY: The context is current. The data is as many whole rows as are set, and with `Bindings`
        // borrowed OpenGL reads it tightly packed and no further.
        unsafe {
            gl.bind_vertex_array(Some(self.vertex_array));
            for (kind, buffer, bytes) in [
                (glow::ARRAY_BUFFER, self.vertices, upload.vertices),
                (glow::ELEMENT_ARRAY_BUFFER, self.indices, upload.indices),
                (glow::UNIFORM_BUFFER, self.uniforms, &upload.uniforms),
            ] {
                gl.bind_buffer(kind, Some(buffer));
                // Giving the whole store anew spares a wait for draws that still read the old one.
                gl.buffer_data_u8_slice(kind, bytes, glow::STREAM_DRAW);
            }

            gl.bind_texture(glow::TEXTURE_2D, Some(self.data));
            let (width, format, kind) = (DATA_WIDTH as i32, glow::RGBA_INTEGER, glow::UNSIGNED_INT);
            if upload.data_rows > self.data_rows {
                self.revision = None;
                self.data_rows = upload.data_rows.next_power_of_two().min(gl.max_texture_side);
                let (stored, rows) = (glow::RGBA32UI as i32, self.data_rows as i32);
                let nothing = PixelUnpackData::Slice(None);
                gl.tex_image_2d(glow::TEXTURE_2D, 0, stored, width, rows, 0, format, kind, nothing);
            }
            let (first, data) = upload.data_since(self.revision.replace(upload.revision));
            let [first, rows] = [first, upload.data_rows - first].map(|rows| rows as i32);
            let data = PixelUnpackData::Slice(Some(data));
            gl.tex_sub_image_2d(glow::TEXTURE_2D, 0, 0, first, width, rows, format, kind, data);
        }
    }

    /// Lets go of the textures that its last frame drew with.
    pub fn forget_draws(&mut self) {
        self.draws.clear();
    }

    /// Binds what the lighting reads.
    pub fn bind(&self, gl: &Context, samplers: &Samplers, slots: Slots) {
        // SAFETY: The context is current, and no pointer is passed.
        unsafe {
            gl.bind_buffer_base(glow::UNIFORM_BUFFER, slots.uniform_binding, Some(self.uniforms));
            gl.active_texture(glow::TEXTURE0 + slots.first_texture_unit);
            gl.bind_texture(glow::TEXTURE_2D, Some(self.data));
            gl.bind_sampler(slots.first_texture_unit, Some(samplers.exact));
        }
    }

    pub fn draw(&self, gl: &Context, samplers: &Samplers) {
        self.bind(gl, samplers, Slots::OWN);
        // SAFETY: The context is current. The draws were filled together with the buffers, so each
        // lies within the indices, and each index within the vertices.
        unsafe {
            gl.bind_vertex_array(Some(self.vertex_array));
            for Draw { indices, multiplies, maps } in &self.draws {
                for (unit, map) in (Slots::FIRST_MAP_UNIT..).zip(maps) {
                    map.iter().for_each(|map| map.bind(gl, samplers, unit));
                }
                let [from_color, to_color, from_alpha, to_alpha] =
                    state::blend_factors(*multiplies);
                gl.blend_func_separate(from_color, to_color, from_alpha, to_alpha);
                let (count, offset) = (indices.len() as i32, indices.start as i32 * 4);
                gl.draw_elements(glow::TRIANGLES, count, glow::UNSIGNED_INT, offset);
            }
        }
    }

    pub fn delete(&self, gl: &Context) {
        // SAFETY: The context is current, and these are its objects.
        unsafe {
            gl.delete_vertex_array(self.vertex_array);
            for buffer in [self.vertices, self.indices, self.uniforms] {
                gl.delete_buffer(buffer);
            }
            gl.delete_texture(self.data);
        }
    }
}
