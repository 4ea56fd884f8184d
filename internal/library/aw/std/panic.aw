//! Raising and catching panics.

use std::any::Any;
use std::fmt::{Debug, Text};
use std::intrinsics::{Site, alloc, drop_in_place, is_null, read, site};

type Payload = Box<dyn Any + Send>;

extern "go" {
    #[go = "*rt.Panicked"] #[shape = "p"] pub(crate) type Panicked;

    #[go = "rt.Panic"] fn raise(message: &str, at: Site) -> !;
    #[go = "rt/std.PanicFormatted"] fn raise_formatted(message: Text, at: Site) -> !;
    #[go = "rt/std.PanicString"] pub(crate) fn raise_string(message: &str, at: Site) -> !;
    #[go = "rt/std.PanicWith"] fn raise_with<P>(payload: *mut P, drop: fn(*mut P), message: &str, at: Site) -> !;
    #[go = "rt/std.Resume"] fn resume<P>(payload: *mut P, drop: fn(*mut P), message: &str, at: Site) -> !;
    #[go = "rt.Abort"] pub(crate) fn abort(message: &str) -> !;
    #[go = "rt/std.TakePayload"] fn take_payload<P>(panicked: Panicked) -> *mut P;
    #[go = "rt.Catch"] fn catch<A>(body: fn(&mut A), argument: &mut A) -> Panicked;
    #[go = ".Text"] #[quiet] fn message(panicked: Panicked) -> &'static str;
    #[go = ".IsFormatted"] #[quiet] fn is_formatted(panicked: Panicked) -> bool;
}

#[lang = "panic"]
fn panic_formatted(message: Text) -> ! { raise_formatted(message, site()) }

#[lang = "panic_str"]
fn panic_str(message: &str) -> ! { raise(message, site()) }

#[lang = "assert_failed"]
fn assert_failed<A: Debug + ?Sized, B: Debug + ?Sized>(op: &str, left: &A, right: &B, message: Option<Text>) -> ! {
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
    /// Takes the payload, which can be done once. A message is a `String` if it was formatted, and otherwise a `&str`.
    pub(crate) fn payload(self) -> Box<dyn Any + Send> {
        let given = take_payload::<Payload>(self);
        if !is_null(given) { return read(given); }
        if is_formatted(self) { Box::new(String::from(message(self))) } else { Box::new(message(self)) }
    }
}

/// The text of a payload that is a `String` or a `&str`.
pub(crate) fn text_of(payload: &Box<dyn Any + Send>) -> Option<&str> {
    match payload.downcast_ref::<String>() { Some(text) => Some(text.as_str()), None => payload.downcast_ref::<&str>().copied() }
}

// A copy, because whoever catches the payload may change it.
fn describe(payload: &Payload) -> &'static str { String::from(text_of(payload).unwrap_or("Box<dyn Any>")).leak() }

fn drop_payload(payload: *mut Payload) { drop_in_place(payload) }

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

/// Calls `body`, and turns its panic into an error that holds the payload.
pub fn catch_unwind<F: FnOnce() -> R, R>(body: F) -> Result<R, Box<dyn Any + Send>> {
    let mut attempt = Attempt { body: Some(body), result: None };
    let panicked = catch(run_attempt::<F, R>, &mut attempt);
    match attempt.result { Some(result) => Ok(result), None => Err(panicked.payload()) }
}

/// Panics with any value as the payload.
pub fn panic_any<M: Any + Send>(payload: M) -> ! {
    let payload: Payload = Box::new(payload);
    let message = describe(&payload);
    raise_with(alloc(payload), drop_payload, message, site())
}

/// Continues a panic that was caught, without reporting it again.
pub fn resume_unwind(payload: Box<dyn Any + Send>) -> ! {
    let message = describe(&payload);
    resume(alloc(payload), drop_payload, message, site())
}
