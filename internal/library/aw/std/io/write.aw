//! Writing bytes, blocking.

use std::fmt::writer::write_rest;
use std::fmt::{self, Arguments, Text};
use std::io::{Error, ErrorKind, Result};

/// Things that bytes can be written to.
pub trait Write {
    /// Writes some of `bytes`, and returns how many.
    fn write(&mut self, bytes: &[u8]) -> Result<usize>;
    /// Passes on all that was held back.
    fn flush(&mut self) -> Result<()>;
    /// Writes all of `bytes`.
    fn write_all(&mut self, mut bytes: &[u8]) -> Result<()> {
        while !bytes.is_empty() {
            match self.write(bytes) {
                Ok(0) => return Err(Error::with_message(ErrorKind::WriteZero, "failed to write whole buffer")),
                Ok(written) => bytes = &bytes[written..],
                Err(error) => error.unless_interrupted()?,
            }
        }
        Ok(())
    }
    /// Writes formatted text, as `write!` does.
    #[lang = "io_write"]
    fn write_fmt(&mut self, args: Arguments) -> Result<()> { self.end_write_fmt(args.append_to(self.begin_write_fmt())) }
    #[doc(hidden)]
    #[lang = "io_write_begin"]
    fn begin_write_fmt(&mut self) -> Text { Text::going_to(TextWriter { bytes: self, error: None }) }
    #[doc(hidden)]
    #[lang = "io_write_end"]
    fn end_write_fmt(&mut self, text: Text) -> Result<()> {
        let error = text.writer::<TextWriter<Self>>().and_then(|earlier| earlier.error.take());
        let mut writer = TextWriter { bytes: self, error };
        if write_rest(&mut writer, text).is_ok() { return Ok(()); }
        match writer.error { Some(error) => Err(error), None => formatting_failed() }
    }
}

/// Writes text as bytes, and keeps the error that `fmt::Error` has no room for.
struct TextWriter<W: ?Sized> {
    bytes: &mut W,
    error: Option<Error>,
}

impl<W: Write + ?Sized> fmt::Write for TextWriter<W> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let Err(error) = W::write_all(self.bytes, text.as_bytes()) else { return Ok(()) };
        self.error = Some(error);
        Err(fmt::Error)
    }
}

pub(crate) fn formatting_failed() -> ! { panic!("a formatting trait implementation returned an error when the underlying stream did not") }

impl Write for Vec<u8> {
    fn write(&mut self, bytes: &[u8]) -> Result<usize> {
        self.extend_from_slice(bytes);
        Ok(bytes.len())
    }
    fn flush(&mut self) -> Result<()> { Ok(()) }
}

#[each(Pointer: &mut W, Box<W>)]
impl<W: Write + ?Sized> Write for Pointer {
    fn write(&mut self, bytes: &[u8]) -> Result<usize> { W::write(&mut **self, bytes) }
    fn flush(&mut self) -> Result<()> { W::flush(&mut **self) }
    fn write_all(&mut self, bytes: &[u8]) -> Result<()> { W::write_all(&mut **self, bytes) }
    fn write_fmt(&mut self, args: Arguments) -> Result<()> { W::write_fmt(&mut **self, args) }
    fn begin_write_fmt(&mut self) -> Text { W::begin_write_fmt(&mut **self) }
    fn end_write_fmt(&mut self, text: Text) -> Result<()> { W::end_write_fmt(&mut **self, text) }
}
