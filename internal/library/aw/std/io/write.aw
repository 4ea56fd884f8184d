//! Writing bytes, blocking.

use std::fmt::Arguments;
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
    fn write_fmt(&mut self, text: Arguments) -> Result<()> {
        let formatted = text.outcome();
        let written = self.write_all(text.text().as_bytes());
        text.release();
        written?;
        assert!(formatted.is_ok(), "a formatting trait implementation returned an error when the underlying stream did not");
        Ok(())
    }
}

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
    fn write_fmt(&mut self, text: Arguments) -> Result<()> { W::write_fmt(&mut **self, text) }
}
