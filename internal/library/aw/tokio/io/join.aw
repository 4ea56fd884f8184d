//! One stream from a reader and a writer.

use std::io::Result;
use tokio::io::{AsyncBufRead, AsyncRead, AsyncWrite, ReadBuf, pinned};

/// The stream of [`join`].
#[derive(Debug)]
pub struct Join<R, W> {
    reader: R,
    writer: W,
}

/// A stream that reads from `reader` and writes to `writer`.
pub fn join<R: AsyncRead, W: AsyncWrite>(reader: R, writer: W) -> Join<R, W> { Join { reader, writer } }

impl<R: AsyncRead, W: AsyncWrite> Join<R, W> {
    /// Borrows the reader.
    pub fn reader(&self) -> &R { &self.reader }
    /// Borrows the writer.
    pub fn writer(&self) -> &W { &self.writer }
    /// Borrows the reader mutably.
    pub fn reader_mut(&mut self) -> &mut R { &mut self.reader }
    /// Borrows the writer mutably.
    pub fn writer_mut(&mut self) -> &mut W { &mut self.writer }
    /// The reader and the writer.
    pub fn into_inner(self) -> (R, W) { (self.reader, self.writer) }
}

impl<R: AsyncRead, W> AsyncRead for Join<R, W> {
    fn poll_read(self: Pin<&mut Self>, cx: &mut Context, buffer: &mut ReadBuf) -> Poll<Result<()>> {
        R::poll_read(pinned(&mut self.pointer.reader), cx, buffer)
    }
}

impl<R: AsyncBufRead, W> AsyncBufRead for Join<R, W> {
    fn poll_fill_buf(self: Pin<&mut Self>, cx: &mut Context) -> Poll<Result<&[u8]>> { R::poll_fill_buf(pinned(&mut self.pointer.reader), cx) }
    fn consume(self: Pin<&mut Self>, count: usize) { R::consume(pinned(&mut self.pointer.reader), count) }
}

impl<R, W: AsyncWrite> AsyncWrite for Join<R, W> {
    fn poll_write(self: Pin<&mut Self>, cx: &mut Context, bytes: &[u8]) -> Poll<Result<usize>> {
        W::poll_write(pinned(&mut self.pointer.writer), cx, bytes)
    }
    fn poll_flush(self: Pin<&mut Self>, cx: &mut Context) -> Poll<Result<()>> { W::poll_flush(pinned(&mut self.pointer.writer), cx) }
    fn poll_shutdown(self: Pin<&mut Self>, cx: &mut Context) -> Poll<Result<()>> { W::poll_shutdown(pinned(&mut self.pointer.writer), cx) }
}
