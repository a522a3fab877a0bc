//! What can go wrong with a scene file.

use std::fmt;

/// Why a scene cannot be loaded. It prints as one line, with the file, the place and the cause.
pub struct Error(pub(crate) anyhow::Error);

impl std::error::Error for Error {}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:#}", self.0)
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
