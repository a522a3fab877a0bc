//! Runs the editor in a window, on that window's own OpenGL context.

#![expect(unsafe_code, reason = "every OpenGL call is unsafe")]

use std::path::Path;

use anyhow::{Context, Result, anyhow};
use eframe::{
    egui,
    glow::{self, HasContext},
};
use light2d_offscreen::gl::{Driver, Gl};

use super::{Document, Editor};

/// eframe keeps its context current whenever it runs the editor.
struct Window;

impl Driver for Window {
    fn make_current(&self) -> Result<()> {
        Ok(())
    }

    fn is_software(&self) -> bool {
        false
    }
}

/// Edits a scene file until the window is closed.
pub fn run(path: &Path) -> Result<()> {
    let document = Document::open(path)?;
    let viewport = egui::ViewportBuilder::default().with_inner_size([1400.0, 820.0]);
    let options = eframe::NativeOptions {
        viewport,
        // The default menu's Quit takes Cmd+Q, and ends the program at once. Without that menu the
        // keys reach the editor, which asks about unsaved changes.
        #[cfg(target_os = "macos")]
        event_loop_builder: Some(Box::new(|builder| {
            winit::platform::macos::EventLoopBuilderExtMacOS::with_default_menu(builder, false);
        })),
        ..Default::default()
    };
    let start = |context: &eframe::CreationContext<'_>| {
        let function = context.get_proc_address.as_ref().context("the window has no OpenGL")?;
        // SAFETY: The context is current, and these are its functions.
        let device = unsafe { Gl::in_context(Window, |_, name| function(name))? };
        context.gl.as_deref().inspect(|gl| hand_back(gl));
        // A bright frame would make dark scenes hard to judge.
        context.egui_ctx.set_theme(egui::Theme::Dark);
        Ok(Box::new(Editor::new(document, Box::new(device))) as _)
    };
    eframe::run_native("light2d", options, Box::new(start))
        .map_err(|error| anyhow!("cannot open the editor's window: {error}"))
}

impl eframe::App for Editor {
    fn ui(&mut self, ui: &mut egui::Ui, frame: &mut eframe::Frame) {
        self.ui(ui);
        frame.gl().inspect(|gl| hand_back(gl));
    }

    /// Some exits cannot be held back for a question, such as Quit in the Dock on macOS.
    fn on_exit(&mut self, _gl: Option<&glow::Context>) {
        match (!self.may_close).then(|| self.document.keep_copy()) {
            Some(Ok(Some(path))) => eprintln!("the unsaved changes are in {}", path.display()),
            Some(Err(error)) => eprintln!("error: the unsaved changes are lost: {error:#}"),
            _ => {}
        }
    }
}

/// The picture is drawn in an sRGB target of its own, so that it blends as `render` does. eframe
/// expects to find the window's.
fn hand_back(gl: &glow::Context) {
    // SAFETY: The context is current, and no pointer is passed.
    unsafe {
        gl.bind_framebuffer(glow::FRAMEBUFFER, None);
        if !gl.version().is_embedded {
            gl.disable(glow::FRAMEBUFFER_SRGB);
        }
    }
}
