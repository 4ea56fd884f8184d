//! The buffer of a `BufReader` or a `copy`.

use std::io::Result;
use std::mem::take;
use std::task::ready;
use tokio::io::{AsyncRead, BUFFER_SIZE, ReadBuf, pinned};

extern "go" {
    #[go = "rt/std.BorrowBuffer"] #[quiet] fn borrow_buffer() -> Vec<u8>;
    #[go = "rt/std.ReturnBuffer"] fn return_buffer(buffer: Vec<u8>, used: usize);
}

/// One of the default size is borrowed from a pool, and given back when a read leaves it empty. So waiting costs no memory.
pub(crate) struct Buffer {
    bytes: Vec<u8>,
    capacity: usize,
    /// `bytes[start..end]` has been read and not consumed.
    start: usize,
    end: usize,
    /// The greatest `end` since the bytes were borrowed.
    used: usize,
}

impl Buffer {
    pub(crate) fn new(capacity: usize) -> Buffer {
        Buffer { bytes: if capacity == BUFFER_SIZE { Vec::new() } else { vec![0; capacity] }, capacity, start: 0, end: 0, used: 0 }
    }

    pub(crate) fn capacity(&self) -> usize { self.capacity }
    pub(crate) fn is_empty(&self) -> bool { self.start == self.end }
    /// Whether `poll_read` could add a byte.
    pub(crate) fn has_room(&self) -> bool { self.end < self.capacity || self.is_empty() && self.capacity > 0 }
    pub(crate) fn unread(&self) -> &[u8] { &self.bytes[self.start..self.end] }
    pub(crate) fn consume(&mut self, count: usize) { self.start += count.min(self.end - self.start) }

    /// Reads behind the unread bytes, and gives how many came.
    pub(crate) fn poll_read<R: AsyncRead + ?Sized>(&mut self, cx: &mut Context, reader: &mut R) -> Poll<Result<usize>> {
        let borrows = self.capacity == BUFFER_SIZE;
        if borrows && self.bytes.is_empty() { self.bytes = borrow_buffer(); }
        if self.is_empty() { (self.start, self.end) = (0, 0); }
        let result = self.read_behind(cx, reader);
        if borrows && self.end == 0 { return_buffer(take(&mut self.bytes), take(&mut self.used)); }
        result
    }

    fn read_behind<R: AsyncRead + ?Sized>(&mut self, cx: &mut Context, reader: &mut R) -> Poll<Result<usize>> {
        let (mut buffer, before) = (ReadBuf::new(&mut self.bytes), self.end);
        buffer.set_filled(before);
        ready!(R::poll_read(pinned(reader), cx, &mut buffer))?;
        self.end = buffer.filled().len();
        self.used = self.used.max(self.end);
        Poll::Ready(Ok(self.end - before))
    }
}
