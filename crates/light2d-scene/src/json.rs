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

/// Parses keys that did not come from a text of their own.
#[cfg(feature = "levels")]
pub(crate) fn from_value<T: serde::de::DeserializeOwned>(
    value: impl Into<serde_json::Value>,
) -> Result<T> {
    serde_path_to_error::deserialize(value.into()).map_err(|error| {
        match &*error.path().to_string() {
            "." => anyhow!(explain(error.inner(), "")),
            path => anyhow!("`{path}`: {}", explain(error.inner(), "")),
        }
    })
}

fn explain(error: &serde_json::Error, text: &str) -> String {
    let plainer = [
        ("expected f32", "expected a number"),
        ("expected f64", "expected a number"),
        ("invalid type: sequence", "invalid type: a list"),
        ("invalid type: map", "invalid type: an object"),
        ("expected a sequence", "expected a list"),
    ];
    let message =
        plainer.iter().fold(error.to_string(), |it, (rust, plain)| it.replace(rust, plain));
    let message = with_suggestion(message);
    let lines = text.split_inclusive('\n').take(error.line().saturating_sub(1));
    let place = lines.map(str::len).sum::<usize>() + error.column().saturating_sub(1);
    let (before, after) = text.as_bytes().split_at(place.min(text.len()));
    match habit(before, after).filter(|_| error.is_syntax()) {
        Some(advice) => format!("{message} ({advice})"),
        None => message,
    }
}

/// Adds the key or the word that an unknown one is most like. The message lists them all, each in backticks.
pub(crate) fn with_suggestion(message: String) -> String {
    let suggested = || {
        let (start, known) =
            message.split_once("`, expected ").filter(|it| it.0.starts_with("unknown "))?;
        let given = start.split_once('`')?.1.to_lowercase();
        // The likeness of a very long text would take long to find, and is none.
        let given = Some(given.replace(['-', ' '], "_")).filter(|it| it.len() <= 64)?;
        let likeness = |word: &str| {
            let is_part = given.len() >= 3
                && (word.starts_with(&given) || word.ends_with(&given) || given.starts_with(word));
            strsim::normalized_damerau_levenshtein(&given, word).max(if is_part {
                0.6
            } else {
                0.0
            })
        };
        let words = known.split('`').skip(1).step_by(2).map(|word| (likeness(word), word));
        let (_, meant) =
            words.filter(|it| it.0 >= 0.6).min_by(|one, other| other.0.total_cmp(&one.0))?;
        Some(format!("{start}` (did you mean `{meant}`?), expected {known}"))
    };
    suggested().unwrap_or(message)
}

/// The habit that probably put a mistake between two parts of a text.
fn habit(before: &[u8], after: &[u8]) -> Option<&'static str> {
    Some(match (before, after) {
        (_, [b'/' | b'#', ..]) => "JSON has no comments",
        ([.., b'0'..=b'9', b','], [b'0'..=b'9', ..]) => "if that is a decimal comma, write a point",
        (_, [b']' | b'}', ..]) if before.trim_ascii_end().ends_with(b",") => {
            "JSON allows no comma after the last entry"
        }
        (_, [b'\'', ..] | [0xe2, 0x80, 0x98..=0x9f, ..]) => "quotes must be plain and double",
        ([.., b'\\'], _) => "write a path with /",
        _ => return None,
    })
}
