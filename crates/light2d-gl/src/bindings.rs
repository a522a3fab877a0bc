//! Guards that put the host's bound objects back when they are dropped.

use glow::HasContext;
use light2d_core::backend::GLSL_MAPS;

use crate::{
    Context, Slots,
    platform::{Host, Object, Place},
};

/// The units that the renderer's own program reads.
pub(crate) const OWN_UNITS: usize = Slots::FIRST_MAP_UNIT as usize + GLSL_MAPS.len();

/// What the host had at a uniform binding and on `N` texture units.
pub(crate) struct Units<'a, const N: usize> {
    gl: &'a Context,
    slots: Slots,
    uniform_range: (Object, [i32; 2]),
    uniform_buffer: Object,
    active_unit: u32,
    /// The texture and the sampler.
    units: [[Object; 2]; N],
}

const UNIFORM_BUFFER: Place = Place::Buffer(glow::UNIFORM_BUFFER, glow::UNIFORM_BUFFER_BINDING);

impl<'a, const N: usize> Units<'a, N> {
    /// Leaves the units empty, so that none holds the target, and the last one active.
    pub fn borrow(gl: &'a Context, slots: Slots) -> Self {
        // SAFETY: The context is current, and the name that is read has one value.
        unsafe {
            Self {
                gl,
                slots,
                uniform_range: gl.uniform_range(slots.uniform_binding),
                uniform_buffer: gl.bound(UNIFORM_BUFFER),
                active_unit: gl.get_parameter_i32(glow::ACTIVE_TEXTURE) as u32,
                units: std::array::from_fn(|index| {
                    let unit = slots.first_texture_unit + index as u32;
                    gl.active_texture(glow::TEXTURE0 + unit);
                    let saved = [Place::Texture, Place::Sampler(unit)].map(|place| gl.bound(place));
                    gl.bind_texture(glow::TEXTURE_2D, None);
                    gl.bind_sampler(unit, None);
                    saved
                }),
            }
        }
    }

    /// Puts back the active unit and the plain uniform buffer, which the slots do not need.
    pub fn restore_selection(&self) {
        self.gl.bind(UNIFORM_BUFFER, &self.uniform_buffer);
        // SAFETY: The context is current.
        unsafe { self.gl.active_texture(self.active_unit) };
    }

    /// Takes those two as they are now, since the host has run in between.
    pub fn save_selection(&mut self) {
        self.uniform_buffer = self.gl.bound(UNIFORM_BUFFER);
        // SAFETY: The context is current, and the name has one value.
        self.active_unit = unsafe { self.gl.get_parameter_i32(glow::ACTIVE_TEXTURE) } as u32;
    }
}

impl<const N: usize> Drop for Units<'_, N> {
    fn drop(&mut self) {
        let gl = self.gl;
        gl.bind_uniform_range(self.slots.uniform_binding, &self.uniform_range);
        for (unit, [texture, sampler]) in (self.slots.first_texture_unit..).zip(&self.units) {
            // SAFETY: The context is current.
            unsafe { gl.active_texture(glow::TEXTURE0 + unit) };
            gl.bind(Place::Texture, texture);
            gl.bind(Place::Sampler(unit), sampler);
        }
        self.restore_selection();
    }
}

const PLACES: [Place; 5] = [
    Place::Program,
    Place::VertexArray,
    Place::DrawFramebuffer,
    Place::Buffer(glow::ARRAY_BUFFER, glow::ARRAY_BUFFER_BINDING),
    Place::Buffer(glow::PIXEL_UNPACK_BUFFER, glow::PIXEL_UNPACK_BUFFER_BINDING),
];

/// The settings that make OpenGL read pixels tightly packed.
const UNPACKING: [(u32, i32); 4] = [
    (glow::UNPACK_ALIGNMENT, 4),
    (glow::UNPACK_ROW_LENGTH, 0),
    (glow::UNPACK_SKIP_ROWS, 0),
    (glow::UNPACK_SKIP_PIXELS, 0),
];

/// All the host's bound objects and unpacking settings that the renderer's own work changes.
pub(crate) struct Bindings<'a> {
    units: Units<'a, OWN_UNITS>,
    objects: [Object; 5],
    unpacking: [i32; 4],
    unpacking_switches: [bool; 2],
}

impl<'a> Bindings<'a> {
    /// Leaves one of the renderer's units active, and pixels read tightly packed from memory.
    pub fn borrow(gl: &'a Context) -> Self {
        let (units, objects) = (Units::borrow(gl, Slots::OWN), PLACES.map(|place| gl.bound(place)));
        let mut unpacking_switches = [false; 2];
        // SAFETY: The context is current, and each name that is read has one value.
        unsafe {
            gl.bind_buffer(glow::PIXEL_UNPACK_BUFFER, None);
            for (&name, on) in Host::unpacking_switches(gl).iter().zip(&mut unpacking_switches) {
                *on = gl.get_parameter_bool(name);
                gl.pixel_store_bool(name, false);
            }
            let unpacking = UNPACKING.map(|(name, value)| {
                let old = gl.get_parameter_i32(name);
                gl.pixel_store_i32(name, value);
                old
            });
            Self { units, objects, unpacking, unpacking_switches }
        }
    }
}

impl Drop for Bindings<'_> {
    fn drop(&mut self) {
        let gl = self.units.gl;
        PLACES.into_iter().zip(&self.objects).for_each(|(place, object)| gl.bind(place, object));
        // SAFETY: The context is current, and these are the values that it reported.
        unsafe {
            for (&(name, _), value) in UNPACKING.iter().zip(self.unpacking) {
                gl.pixel_store_i32(name, value);
            }
            for (&name, on) in Host::unpacking_switches(gl).iter().zip(self.unpacking_switches) {
                gl.pixel_store_bool(name, on);
            }
        }
    }
}
