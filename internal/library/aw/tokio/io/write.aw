//! The three operations that every writer has.

use std::io::{self, Cursor, Result};
use std::ops::DerefMut;
use std::task::{Describe, Dump, ready};
use tokio::io::pinned;

/// Things that bytes can be written to. `AsyncWriteExt` has the methods to await.
pub trait AsyncWrite {
    /// Writes some of `bytes`, and returns how many. If there is no room, it arranges for `cx` to be woken.
    fn poll_write(self: Pin<&mut Self>, cx: &mut Context, bytes: &[u8]) -> Poll<Result<usize>>;
    /// Passes on all that was held back.
    fn poll_flush(self: Pin<&mut Self>, cx: &mut Context) -> Poll<Result<()>>;
    /// Flushes, and then ends the output.
    fn poll_shutdown(self: Pin<&mut Self>, cx: &mut Context) -> Poll<Result<()>>;
}

impl<W: AsyncWrite + Unpin + ?Sized> AsyncWrite for &mut W {
    fn poll_write(self: Pin<&mut Self>, cx: &mut Context, bytes: &[u8]) -> Poll<Result<usize>> {
        W::poll_write(pinned(&mut **self.pointer), cx, bytes)
    }
    fn poll_flush(self: Pin<&mut Self>, cx: &mut Context) -> Poll<Result<()>> { W::poll_flush(pinned(&mut **self.pointer), cx) }
    fn poll_shutdown(self: Pin<&mut Self>, cx: &mut Context) -> Poll<Result<()>> { W::poll_shutdown(pinned(&mut **self.pointer), cx) }
}

impl<W: AsyncWrite + Unpin + ?Sized> AsyncWrite for Box<W> {
    fn poll_write(self: Pin<&mut Self>, cx: &mut Context, bytes: &[u8]) -> Poll<Result<usize>> {
        W::poll_write(pinned(&mut **self.pointer), cx, bytes)
    }
    fn poll_flush(self: Pin<&mut Self>, cx: &mut Context) -> Poll<Result<()>> { W::poll_flush(pinned(&mut **self.pointer), cx) }
    fn poll_shutdown(self: Pin<&mut Self>, cx: &mut Context) -> Poll<Result<()>> { W::poll_shutdown(pinned(&mut **self.pointer), cx) }
}

impl<P: DerefMut + Unpin> AsyncWrite for Pin<P> where P::Target: AsyncWrite {
    fn poll_write(self: Pin<&mut Self>, cx: &mut Context, bytes: &[u8]) -> Poll<Result<usize>> {
        AsyncWrite::poll_write(Pin::as_mut(self.pointer), cx, bytes)
    }
    fn poll_flush(self: Pin<&mut Self>, cx: &mut Context) -> Poll<Result<()>> { AsyncWrite::poll_flush(Pin::as_mut(self.pointer), cx) }
    fn poll_shutdown(self: Pin<&mut Self>, cx: &mut Context) -> Poll<Result<()>> { AsyncWrite::poll_shutdown(Pin::as_mut(self.pointer), cx) }
}

#[each(M: Vec<u8>, Cursor<Vec<u8>>, Cursor<&mut Vec<u8>>)]
impl AsyncWrite for M {
    fn poll_write(self: Pin<&mut Self>, _cx: &mut Context, bytes: &[u8]) -> Poll<Result<usize>> {
        Poll::Ready(io::Write::write(self.pointer, bytes))
    }
    fn poll_flush(self: Pin<&mut Self>, _cx: &mut Context) -> Poll<Result<()>> { Poll::Ready(Ok(())) }
    fn poll_shutdown(self: Pin<&mut Self>, _cx: &mut Context) -> Poll<Result<()>> { Poll::Ready(Ok(())) }
}

/// The future of `write`.
pub struct Write<W: ?Sized> {
    pub(crate) writer: &mut W,
    pub(crate) bytes: &[u8],
}

impl<W: AsyncWrite + ?Sized> Future for Write<W> {
    type Output = Result<usize>;
    fn poll(self: Pin<&mut Self>, cx: &mut Context) -> Poll<Result<usize>> { W::poll_write(pinned(self.pointer.writer), cx, self.pointer.bytes) }
}

impl<W: ?Sized> Describe for Write<W> {
    fn describe(&self, dump: &mut Dump) { dump.wait("room to write") }
}

/// The future of `write_buf`.
pub struct WriteBuf<W: ?Sized> {
    pub(crate) writer: &mut W,
    pub(crate) bytes: &mut &[u8],
}

impl<W: AsyncWrite + ?Sized> Future for WriteBuf<W> {
    type Output = Result<usize>;
    fn poll(self: Pin<&mut Self>, cx: &mut Context) -> Poll<Result<usize>> {
        let bytes = *self.pointer.bytes;
        let count = if bytes.is_empty() { 0 } else { ready!(W::poll_write(pinned(self.pointer.writer), cx, bytes))? };
        // Stored through the parameter itself, so that the caller's buffer is seen not to escape.
        *self.pointer.bytes = &bytes[count..];
        Poll::Ready(Ok(count))
    }
}

impl<W: ?Sized> Describe for WriteBuf<W> {
    fn describe(&self, dump: &mut Dump) { dump.wait("room to write") }
}

/// The future of `flush`.
pub struct Flush<W: ?Sized>(pub(crate) &mut W);

impl<W: AsyncWrite + ?Sized> Future for Flush<W> {
    type Output = Result<()>;
    fn poll(self: Pin<&mut Self>, cx: &mut Context) -> Poll<Result<()>> { W::poll_flush(pinned(self.pointer.0), cx) }
}

impl<W: ?Sized> Describe for Flush<W> {
    fn describe(&self, dump: &mut Dump) { dump.wait("room to flush") }
}

/// The future of `shutdown`.
pub struct Shutdown<W: ?Sized>(pub(crate) &mut W);

impl<W: AsyncWrite + ?Sized> Future for Shutdown<W> {
    type Output = Result<()>;
    fn poll(self: Pin<&mut Self>, cx: &mut Context) -> Poll<Result<()>> { W::poll_shutdown(pinned(self.pointer.0), cx) }
}

impl<W: ?Sized> Describe for Shutdown<W> {
    fn describe(&self, dump: &mut Dump) { dump.wait("room to flush, before a shutdown") }
}
