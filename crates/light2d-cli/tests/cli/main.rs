//! The program as its users meet it.
//!
//! With no driver a test fails, and says what to install.

mod levels;
mod limits;
mod normals;
mod outputs;
mod preview;
mod program;
mod saved_files;
