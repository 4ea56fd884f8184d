//! The argument of `poll_read`.

use std::fmt::{self, Debug, Formatter};

/// A buffer that knows how much of it has been filled.
pub struct ReadBuf<'a> {
    bytes: &'a mut [u8],
    filled: usize,
}

impl ReadBuf<'_> {
    /// Starts with none of `bytes` filled.
    pub fn new(bytes: &mut [u8]) -> ReadBuf { ReadBuf { bytes, filled: 0 } }
    /// The size of the whole.
    pub fn capacity(&self) -> usize { self.bytes.len() }
    /// How many more bytes fit.
    pub fn remaining(&self) -> usize { self.bytes.len() - self.filled }
    /// The part that has been filled.
    pub fn filled(&self) -> &[u8] { &self.bytes[..self.filled] }
    /// Like `filled`, for changing.
    pub fn filled_mut(&mut self) -> &mut [u8] { &mut self.bytes[..self.filled] }
    /// The whole buffer, as all of it is initialised.
    pub fn initialized(&self) -> &[u8] { &*self.bytes }
    /// Like `initialized`, for changing.
    pub fn initialized_mut(&mut self) -> &mut [u8] { &mut *self.bytes }
    /// The part that has not been filled.
    pub fn initialize_unfilled(&mut self) -> &mut [u8] { &mut self.bytes[self.filled..] }
    /// The next `count` bytes of that part.
    pub fn initialize_unfilled_to(&mut self, count: usize) -> &mut [u8] {
        assert!(count <= self.remaining(), "n overflows remaining");
        &mut self.initialize_unfilled()[..count]
    }
    /// A buffer over at most `count` bytes of that part. Filling it does not advance this one.
    pub fn take(&mut self, count: usize) -> ReadBuf { ReadBuf::new(self.initialize_unfilled_to(count.min(self.remaining()))) }
    /// Counts `count` more bytes as filled.
    pub fn advance(&mut self, count: usize) { self.set_filled(self.filled.checked_add(count).expect("filled overflow")) }
    /// Counts the first `count` bytes as filled.
    pub fn set_filled(&mut self, count: usize) {
        assert!(count <= self.bytes.len(), "filled must not become larger than initialized");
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

    /// Adds as many of `bytes` as fit, and returns how many.
    pub(crate) fn put_some(&mut self, bytes: &[u8]) -> usize {
        let count = bytes.len().min(self.remaining());
        self.initialize_unfilled()[..count].copy_from_slice(&bytes[..count]);
        self.filled += count;
        count
    }
}

impl Debug for ReadBuf<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let size = self.bytes.len();
        f.debug_struct("ReadBuf").field("filled", &self.filled).field("initialized", &size).field("capacity", &size).finish()
    }
}
