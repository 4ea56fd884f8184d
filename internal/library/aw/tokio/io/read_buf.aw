//! The argument of `poll_read`.

use std::fmt::{self, Debug, Formatter};

/// A buffer that knows how much of it has been filled.
pub struct ReadBuf<'a> {
    bytes: &'a mut [u8],
    filled: usize,
    /// The bytes from here on may be left over from an earlier use, and are cleared before a program sees them.
    initialized: usize,
}

impl ReadBuf<'_> {
    /// Starts with none of `bytes` filled.
    pub fn new(bytes: &mut [u8]) -> ReadBuf { ReadBuf { initialized: bytes.len(), bytes, filled: 0 } }
    /// The size of the whole.
    pub fn capacity(&self) -> usize { self.bytes.len() }
    /// How many more bytes fit.
    pub fn remaining(&self) -> usize { self.bytes.len() - self.filled }
    /// The part that has been filled.
    pub fn filled(&self) -> &[u8] { &self.bytes[..self.filled] }
    /// Like `filled`, for changing.
    pub fn filled_mut(&mut self) -> &mut [u8] { &mut self.bytes[..self.filled] }
    /// The part that has been initialised, which includes the filled one.
    pub fn initialized(&self) -> &[u8] { &self.bytes[..self.initialized] }
    /// Like `initialized`, for changing.
    pub fn initialized_mut(&mut self) -> &mut [u8] { &mut self.bytes[..self.initialized] }
    /// The part that has not been filled, with zeros where it was not initialised.
    pub fn initialize_unfilled(&mut self) -> &mut [u8] { self.initialize_unfilled_to(self.remaining()) }
    /// The next `count` bytes of that part.
    pub fn initialize_unfilled_to(&mut self, count: usize) -> &mut [u8] {
        assert!(count <= self.remaining(), "n overflows remaining");
        let end = self.filled + count;
        if self.initialized < end {
            self.bytes[self.initialized..end].fill(0);
            self.initialized = end;
        }
        &mut self.bytes[self.filled..end]
    }
    /// A buffer over at most `count` bytes of that part. Filling it does not advance this one.
    pub fn take(&mut self, count: usize) -> ReadBuf {
        let count = count.min(self.remaining());
        ReadBuf::partly_initialized(&mut self.unfilled()[..count], 0)
    }
    /// Counts `count` more bytes as filled.
    pub fn advance(&mut self, count: usize) { self.set_filled(self.filled.checked_add(count).expect("filled overflow")) }
    /// Counts the first `count` bytes as filled.
    pub fn set_filled(&mut self, count: usize) {
        assert!(count <= self.initialized, "filled must not become larger than initialized");
        self.filled = count;
    }
    /// Counts nothing as filled.
    pub fn clear(&mut self) { self.filled = 0 }
    /// Adds `bytes`, which must fit.
    pub fn put_slice(&mut self, bytes: &[u8]) {
        let (count, room) = (bytes.len(), self.remaining());
        assert!(count <= room, "buf.len() must fit in remaining(); buf.len() = {count}, remaining() = {room}");
        self.put_some(bytes);
    }

    pub(crate) fn partly_initialized(bytes: &mut [u8], initialized: usize) -> ReadBuf { ReadBuf { bytes, filled: 0, initialized } }

    /// The part that has not been filled, only to be written to.
    pub(crate) fn unfilled(&mut self) -> &mut [u8] { &mut self.bytes[self.filled..] }

    /// Counts the first `count` bytes of `unfilled` as filled, once they have been written.
    pub(crate) fn commit(&mut self, count: usize) {
        self.filled += count;
        self.initialized = self.initialized.max(self.filled);
    }

    /// Adds as many of `bytes` as fit, and returns how many.
    pub(crate) fn put_some(&mut self, bytes: &[u8]) -> usize {
        let count = bytes.len().min(self.remaining());
        self.unfilled()[..count].copy_from_slice(&bytes[..count]);
        self.commit(count);
        count
    }
}

impl Debug for ReadBuf<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.debug_struct("ReadBuf").field("filled", &self.filled).field("initialized", &self.initialized).field("capacity", &self.capacity()).finish()
    }
}
