//! The dialog in which files are chosen. It is the editor's own, so that it shows each image on any desktop.

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
};

use eframe::egui::{self, Align2, Color32, Key, Rect, Sense, TextureHandle, Ui, vec2};
use light2d::scene::Images;

use super::{form::Route, thumbnail};

const IMAGES: &[&str] =
    &["png", "jpg", "jpeg", "webp", "tga", "bmp", "gif", "qoi", "ase", "aseprite"];
const OTHERS: &[&str] = &["json", "tmx", "tmj", "ldtk", "tiled-project"];
const COLUMNS: usize = 5;
const CELL: egui::Vec2 = vec2(104.0, 104.0);

/// What files are chosen for.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Purpose {
    Open,
    AddImages,
    /// A key of the selected items, or of the scene.
    Key(Route),
    /// A path in the scene that leads nowhere.
    Find(String),
    SaveAs,
    Export,
}

struct Entry {
    name: String,
    path: PathBuf,
    is_folder: bool,
    /// It is none until it has been tried for.
    thumbnail: Option<Option<TextureHandle>>,
}

pub(crate) struct Picker {
    pub purpose: Purpose,
    pub folder: PathBuf,
    entries: Result<Vec<Entry>, String>,
    chosen: BTreeSet<PathBuf>,
    /// Whether the last click was on a folder.
    has_just_entered: bool,
    /// A name in the folder, or any path.
    typed: String,
}

fn has_extension(path: &Path, among: &[&str]) -> bool {
    path.extension().is_some_and(|own| among.iter().any(|it| own.eq_ignore_ascii_case(it)))
}

impl Picker {
    pub fn new(purpose: Purpose, folder: &Path, typed: String) -> Self {
        let mut picker = Self {
            purpose,
            folder: PathBuf::new(),
            entries: Ok(Vec::new()),
            chosen: BTreeSet::new(),
            has_just_entered: false,
            typed,
        };
        picker.enter(folder);
        picker
    }

    fn enter(&mut self, folder: &Path) {
        // `absolute` would keep a `..`, and `canonicalize` gives a path on Windows that no user knows.
        let whole = std::path::absolute(folder.join(".")).unwrap_or_else(|_| folder.into());
        self.folder = whole.components().fold(PathBuf::new(), |it, part| match part {
            std::path::Component::ParentDir => it.parent().unwrap_or(&it).into(),
            part => it.join(part),
        });
        let kinds: &[_] = match self.purpose {
            Purpose::Open => &[OTHERS],
            Purpose::SaveAs => &[&OTHERS[..1]],
            Purpose::Export => &[&IMAGES[..1]],
            _ => &[IMAGES, OTHERS],
        };
        let entry = |path: PathBuf| {
            let (name, is_folder) =
                (path.file_name()?.to_string_lossy().into_owned(), path.is_dir());
            let is_offered = !name.starts_with('.')
                && (is_folder || kinds.iter().any(|it| has_extension(&path, it)));
            is_offered.then_some(Entry { name, path, is_folder, thumbnail: None })
        };
        let listed = fs::read_dir(&self.folder)
            .map(|it| it.filter_map(|it| entry(it.ok()?.path())).collect::<Vec<_>>());
        self.entries = listed.map_err(|error| format!("This folder cannot be read: {error}"));
        self.entries
            .iter_mut()
            .for_each(|it| it.sort_by_cached_key(|it| (!it.is_folder, it.name.to_lowercase())));
        self.chosen.clear();
    }

    /// Returns the files once the user has decided, which are none if the dialog was cancelled.
    pub fn show(&mut self, ui: &Ui) -> Option<Vec<PathBuf>> {
        let modal =
            egui::Modal::new(egui::Id::unique("picker")).show(ui.ctx(), |ui| self.contents(ui));
        let is_cancelled = modal.should_close();
        modal.inner.or(is_cancelled.then(Vec::new))
    }

    fn contents(&mut self, ui: &mut Ui) -> Option<Vec<PathBuf>> {
        ui.set_width(COLUMNS as f32 * (CELL.x + ui.spacing().item_spacing.x) + 12.0);
        let (title, verb) = match &self.purpose {
            Purpose::Open => ("Open a scene or a level, or name a new scene".into(), "Open"),
            Purpose::AddImages => ("Add images or sprite sheets".into(), "Add"),
            Purpose::Key(route) => {
                (format!("Choose the {}", route.join(" ").replace('_', " ")), "Choose")
            }
            Purpose::Find(path) => (format!("Find {path}"), "Choose"),
            Purpose::Export => ("Export the picture".into(), "Export"),
            Purpose::SaveAs => ("Save the scene under another name".into(), "Save"),
        };
        ui.heading(title);
        ui.horizontal(|ui| {
            if ui.button("Up").clicked() {
                self.enter(&self.folder.join(".."));
            }
            ui.add(egui::Label::new(self.folder.display().to_string()).truncate());
        });
        let mut accepts = self.grid(ui);
        let mut cancels = false;
        ui.horizontal(|ui| {
            let label = ui.label("File name").id;
            let name = ui
                .add(
                    egui::TextEdit::singleline(&mut self.typed)
                        .hint_text("a name, or any path")
                        .desired_width(340.0),
                )
                .labelled_by(label);
            if name.changed() {
                self.chosen.clear();
            }
            accepts |= ui.input(|it| it.key_pressed(Key::Enter));
            if ui.memory(|it| it.focused().is_none()) {
                name.request_focus();
            }
            accepts |= ui.add_enabled(!self.typed.is_empty(), egui::Button::new(verb)).clicked();
            cancels = ui.button("Cancel").clicked();
        });
        let typed = self.folder.join(self.typed.trim().trim_matches('"'));
        if accepts && self.chosen.is_empty() && typed.is_dir() {
            self.enter(&typed);
            self.typed.clear();
        } else if accepts {
            return Some(if self.chosen.is_empty() {
                vec![typed]
            } else {
                self.chosen.iter().cloned().collect()
            });
        }
        cancels.then(Vec::new)
    }

