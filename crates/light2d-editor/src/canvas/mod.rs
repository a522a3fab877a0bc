//! The picture, and what the pointer does in it.

mod brush;
mod drag;
mod guides;
mod handles;
mod picture;
mod select;
mod shapes;
mod sketch;
mod view;

use brush::Brush;
use eframe::egui::{
    self, Align2, Color32, CursorIcon, FontId, Key, Painter, PointerButton, Pos2, Rect, Response,
    Sense, Ui,
};
use glam::DVec2;
use guides::{Guides, OUTLINE};
pub(crate) use guides::{SELECTED, WRONG};
use handles::Handles;
use image::RgbaImage;
use light2d::{Inspect, Light, Probe};
use picture::{Picture, Request};
use select::Selector;
pub(crate) use shapes::Overlay;
use sketch::Sketch;
use view::{Lattice, Projection};
pub(crate) use view::{Snap, View};

use crate::{
    model::{Document, Item, Kind, presets::Room},
    stage::Stage,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Tool {
    #[default]
    Select,
    Polygon,
    Wall,
    Tiles,
}

/// The pointer in one frame, as a tool sees it.
struct Pointer<'a> {
    response: &'a Response,
    place: Pos2,
    /// Where its button went down.
    press: Pos2,
    is_new_press: bool,
    shift: bool,
    /// Whether a click adds to the selection.
    adds: bool,
    view: Projection,
    lattice: Lattice,
}

pub(crate) struct Canvas {
    pub view: View,
    pub inspect: Option<Inspect>,
    pub shows_guides: bool,
    /// Whether lights flicker and pulse.
    pub plays: bool,
    /// The sprite that is shown under a light which circles it.
    pub tested: Option<Item>,
    pub snap: Snap,
    /// The side of a square of the grid, and of a new solid tile.
    pub grid: f64,
    pub brush: Brush,
    /// The point of the world that the pointer is over.
    pub hover: Option<DVec2>,
    /// The seconds by which lights move.
    clock: f64,
    tool: Tool,
    selector: Selector,
    sketch: Sketch,
    picture: Picture,
    /// Where it was last laid out, and the screen's pixels for each point then.
    room: (Rect, f32),
}

impl Canvas {
    pub fn new() -> Self {
        let (view, snap, brush, tool, selector, sketch, picture) = Default::default();
        let room = (Rect::from_min_size(Pos2::ZERO, egui::vec2(640.0, 360.0)), 1.0);
        Self {
            view,
            inspect: None,
            shows_guides: true,
            plays: true,
            tested: None,
            snap,
            grid: 32.0,
            brush,
            hover: None,
            clock: 0.0,
            tool,
            selector,
            sketch,
            picture,
            room,
        }
    }

    pub fn picture(&self) -> Option<&RgbaImage> {
        self.picture.shown.as_ref().map(|it| &it.0)
    }

    pub fn error(&self) -> Option<&String> {
        self.picture.error.as_ref()
    }

    pub fn overlay<'a>(&self, document: &'a Document, stage: &'a Stage) -> Overlay<'a> {
        Overlay { stage, content: &document.content, view: self.projection(stage) }
    }

    pub fn projection(&self, stage: &Stage) -> Projection {
        self.view.project(stage.scene(), self.room.0, self.room.1)
    }

    /// What a new item should suit: the view, but no more than the scene's own picture.
    pub fn room(&self, stage: &Stage) -> Room {
        let view = self.projection(stage);
        let own = f64::from(stage.scene().camera.size_in_pixels[1]) * view.pixel();
        let size = own.min(f64::from(view.rect.height()) * view.step());
        Room {
            middle: self.lattice(view).nearest(view.to_world(view.rect.center())),
            size,
            down: if view.camera.y_down { 90.0 } else { -90.0 },
        }
    }

