//! Bytes in memory, read and written like a file.

use std::io::read::read_buffered;
use std::io::{BufRead, Read, Result, Write};

/// Bytes with a position.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Cursor<T> {
    inner: T,
    pos: u64,
}

impl<T> Cursor<T> {
    /// Starts at the first byte.
    pub fn new(inner: T) -> Self { Cursor { inner, pos: 0 } }
    /// Where the next byte is read or written.
    pub fn position(&self) -> u64 { self.pos }
    /// Moves there, even past the end.
    pub fn set_position(&mut self, position: u64) { self.pos = position }
    /// Borrows the bytes.
    pub fn get_ref(&self) -> &T { &self.inner }
    /// Borrows the bytes mutably.
    pub fn get_mut(&mut self) -> &mut T { &mut self.inner }
    /// The bytes.
    pub fn into_inner(self) -> T { self.inner }
}

impl<T: AsRef<[u8]>> Read for Cursor<T> {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize> { read_buffered(self, buffer) }

    fn read_exact(&mut self, buffer: &mut [u8]) -> Result<()> {
        let result = self.fill_buf()?.read_exact(buffer);
        self.pos = if result.is_ok() { self.pos + buffer.len() as u64 } else { self.inner.as_ref().len() as u64 };
        result
    }
}

impl<T: AsRef<[u8]>> BufRead for Cursor<T> {
    fn fill_buf(&mut self) -> Result<&[u8]> {
        let bytes = self.inner.as_ref();
        Ok(&bytes[bytes.len().min(self.pos as usize)..])
    }
    fn consume(&mut self, count: usize) { self.pos += count as u64 }
}

#[each(V: Vec<u8>, &mut Vec<u8>)]
impl Write for Cursor<V> {
    fn write(&mut self, bytes: &[u8]) -> Result<usize> {
        let (start, end) = (self.pos as usize, (self.pos as usize).saturating_add(bytes.len()));
        if self.inner.len() < end { self.inner.resize(end, 0); }
        self.inner[start..end].copy_from_slice(bytes);
        self.pos = end as u64;
        Ok(bytes.len())
    }
    fn flush(&mut self) -> Result<()> { Ok(()) }
}
