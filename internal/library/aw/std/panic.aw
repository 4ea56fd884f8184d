//! Raising and catching panics.

use std::any::Any;
use std::fmt::{Arguments, Debug};
use std::intrinsics::{Site, site};

extern "go" {
    #[go = "*rt.Panicked"] #[shape = "p"] pub(crate) type Panicked;

    #[go = "rt.Panic"] fn raise(message: &str, at: Site) -> !;
    #[go = "rt.PanicFormatted"] fn raise_formatted(message: Arguments, at: Site) -> !;
    #[go = "rt.Resume"] fn resume(message: &str, formatted: bool, at: Site) -> !;
    #[go = "rt.Catch"] fn catch<A>(body: fn(&mut A), argument: &mut A) -> Panicked;
    #[go = ".Text"] #[quiet] fn message(panicked: Panicked) -> &'static str;
    #[go = ".IsFormatted"] #[quiet] fn is_formatted(panicked: Panicked) -> bool;
}

#[lang = "panic"]
fn panic_formatted(message: Arguments) -> ! { raise_formatted(message, site()) }

#[lang = "panic_str"]
fn panic_str(message: &str) -> ! { raise(message, site()) }

#[lang = "assert_failed"]
fn assert_failed<A: Debug + ?Sized, B: Debug + ?Sized>(op: &str, left: &A, right: &B, message: Option<Arguments>) -> ! {
    match message {
        Some(message) => panic!("assertion `left {} right` failed: {}\n  left: {:?}\n right: {:?}", op, message, left, right),
        None => panic!("assertion `left {} right` failed\n  left: {:?}\n right: {:?}", op, left, right),
    }
}

impl Copy for Panicked {}

impl Clone for Panicked {
    fn clone(&self) -> Panicked { *self }
}

impl Panicked {
    /// The message: a `String` if it was formatted, and otherwise a `&str`.
    pub(crate) fn payload(self) -> Box<dyn Any + Send> {
        if is_formatted(self) { Box::new(String::from(message(self))) } else { Box::new(message(self)) }
    }
}

/// Wraps a closure for `catch_unwind`, which in .aw takes any closure.
pub struct AssertUnwindSafe<T>(pub T);

impl<R, F: FnOnce() -> R> FnOnce<()> for AssertUnwindSafe<F> {
    type Output = R;
    fn call_once(self, _args: ()) -> R { (self.0)() }
}

struct Attempt<F, R> {
    body: Option<F>,
    result: Option<R>,
}

fn run_attempt<F: FnOnce() -> R, R>(attempt: &mut Attempt<F, R>) { attempt.result = attempt.body.take().map(|body| body()) }

/// Calls `body`, and turns its panic into an error that holds the message.
pub fn catch_unwind<F: FnOnce() -> R, R>(body: F) -> Result<R, Box<dyn Any + Send>> {
    let mut attempt = Attempt { body: Some(body), result: None };
    let panicked = catch(run_attempt::<F, R>, &mut attempt);
    match attempt.result { Some(result) => Ok(result), None => Err(panicked.payload()) }
}

/// Continues a panic that was caught, without reporting it again. Only a `String` or `&str` payload is kept.
pub fn resume_unwind(payload: Box<dyn Any + Send>) -> ! {
    if let Some(message) = payload.downcast_ref::<String>() { resume(message.as_str(), true, site()); }
    resume(payload.downcast_ref::<&str>().copied().unwrap_or("Box<dyn Any>"), false, site())
}
