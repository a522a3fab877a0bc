//! How much a scene file may hold. A few bytes of JSON can ask for much memory or time, so these are
//! checked before either is spent.

use anyhow::{Result, ensure};

pub(crate) const MAX_FILE_MIB: u64 = 128;
/// In each of a scene's lists.
pub(crate) const MAX_ITEMS: usize = 1_000_000;
/// As many as take 512 MiB.
pub(crate) const MAX_IMAGE_PIXELS: u64 = 1 << 27;
/// In all of a scene's images: 64 of 4096 × 4096.
pub(crate) const MAX_PIXELS: u64 = 1 << 30;
/// In all the normal maps that are generated for a scene.
pub(crate) const MAX_GENERATED: u64 = 1 << 27;
/// The tiles and texels that all of a scene's occluders and silhouettes are outlined from.
pub(crate) const MAX_OUTLINED: u64 = 1 << 27;

/// The kinds of tile in all of a scene's layers.
pub(crate) const MAX_KINDS: u64 = 1 << 19;

/// What is left of a limit that the parts of a scene share.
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

    pub fn spend(&mut self, count: u64) -> Result<()> {
        self.spent = self.spent.saturating_add(count);
        let Self { what, limit, spent } = self;
        ensure!(spent <= limit, "a scene may have at most {limit} {what}, and this makes {spent}");
        Ok(())
    }
}
