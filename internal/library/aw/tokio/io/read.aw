//! The one operation that every reader has.

use std::intrinsics::subslice;
use std::io::{Cursor, Result};
use std::ops::DerefMut;
use std::task::{Describe, Dump, ready};
use tokio::io::{AsyncBufRead, ReadBuf, pinned};

/// Things that bytes can be read from. `AsyncReadExt` has the methods to await.
pub trait AsyncRead {
    /// Adds bytes to `buffer`; adding none means the end. If none have come, it arranges for `cx` to be woken.
    fn poll_read(self: Pin<&mut Self>, cx: &mut Context, buffer: &mut ReadBuf) -> Poll<Result<()>>;
}

impl<R: AsyncRead + Unpin + ?Sized> AsyncRead for &mut R {
    fn poll_read(self: Pin<&mut Self>, cx: &mut Context, buffer: &mut ReadBuf) -> Poll<Result<()>> {
        R::poll_read(pinned(&mut **self.pointer), cx, buffer)
    }
}

impl<R: AsyncRead + Unpin + ?Sized> AsyncRead for Box<R> {
    fn poll_read(self: Pin<&mut Self>, cx: &mut Context, buffer: &mut ReadBuf) -> Poll<Result<()>> {
        R::poll_read(pinned(&mut **self.pointer), cx, buffer)
    }
}

impl<P: DerefMut + Unpin> AsyncRead for Pin<P> where P::Target: AsyncRead {
    fn poll_read(self: Pin<&mut Self>, cx: &mut Context, buffer: &mut ReadBuf) -> Poll<Result<()>> {
        AsyncRead::poll_read(Pin::as_mut(self.pointer), cx, buffer)
    }
}

impl AsyncRead for &[u8] {
    fn poll_read(self: Pin<&mut Self>, cx: &mut Context, buffer: &mut ReadBuf) -> Poll<Result<()>> { read_buffered(self.pointer, cx, buffer) }
}

impl<T: AsRef<[u8]> + Unpin> AsyncRead for Cursor<T> {
    fn poll_read(self: Pin<&mut Self>, cx: &mut Context, buffer: &mut ReadBuf) -> Poll<Result<()>> { read_buffered(self.pointer, cx, buffer) }
}

/// `poll_read`, for a reader that has a buffer of its own.
pub(crate) fn read_buffered<R: AsyncBufRead>(reader: &mut R, cx: &mut Context, buffer: &mut ReadBuf) -> Poll<Result<()>> {
    let count = buffer.put_some(ready!(R::poll_fill_buf(pinned(reader), cx))?);
    Poll::Ready(Ok(R::consume(pinned(reader), count)))
}

/// `poll_read`, with a slice and a count.
fn poll_read_into<R: AsyncRead + ?Sized>(reader: &mut R, cx: &mut Context, bytes: &mut [u8]) -> Poll<Result<usize>> {
    let mut buffer = ReadBuf::new(bytes);
    ready!(R::poll_read(pinned(reader), cx, &mut buffer))?;
    Poll::Ready(Ok(buffer.filled().len()))
}

/// The future of `read`.
pub struct Read<R: ?Sized> {
    pub(crate) reader: &mut R,
    pub(crate) bytes: &mut [u8],
}

impl<R: AsyncRead + ?Sized> Future for Read<R> {
    type Output = Result<usize>;
    fn poll(self: Pin<&mut Self>, cx: &mut Context) -> Poll<Result<usize>> { poll_read_into(self.pointer.reader, cx, self.pointer.bytes) }
}

impl<R: ?Sized> Describe for Read<R> {
    fn describe(&self, dump: &mut Dump) { dump.wait("bytes to read") }
}

/// Like `read`, into a vector's spare capacity. `initialized` counts the bytes at the start of that which need no clearing.
pub(crate) async fn read_spare<R: AsyncRead + ?Sized>(reader: &mut R, bytes: &mut Vec<u8>, initialized: &mut usize) -> Result<usize> {
    let count = read_uninitialized(reader, &mut *subslice(bytes.0, bytes.len(), bytes.capacity()), initialized).await?;
    bytes.0 = subslice(bytes.0, 0, bytes.len() + count);
    Ok(count)
}

#[fact(takes, stream)]
pub(crate) fn read_uninitialized<R: AsyncRead + ?Sized>(reader: &mut R, bytes: &mut [u8], initialized: &mut usize) -> ReadUninitialized<R> {
    ReadUninitialized { reader, bytes, initialized }
}

pub(crate) struct ReadUninitialized<R: ?Sized> {
    reader: &mut R,
    bytes: &mut [u8],
    initialized: &mut usize,
}

impl<R: AsyncRead + ?Sized> Future for ReadUninitialized<R> {
    type Output = Result<usize>;
    fn poll(self: Pin<&mut Self>, cx: &mut Context) -> Poll<Result<usize>> {
        let this = self.pointer;
        let mut buffer = ReadBuf::partly_initialized(this.bytes, *this.initialized);
        let result = R::poll_read(pinned(this.reader), cx, &mut buffer);
        *this.initialized = buffer.initialized().len();
        ready!(result)?;
        *this.initialized -= buffer.filled().len();
        Poll::Ready(Ok(buffer.filled().len()))
    }
}

impl<R: ?Sized> Describe for ReadUninitialized<R> {
    fn describe(&self, dump: &mut Dump) { dump.wait("bytes to read") }
}
