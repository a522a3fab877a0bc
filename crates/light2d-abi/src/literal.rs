//! Writes values as the JSON of their options in JavaScript.

use std::ffi::CStr;

use crate::{
    layout::{Field, Form, Kind},
    records::AUTO,
};

/// `source_radius` and `InverseSquare` as `sourceRadius` and `inverseSquare`.
pub fn camel_case(name: &str) -> String {
    let capital = |(index, word): (usize, &str)| match word.split_at(1) {
        (first, rest) if index == 0 => first.to_lowercase() + rest,
        (first, rest) => first.to_uppercase() + rest,
    };
    name.split('_').enumerate().map(capital).collect()
}

impl Kind {
    /// The value at an address. A handle is `{"handle": id}`, and an endless number is too large to hold.
    ///
    /// # Safety
    ///
    /// A value of this kind must be there, whose pointers are null or lead to whole values.
    pub unsafe fn literal(self, at: *const u8) -> String {
        let list = |items: Vec<String>| format!("[{}]", items.join(","));
        // SAFETY: Each arm reads what the caller has promised for its kind.
        unsafe {
            let pointer = || at.cast::<*const u8>().read();
            match self {
                Self::Number("f32") => at.cast::<f32>().read().to_string().replace("inf", "1e999"),
                Self::Number("f64") => at.cast::<f64>().read().to_string().replace("inf", "1e999"),
                Self::Number("i32") => at.cast::<i32>().read().to_string(),
                Self::Number("u8") => at.read().to_string(),
                Self::Number("usize") => at.cast::<usize>().read().to_string(),
                Self::Number(_) => at.cast::<u32>().read().to_string(),
                Self::Flag => (at.read() != 0).to_string(),
                Self::Enum(words) => {
                    format!("{:?}", camel_case(words.words[at.cast::<u32>().read() as usize].0))
                }
                Self::Handle(_) if at.cast::<u32>().read() != 0 => {
                    format!("{{\"handle\":{}}}", at.cast::<u32>().read())
                }
                Self::Auto(kind) if at.cast::<f32>().read() != AUTO => kind.literal(at),
                Self::Text if !pointer().is_null() => {
                    serde_json::Value::from(CStr::from_ptr(pointer().cast()).to_string_lossy())
                        .to_string()
                }
                Self::Pointer(kind) if !pointer().is_null() => kind.literal(pointer()),
                Self::Range(kind) if !pointer().is_null() => {
                    let count = at.cast::<usize>().add(1).read();
                    list(
                        (0..count)
                            .map(|index| kind.literal(pointer().add(index * kind.size())))
                            .collect(),
                    )
                }
                Self::Struct(layout) if layout.form == Form::Tuple => list(
                    layout.fields.iter().map(|it| it.kind.literal(at.add(it.offset))).collect(),
                ),
                Self::Struct(layout) if layout.form != Form::Optional || at.read() != 0 => {
                    let entries = layout.fields.iter().flat_map(|it| it.options(at));
                    let entries: Vec<_> =
                        entries.map(|(key, value)| format!("{key:?}:{value}")).collect();
                    format!("{{{}}}", entries.join(","))
                }
                _ => "null".into(),
            }
        }
    }

    /// Of the kinds that arrays are made of.
    fn size(self) -> usize {
        match self {
            Self::Struct(layout) => layout.size,
            Self::Flag | Self::Number("u8") => 1,
            _ => 4,
        }
    }
}

impl Field {
    /// The name and the value of each option that it is, in the struct at an address. A position is two, `x` and `y`.
    ///
    /// # Safety
    ///
    /// As for [`Kind::literal`].
    pub unsafe fn options(&self, at: *const u8) -> Vec<(String, String)> {
        // SAFETY: The struct has this field, and a position has two of its own.
        unsafe {
            match (self.name, self.kind) {
                ("position", Kind::Struct(point)) => {
                    point.fields.iter().flat_map(|it| it.options(at.add(self.offset))).collect()
                }
                _ => vec![(camel_case(self.name), self.kind.literal(at.add(self.offset)))],
            }
        }
    }
}
