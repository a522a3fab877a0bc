//! Builds only while `light2d` is free of std, which would bring a second panic handler.

#![no_std]

use core::alloc::{GlobalAlloc, Layout};

use light2d::{Camera, Frame, Lighting};

/// Links the library in.
#[unsafe(no_mangle)]
pub extern "C" fn build_a_frame() -> bool {
    Frame::new().build(&Camera::new([1, 1]), &Lighting::new(&[]), |_| {}).is_ok()
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    loop {
        core::hint::spin_loop();
    }
}

/// This library is never run.
struct NoMemory;

// SAFETY: An allocator may refuse every request.
unsafe impl GlobalAlloc for NoMemory {
    unsafe fn alloc(&self, _: Layout) -> *mut u8 {
        core::ptr::null_mut()
    }

    unsafe fn dealloc(&self, _: *mut u8, _: Layout) {}
}

#[global_allocator]
static ALLOCATOR: NoMemory = NoMemory;
