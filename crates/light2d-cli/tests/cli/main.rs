//! The program as its users meet it.
//!
//! Nothing here skips: with no driver a test fails, and says what to install.

mod limits;
mod program;
mod saved_files;