    /// As `room`, around a place near the middle that no other dot has taken, and that no solid covers.
    pub fn free_room(&self, document: &Document, stage: &Stage) -> Room {
        let (room, overlay) = (self.room(stage), self.overlay(document, stage));
        let probe = Probe::new(&stage.lighting().with_lights(&[]).with_silhouettes(&[]));
        let dots =
            [Kind::Light, Kind::Viewer].into_iter().flat_map(|it| document.content.of_kind(it));
        let taken: Vec<_> = dots.map(|it| overlay.place(it.0)).collect();
        let is_free = |&at: &DVec2| {
            let light = Light::new(overlay.view.to_scene(at), 0.0).with_shadows(true);
            taken.iter().all(|it| it.distance(at) > 20.0 * overlay.view.step())
                && !probe.is_trapped(&light)
        };
        // The points of a sunflower's spiral lie evenly, and ever further out.
        let spiral = (0..40)
            .map(f64::from)
            .map(|it| DVec2::from_angle(2.4 * it) * it.sqrt() * room.size / 14.0);
        let mut places = spiral.map(|it| self.lattice(overlay.view).nearest(room.middle + it));
        Room { middle: places.find(is_free).unwrap_or(room.middle), ..room }
    }

    pub fn lattice(&self, view: Projection) -> Lattice {
        let spacing = match self.snap {
            Snap::Off => None,
            Snap::Pixels => Some(view.texel()),
            Snap::Grid => Some(self.grid),
        };
        Lattice { spacing, step: view.step() }
    }

    pub fn tool(&self) -> Tool {
        self.tool
    }

    /// Makes an occluder of the shape that is being drawn, if there is one.
    pub fn finish_shape(&mut self, document: &mut Document, stage: &Stage) {
        let room = self.room(stage);
        self.sketch.finish(self.tool, document, room);
    }

    /// Takes up a tool. A shape that was being drawn is kept.
    pub fn set_tool(&mut self, tool: Tool, document: &mut Document, stage: &Stage) {
        self.finish_shape(document, stage);
        self.tool = tool;
    }

    pub fn is_sketching(&self) -> bool {
        !self.sketch.points.is_empty()
    }

    pub fn is_dragging(&self) -> bool {
        self.selector.drag.is_some()
    }

    /// Whether a right click has just landed on a handle, where it removes a point and opens no menu.
    pub fn is_on_handle(&self) -> bool {
        self.selector.is_on_handle
    }

    /// Takes back the last point of a shape that is being drawn, and says whether there was one.
    pub fn take_back_point(&mut self) -> bool {
        self.sketch.points.pop().is_some()
    }

    /// Drops the first of these that there is: a drag, a shape that is being drawn, a tool, the selection.
    pub fn back_out(&mut self, document: &mut Document) {
        if !self.selector.cancel(document)
            && std::mem::take(&mut self.sketch.points).is_empty()
            && std::mem::take(&mut self.tool) == Tool::Select
        {
            document.selection.clear();
        }
    }

