//! What light2d's own crates share. It is no part of the API, so they pin each other's version.

pub use crate::{error::check_limit, pool::Pool};
