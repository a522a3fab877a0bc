//! Does to the editor what a user can, and nothing else.

use std::{
    cell::Cell,
    fs,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    path::{Path, PathBuf},
    rc::Rc,
    sync::Arc,
};

use eframe::egui::{
    DroppedFile, Event, Key, Modifiers, OutputCommand, PointerButton, Pos2, ViewportCommand,
    accesskit::Role, vec2,
};
use egui_kittest::{Harness, Node, kittest::Queryable};
use image::RgbaImage;
use light2d::{Color, Encoding, Frame, Image, Texture, scene::SceneFile};
use light2d_editor::Editor;
use light2d_offscreen::{Backend, Offscreen, scene};
use serde_json::Value;
use tempfile::TempDir;

pub const CTRL: Modifiers = Modifiers::COMMAND;

pub struct User {
    pub harness: Harness<'static, Editor>,
    pub folder: TempDir,
    /// How many textures have been made, and how many of them destroyed.
    pub textures: Rc<Cell<[usize; 2]>>,
}

impl User {
    pub fn new(scene: &Value) -> Self {
        let folder = ::art::folder();
        fs::write(folder.path().join("room.json"), scene.to_string()).unwrap();
        Self::open(folder, "room.json")
    }

    /// The view is at actual size, so that a point of the screen is a world unit.
    pub fn open(folder: TempDir, name: &str) -> Self {
        let textures = Rc::default();
        let device = Counting(Backend::Cpu.open().unwrap(), Rc::clone(&textures));
        let editor = Editor::open(&folder.path().join(name), Box::new(device)).unwrap();
        let builder = Harness::builder().with_size([820.0, 640.0]).with_step_dt(0.1);
        let harness = builder.build_ui_state(|ui, editor: &mut Editor| editor.ui(ui), editor);
        let mut user = Self { harness, folder, textures };
        user.key(Key::Num1);
        user
    }

