//! Reading bytes, blocking.

use std::io::{Error, ErrorKind, Result};

fn ended_early() -> Error { Error::with_message(ErrorKind::UnexpectedEof, "failed to fill whole buffer") }

/// Things that bytes can be read from.
pub trait Read {
    /// Fills some of `buffer`, and returns how much; 0 means the end.
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize>;
    /// Fills all of `buffer`.
    fn read_exact(&mut self, buffer: &mut [u8]) -> Result<()> {
        let mut filled = 0;
        while filled < buffer.len() {
            match self.read(&mut buffer[filled..]) {
                Ok(0) => return Err(ended_early()),
                Ok(count) => filled += count,
                Err(error) => error.unless_interrupted()?,
            }
        }
        Ok(())
    }
    /// Adds all that is left to `bytes`, and returns how much that was.
    fn read_to_end(&mut self, bytes: &mut Vec<u8>) -> Result<usize> {
        let (before, mut chunk) = (bytes.len(), vec![0u8; 8192]);
        loop {
            match self.read(&mut chunk) {
                Ok(0) => return Ok(bytes.len() - before),
                Ok(count) => bytes.extend_from_slice(&chunk[..count]),
                Err(error) => error.unless_interrupted()?,
            }
        }
    }
    /// Adds all that is left to `text`, and returns how many bytes that was.
    fn read_to_string(&mut self, text: &mut String) -> Result<usize> {
        let before = text.len();
        let result = self.read_to_end(&mut text.0);
        keep_if_text(text, before, result)
    }
}

/// Readers that keep a buffer, and so can stop at a delimiter.
pub trait BufRead: Read {
    /// The bytes that are buffered, after reading more if there are none.
    fn fill_buf(&mut self) -> Result<&[u8]>;
    /// Marks `count` buffered bytes as read.
    fn consume(&mut self, count: usize);
    /// Adds the bytes up to and with `delimiter` to `bytes`, and returns how many.
    fn read_until(&mut self, delimiter: u8, bytes: &mut Vec<u8>) -> Result<usize> {
        let before = bytes.len();
        loop {
            let buffered = match self.fill_buf() {
                Ok(buffered) => buffered,
                Err(error) => { error.unless_interrupted()?; continue }
            };
            let found = buffered.iter().position(|byte| *byte == delimiter);
            let count = found.map_or(buffered.len(), |position| position + 1);
            bytes.extend_from_slice(&buffered[..count]);
            self.consume(count);
            if found.is_some() || count == 0 { return Ok(bytes.len() - before); }
        }
    }
    /// Adds a line with its line feed to `text`, and returns how many bytes that was.
    fn read_line(&mut self, text: &mut String) -> Result<usize> {
        let before = text.len();
        let result = self.read_until(b'\n', &mut text.0);
        keep_if_text(text, before, result)
    }
    /// Yields the lines, without their `\n` or `\r\n`.
    fn lines(self) -> Lines<Self> where Self: Sized { Lines(self) }
}

/// Takes back what was added to `text` from `before` on, unless it is UTF-8.
pub(crate) fn keep_if_text(text: &mut String, before: usize, result: Result<usize>) -> Result<usize> {
    if std::str::from_utf8(&text.0[before..]).is_ok() { return result; }
    text.0.truncate(before);
    result.and(Err(Error::not_utf8()))
}

/// Reads all that is left, as text.
pub fn read_to_string<R: Read>(mut reader: R) -> Result<String> {
    let mut text = String::new();
    reader.read_to_string(&mut text)?;
    Ok(text)
}

/// Yields the lines of a reader.
pub struct Lines<R>(R);

impl<R: BufRead> Iterator for Lines<R> {
    type Item = Result<String>;
    fn next(&mut self) -> Option<Result<String>> {
        let mut line = String::new();
        if let Err(error) = self.0.read_line(&mut line) { return Some(Err(error)); }
        let len = line.lines().next()?.len();
        line.truncate(len);
        Some(Ok(line))
    }
}

/// Gives any reader a buffer.
pub struct BufReader<R> {
    inner: R,
    buffer: Vec<u8>,
    start: usize,
    end: usize,
}

impl<R: Read> BufReader<R> {
    /// Reads up to 8 KiB at a time.
    pub fn new(inner: R) -> Self { BufReader::with_capacity(8192, inner) }
    /// Reads up to `capacity` bytes at a time.
    pub fn with_capacity(capacity: usize, inner: R) -> Self { BufReader { inner, buffer: vec![0; capacity], start: 0, end: 0 } }
}

impl<R: Read> Read for BufReader<R> {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize> {
        if self.start == self.end && buffer.len() >= self.buffer.len() { self.inner.read(buffer) } else { read_buffered(self, buffer) }
    }
}

impl<R: Read> BufRead for BufReader<R> {
    fn fill_buf(&mut self) -> Result<&[u8]> {
        if self.start == self.end {
            self.end = self.inner.read(&mut self.buffer)?;
            self.start = 0;
        }
        Ok(&self.buffer[self.start..self.end])
    }
    fn consume(&mut self, count: usize) { self.start += count.min(self.end - self.start) }
}

pub(crate) fn read_buffered<R: BufRead>(reader: &mut R, buffer: &mut [u8]) -> Result<usize> {
    let mut buffered = reader.fill_buf()?;
    let count = buffered.read(buffer)?;
    reader.consume(count);
    Ok(count)
}

impl Read for &[u8] {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize> {
        let count = buffer.len().min(self.len());
        buffer[..count].copy_from_slice(&self[..count]);
        *self = &self[count..];
        Ok(count)
    }

    fn read_exact(&mut self, buffer: &mut [u8]) -> Result<()> {
        if buffer.len() <= self.len() { return self.read(buffer).map(drop); }
        *self = &[];
        Err(ended_early())
    }
}

impl BufRead for &[u8] {
    fn fill_buf(&mut self) -> Result<&[u8]> { Ok(*self) }
    fn consume(&mut self, count: usize) { *self = &self[count..] }
}

#[each(Pointer: &mut R, Box<R>)]
impl<R: Read + ?Sized> Read for Pointer {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize> { R::read(&mut **self, buffer) }
    fn read_exact(&mut self, buffer: &mut [u8]) -> Result<()> { R::read_exact(&mut **self, buffer) }
    fn read_to_end(&mut self, bytes: &mut Vec<u8>) -> Result<usize> { R::read_to_end(&mut **self, bytes) }
    fn read_to_string(&mut self, text: &mut String) -> Result<usize> { R::read_to_string(&mut **self, text) }
}

#[each(Pointer: &mut R, Box<R>)]
impl<R: BufRead + ?Sized> BufRead for Pointer {
    fn fill_buf(&mut self) -> Result<&[u8]> { R::fill_buf(&mut **self) }
    fn consume(&mut self, count: usize) { R::consume(&mut **self, count) }
    fn read_until(&mut self, delimiter: u8, bytes: &mut Vec<u8>) -> Result<usize> { R::read_until(&mut **self, delimiter, bytes) }
    fn read_line(&mut self, text: &mut String) -> Result<usize> { R::read_line(&mut **self, text) }
}
