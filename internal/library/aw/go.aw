//! What programs need for working with Go.

mod export;

use std::fmt::{self, Debug, Display, Formatter};
use std::intrinsics::{Site, site};
use std::marker::PhantomData;
use std::task::{Describe, Dump};

extern "go" {
    /// An `error` of Go's, which is never nil. It shows as its message.
    #[lang = "go_error"] #[go = "error"] #[shape = "pp"] pub type Error;
    #[go = "*rt/gocall.Call"] #[shape = "p"] type RawCall;

    #[go = "rt/gocall.NewError"] #[quiet] fn new_error(message: &str) -> Error;
    #[go = "rt/gocall.Message"] fn message(error: Error, at: Site) -> &'static str;
    #[go = ".Poll"] #[starts_threads] fn poll(call: RawCall, cx: &mut Context) -> bool;
    #[go = "rt/gocall.Output"] fn output<T>(call: RawCall, at: Site) -> T;
    #[go = ".Drop"] fn abandon(call: RawCall);
    #[go = ".Describe"] fn describe(call: RawCall, dump: &mut Dump);
}

impl Error {
    /// An error that is only text, as from `errors.New`.
    pub fn new(message: &str) -> Error { new_error(message) }
}

#[each(T: Error, RawCall)]
impl Copy for T {}

#[each(T: Error, RawCall)]
impl Clone for T {
    fn clone(&self) -> T { *self }
}

impl Display for Error {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.pad(message(*self, site())) }
}

impl Debug for Error {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { Debug::fmt(message(*self, site()), f) }
}

impl std::error::Error for Error {}

impl From<Error> for std::io::Error {
    fn from(error: Error) -> std::io::Error { std::io::Error::new(std::io::ErrorKind::Other, error) }
}

/// The future of an `async fn` in an `extern "go"` block. `Lent` is `&mut ()` if the function writes to an argument.
#[lang = "go_call"]
pub struct Call<T, Lent = ()> {
    raw: RawCall,
    /// Never read. It tells the compiler that the future points to the arguments.
    lent: Lent,
    output: PhantomData<T>,
}

impl<T, Lent> Unpin for Call<T, Lent> {}

impl<T, Lent> Future for Call<T, Lent> {
    type Output = T;
    fn poll(self: Pin<&mut Self>, cx: &mut Context) -> Poll<T> {
        if poll(self.pointer.raw, cx) { Poll::Ready(output(self.pointer.raw, site())) } else { Poll::Pending }
    }
}

impl<T, Lent> Drop for Call<T, Lent> {
    fn drop(&mut self) { abandon(self.raw) }
}

impl<T, Lent> Describe for Call<T, Lent> {
    fn describe(&self, dump: &mut Dump) { describe(self.raw, dump) }
}
