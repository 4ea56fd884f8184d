//! Reading in large pieces.

use std::fmt::{self, Debug, Formatter};
use std::io::Result;
use std::mem::take;
use std::task::ready;
use tokio::io::read::{poll_read_into, read_buffered};
use tokio::io::{AsyncBufRead, AsyncRead, AsyncWrite, BUFFER_SIZE, ReadBuf, pinned};

extern "go" {
    #[go = "rt.BorrowBuffer"] #[quiet] pub(crate) fn borrow_buffer() -> Vec<u8>;
    #[go = "rt.ReturnBuffer"] pub(crate) fn return_buffer(buffer: Vec<u8>);
}

/// Gives any reader a buffer. One of the default size is held only while there are bytes in it, so waiting costs no memory.
pub struct BufReader<R> {
    inner: R,
    buffer: Vec<u8>,
    capacity: usize,
    start: usize,
    end: usize,
}

impl<R: AsyncRead> BufReader<R> {
    /// Reads up to 8 KiB at a time.
    pub fn new(inner: R) -> Self { BufReader::with_capacity(BUFFER_SIZE, inner) }
    /// Reads up to `capacity` bytes at a time.
    pub fn with_capacity(capacity: usize, inner: R) -> Self {
        let buffer = if capacity == BUFFER_SIZE { Vec::new() } else { vec![0; capacity] };
        BufReader { inner, buffer, capacity, start: 0, end: 0 }
    }
    /// Borrows the reader behind it.
    pub fn get_ref(&self) -> &R { &self.inner }
    /// Borrows the reader behind it mutably.
    pub fn get_mut(&mut self) -> &mut R { &mut self.inner }
    /// Borrows the reader behind it, pinned.
    pub fn get_pin_mut(self: Pin<&mut Self>) -> Pin<&mut R> { pinned(&mut self.pointer.inner) }
    /// The reader behind it. What is buffered is lost.
    pub fn into_inner(self) -> R { self.inner }
    /// The bytes that have been read and not consumed.
    pub fn buffer(&self) -> &[u8] { &self.buffer[self.start..self.end] }

    fn refill(&mut self, cx: &mut Context) -> Poll<Result<usize>> {
        let borrows = self.capacity == BUFFER_SIZE;
        if borrows && self.buffer.is_empty() { self.buffer = borrow_buffer(); }
        let result = poll_read_into(&mut self.inner, cx, &mut self.buffer);
        self.start = 0;
        self.end = if let Poll::Ready(Ok(count)) = &result { *count } else { 0 };
        if borrows && self.end == 0 { return_buffer(take(&mut self.buffer)); }
        result
    }
}

impl<R: AsyncRead> AsyncRead for BufReader<R> {
    fn poll_read(self: Pin<&mut Self>, cx: &mut Context, buffer: &mut ReadBuf) -> Poll<Result<()>> {
        let this = self.pointer;
        if this.start == this.end && buffer.remaining() >= this.capacity { return R::poll_read(pinned(&mut this.inner), cx, buffer); }
        read_buffered(this, cx, buffer)
    }
}

impl<R: AsyncRead> AsyncBufRead for BufReader<R> {
    fn poll_fill_buf(self: Pin<&mut Self>, cx: &mut Context) -> Poll<Result<&[u8]>> {
        let this = self.pointer;
        if this.start == this.end { ready!(this.refill(cx))?; }
        Poll::Ready(Ok(this.buffer()))
    }
    fn consume(self: Pin<&mut Self>, count: usize) { self.pointer.start += count.min(self.pointer.end - self.pointer.start) }
}

impl<R: AsyncRead + AsyncWrite> AsyncWrite for BufReader<R> {
    fn poll_write(self: Pin<&mut Self>, cx: &mut Context, bytes: &[u8]) -> Poll<Result<usize>> {
        R::poll_write(self.get_pin_mut(), cx, bytes)
    }
    fn poll_flush(self: Pin<&mut Self>, cx: &mut Context) -> Poll<Result<()>> { R::poll_flush(self.get_pin_mut(), cx) }
    fn poll_shutdown(self: Pin<&mut Self>, cx: &mut Context) -> Poll<Result<()>> { R::poll_shutdown(self.get_pin_mut(), cx) }
}

impl<R: Debug> Debug for BufReader<R> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let use_of_buffer = format_args!("{}/{}", self.end - self.start, self.capacity);
        f.debug_struct("BufReader").field("reader", &self.inner).field("buffer", &use_of_buffer).finish()
    }
}
