//! Sets the state of the first draw buffer and the first viewport, and that which only some drivers
//! have. Where a driver has one value for all, that is set.

use glow::HasContext;

use crate::Context;

impl Context {
    pub fn set_switch(&self, name: u32, on: bool) {
        let is_apart = match name {
            glow::BLEND => self.host.optional.masks_apart,
            glow::SCISSOR_TEST => self.host.optional.viewports_apart.is_some(),
            _ => false,
        };
        // SAFETY: The context is current, and has the function.
        unsafe {
            match (is_apart, on) {
                (true, true) => self.enable_draw_buffer(name, 0),
                (true, false) => self.disable_draw_buffer(name, 0),
                (false, true) => self.enable(name),
                (false, false) => self.disable(name),
            }
        }
    }

    pub fn set_color_mask(&self, [r, g, b, a]: [bool; 4]) {
        // SAFETY: The context is current, and has the function.
        unsafe {
            if self.host.optional.masks_apart {
                self.color_mask_draw_buffer(0, r, g, b, a);
            } else {
                self.color_mask(r, g, b, a);
            }
        }
    }

    pub fn set_blend_factors(&self, [from_color, to_color, from_alpha, to_alpha]: [u32; 4]) {
        // SAFETY: The context is current, and has the function.
        unsafe {
            if self.host.optional.blends_apart {
                self.blend_func_separate_draw_buffer(0, from_color, to_color, from_alpha, to_alpha);
            } else {
                self.blend_func_separate(from_color, to_color, from_alpha, to_alpha);
            }
        }
    }

    /// An advanced equation, such as `MULTIPLY`, can be set only for colour and alpha at once.
    pub fn set_blend_equations(&self, [color, alpha]: [u32; 2]) {
        // SAFETY: The context is current, and has the function.
        unsafe {
            match (self.host.optional.blends_apart, color == alpha) {
                (true, true) => self.blend_equation_draw_buffer(0, color),
                (true, false) => self.blend_equation_separate_draw_buffer(0, color, alpha),
                (false, true) => self.blend_equation(color),
                (false, false) => self.blend_equation_separate(color, alpha),
            }
        }
    }

    pub fn first_viewport(&self) -> [f32; 4] {
        let mut viewport = [0.0; 4];
        // SAFETY: The context is current, and the name has four values.
        unsafe { self.get_parameter_f32_slice(glow::VIEWPORT, &mut viewport) };
        viewport
    }

    pub fn set_rectangles(&self, viewport: [f32; 4], [left, bottom, columns, rows]: [i32; 4]) {
        // SAFETY: The context is current, and these are its functions.
        unsafe {
            if let Some(apart) = self.host.optional.viewports_apart {
                let [x, y, width, height] = viewport;
                (apart.viewport)(0, x, y, width, height);
                (apart.scissor)(0, left, bottom, columns, rows);
            } else {
                let [x, y, width, height] = viewport.map(|it| it as i32);
                self.viewport(x, y, width, height);
                self.scissor(left, bottom, columns, rows);
            }
        }
    }

    pub fn has_clip_control(&self) -> bool {
        self.host.optional.clip_control.is_some()
    }

    pub fn set_clip_control(&self, origin: u32, depth: u32) {
        if let Some(set) = self.host.optional.clip_control {
            // SAFETY: The context is current, and this is its function.
            unsafe { set(origin, depth) };
        }
    }

    pub fn has_provoking_vertex(&self) -> bool {
        self.host.optional.provoking_vertex.is_some()
    }

    pub fn set_provoking_vertex(&self, convention: u32) {
        if let Some(set) = self.host.optional.provoking_vertex {
            // SAFETY: The context is current, and this is its function.
            unsafe { set(convention) };
        }
    }
}
