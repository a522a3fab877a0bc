// The entries of the tiles' lists.

// The address and flags of an entry's record, or 0 if it has none.
fn record_of(entry: Entry) -> u32 {
    return select(0u, entry.height_or_record, entry.inverse_reach < 0.0);
}
