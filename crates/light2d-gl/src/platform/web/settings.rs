//! Sets the state of the first draw buffer, and that which only some browsers have. Where a browser
//! has one value for all draw buffers, that is set.

use glow::HasContext;
use web_sys::{
    WebGl2RenderingContext as WebGl2,
    js_sys::{Array, Function, Reflect},
    wasm_bindgen::{JsCast, JsValue},
};

use super::Host;
use crate::Context;

/// A method of an extension that web-sys has no type for.
#[derive(Debug)]
struct Method {
    extension: JsValue,
    function: Function,
}

impl Method {
    /// Turns the extension on, if the browser has it.
    fn find(gl: &WebGl2, extension: &str, name: &str) -> Option<Self> {
        let extension = JsValue::from(gl.get_extension(extension).ok()??);
        let function = Reflect::get(&extension, &name.into()).ok()?.dyn_into().ok()?;
        Some(Self { extension, function })
    }

    /// WebGL takes 0 and 1 for booleans, and does not throw on any number.
    fn call(&self, arguments: &[u32]) {
        let arguments: Array = arguments.iter().copied().map(JsValue::from).collect();
        _ = self.function.apply(&self.extension, &arguments);
    }
}

/// What a context has beyond WebGL2 itself.
#[derive(Debug)]
pub(super) struct Optional {
    enable: Option<Method>,
    disable: Option<Method>,
    color_mask: Option<Method>,
    blend_factors: Option<Method>,
    blend_equations: Option<Method>,
    clip_control: Option<Method>,
    provoking_vertex: Option<Method>,
}

impl Optional {
    pub fn find(gl: &WebGl2) -> Self {
        let indexed = |name| Method::find(gl, "OES_draw_buffers_indexed", name);
        Self {
            enable: indexed("enableiOES"),
            disable: indexed("disableiOES"),
            color_mask: indexed("colorMaskiOES"),
            blend_factors: indexed("blendFuncSeparateiOES"),
            blend_equations: indexed("blendEquationSeparateiOES"),
            clip_control: Method::find(gl, "EXT_clip_control", "clipControlEXT"),
            provoking_vertex: Method::find(gl, "WEBGL_provoking_vertex", "provokingVertexWEBGL"),
        }
    }
}

impl Context {
    pub fn set_switch(&self, name: u32, on: bool) {
        let Host { context, optional } = &self.host;
        match if on { &optional.enable } else { &optional.disable } {
            Some(method) if name == glow::BLEND => method.call(&[name, 0]),
            _ if on => context.enable(name),
            _ => context.disable(name),
        }
    }

    pub fn set_color_mask(&self, [r, g, b, a]: [bool; 4]) {
        match &self.host.optional.color_mask {
            Some(method) => method.call(&[0, r.into(), g.into(), b.into(), a.into()]),
            None => self.host.context.color_mask(r, g, b, a),
        }
    }

    pub fn set_blend_factors(&self, [from_color, to_color, from_alpha, to_alpha]: [u32; 4]) {
        match &self.host.optional.blend_factors {
            Some(method) => method.call(&[0, from_color, to_color, from_alpha, to_alpha]),
            None => {
                self.host.context.blend_func_separate(from_color, to_color, from_alpha, to_alpha)
            }
        }
    }

    pub fn set_blend_equations(&self, [color, alpha]: [u32; 2]) {
        match &self.host.optional.blend_equations {
            Some(method) => method.call(&[0, color, alpha]),
            None => self.host.context.blend_equation_separate(color, alpha),
        }
    }

    pub fn first_viewport(&self) -> [f32; 4] {
        let mut viewport = [0; 4];
        // SAFETY: A WebGL context is always current, and the name has four values.
        unsafe { self.get_parameter_i32_slice(glow::VIEWPORT, &mut viewport) };
        viewport.map(|it| it as f32)
    }

    pub fn set_rectangles(&self, viewport: [f32; 4], [left, bottom, columns, rows]: [i32; 4]) {
        let [x, y, width, height] = viewport.map(|it| it as i32);
        self.host.context.viewport(x, y, width, height);
        self.host.context.scissor(left, bottom, columns, rows);
    }

    pub fn has_clip_control(&self) -> bool {
        self.host.optional.clip_control.is_some()
    }

    pub fn set_clip_control(&self, origin: u32, depth: u32) {
        if let Some(method) = &self.host.optional.clip_control {
            method.call(&[origin, depth]);
        }
    }

    pub fn has_provoking_vertex(&self) -> bool {
        self.host.optional.provoking_vertex.is_some()
    }

    pub fn set_provoking_vertex(&self, convention: u32) {
        if let Some(method) = &self.host.optional.provoking_vertex {
            method.call(&[convention]);
        }
    }
}
