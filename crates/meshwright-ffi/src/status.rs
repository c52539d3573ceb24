//! How a call ends: a code for the program, and a message for its author.

use crate::arguments::Text;
use std::cell::RefCell;
use std::ffi::CString;
use std::panic::{AssertUnwindSafe, catch_unwind};

/// How a call ended. One that fails has changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u32)]
pub enum Status {
    /// It worked.
    Ok,
    /// A pointer is null, or not aligned for its type.
    BadPointer,
    /// A parameter is out of range, is no value of its enum, or contradicts another.
    BadParameter,
    /// A mesh or an array has the wrong length, lacks an attribute, or holds a bad number.
    BadData,
    /// There is too little room for the output.
    ShortBuffer,
    /// The result would pass one of the library's limits.
    TooLarge,
    /// Another thread is using the object, or it is both an input and the output.
    Busy,
    /// A recipe could not be read or built.
    BadRecipe,
    /// The library has a bug. The objects that the call was changing can only be freed.
    Panic,
    /// Only bindings report this: the library is missing, or has another ABI version.
    #[expect(dead_code)]
    NoLibrary,
}

#[derive(Debug)]
pub struct Failure(Box<(Status, String)>);

pub type Result<T = ()> = std::result::Result<T, Failure>;

impl Status {
    #[cold]
    pub fn because(self, message: impl ToString) -> Failure {
        Failure(Box::new((self, message.to_string())))
    }
}

impl From<meshwright::Error> for Failure {
    #[cold]
    fn from(error: meshwright::Error) -> Self {
        match error {
            meshwright::Error::Parameter { .. } => Status::BadParameter.because(error),
            meshwright::Error::TooLarge { .. } => Status::TooLarge.because(error),
            _ => Status::BadData.because(error),
        }
    }
}

thread_local! {
    static MESSAGE: RefCell<CString> = RefCell::default();
}

pub fn last_message() -> Text {
    MESSAGE.with_borrow(|message| Text::of(message))
}

pub fn c_string(text: &str) -> CString {
    CString::new(text.replace('\0', "\u{fffd}")).unwrap_or_default()
}

/// Runs the body of an exported function, and lets no panic out of it.
#[inline(always)]
pub fn guard(body: impl FnOnce() -> Result) -> Status {
    match catch_unwind(AssertUnwindSafe(body)) {
        Ok(Ok(())) => Status::Ok,
        Ok(Err(failure)) => record(failure),
        Err(panic) => {
            let cause = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref().copied());
            record(Status::Panic.because(format!("a bug in Meshwright: {}", cause.unwrap_or("it panicked"))))
        }
    }
}

#[cold]
fn record(Failure(failure): Failure) -> Status {
    // A thread that is ending may have lost its storage already.
    MESSAGE.try_with(|message| message.replace(c_string(&failure.1))).ok();
    failure.0
}

#[test]
fn a_panic_becomes_a_status_and_a_message() {
    assert_eq!(guard(|| panic!("at {}", MESSAGE.take().count_bytes())), Status::Panic);
    assert_eq!(MESSAGE.take(), c"a bug in Meshwright: at 0");
    assert_eq!(guard(|| panic!("plain")), Status::Panic);
    assert_eq!(MESSAGE.take(), c"a bug in Meshwright: plain");
}
