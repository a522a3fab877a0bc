//! A library to preload into a program, which makes its files behave as on a network share.
//!
//! The variables `FSYNC` and `FCHMOD` give the `errno` with which each of those calls fails. A call
//! whose variable is not set succeeds, and does nothing.

use std::ffi::{c_int, c_uint};

unsafe extern "C" {
    fn __errno_location() -> *mut c_int;
}

fn answer(variable: &str) -> c_int {
    let Ok(errno) = std::env::var(variable) else { return 0 };
    // SAFETY: glibc gives each thread a valid place for its `errno`.
    unsafe { *__errno_location() = errno.parse().unwrap() };
    -1
}

#[unsafe(no_mangle)]
extern "C" fn fsync(_file: c_int) -> c_int {
    answer("FSYNC")
}

#[unsafe(no_mangle)]
extern "C" fn fchmod(_file: c_int, _mode: c_uint) -> c_int {
    answer("FCHMOD")
}
