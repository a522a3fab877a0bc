//! Keeps the order of the user's input when frames are slow.
//!
//! egui takes all of a frame's events at once. If a heavy scene lets a letter, a click and another click pile up in one
//! frame, the letter goes to no text box and the two clicks count as one. So events are let through a few at a time.

use std::collections::VecDeque;

use eframe::egui::{Context, Event, Plugin, RawInput};

#[derive(Default)]
pub(crate) struct Pacing {
    waiting: VecDeque<Event>,
}

impl Plugin for Pacing {
    fn debug_name(&self) -> &'static str {
        "pacing"
    }

    /// A press and its release are in two frames, which may be any time apart.
    fn setup(&mut self, context: &Context) {
        context.options_mut(|it| it.input_options.max_click_duration = f64::INFINITY);
    }

    /// A frame gets either one press or release of a button, or one key that is no letter, or any amount of text.
    fn input_hook(&mut self, context: &Context, input: &mut RawInput) {
        self.waiting.extend(input.events.drain(..));
        let (mut has_text, mut has_moved) = (false, false);
        while let Some(event) = self.waiting.front() {
            let stands_alone = match event {
                Event::Key { pressed, key, modifiers, .. } => {
                    *pressed && (modifiers.command || key.symbol_or_name().len() > 1)
                }
                event => matches!(
                    event,
                    Event::PointerButton { .. } | Event::Cut | Event::Copy | Event::Paste(_)
                ),
            };
            // A drag has to be seen to move before its button is let go.
            if stands_alone && (has_text || has_moved) {
                break;
            }
            has_text |=
                matches!(event, Event::Text(_) | Event::Ime(_) | Event::Key { pressed: true, .. });
            has_moved |= matches!(event, Event::PointerMoved(_));
            input.events.extend(self.waiting.pop_front());
            if stands_alone {
                break;
            }
        }
        if !self.waiting.is_empty() {
            context.request_repaint();
        }
    }
}
