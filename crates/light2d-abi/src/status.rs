//! What each call returns, and the guard that keeps panics from crossing.

use std::{
    cell::RefCell,
    ffi::{CString, c_char},
    fmt::Display,
    panic::{AssertUnwindSafe, catch_unwind},
    thread::LocalKey,
};

use light2d_core::{Error, Invalid};

words! {
    /// What became of a call. After any but the first, `light2d_last_error` gives a message.
    Status {
        /// It was done.
        Ok,
        /// It was done, but some invalid items were left out.
        Skipped,
        /// A pointer is null, a struct was not made by its default function, or a call came out of turn.
        BadArgument,
        /// A handle is 0, has been destroyed, or is of another kind or another renderer.
        BadHandle,
        /// A value is out of its range, or is not a number.
        Invalid,
        /// Something is past one of the library's limits, or the device's.
        TooLarge,
        /// The device lacks something, or its driver has failed.
        Driver,
        /// The context is lost. Forget the renderer, and make another with new textures.
        ContextLost,
        /// A file is missing or damaged.
        BadFile,
        /// The library itself has failed. That is a bug.
        Bug,
    }
}

/// A status other than `Ok`, and its message.
#[derive(Debug)]
pub struct Failure(Box<(Status, String)>);

/// What the work of a call gives.
pub type Result<T = ()> = std::result::Result<T, Failure>;

impl Failure {
    /// One with some message.
    #[cold]
    pub fn new(status: Status, message: impl Into<String>) -> Self {
        Self(Box::new((status, message.into())))
    }

    /// Puts the name of an argument or a field before the message.
    #[cold]
    #[must_use]
    pub fn within(self, place: &dyn Display) -> Self {
        Self::new(self.0.0, format!("{place}: {}", self.0.1))
    }

    #[cold]
    pub(crate) fn no_word(number: u32, name: &str) -> Self {
        Self::new(Status::BadArgument, format!("{number} is no light2d_{name}"))
    }
}

impl From<Error> for Failure {
    #[cold]
    fn from(error: Error) -> Self {
        let status = match error {
            Error::Invalid(_) => Status::Invalid,
            Error::TooLarge { .. } => Status::TooLarge,
            Error::ContextLost => Status::ContextLost,
            Error::ForeignFrame | Error::NotBegun => Status::BadArgument,
            _ => Status::Driver,
        };
        Self::new(status, error.to_string())
    }
}

/// Fails with `Skipped` if any item was, and gives a line to each of the first few.
pub(crate) fn report_skipped(skipped: &[Invalid]) -> Result {
    const MOST: usize = 8;
    let mut lines = String::new();
    for invalid in skipped.iter().take(MOST) {
        lines += &format!("{invalid}\n");
    }
    if skipped.len() > MOST {
        lines += &format!("and {} more", skipped.len() - MOST);
    }
    if skipped.is_empty() { Ok(()) } else { Err(Failure::new(Status::Skipped, lines.trim_end())) }
}

/// Refuses numbers that the core would take, but that cannot be what was meant.
pub(crate) fn check_finite(name: &str, numbers: &[f32]) -> Result {
    if numbers.iter().all(|it| it.is_finite()) {
        return Ok(());
    }
    Err(Failure::new(Status::Invalid, format!("{name} has a number that is not finite")))
}

thread_local! {
    static MESSAGE: RefCell<CString> = RefCell::default();
    static TEXT: RefCell<CString> = RefCell::default();
}

/// Text as C has it. C cannot see past a zero, so a mark takes the place of each.
pub fn c_text(text: &str) -> CString {
    CString::new(text.replace('\0', "\u{fffd}")).unwrap_or_default()
}

fn keep(place: &'static LocalKey<RefCell<CString>>, text: &str) -> *const c_char {
    let kept = place.try_with(|it| (drop(it.replace(c_text(text))), it.borrow().as_ptr()).1);
    // A thread that is ending has nowhere to keep it.
    kept.unwrap_or(c"".as_ptr())
}

/// A copy of some text, which lasts until this thread asks for the next.
pub fn lend_text(text: &str) -> *const c_char {
    keep(&TEXT, text)
}

pub(crate) fn message() -> *const c_char {
    MESSAGE.try_with(|it| it.borrow().as_ptr()).unwrap_or(c"".as_ptr())
}

/// Does the work of a call, and keeps the message of its failure.
pub fn guard(work: impl FnOnce() -> Result) -> Status {
    conclude(catch_unwind(AssertUnwindSafe(work)))
}

fn conclude(outcome: std::thread::Result<Result>) -> Status {
    let (status, message) = match outcome {
        Ok(Ok(())) => return Status::Ok,
        Ok(Err(failure)) => *failure.0,
        Err(panic) => {
            let formatted = panic.downcast_ref::<String>().map(String::as_str);
            let cause = formatted.or(panic.downcast_ref::<&str>().copied()).unwrap_or_default();
            (Status::Bug, format!("light2d has panicked: {cause}"))
        }
    };
    keep(&MESSAGE, &message);
    status
}

#[cfg(test)]
mod tests {
    use std::ffi::CStr;

    use super::*;

    #[test]
    fn a_panic_becomes_a_status_and_leaves_the_objects_in_use() {
        let status = crate::objects::call(|_| panic!("on purpose"));
        // SAFETY: The message ends in a zero.
        let text = unsafe { CStr::from_ptr(message()) };
        assert_eq!((status, text), (Status::Bug, c"light2d has panicked: on purpose"));
        assert_eq!(crate::objects::call(|_| Ok(())), Status::Ok);
    }
}
