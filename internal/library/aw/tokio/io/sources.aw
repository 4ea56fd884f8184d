//! Readers made of others, and readers and writers made of nothing.

use std::fmt::{self, Debug, Formatter};
use std::io::Result;
use std::task::ready;
use tokio::io::read::read_buffered;
use tokio::io::{AsyncBufRead, AsyncRead, AsyncWrite, ReadBuf, charge, pinned};

/// The reader of `take`.
pub struct Take<R> {
    pub(crate) inner: R,
    pub(crate) limit: u64,
}

impl<R: AsyncRead> Take<R> {
    /// How many more bytes it allows.
    pub fn limit(&self) -> u64 { self.limit }
    /// Allows `limit` bytes from now on.
    pub fn set_limit(&mut self, limit: u64) { self.limit = limit }
    /// Borrows the reader behind it.
    pub fn get_ref(&self) -> &R { &self.inner }
    /// Borrows the reader behind it mutably.
    pub fn get_mut(&mut self) -> &mut R { &mut self.inner }
    /// Borrows the reader behind it, pinned.
    pub fn get_pin_mut(self: Pin<&mut Self>) -> Pin<&mut R> { pinned(&mut self.pointer.inner) }
    /// The reader behind it.
    pub fn into_inner(self) -> R { self.inner }
}

impl<R: Debug> Debug for Take<R> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.debug_struct("Take").field("inner", &self.inner).field("limit_", &self.limit).finish() }
}

impl<R: AsyncRead> AsyncRead for Take<R> {
    fn poll_read(self: Pin<&mut Self>, cx: &mut Context, buffer: &mut ReadBuf) -> Poll<Result<()>> {
        let this = self.pointer;
        if this.limit == 0 { return Poll::Ready(Ok(())); }
        let mut allowed = buffer.take(this.limit as usize);
        ready!(R::poll_read(pinned(&mut this.inner), cx, &mut allowed))?;
        let count = allowed.filled().len();
        this.limit -= count as u64;
        Poll::Ready(Ok(buffer.commit(count)))
    }
}

impl<R: AsyncBufRead> AsyncBufRead for Take<R> {
    fn poll_fill_buf(self: Pin<&mut Self>, cx: &mut Context) -> Poll<Result<&[u8]>> {
        let this = self.pointer;
        if this.limit == 0 { return Poll::Ready(Ok(&[])); }
        let buffered = ready!(R::poll_fill_buf(pinned(&mut this.inner), cx))?;
        Poll::Ready(Ok(&buffered[..buffered.len().min(this.limit as usize)]))
    }
    fn consume(self: Pin<&mut Self>, count: usize) {
        let count = count.min(self.limit as usize);
        self.pointer.limit -= count as u64;
        R::consume(pinned(&mut self.pointer.inner), count)
    }
}

/// The reader of `chain`.
pub struct Chain<A, B> {
    pub(crate) first: A,
    pub(crate) second: B,
    pub(crate) first_ended: bool,
}

impl<A, B> Chain<A, B> {
    /// Borrows the two readers.
    pub fn get_ref(&self) -> (&A, &B) { (&self.first, &self.second) }
    /// Borrows the two readers mutably.
    pub fn get_mut(&mut self) -> (&mut A, &mut B) { (&mut self.first, &mut self.second) }
    /// The two readers.
    pub fn into_inner(self) -> (A, B) { (self.first, self.second) }
}

impl<A: Debug, B: Debug> Debug for Chain<A, B> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.debug_struct("Chain").field("t", &self.first).field("u", &self.second).finish() }
}

impl<A: AsyncRead, B: AsyncRead> AsyncRead for Chain<A, B> {
    fn poll_read(self: Pin<&mut Self>, cx: &mut Context, buffer: &mut ReadBuf) -> Poll<Result<()>> {
        let (this, room) = (self.pointer, buffer.remaining());
        if !this.first_ended {
            ready!(A::poll_read(pinned(&mut this.first), cx, buffer))?;
            if buffer.remaining() < room || room == 0 { return Poll::Ready(Ok(())); }
            this.first_ended = true;
        }
        B::poll_read(pinned(&mut this.second), cx, buffer)
    }
}

impl<A: AsyncBufRead, B: AsyncBufRead> AsyncBufRead for Chain<A, B> {
    fn poll_fill_buf(self: Pin<&mut Self>, cx: &mut Context) -> Poll<Result<&[u8]>> {
        let this = self.pointer;
        if !this.first_ended {
            let buffered = ready!(A::poll_fill_buf(pinned(&mut this.first), cx))?;
            if !buffered.is_empty() { return Poll::Ready(Ok(buffered)); }
            this.first_ended = true;
        }
        B::poll_fill_buf(pinned(&mut this.second), cx)
    }
    fn consume(self: Pin<&mut Self>, count: usize) {
        let this = self.pointer;
        if this.first_ended { B::consume(pinned(&mut this.second), count) } else { A::consume(pinned(&mut this.first), count) }
    }
}

/// The reader of [`empty`].
pub struct Empty(());

/// A reader that is always at its end, and a writer that discards everything.
pub fn empty() -> Empty { Empty(()) }

impl Debug for Empty {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.pad("Empty { .. }") }
}

impl AsyncRead for Empty {
    fn poll_read(self: Pin<&mut Self>, cx: &mut Context, buffer: &mut ReadBuf) -> Poll<Result<()>> { read_buffered(self.pointer, cx, buffer) }
}

impl AsyncBufRead for Empty {
    fn poll_fill_buf(self: Pin<&mut Self>, cx: &mut Context) -> Poll<Result<&[u8]>> {
        ready!(charge(cx));
        Poll::Ready(Ok(&[]))
    }
    fn consume(self: Pin<&mut Self>, _count: usize) {}
}

/// The reader of [`repeat`].
#[derive(Debug)]
pub struct Repeat {
    byte: u8,
}

/// A reader that gives `byte` without end.
pub fn repeat(byte: u8) -> Repeat { Repeat { byte } }

impl AsyncRead for Repeat {
    fn poll_read(self: Pin<&mut Self>, cx: &mut Context, buffer: &mut ReadBuf) -> Poll<Result<()>> {
        ready!(charge(cx));
        buffer.unfilled().fill(self.byte);
        Poll::Ready(Ok(buffer.commit(buffer.remaining())))
    }
}

/// The writer of [`sink`].
pub struct Sink(());

/// A writer that discards everything.
pub fn sink() -> Sink { Sink(()) }

impl Debug for Sink {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.pad("Sink { .. }") }
}

#[each(S: Sink, Empty)]
impl AsyncWrite for S {
    fn poll_write(self: Pin<&mut Self>, cx: &mut Context, bytes: &[u8]) -> Poll<Result<usize>> { charge(cx).map(|_| Ok(bytes.len())) }
    fn poll_flush(self: Pin<&mut Self>, cx: &mut Context) -> Poll<Result<()>> { charge(cx).map(Ok) }
    fn poll_shutdown(self: Pin<&mut Self>, cx: &mut Context) -> Poll<Result<()>> { charge(cx).map(Ok) }
}
