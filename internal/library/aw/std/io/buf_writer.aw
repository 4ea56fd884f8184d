//! Writing in large pieces, blocking.

use std::error;
use std::fmt::{self, Debug, Display, Formatter};
use std::intrinsics::{forget, read};
use std::io::{Error, ErrorKind, Result, Write};

/// Gathers small writes into large ones. Dropping it writes what is left.
pub struct BufWriter<W: Write> {
    inner: W,
    held: Vec<u8>,
    // How many of the held bytes the writer has taken.
    sent: usize,
    capacity: usize,
    // Still set after the writer has panicked, so that the destructor does not call it again.
    is_writing: bool,
}

impl<W: Write> BufWriter<W> {
    /// Holds back up to 8 KiB.
    pub fn new(inner: W) -> Self { BufWriter::with_capacity(8192, inner) }
    /// Holds back up to `capacity` bytes.
    pub fn with_capacity(capacity: usize, inner: W) -> Self {
        BufWriter { inner, held: Vec::with_capacity(capacity), sent: 0, capacity, is_writing: false }
    }
    /// Borrows the writer behind it.
    pub fn get_ref(&self) -> &W { &self.inner }
    /// Like `get_ref`, for changing.
    pub fn get_mut(&mut self) -> &mut W { &mut self.inner }
    /// The bytes that are held back.
    pub fn buffer(&self) -> &[u8] { &self.held[self.sent..] }
    /// How many bytes it can hold back.
    pub fn capacity(&self) -> usize { self.capacity }
    /// Writes what is left, and gives back the writer.
    pub fn into_inner(mut self) -> std::result::Result<W, IntoInnerError<Self>> {
        if let Err(error) = self.write_held() { return Err(IntoInnerError(self, error)); }
        let inner = read(&mut self.inner as *mut W);
        forget(self);
        Ok(inner)
    }

    /// Holds back as many of the bytes as there is room for, and returns how many.
    pub(crate) fn hold(&mut self, bytes: &[u8]) -> usize {
        let count = bytes.len().min(self.capacity - self.buffer().len());
        self.held.extend_from_slice(&bytes[..count]);
        count
    }

    fn make_room(&mut self, length: usize) -> Result<()> {
        if self.held.len() - self.sent + length > self.capacity { self.write_held() } else { Ok(()) }
    }

    // What the writer refuses stays, for the next attempt.
    pub(crate) fn write_held(&mut self) -> Result<()> {
        let mut result = Ok(());
        while result.is_ok() && self.sent < self.held.len() {
            let rest = &self.held[self.sent..];
            match watch(&mut self.is_writing, || self.inner.write(rest)) {
                Ok(0) => result = Err(Error::with_message(ErrorKind::WriteZero, "failed to write the buffered data")),
                Ok(count) => self.sent += count.min(rest.len()),
                Err(error) => result = error.unless_interrupted(),
            }
        }
        self.held.close_gap(0, std::mem::take(&mut self.sent));
        result
    }
}

fn watch<T, F: FnOnce() -> T>(is_writing: &mut bool, write: F) -> T {
    *is_writing = true;
    let result = write();
    *is_writing = false;
    result
}

impl<W: Write> Write for BufWriter<W> {
    fn write(&mut self, bytes: &[u8]) -> Result<usize> {
        self.make_room(bytes.len())?;
        if bytes.len() < self.capacity { self.held.write(bytes) } else { watch(&mut self.is_writing, || self.inner.write(bytes)) }
    }
    fn write_all(&mut self, bytes: &[u8]) -> Result<()> {
        self.make_room(bytes.len())?;
        if bytes.len() >= self.capacity { return watch(&mut self.is_writing, || self.inner.write_all(bytes)); }
        Ok(self.held.extend_from_slice(bytes))
    }
    fn flush(&mut self) -> Result<()> {
        self.write_held()?;
        self.inner.flush()
    }
}

impl<W: Write> Drop for BufWriter<W> {
    fn drop(&mut self) { if !self.is_writing { let _ = self.write_held(); } }
}

impl<W: Write + Debug> Debug for BufWriter<W> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let fill = format_args!("{}/{}", self.buffer().len(), self.capacity);
        f.debug_struct("BufWriter").field("writer", &self.inner).field("buffer", &fill).finish()
    }
}

/// The error of `into_inner`, with the writer and what it still holds.
#[derive(Debug)]
pub struct IntoInnerError<W>(pub(crate) W, pub(crate) Error);

impl<W> IntoInnerError<W> {
    /// Why the writing failed.
    pub fn error(&self) -> &Error { &self.1 }
    /// The writer.
    pub fn into_inner(self) -> W { self.0 }
    /// Like `error`, giving up the writer.
    pub fn into_error(self) -> Error { self.1 }
}

impl<W> From<IntoInnerError<W>> for Error {
    fn from(failure: IntoInnerError<W>) -> Error { failure.1 }
}

impl<W> Display for IntoInnerError<W> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { Display::fmt(&self.1, f) }
}

impl<W: Send + Debug> error::Error for IntoInnerError<W> {}
