//! A window that redraws for ever, on OpenGL or wgpu.

mod gl;
mod wgpu;

use std::{collections::HashSet, sync::Arc, time::Instant};

use anyhow::Result;
pub use gl::GlWindow;
use glam::Vec2;
use winit::{
    application::ApplicationHandler,
    dpi::LogicalSize,
    event::WindowEvent,
    event_loop::{ActiveEventLoop, EventLoop},
    keyboard::{KeyCode, PhysicalKey},
    window::{Window, WindowAttributes, WindowId},
};

pub use self::wgpu::WgpuWindow;
use crate::Input;

/// A window with a graphics API on it.
pub trait Surface: Sized {
    /// Opens one.
    fn open(events: &ActiveEventLoop, attributes: WindowAttributes) -> Result<(Arc<Window>, Self)>;

    /// Follows the window to a new size, which is not zero.
    fn resize(&mut self, size: [u32; 2]);
}

/// Whether there is a screen to open a window on.
pub fn has_display() -> bool {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    cfg!(any(windows, target_vendor = "apple")) || is_set("DISPLAY") || is_set("WAYLAND_DISPLAY")
}

/// Opens a window, and calls what `start` returns for each frame until the window is closed.
pub fn run<S: Surface, Draw: FnMut(&S, &Input) -> Result<()>>(
    title: &str,
    start: impl FnOnce(&S) -> Result<Draw>,
) -> Result<()> {
    let mut app = App {
        attributes: Window::default_attributes()
            .with_title(title)
            .with_inner_size(LogicalSize::new(1280, 720)),
        start: Some(start),
        running: None,
        input: Input::default(),
        keys: HashSet::new(),
        last_frame: Instant::now(),
        result: Ok(()),
    };
    EventLoop::new()?.run_app(&mut app)?;
    app.result
}

struct App<S, Start, Draw> {
    attributes: WindowAttributes,
    start: Option<Start>,
    running: Option<(Draw, S, Arc<Window>)>,
    input: Input,
    keys: HashSet<KeyCode>,
    last_frame: Instant,
    result: Result<()>,
}

impl<S: Surface, Start, Draw: FnMut(&S, &Input) -> Result<()>> App<S, Start, Draw> {
    fn redraw(&mut self) -> Result<()> {
        let Some((draw, surface, window)) = &mut self.running else { return Ok(()) };
        let size: [u32; 2] = window.inner_size().into();
        if size.contains(&0) {
            return Ok(());
        }
        if size != self.input.size {
            surface.resize(size);
        }
        let held = |keys: [KeyCode; 2]| f32::from(keys.iter().any(|key| self.keys.contains(key)));
        let elapsed = std::mem::replace(&mut self.last_frame, Instant::now()).elapsed();
        self.input = Input {
            size,
            seconds: elapsed.as_secs_f32().min(0.1),
            movement: Vec2::new(
                held([KeyCode::KeyD, KeyCode::ArrowRight])
                    - held([KeyCode::KeyA, KeyCode::ArrowLeft]),
                held([KeyCode::KeyS, KeyCode::ArrowDown]) - held([KeyCode::KeyW, KeyCode::ArrowUp]),
            ),
            space: self.keys.contains(&KeyCode::Space),
            compares: self.keys.contains(&KeyCode::KeyB),
            mouse: self.input.mouse,
        };
        window.request_redraw();
        draw(surface, &self.input)
    }

    fn stop_if_failed(&mut self, events: &ActiveEventLoop, result: Result<()>) {
        if result.is_err() {
            self.result = result;
            events.exit();
        }
    }
}

impl<S, Start, Draw> ApplicationHandler for App<S, Start, Draw>
where
    S: Surface,
    Start: FnOnce(&S) -> Result<Draw>,
    Draw: FnMut(&S, &Input) -> Result<()>,
{
    fn resumed(&mut self, events: &ActiveEventLoop) {
        let Some(start) = self.start.take() else { return };
        let opened = S::open(events, self.attributes.clone()).and_then(|(window, surface)| {
            window.request_redraw();
            self.running = Some((start(&surface)?, surface, window));
            Ok(())
        });
        self.stop_if_failed(events, opened);
    }

    fn window_event(&mut self, events: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        match event {
            WindowEvent::CloseRequested => events.exit(),
            WindowEvent::Focused(false) => self.keys.clear(),
            WindowEvent::CursorMoved { position, .. } => {
                self.input.mouse = Some(Vec2::new(position.x as f32, position.y as f32));
            }
            WindowEvent::KeyboardInput { event, .. } => match event.physical_key {
                PhysicalKey::Code(KeyCode::Escape) => events.exit(),
                PhysicalKey::Code(key) if event.state.is_pressed() => _ = self.keys.insert(key),
                PhysicalKey::Code(key) => _ = self.keys.remove(&key),
                PhysicalKey::Unidentified(_) => {}
            },
            WindowEvent::RedrawRequested => {
                let drawn = self.redraw();
                self.stop_if_failed(events, drawn);
            }
            _ => {}
        }
    }

    /// The surface must go while its connection to the display is still open.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.running = None;
    }
}
