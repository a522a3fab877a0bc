//! Saves the objects that the host has bound, and puts them back.
//!
//! Under [`StatePolicy::Reset`](crate::StatePolicy::Reset) nothing is read. OpenGL's defaults are
//! then "saved" in place of the host's values, and the same code puts those back.

use glow::HasContext;
use light2d_core::backend::{GLSL_MAPS, STEP_INPUTS};

use crate::{
    Context, Slots,
    platform::{Host, Legacy, Object, Place},
};

/// The units that the renderer's own program reads.
pub(crate) const OWN_UNITS: usize = Slots::FIRST_MAP_UNIT as usize + GLSL_MAPS.len();
const _: () = assert!(STEP_INPUTS.len() <= GLSL_MAPS.len());

impl Context {
    /// The object to put back at a place afterwards.
    pub fn saved(&self, place: Place) -> Object {
        if self.saves_state() { self.bound(place) } else { Object::default() }
    }

    /// The value to put back afterwards, for a setting that is one integer.
    pub fn saved_integer(&self, name: u32, default: i32) -> i32 {
        // SAFETY: The context is current, and callers give a name that has one value.
        if self.saves_state() { unsafe { self.get_parameter_i32(name) } } else { default }
    }

    fn saved_active_unit(&self) -> u32 {
        self.saved_integer(glow::ACTIVE_TEXTURE, glow::TEXTURE0 as i32) as u32
    }
}

/// A guard that puts one object back when it is dropped.
pub(crate) struct Bound<'a> {
    gl: &'a Context,
    place: Place,
    object: Object,
}

impl<'a> Bound<'a> {
    pub fn borrow(gl: &'a Context, place: Place) -> Self {
        Self { gl, place, object: gl.saved(place) }
    }
}

impl Drop for Bound<'_> {
    fn drop(&mut self) {
        self.gl.bind(self.place, &self.object);
    }
}

/// What the host had at a uniform binding and on `N` texture units.
#[derive(Debug)]
pub(crate) struct Units<const N: usize> {
    slots: Slots,
    uniform_range: (Object, [i32; 2]),
    uniform_buffer: Object,
    active_unit: u32,
    /// The texture and the sampler.
    units: [[Object; 2]; N],
}

const UNIFORM_BUFFER: Place = Place::Buffer(glow::UNIFORM_BUFFER, glow::UNIFORM_BUFFER_BINDING);

impl<const N: usize> Units<N> {
    /// Leaves the units empty, so that none holds the target, and the last one active.
    pub fn borrow(gl: &Context, slots: Slots) -> Self {
        Self {
            slots,
            uniform_range: if gl.saves_state() {
                gl.uniform_range(slots.uniform_binding)
            } else {
                Default::default()
            },
            uniform_buffer: gl.saved(UNIFORM_BUFFER),
            active_unit: gl.saved_active_unit(),
            // SAFETY: The context is current, and no pointer is passed.
            units: std::array::from_fn(|index| unsafe {
                let unit = slots.first_texture_unit + index as u32;
                gl.active_texture(glow::TEXTURE0 + unit);
                let saved = [Place::Texture, Place::Sampler(unit)].map(|place| gl.saved(place));
                gl.bind_texture(glow::TEXTURE_2D, None);
                gl.bind_sampler(unit, None);
                saved
            }),
        }
    }

    /// Puts back the active unit and the plain uniform buffer, which the slots do not need.
    pub fn restore_selection(&self, gl: &Context) {
        gl.bind(UNIFORM_BUFFER, &self.uniform_buffer);
        // SAFETY: The context is current.
        unsafe { gl.active_texture(self.active_unit) };
    }

    /// Takes those two as they are now, since the host has run in between.
    pub fn save_selection(&mut self, gl: &Context) {
        self.uniform_buffer = gl.saved(UNIFORM_BUFFER);
        self.active_unit = gl.saved_active_unit();
    }

    /// Puts everything back.
    pub fn restore(&self, gl: &Context) {
        gl.bind_uniform_range(self.slots.uniform_binding, &self.uniform_range);
        for (unit, [texture, sampler]) in (self.slots.first_texture_unit..).zip(&self.units) {
            // SAFETY: The context is current.
            unsafe { gl.active_texture(glow::TEXTURE0 + unit) };
            gl.bind(Place::Texture, texture);
            gl.bind(Place::Sampler(unit), sampler);
        }
        self.restore_selection(gl);
    }
}

const PLACES: [Place; 4] = [
    Place::Program,
    Place::VertexArray,
    Place::Buffer(glow::ARRAY_BUFFER, glow::ARRAY_BUFFER_BINDING),
    Place::Buffer(glow::PIXEL_UNPACK_BUFFER, glow::PIXEL_UNPACK_BUFFER_BINDING),
];

/// The settings that make OpenGL read pixels tightly packed. These values are also its defaults.
const UNPACKING: [(u32, i32); 4] = [
    (glow::UNPACK_ALIGNMENT, 4),
    (glow::UNPACK_ROW_LENGTH, 0),
    (glow::UNPACK_SKIP_ROWS, 0),
    (glow::UNPACK_SKIP_PIXELS, 0),
];

/// A guard for the bound objects and unpacking settings that the renderer's own work changes. The
/// framebuffer is not among them, since only `prepare` changes that.
pub(crate) struct Bindings<'a> {
    gl: &'a Context,
    units: Units<OWN_UNITS>,
    _objects: [Bound<'a>; PLACES.len()],
    legacy: Legacy,
    unpacking: [i32; 4],
    unpacking_switches: [bool; 2],
}

impl<'a> Bindings<'a> {
    /// Leaves one of the renderer's units active, and pixels read tightly packed from memory.
    pub fn borrow(gl: &'a Context) -> Self {
        let units = Units::borrow(gl, Slots::OWN);
        let _objects = PLACES.map(|place| Bound::borrow(gl, place));
        let legacy = Legacy::borrow(gl);
        let mut unpacking_switches = [false; 2];
        // SAFETY: The context is current, and each name that is read has one value.
        unsafe {
            gl.bind_buffer(glow::PIXEL_UNPACK_BUFFER, None);
            for (&name, on) in Host::unpacking_switches(gl).iter().zip(&mut unpacking_switches) {
                *on = gl.saves_state() && gl.get_parameter_bool(name);
                gl.pixel_store_bool(name, false);
            }
            let unpacking = UNPACKING.map(|(name, value)| {
                let old = gl.saved_integer(name, value);
                gl.pixel_store_i32(name, value);
                old
            });
            Self { gl, units, _objects, legacy, unpacking, unpacking_switches }
        }
    }
}

impl Drop for Bindings<'_> {
    fn drop(&mut self) {
        let gl = self.gl;
        self.legacy.restore(gl);
        self.units.restore(gl);
        // SAFETY: The context is current, and no pointer is passed.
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
