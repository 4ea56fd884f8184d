//! Copying, and streams that lead nowhere.

use std::io::{BufRead, Read, Result, Write};

/// Writes all that is left to read, and returns how many bytes that was.
pub fn copy<R: Read + ?Sized, W: Write + ?Sized>(reader: &mut R, writer: &mut W) -> Result<u64> {
    let (mut copied, mut chunk) = (0u64, vec![0u8; 8192]);
    loop {
        match reader.read(&mut chunk) {
            Ok(0) => return Ok(copied),
            Ok(count) => {
                writer.write_all(&chunk[..count])?;
                copied += count as u64;
            }
            Err(error) => error.unless_interrupted()?,
        }
    }
}

/// The stream of `empty`.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Empty;

/// A reader that is always at its end, and a writer that discards everything.
pub const fn empty() -> Empty { Empty }

impl Read for Empty {
    fn read(&mut self, _buffer: &mut [u8]) -> Result<usize> { Ok(0) }
}

impl BufRead for Empty {
    fn fill_buf(&mut self) -> Result<&[u8]> { Ok(&[]) }
    fn consume(&mut self, _count: usize) {}
}

/// The writer of `sink`.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Sink;

/// A writer that discards everything.
pub const fn sink() -> Sink { Sink }

#[each(W: Empty, Sink)]
impl Write for W {
    fn write(&mut self, bytes: &[u8]) -> Result<usize> { Ok(bytes.len()) }
    fn flush(&mut self) -> Result<()> { Ok(()) }
}