    /// Says whether a file has been double-clicked.
    fn grid(&mut self, ui: &mut Ui) -> bool {
        let height = (ui.ctx().content_rect().height() - 170.0).clamp(CELL.y, 3.4 * CELL.y);
        let entries = match &mut self.entries {
            Ok(entries) => entries,
            Err(error) => {
                ui.add_sized([ui.available_width(), height], egui::Label::new(&*error));
                return false;
            }
        };
        let (mut clicked, mut may_decode) = (None, true);
        let area = egui::ScrollArea::vertical()
            .id_salt(&self.folder)
            .auto_shrink(false)
            .min_scrolled_height(height)
            .max_height(height);
        area.show_rows(ui, CELL.y, entries.len().div_ceil(COLUMNS), |ui, rows| {
            for row in entries.chunks_mut(COLUMNS).skip(rows.start).take(rows.len()) {
                ui.horizontal(|ui| {
                    for entry in row {
                        // One image is decoded in each frame, so that the dialog keeps answering.
                        if entry.thumbnail.is_none()
                            && has_extension(&entry.path, IMAGES)
                            && entry.path.is_file()
                            && std::mem::take(&mut may_decode)
                        {
                            entry.thumbnail = Some(
                                Images::new()
                                    .read(&entry.path)
                                    .ok()
                                    .map(|it| thumbnail::of(ui.ctx(), &it, 160)),
                            );
                            ui.request_repaint();
                        }
                        let response = entry.show(ui, self.chosen.contains(&entry.path));
                        if response.clicked() {
                            clicked = Some((
                                entry.path.clone(),
                                entry.name.clone(),
                                entry.is_folder,
                                response.double_clicked(),
                            ));
                        }
                    }
                });
            }
        });
        let Some((path, name, is_folder, is_double)) = clicked else { return false };
        let was_chosen = self.chosen.contains(&path);
        // The first click of two has entered a folder, and the second has landed on whatever is there now.
        if is_double && std::mem::take(&mut self.has_just_entered) {
            return false;
        }
        self.has_just_entered = is_folder;
        if is_folder {
            self.enter(&path);
            return false;
        }
        if self.purpose != Purpose::AddImages
            || !ui.input(|it| it.modifiers.command || it.modifiers.shift)
        {
            self.chosen.clear();
        }
        if !self.chosen.remove(&path) {
            self.chosen.insert(path);
        }
        self.typed =
            if self.chosen.len() == 1 { name } else { format!("{} files", self.chosen.len()) };
        is_double && was_chosen
    }
}

impl Entry {
    fn show(&self, ui: &mut Ui, is_chosen: bool) -> egui::Response {
        let (rect, response) = ui.allocate_exact_size(CELL, Sense::click());
        response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Button, true, &self.name));
        let (painter, visuals) =
            (ui.painter_at(rect), ui.style().interact_selectable(&response, is_chosen));
        if is_chosen || response.hovered() {
            painter.rect_filled(rect, 4.0, visuals.weak_bg_fill);
        }
        let icon = Rect::from_center_size(rect.center() - vec2(0.0, 9.0), vec2(76.0, 76.0));
        let font = egui::FontId::proportional(12.0);
        if let Some(Some(texture)) = &self.thumbnail {
            let place = Rect::from_center_size(
                icon.center(),
                texture.resolution_vec2() * icon.width() / texture.resolution_vec2().max_elem(),
            );
            painter.image(
                texture.id(),
                place,
                Rect::from_min_max([0.0; 2].into(), [1.0; 2].into()),
                Color32::WHITE,
            );
        } else if self.is_folder {
            let (body, color) = (icon.shrink2(vec2(10.0, 18.0)), Color32::from_rgb(176, 146, 84));
            painter.rect_filled(
                Rect::from_min_size(body.min - vec2(0.0, 6.0), vec2(24.0, 12.0)),
                3.0,
                color,
            );
            painter.rect_filled(body, 3.0, color);
        } else {
            painter.rect_filled(icon.shrink2(vec2(18.0, 10.0)), 3.0, Color32::from_gray(70));
            let kind = self.path.extension().unwrap_or_default().to_string_lossy();
            painter.text(icon.center(), Align2::CENTER_CENTER, kind, font.clone(), Color32::WHITE);
        }
        let name = painter.layout_no_wrap(self.name.clone(), font, visuals.text_color());
        let left = (rect.center().x - name.size().x / 2.0).max(rect.left() + 2.0);
        painter.galley(egui::pos2(left, rect.bottom() - 18.0), name, visuals.text_color());
        response.on_hover_text(&self.name)
    }
}
