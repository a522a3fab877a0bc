//! Memory for JavaScript to write its arguments in.

use std::alloc::{Layout, alloc, dealloc};

fn layout(size: usize) -> Option<Layout> {
    Layout::from_size_align(size, 8).ok().filter(|_| size > 0)
}

/// Some bytes, or null if there is no room.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_allocate(size: usize) -> *mut u8 {
    // SAFETY: The size is not 0.
    layout(size).map_or(std::ptr::null_mut(), |layout| unsafe { alloc(layout) })
}

/// Gives them back.
///
/// # Safety
///
/// They must have come from `light2d_allocate`, with this size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn light2d_free(bytes: *mut u8, size: usize) {
    // SAFETY: The caller has promised that.
    layout(size).into_iter().for_each(|layout| unsafe { dealloc(bytes, layout) });
}
