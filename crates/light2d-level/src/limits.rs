//! How much a level may hold. A few bytes can ask for much memory or time, so these are checked before either is spent.

use anyhow::{Result, ensure};

/// The size of all of a level's files together, but for its images.
pub const MAX_MIB: u64 = 256;
/// The number of those files.
pub const MAX_FILES: u64 = 1 << 14;
/// The cells in all of its layers.
pub const MAX_CELLS: u64 = light2d_core::limits::MAX_TILES;
/// The tiles in all of its sets.
pub const MAX_KINDS: u64 = light2d_core::limits::MAX_TILE_KINDS as u64;
/// Its layers.
pub const MAX_LAYERS: u64 = 1 << 16;
/// Its objects, entities and tiles that lie off the grid. It is also the most elements in an XML file.
pub const MAX_OBJECTS: u64 = 1 << 19;
/// The bytes of the names and properties that things take from templates, classes and groups.
pub const MAX_INHERITED: u64 = 1 << 28;
/// How deep groups, templates and classes may be nested.
pub const MAX_DEPTH: usize = 32;

/// What is left of a limit that the parts of a level share.
#[derive(Debug)]
pub(crate) struct Budget {
    what: &'static str,
    limit: u64,
    spent: u64,
}

impl Budget {
    pub fn new(what: &'static str, limit: u64) -> Self {
        Self { what, limit, spent: 0 }
    }

    pub fn left(&self) -> u64 {
        self.limit.saturating_sub(self.spent)
    }

    pub fn spend(&mut self, count: u64) -> Result<()> {
        self.spent = self.spent.saturating_add(count);
        ensure!(self.spent <= self.limit, "a level may have at most {} {}", self.limit, self.what);
        Ok(())
    }
}

/// The limits that both readers count towards.
#[derive(Debug)]
pub(crate) struct Budgets {
    pub cells: Budget,
    pub kinds: Budget,
    pub layers: Budget,
    pub objects: Budget,
    pub inherited: Budget,
}

impl Default for Budgets {
    fn default() -> Self {
        Self {
            cells: Budget::new("cells in its layers", MAX_CELLS),
            kinds: Budget::new("tiles in its sets", MAX_KINDS),
            layers: Budget::new("layers", MAX_LAYERS),
            objects: Budget::new("objects", MAX_OBJECTS),
            inherited: Budget::new("bytes of inherited properties", MAX_INHERITED),
        }
    }
}
