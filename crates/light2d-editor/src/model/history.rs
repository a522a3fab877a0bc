//! The states that undo and redo step between.

use std::{
    collections::{HashSet, VecDeque},
    rc::Rc,
};

use serde_json::Value;

use super::{Content, Kind, Selection};

/// The oldest steps are forgotten past about this many bytes.
const MAX_BYTES: usize = 256 << 20;

struct Step {
    content: Content,
    selection: Selection,
    /// The memory that it does not share with the step before.
    bytes: usize,
}

pub(super) struct History {
    steps: VecDeque<Step>,
    /// The step that the document goes on from.
    place: usize,
}

impl History {
    pub fn new(content: Content) -> Self {
        Self { steps: [Step { content, selection: Selection::new(), bytes: 0 }].into(), place: 0 }
    }

    pub fn has(&self, content: &Content) -> bool {
        self.steps[self.place].content == *content
    }

    /// Adds a step, if the content has changed.
    pub fn record(&mut self, content: &Content, selection: &Selection) {
        if !self.has(content) {
            let bytes = added_bytes(&self.steps[self.place].content, content)
                + size_of_val(selection) * selection.len();
            self.steps.truncate(self.place + 1);
            self.steps.push_back(Step {
                content: content.clone(),
                selection: Selection::new(),
                bytes,
            });
            while self.steps.len() > 2
                && self.steps.iter().map(|it| it.bytes).sum::<usize>() > MAX_BYTES
            {
                self.steps.pop_front();
            }
            self.place = self.steps.len() - 1;
        }
        let step = &mut self.steps[self.place];
        step.content.clone_from(content);
        if step.selection != *selection {
            step.selection.clone_from(selection);
        }
    }

    pub fn can_step(&self, by: isize) -> bool {
        self.place.wrapping_add_signed(by) < self.steps.len()
    }

    pub fn step(&mut self, by: isize) -> Option<(Content, Selection)> {
        let step = self.steps.get(self.place.wrapping_add_signed(by))?;
        self.place = self.place.wrapping_add_signed(by);
        Some((step.content.clone(), step.selection.clone()))
    }
}

fn added_bytes(old: &Content, new: &Content) -> usize {
    let of_list = |kind: Kind| {
        let known: HashSet<_> = old.list(kind).iter().map(Rc::as_ptr).collect();
        let added = new.list(kind).iter().filter(|it| !known.contains(&Rc::as_ptr(it)));
        size_of_val(&new.list(kind)[..]) + added.map(|it| bytes(it)).sum::<usize>()
    };
    let changed = Kind::ALL.into_iter().filter(|&it| !Rc::ptr_eq(old.list(it), new.list(it)));
    bytes(&new.settings) + changed.map(of_list).sum::<usize>()
}

fn bytes(value: &Value) -> usize {
    size_of::<Value>()
        + match value {
            Value::String(text) => text.len(),
            Value::Array(list) => list.iter().map(bytes).sum(),
            Value::Object(map) => {
                map.iter().map(|(key, it)| size_of::<String>() + key.len() + bytes(it)).sum()
            }
            _ => 0,
        }
}
