//! Writes JSON as a person would: on one line wherever that fits.

use serde_json::Value;

const WIDTH: usize = 100;

pub(crate) fn write(value: &Value) -> String {
    laid_out(value, "", WIDTH) + "\n"
}

/// The value on one line, or else each of its parts on a line after `indent`.
fn laid_out(value: &Value, indent: &str, room: usize) -> String {
    let line = on_one_line(value);
    let Some(([open, close], parts)) = parts(value).filter(|_| line.len() > room) else {
        return line;
    };
    let inner = format!("{indent}  ");
    let lines = parts.into_iter().map(|(key, part)| {
        let room = WIDTH.saturating_sub(inner.len() + key.len() + 1);
        format!("\n{inner}{key}{}", laid_out(part, &inner, room))
    });
    format!("{open}{}\n{indent}{close}", lines.collect::<Vec<_>>().join(","))
}

pub(crate) fn on_one_line(value: &Value) -> String {
    let Some(([open, close], parts)) = parts(value) else { return value.to_string() };
    let parts: Vec<_> = parts.into_iter().map(|(key, part)| key + &on_one_line(part)).collect();
    let space = if value.is_object() && !parts.is_empty() { " " } else { "" };
    format!("{open}{space}{}{space}{close}", parts.join(", "))
}

/// What goes before a value, and that value.
type Part<'a> = (String, &'a Value);

/// The brackets of a list or an object, and what is between them.
fn parts(value: &Value) -> Option<([char; 2], Vec<Part<'_>>)> {
    let key = |key: &str| format!("{}: ", Value::from(key));
    match value {
        Value::Array(list) => {
            Some((['[', ']'], list.iter().map(|it| (String::new(), it)).collect()))
        }
        Value::Object(map) => {
            Some((['{', '}'], map.iter().map(|(name, it)| (key(name), it)).collect()))
        }
        _ => None,
    }
}
