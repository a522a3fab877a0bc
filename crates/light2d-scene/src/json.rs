//! Parses JSON, with messages in the words of someone who writes it by hand.

use anyhow::{Result, anyhow};
use serde::Deserialize;

pub(crate) fn parse<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T> {
    let mut json = serde_json::Deserializer::from_str(text);
    let value = serde_path_to_error::deserialize(&mut json).map_err(|error| {
        // Inside a value, this is what serde_json calls a list that is too long.
        let cause = explain(error.inner(), text).replace("trailing characters", "too many values");
        let path = error.path().to_string();
        match path.trim_end_matches(['.', '?']) {
            "" => anyhow!(cause),
            path => anyhow!("{path}: {cause}"),
        }
    })?;
    json.end().map_err(|error| anyhow!(explain(&error, text)))?;
    Ok(value)
}

fn explain(error: &serde_json::Error, text: &str) -> String {
    let message = ["f32", "f64"].iter().fold(error.to_string(), |message, rust| {
        message.replace(&format!("expected {rust} at line"), "expected a number at line")
    });
    let line = text.lines().nth(error.line().saturating_sub(1)).unwrap_or_default().as_bytes();
    let (before, after) = line.split_at(error.column().saturating_sub(1).min(line.len()));
    match habit(before, after).filter(|_| error.is_syntax()) {
        Some(advice) => format!("{message} ({advice})"),
        None => message,
    }
}

/// The habit that probably put a mistake between two parts of a line.
fn habit(before: &[u8], after: &[u8]) -> Option<&'static str> {
    Some(match (before, after) {
        (_, [b'/' | b'#', ..]) => "JSON has no comments",
        ([.., b'0'..=b'9', b','], [b'0'..=b'9', ..]) => "write a decimal comma as a point",
        (_, [b'\'', ..] | [0xe2, 0x80, 0x98..=0x9f, ..]) => "quotes must be plain and double",
        ([.., b'\\'], _) => "write a path with /",
        _ => return None,
    })
}
