//! The tool that selects items, and drags them and their handles.

use eframe::egui::{PointerButton, Pos2, Rect};
use light2d::scene::Images;

use super::{
    Pointer,
    drag::Drag,
    handles::{Grip, Handle, Handles},
    shapes::Overlay,
};
use crate::{
    model::{Document, Item, Selection, numbers::point},
    stage::Stage,
};

#[derive(Default)]
pub(super) struct Selector {
    pub drag: Option<Drag>,
    /// The place and the Shift key that the drag was last applied for.
    applied: Option<(Pos2, bool)>,
    /// The corner that a box began at, and what was selected before it.
    pub marquee: Option<(Pos2, Selection)>,
    /// Whether the last press was on a handle.
    pub is_on_handle: bool,
}

impl Selector {
    pub fn steer(&mut self, pointer: &Pointer<'_>, document: &mut Document, stage: &mut Stage) {
        let Pointer { response, place, view, shift, .. } = *pointer;
        let is_pressed = response.clicked() || response.drag_started_by(PointerButton::Primary);
        if is_pressed || response.secondary_clicked() {
            // Picking reads texels from the stage's images, while the rest of the stage is looked at.
            let mut images = std::mem::take(&mut stage.assets.images);
            self.press(pointer, document, stage, &mut images);
            stage.assets.images = images;
        }
        if let Some(drag) = &self.drag {
            if self.applied.replace((place, shift)) != Some((place, shift)) {
                document.content = drag.content_at(view.to_world(place), pointer.lattice, shift);
            }
            response.ctx.set_cursor_icon(drag.grip.cursor());
        }
        if !response.dragged_by(PointerButton::Primary) {
            (self.drag, self.applied) = (None, None);
            if let Some((corner, before)) = self.marquee.take() {
                let overlay = Overlay { stage, content: &document.content, view };
                document.selection =
                    overlay.within(Rect::from_two_pos(corner, place)).chain(before).collect();
            }
        }
    }

    /// Puts back what a drag has changed, and says whether there was one.
    pub fn cancel(&mut self, document: &mut Document) -> bool {
        let was_dragging = self.drag.take().map(|it| document.content = it.start).is_some();
        self.marquee.take().is_some() || was_dragging
    }

    fn press(
        &mut self,
        pointer: &Pointer<'_>,
        document: &mut Document,
        stage: &Stage,
        images: &mut Images,
    ) {
        let Pointer { response, press, view, adds, .. } = *pointer;
        let overlay = Overlay { stage, content: &document.content, view };
        let handle = Handles::of(overlay, &document.selection).at(press);
        self.is_on_handle = handle.is_some();
        if let Some((&item, Handle { grip, .. })) =
            document.selection.first().zip(handle).filter(|_| !response.drag_started())
        {
            match grip {
                Grip::Point(key, index)
                    if response.double_clicked() || response.secondary_clicked() =>
                {
                    remove_point(document, item, key, index)
                }
                Grip::NewPoint(..) if response.clicked() => {
                    let at = view.to_world(press);
                    document.content =
                        Drag::begin(overlay, &document.selection, (item, at), handle).content_at(
                            at,
                            pointer.lattice,
                            false,
                        );
                }
                _ => {}
            }
            return;
        }
        let selection = &mut document.selection;
        let item = if handle.is_some() {
            selection.first().copied()
        } else {
            overlay.pick(press, response.drag_started().then_some(&*selection), images)
        };
        let is_selected = item.is_some_and(|it| selection.contains(&it));
        // A drag that begins on the floor is far more often meant as a box than as a move.
        let item = item.filter(|&it| {
            !response.drag_started() || is_selected || !(adds || overlay.is_floor(it))
        });
        if !adds && (response.clicked() || !is_selected) {
            selection.clear();
        }
        match item {
            Some(item) if adds && is_selected && response.clicked() => _ = selection.remove(&item),
            Some(item) => _ = selection.insert(item),
            None => {}
        }
        if response.drag_started() {
            self.drag =
                item.map(|it| Drag::begin(overlay, selection, (it, view.to_world(press)), handle));
            self.marquee = item.is_none().then(|| (press, selection.clone()));
        }
    }
}

/// A polygon keeps three points and a wall two, and a closed wall stays closed.
fn remove_point(document: &mut Document, item: Item, key: &str, index: usize) {
    document.content.edit(item, |value| {
        let Some(points) = value[key].as_array_mut() else { return };
        let is_closed = key == "polyline"
            && points.len() > 2
            && points.first().map(point) == points.last().map(point);
        let count = points.len() - usize::from(is_closed);
        if count > if key == "polygon" || is_closed { 3 } else { 2 } {
            points.truncate(count);
            points.remove(index % count);
            points.extend(is_closed.then(|| points[0].clone()));
        }
    });
}