    /// Lays it out, and follows the pointer.
    pub fn steer(&mut self, ui: &mut Ui, document: &mut Document, stage: &mut Stage) -> Response {
        let (rect, response) =
            ui.allocate_exact_size(ui.available_size(), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Canvas, true, "Canvas"));
        self.room = (rect, ui.pixels_per_point());
        let view = self.projection(stage);
        self.hover = response.hover_pos().map(|it| self.lattice(view).nearest(view.to_world(it)));
        // On Escape egui lets go of a drag, which must last until the command has put everything back.
        if ui.input(|it| it.key_pressed(Key::Escape)) {
            return response;
        }
        let Some(pointer) = self.pointer(&response, view) else {
            self.selector = Selector::default();
            return response;
        };
        let (zoom, holds_space) = ui.input(|it| {
            (it.zoom_delta() * (it.smooth_scroll_delta().y / 300.0).exp(), it.key_down(Key::Space))
        });
        if response.hovered() && zoom != 1.0 {
            self.view.zoom_at(&view, pointer.place, zoom);
        }
        let pans = |button| {
            response.dragged_by(button)
                && (button != PointerButton::Secondary || self.tool != Tool::Tiles)
        };
        if pans(PointerButton::Middle)
            || pans(PointerButton::Secondary)
            || (holds_space && !self.is_dragging())
        {
            self.view.pan += (view.to_world(pointer.place - response.drag_delta())
                - view.to_world(pointer.place))
            .as_vec2();
            ui.set_cursor_icon(CursorIcon::Grabbing);
            return response;
        }
        match self.tool {
            Tool::Select => self.selector.steer(&pointer, document, stage),
            Tool::Tiles => self.brush.steer(&pointer, document, stage, self.grid),
            _ if self.sketch.steer(&pointer) => self.finish_shape(document, stage),
            _ => {}
        }
        response
    }

    fn pointer<'a>(&self, response: &'a Response, view: Projection) -> Option<Pointer<'a>> {
        let place = response.interact_pointer_pos().or(response.hover_pos())?;
        let (origin, is_pressed, modifiers) = response
            .ctx
            .input(|it| (it.pointer.press_origin(), it.pointer.primary_pressed(), it.modifiers));
        let (press, is_new_press) =
            (origin.unwrap_or(place), is_pressed && response.is_pointer_button_down_on());
        let (shift, adds) = (modifiers.shift, modifiers.shift || modifiers.command);
        Some(Pointer {
            response,
            place,
            press,
            is_new_press,
            shift,
            adds,
            view,
            lattice: self.lattice(view),
        })
    }

    /// Paints the stage as it now is.
    pub fn paint(
        &mut self,
        painter: &Painter,
        response: &Response,
        document: &Document,
        stage: &mut Stage,
    ) {
        let (now, is_busy) =
            painter.ctx().input(|it| (it.time, !it.events.is_empty() || it.pointer.any_down()));
        // Where the picture is slow to draw, its motion waits while the user does something.
        if !(is_busy && self.picture.is_slow) {
            self.clock = now;
        }
        let (view, now) = (self.projection(stage), self.clock);
        self.tested = self.tested.filter(|&it| document.sole() == Some(it));
        let tested = self.tested.and_then(|it| self.overlay(document, stage).bounds(&[it].into()));
        let test_light = tested.map(|it| picture::test_light(it, view, now));
        let changes =
            || stage.lighting().lights.iter().any(|it| it.flicker.is_some() || it.pulse.is_some());
        let time = (self.plays && changes()).then_some(now);
        if time.is_some() || test_light.is_some() {
            painter.ctx().request_repaint();
        }
        let request = Request {
            camera: view.camera,
            revision: stage.revision,
            inspect: self.inspect,
            time,
            test_light: test_light.clone(),
        };
        self.picture.paint(painter, view.picture, stage, request);

        let guides = Guides { overlay: self.overlay(document, stage), painter };
        if self.shows_guides {
            self.lattice(view).spacing.inspect(|&it| guides.grid(it));
            guides.scene(&document.selection);
        }
        guides.placeholders();
        test_light.inspect(|it| {
            guides.dot(view.to_screen(stage.in_file(it.position)), 5.0, Color32::WHITE)
        });
        self.paint_tool(&guides, self.pointer(response, view), document);
        if document.content.list(Kind::Sprite).is_empty()
            && document.content.settings["level"].is_null()
        {
            let (hint, place) = (
                "Light shows on art.\nDrop images here, or choose Add image.",
                view.rect.center() - egui::vec2(0.0, 60.0),
            );
            painter.text(
                place,
                Align2::CENTER_CENTER,
                hint,
                FontId::proportional(18.0),
                Color32::GRAY,
            );
        }
    }

    fn paint_tool(&self, guides: &Guides<'_>, pointer: Option<Pointer<'_>>, document: &Document) {
        let (Guides { overlay, painter }, view) = (guides, guides.overlay.view);
        if self.tool == Tool::Select {
            let handles = Handles::of(*overlay, &document.selection);
            if self.shows_guides {
                guides.selection(&document.selection, &handles);
            }
            let Some(Pointer { place, .. }) = pointer else { return };
            handles.at(place).inspect(|it| painter.ctx().set_cursor_icon(it.grip.cursor()));
            if let Some(&(corner, _)) = self.selector.marquee.as_ref() {
                painter.rect(
                    Rect::from_two_pos(corner, place),
                    0.0,
                    OUTLINE.gamma_multiply(0.12),
                    (1.0, OUTLINE),
                    egui::StrokeKind::Inside,
                );
            }
        } else if self.tool == Tool::Tiles {
            guides.selection(&document.selection, &Handles::default());
            pointer
                .and_then(|it| Brush::cell(*overlay, document, view.to_world(it.place), self.grid))
                .inspect(|&it| guides.ring(it, (1.5, Color32::WHITE)));
        } else {
            let points =
                self.sketch.points.iter().copied().chain(pointer.map(|it| self.sketch.next(&it)));
            guides.line(
                points.clone().chain(
                    self.sketch.points.first().copied().filter(|_| self.tool == Tool::Polygon),
                ),
                (1.5, SELECTED),
            );
            points.for_each(|it| guides.dot(view.to_screen(it), 3.5, Color32::WHITE));
        }
    }
}
