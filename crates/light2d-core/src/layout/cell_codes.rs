//! Cell visibility: what the cell pass has found of one light in one cell, as a number.
//!
//! It is one of the first four codes below, or a short list of edges, or a mask of the groups of
//! edges that the cell's pixels must walk. A greater number means more work, and the pass errs only
//! towards more.
//!
//! A texel holds four of them, greatest first. Each is shifted up by two bits, which say which of the
//! four lights it is for.

shared_constants! {
    /// The light does not reach the cell.
    pub(crate) const OUT_OF_REACH: u32 = 0;
    /// Plain edges hide all of the source from all of the cell.
    pub(crate) const UMBRA: u32 = 1;
    /// The same, for a light whose shadows may have a colour.
    pub(crate) const COLORED_UMBRA: u32 = 2;
    /// Nothing is in the way.
    pub(crate) const UNSHADOWED: u32 = 3;

    /// The bit of the first group in a mask.
    pub(crate) const FIRST_GROUP: u32 = 4;
    /// Any edge may be in the way.
    pub(crate) const ALL_GROUPS: u32 = ((1 << GROUPS) - 1) * FIRST_GROUP;

    /// Set above a short list: up to four fields, each of which is an edge's index plus 1.
    pub(crate) const SHORT_LIST: u32 = FIRST_GROUP << GROUPS;
    /// A short list with no edges: only silhouettes may be in the way.
    pub(crate) const ONLY_BILLBOARDS: u32 = SHORT_LIST;
    /// The width of one such field.
    pub(crate) const INDEX_BITS: u32 = 7;
}

/// A light's list of edges is cut into this many groups of the same length.
pub(crate) const GROUPS: u32 = 27;