    /// Long enough for changed files to be noticed, and for the next click not to be a double one.
    pub fn wait(&mut self) {
        self.harness.run_steps(7);
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn saved(&self) -> Value {
        fs::read_to_string(self.file("room.json")).unwrap().parse().unwrap()
    }

    /// What saving would write.
    pub fn scene(&self) -> Value {
        self.harness.state().text().parse().unwrap()
    }

    /// A hash, which is short enough to print.
    pub fn picture(&self) -> u64 {
        BuildHasherDefault::<DefaultHasher>::new()
            .hash_one(self.harness.state().picture().unwrap().as_raw())
    }

    pub fn color_at(&self, point: [f64; 2]) -> [u8; 4] {
        let (picture, middle) = (
            self.harness.state().picture().unwrap(),
            self.harness.get_by_label("Canvas").rect().center(),
        );
        let place = self.place(point) - middle
            + vec2(picture.width() as f32, picture.height() as f32) / 2.0;
        picture[(place.x as u32, place.y as u32)].0
    }

    /// Saves, and holds the middle of the canvas to what `light2d render` makes of the file.
    #[track_caller]
    pub fn check_against_render(&mut self, name: &str) -> RgbaImage {
        self.keys(CTRL, Key::S);
        self.key(Key::Num1);
        let mut device = Backend::Cpu.open().unwrap();
        let loaded = scene::load(SceneFile::read(self.file(name)).unwrap(), &mut *device).unwrap();
        let (rendered, canvas) = (
            scene::render(&loaded, &mut *device).unwrap(),
            self.harness.state().picture().unwrap(),
        );
        let [left, top] =
            [(canvas.width() - rendered.width()) / 2, (canvas.height() - rendered.height()) / 2];
        let differs = |&(x, y, pixel): &(u32, u32, &image::Rgba<u8>)| {
            (0..3).any(|it| pixel[it].abs_diff(canvas[(left + x, top + y)][it]) > 1)
        };
        // A pixel that lies on the very edge of a hard shadow may be rounded to either side.
        let count = rendered.enumerate_pixels().filter(differs).count();
        assert!(count <= 2, "{count} pixels differ in {}", self.harness.state().text());
        rendered
    }

    pub fn shows(&self, text: &str) -> bool {
        self.harness.query_all_by_label_contains(text).next().is_some()
    }

    /// Clicks the last thing of this label, which is the control and not the text beside it.
    #[track_caller]
    pub fn click(&mut self, label: &str) {
        let node = self.harness.query_all_by_label(label).next_back();
        node.unwrap_or_else(|| panic!("there is no {label:?}")).scroll_to_me();
        self.harness.run_steps(3);
        self.harness.get_all_by_label(label).next_back().unwrap().click();
        self.wait();
    }

    #[track_caller]
    pub fn choose(&mut self, labels: &[&str]) {
        labels.iter().for_each(|label| self.click(label));
    }

    /// The row of an item in the list.
    pub fn row<'a>(&'a self, name: &'a str) -> Node<'a> {
        self.harness.get_by_role_and_label(Role::ListItem, name)
    }

    /// Types over what a box holds, and stays in it.
    #[track_caller]
    pub fn type_in(&mut self, label: &str, text: &str) {
        self.click(label);
        self.keys(CTRL, Key::A);
        self.harness.event(Event::Text(text.into()));
        self.harness.step();
    }

    /// Types into the file dialog, and accepts.
    pub fn pick(&mut self, path: &str) {
        self.type_in("File name", path);
        self.key(Key::Enter);
    }

    pub fn key(&mut self, key: Key) {
        self.keys(Modifiers::NONE, key);
    }

    pub fn keys(&mut self, modifiers: Modifiers, key: Key) {
        self.harness.key_press_modifiers(modifiers, key);
        self.harness.run_steps(3);
    }

    pub fn holding(&mut self, modifiers: Modifiers, act: impl FnOnce(&mut Self)) {
        self.harness.event(Event::ModifiersChanged(modifiers));
        act(self);
        self.harness.event(Event::ModifiersChanged(Modifiers::NONE));
    }

    pub fn place(&self, point: [f64; 2]) -> Pos2 {
        self.harness.state().place_of(point)
    }

    /// Presses a button at the first of some places, and lets go at the last.
    pub fn stroke(&mut self, button: PointerButton, places: &[Pos2]) {
        let event = |pos, pressed| Event::PointerButton {
            pos,
            button,
            pressed,
            modifiers: Modifiers::NONE,
        };
        self.harness.hover_at(places[0]);
        self.harness.event(event(places[0], true));
        for pair in places.windows(2) {
            [0.5, 1.0]
                .into_iter()
                .for_each(|share| self.harness.hover_at(pair[0].lerp(pair[1], share)));
        }
        self.harness.event(event(places[places.len() - 1], false));
        self.wait();
    }

    /// Drags through points of the world, or clicks on one.
    pub fn drag(&mut self, points: &[[f64; 2]]) {
        self.stroke(
            PointerButton::Primary,
            &Vec::from_iter(points.iter().map(|&it| self.place(it))),
        );
    }

    pub fn click_each(&mut self, points: &[[f64; 2]]) {
        points.iter().for_each(|&point| self.drag(&[point]));
    }

    pub fn drop_files(&mut self, names: &[&str], at: [f64; 2]) {
        self.harness.hover_at(self.place(at));
        self.harness.step();
        let files = names.iter().map(|name| Arc::new(Dropped(self.file(name))) as _).collect();
        self.harness.input_mut().dropped_files = files;
        self.wait();
    }

    /// What the editor puts on the clipboard.
    pub fn copy(&mut self) -> String {
        self.harness.event(Event::Copy);
        self.harness.step();
        let text = |it: &OutputCommand| {
            if let OutputCommand::CopyText(text) = it { Some(text.clone()) } else { None }
        };
        self.harness.output().platform_output.commands.iter().find_map(text).unwrap_or_default()
    }

    pub fn paste(&mut self, text: String, at: [f64; 2]) {
        self.harness.hover_at(self.place(at));
        self.harness.event(Event::Paste(text));
        self.wait();
    }

    pub fn is_closing(&self) -> bool {
        self.harness
            .output()
            .viewport_output
            .values()
            .any(|it| it.commands.contains(&ViewportCommand::Close))
    }

    pub fn resize(&mut self, width: f32, height: f32) {
        self.harness.set_size(vec2(width, height)).run_steps(3);
    }
}

#[derive(Debug)]
struct Dropped(PathBuf);

impl DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        fs::read(&self.0).map_err(|it| it.to_string())
    }
}

/// A device that counts its textures.
struct Counting(Box<dyn Offscreen>, Rc<Cell<[usize; 2]>>);

impl Offscreen for Counting {
    fn backend(&self) -> Backend {
        self.0.backend()
    }

    fn adapter(&self) -> String {
        self.0.adapter()
    }

    fn is_software(&self) -> bool {
        true
    }

    fn create_texture(&mut self, image: &Image<'_>) -> Result<Texture, light2d::Error> {
        self.1.update(|[made, destroyed]| [made + 1, destroyed]);
        self.0.create_texture(image)
    }

    fn update_texture(
        &mut self,
        texture: Texture,
        origin: [u32; 2],
        image: &Image<'_>,
    ) -> Result<(), light2d::Error> {
        self.0.update_texture(texture, origin, image)
    }

    fn destroy_texture(&mut self, texture: Texture) {
        self.1.update(|[made, destroyed]| [made, destroyed + 1]);
        self.0.destroy_texture(texture);
    }

    fn draw(&mut self, frame: &Frame, background: Color, format: Encoding) -> anyhow::Result<()> {
        self.0.draw(frame, background, format)
    }

    fn read(&mut self) -> anyhow::Result<Vec<u8>> {
        self.0.read()
    }
}
