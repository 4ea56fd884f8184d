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
                Ok(0) => return Err(Error::new(ErrorKind::WriteZero, "failed to write whole buffer")),
                Ok(written) => bytes = &bytes[written..],
                Err(error) => if error.kind() != ErrorKind::Interrupted { return Err(error); },
            }
        }
        Ok(())
    }
    /// Writes formatted text, as `write!` does.
    fn write_fmt(&mut self, text: Arguments) -> Result<()> {
        let result = self.write_all(text.text().as_bytes());
        text.release();
        result
    }
}

impl Write for Vec<u8> {
    fn write(&mut self, bytes: &[u8]) -> Result<usize> {
        self.extend_from_slice(bytes);
        Ok(bytes.len())
    }
    fn flush(&mut self) -> Result<()> { Ok(()) }
}

impl<W: Write + ?Sized> Write for &mut W {
    fn write(&mut self, bytes: &[u8]) -> Result<usize> { W::write(&mut **self, bytes) }
    fn flush(&mut self) -> Result<()> { W::flush(&mut **self) }
}

impl<W: Write + ?Sized> Write for Box<W> {
    fn write(&mut self, bytes: &[u8]) -> Result<usize> { W::write(&mut **self, bytes) }
    fn flush(&mut self) -> Result<()> { W::flush(&mut **self) }
}

/// Gathers small writes into large ones. Dropping it writes what is left.
pub struct BufWriter<W: Write> {
    inner: W,
    held: Vec<u8>,
    capacity: usize,
}

impl<W: Write> BufWriter<W> {
    /// Holds back up to 8 KiB.
    pub fn new(inner: W) -> Self { BufWriter::with_capacity(8192, inner) }
    /// Holds back up to `capacity` bytes.
    pub fn with_capacity(capacity: usize, inner: W) -> Self { BufWriter { inner, held: Vec::new(), capacity } }
    /// Borrows the writer behind it.
    pub fn get_ref(&self) -> &W { &self.inner }

    fn write_held(&mut self) -> Result<()> {
        let result = self.inner.write_all(&self.held);
        self.held.clear();
        result
    }
}

impl<W: Write> Write for BufWriter<W> {
    fn write(&mut self, bytes: &[u8]) -> Result<usize> {
        if self.held.len() + bytes.len() > self.capacity { self.write_held()?; }
        if bytes.len() >= self.capacity { self.inner.write(bytes) } else { self.held.write(bytes) }
    }
    fn flush(&mut self) -> Result<()> {
        self.write_held()?;
        self.inner.flush()
    }
}

impl<W: Write> Drop for BufWriter<W> {
    fn drop(&mut self) { let _ = self.write_held(); }
}
