//! All that lies round the picture, and the dialogs.

mod fields;
pub(crate) mod form;
mod inspector;
pub(crate) mod list;
pub(crate) mod picker;
mod plot;
pub(crate) mod questions;
pub(crate) mod sprite;
mod status;
mod thumbnail;
mod tips;
mod toolbar;
mod widgets;
