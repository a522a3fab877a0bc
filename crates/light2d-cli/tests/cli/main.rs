//! The program as its users meet it.
//!
//! With no driver a test fails, and says what to install.

mod limits;
mod outputs;
mod program;
mod saved_files;
