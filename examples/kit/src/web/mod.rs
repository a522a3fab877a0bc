//! Runs a game on a page's canvas, with WebGPU or, given `?api=webgl2`, with WebGL2.
//!
//! With `&still` the game stays at its start, as `--png` draws it.

mod webgl2;
mod webgpu;

use std::{cell::RefCell, collections::HashSet, rc::Rc};

use anyhow::{Context, Result, anyhow, bail};
use glam::Vec2;
use light2d::{Error, Features, Frame, Image, Texture};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Event, EventTarget, HtmlCanvasElement, KeyboardEvent, MouseEvent, UrlSearchParams, Window,
    js_sys::Promise,
    wasm_bindgen::{JsCast, JsValue, closure::Closure},
};

use crate::{Game, Input, game::step};

/// A renderer on a canvas.
trait Screen: Sized {
    async fn open(canvas: &HtmlCanvasElement) -> Result<Self>;

    /// Starts to compile for these features if it has not yet, and returns whether that is done.
    fn warm_up(&mut self, features: Features) -> Result<bool, Error>;

    fn create_texture(&mut self, image: &Image<'_>) -> Result<Texture, Error>;

    fn update_texture(
        &mut self,
        texture: Texture,
        origin: [u32; 2],
        image: &Image<'_>,
    ) -> Result<(), Error>;

    /// Whether the GPU is so far behind that another frame would only wait.
    fn is_busy(&self) -> bool {
        false
    }

    fn draw(&mut self, frame: &Frame) -> Result<()>;
}

/// Starts a game, and shows whatever stops it in the page's `#message`.
pub fn play<G: Game + 'static>() -> Result<()> {
    console_error_panic_hook::set_once();
    let window = web_sys::window().context("there is no window")?;
    let document = window.document().context("there is no document")?;
    let canvas = document.get_element_by_id("view").context("there is no #view")?.unchecked_into();
    let message = document.get_element_by_id("message").context("there is no #message")?;
    let query = UrlSearchParams::new_with_str(&window.location().search().map_err(failure)?);
    let query = query.map_err(failure)?;
    message.set_text_content(Some(G::HELP));
    let page = Page::new(window, canvas, query.has("still"));
    wasm_bindgen_futures::spawn_local(async move {
        let stopped = async {
            match query.get("api").as_deref() {
                Some("webgl2") => page.run::<G, webgl2::WebGl2>().await,
                Some("webgpu") | None => page.run::<G, webgpu::WebGpu>().await,
                Some(other) => bail!("`api` is {other:?}, but must be webgl2 or webgpu"),
            }
        };
        if let Err(error) = stopped.await {
            message.set_text_content(Some(&format!("error: {error:#}")));
        }
    });
    Ok(())
}

fn failure(error: JsValue) -> anyhow::Error {
    anyhow!("{error:?}")
}

/// Calls `handle` for each such event, for as long as the page lives.
fn listen<E: JsCast>(target: &EventTarget, name: &str, mut handle: impl FnMut(E) + 'static) {
    let closure =
        Closure::<dyn FnMut(Event)>::new(move |event: Event| handle(event.unchecked_into()));
    _ = target.add_event_listener_with_callback(name, closure.into_js_value().unchecked_ref());
}

struct Page {
    window: Window,
    canvas: HtmlCanvasElement,
    is_still: bool,
    keys: Rc<RefCell<HashSet<String>>>,
    mouse: Rc<RefCell<Option<Vec2>>>,
}

impl Page {
    fn new(window: Window, canvas: HtmlCanvasElement, is_still: bool) -> Self {
        let page = Self { window, canvas, is_still, keys: Rc::default(), mouse: Rc::default() };
        let ([down, up, all], mouse) = ([(); 3].map(|()| page.keys.clone()), page.mouse.clone());
        listen(&page.window, "keydown", move |key: KeyboardEvent| {
            _ = down.borrow_mut().insert(key.code())
        });
        listen(&page.window, "keyup", move |key: KeyboardEvent| {
            _ = up.borrow_mut().remove(&key.code())
        });
        listen(&page.window, "blur", move |_: Event| all.borrow_mut().clear());
        listen(&page.canvas, "pointermove", move |at: MouseEvent| {
            mouse.replace(Some(Vec2::new(at.offset_x() as f32, at.offset_y() as f32)));
        });
        // Without this, the browser never gives the context back.
        listen(&page.canvas, "webglcontextlost", |event: Event| event.prevent_default());
        page
    }

    /// The time in milliseconds, once the browser wants a picture.
    async fn next_frame(&self) -> Result<f64> {
        let frame =
            Promise::new(&mut |resolve, _| _ = self.window.request_animation_frame(&resolve));
        Ok(JsFuture::from(frame).await.map_err(failure)?.as_f64().unwrap_or_default())
    }

    fn input(&self, seconds: f64) -> Input {
        let ratio = self.window.device_pixel_ratio() as f32;
        let size = [self.canvas.client_width(), self.canvas.client_height()]
            .map(|side| (side as f32 * ratio) as u32);
        if size != [self.canvas.width(), self.canvas.height()] {
            self.canvas.set_width(size[0]);
            self.canvas.set_height(size[1]);
        }
        let keys = self.keys.borrow();
        let held = |codes: [&str; 2]| f32::from(codes.iter().any(|&code| keys.contains(code)));
        Input {
            size,
            seconds: if self.is_still { 0.0 } else { seconds.min(0.1) as f32 },
            movement: Vec2::new(
                held(["KeyD", "ArrowRight"]) - held(["KeyA", "ArrowLeft"]),
                held(["KeyS", "ArrowDown"]) - held(["KeyW", "ArrowUp"]),
            ),
            space: keys.contains("Space"),
            compares: keys.contains("KeyB"),
            mouse: self.mouse.borrow().map(|mouse| mouse * ratio),
        }
    }

    /// Plays, and starts again with a new renderer and new textures whenever the context is lost.
    async fn run<G: Game, S: Screen>(&self) -> Result<()> {
        loop {
            match self.run_until_failure::<G, S>().await {
                Err(error) if error.downcast_ref() == Some(&Error::ContextLost) => {
                    self.next_frame().await?
                }
                stopped => return stopped,
            };
        }
    }

    async fn run_until_failure<G: Game, S: Screen>(&self) -> Result<()> {
        let mut screen = S::open(&self.canvas).await?;
        screen.warm_up(G::features())?;
        let (mut game, mut frame) = (G::new(&mut |it| screen.create_texture(it))?, Frame::new());
        while !screen.warm_up(G::features())? {
            self.next_frame().await?;
        }
        let mut last = self.next_frame().await?;
        loop {
            let now = self.next_frame().await?;
            if screen.is_busy() {
                continue;
            }
            let input = self.input((now - std::mem::replace(&mut last, now)) / 1000.0);
            if !input.size.contains(&0) {
                step(&mut game, &input, &mut frame, &mut |it, at, image| {
                    screen.update_texture(it, at, image)
                })?;
                screen.draw(&frame)?;
                // For whoever drives the page, to know that there is a new picture.
                self.canvas.set_attribute("data-drawn-at", &now.to_string()).map_err(failure)?;
            }
        }
    }
}
