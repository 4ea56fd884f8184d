//! Reading in large pieces.

use std::fmt::{self, Debug, Formatter};
use std::io::Result;
use std::task::ready;
use tokio::io::buffer::Buffer;
use tokio::io::read::read_buffered;
use tokio::io::{AsyncBufRead, AsyncRead, AsyncWrite, BUFFER_SIZE, ReadBuf, pinned};

/// Gives any reader a buffer. One of the default size is held only while there are bytes in it, so waiting costs no memory.
pub struct BufReader<R> {
    inner: R,
    buffer: Buffer,
}

impl<R: AsyncRead> BufReader<R> {
    /// Reads up to 8 KiB at a time.
    pub fn new(inner: R) -> Self { BufReader::with_capacity(BUFFER_SIZE, inner) }
    /// Reads up to `capacity` bytes at a time.
    pub fn with_capacity(capacity: usize, inner: R) -> Self { BufReader { inner, buffer: Buffer::new(capacity) } }
    /// Borrows the reader behind it.
    pub fn get_ref(&self) -> &R { &self.inner }
    /// Borrows the reader behind it mutably.
    pub fn get_mut(&mut self) -> &mut R { &mut self.inner }
    /// Borrows the reader behind it, pinned.
    pub fn get_pin_mut(self: Pin<&mut Self>) -> Pin<&mut R> { pinned(&mut self.pointer.inner) }
    /// The reader behind it. What is buffered is lost.
    pub fn into_inner(self) -> R { self.inner }
    /// The bytes that have been read and not consumed.
    pub fn buffer(&self) -> &[u8] { self.buffer.unread() }
}

impl<R: AsyncRead> AsyncRead for BufReader<R> {
    fn poll_read(self: Pin<&mut Self>, cx: &mut Context, buffer: &mut ReadBuf) -> Poll<Result<()>> {
        let this = self.pointer;
        if this.buffer.is_empty() && buffer.remaining() >= this.buffer.capacity() { return R::poll_read(pinned(&mut this.inner), cx, buffer); }
        read_buffered(this, cx, buffer)
    }
}

impl<R: AsyncRead> AsyncBufRead for BufReader<R> {
    fn poll_fill_buf(self: Pin<&mut Self>, cx: &mut Context) -> Poll<Result<&[u8]>> {
        let this = self.pointer;
        if this.buffer.is_empty() { ready!(this.buffer.poll_read(cx, &mut this.inner))?; }
        Poll::Ready(Ok(this.buffer()))
    }
    fn consume(self: Pin<&mut Self>, count: usize) { self.pointer.buffer.consume(count) }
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
        let use_of_buffer = format_args!("{}/{}", self.buffer.unread().len(), self.buffer.capacity());
        f.debug_struct("BufReader").field("reader", &self.inner).field("buffer", &use_of_buffer).finish()
    }
}
