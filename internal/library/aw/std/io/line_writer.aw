//! Writing whole lines, blocking.

use std::fmt::{self, Debug, Formatter};
use std::io::{BufWriter, IntoInnerError, Result, Write};

/// Holds bytes back until their line is finished. Dropping it writes what is left.
pub struct LineWriter<W: Write>(BufWriter<W>);

impl<W: Write> LineWriter<W> {
    /// Holds back up to 1 KiB.
    pub fn new(inner: W) -> Self { LineWriter::with_capacity(1024, inner) }
    /// Holds back up to `capacity` bytes.
    pub fn with_capacity(capacity: usize, inner: W) -> Self { LineWriter(BufWriter::with_capacity(capacity, inner)) }
    /// Borrows the writer behind it.
    pub fn get_ref(&self) -> &W { self.0.get_ref() }
    /// Like `get_ref`, for changing.
    pub fn get_mut(&mut self) -> &mut W { self.0.get_mut() }
    /// Writes what is left, and gives back the writer.
    pub fn into_inner(self) -> std::result::Result<W, IntoInnerError<Self>> {
        self.0.into_inner().map_err(|failure| IntoInnerError(LineWriter(failure.0), failure.1))
    }

    // A finished line is held only after the writer took a part of it.
    fn write_held_line(&mut self) -> Result<()> { if self.0.buffer().ends_with(b"\n") { self.0.write_held() } else { Ok(()) } }
}

// The finished lines at the start of the bytes.
fn lines_of(bytes: &[u8]) -> Option<&[u8]> { Some(&bytes[..=bytes.iter().rposition(|byte| *byte == b'\n')?]) }

impl<W: Write> Write for LineWriter<W> {
    fn write(&mut self, bytes: &[u8]) -> Result<usize> {
        let Some(lines) = lines_of(bytes) else {
            self.write_held_line()?;
            return self.0.write(bytes);
        };
        self.0.write_held()?;
        let (written, capacity) = (self.get_mut().write(lines)?, self.0.capacity());
        if written == 0 { return Ok(0); }
        if written < lines.len() {
            let fitting = &lines[written..lines.len().min(written + capacity)];
            return Ok(written + self.0.hold(lines_of(fitting).unwrap_or(fitting)));
        }
        let unfinished = &bytes[written..];
        Ok(if unfinished.len() < capacity { written + self.0.hold(unfinished) } else { written })
    }

    fn write_all(&mut self, bytes: &[u8]) -> Result<()> {
        let Some(lines) = lines_of(bytes) else {
            self.write_held_line()?;
            return self.0.write_all(bytes);
        };
        if self.0.buffer().is_empty() { self.get_mut().write_all(lines)? } else { self.0.write_all(lines)? }
        self.0.write_held()?;
        self.0.write_all(&bytes[lines.len()..])
    }

    fn flush(&mut self) -> Result<()> { self.0.flush() }
}

impl<W: Write + Debug> Debug for LineWriter<W> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let fill = format_args!("{}/{}", self.0.buffer().len(), self.0.capacity());
        f.debug_struct("LineWriter").field("writer", self.get_ref()).field("buffer", &fill).finish_non_exhaustive()
    }
}
