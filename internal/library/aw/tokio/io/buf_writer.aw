//! Writing in large pieces.

use std::fmt::{self, Debug, Formatter};
use std::io::{Error, ErrorKind, Result};
use std::mem::take;
use std::task::ready;
use tokio::io::{AsyncBufRead, AsyncRead, AsyncWrite, BUFFER_SIZE, BufReader, ReadBuf, pinned};

/// Gathers small writes into large ones. What has not been flushed when it is dropped is lost.
pub struct BufWriter<W> {
    inner: W,
    held: Vec<u8>,
    /// How many of `held` have been passed on.
    written: usize,
    capacity: usize,
}

impl<W: AsyncWrite> BufWriter<W> {
    /// Holds back up to 8 KiB.
    pub fn new(inner: W) -> Self { BufWriter::with_capacity(BUFFER_SIZE, inner) }
    /// Holds back up to `capacity` bytes.
    pub fn with_capacity(capacity: usize, inner: W) -> Self {
        // One of the default size grows with use, so that an idle connection stays small.
        BufWriter { inner, held: Vec::with_capacity(if capacity == BUFFER_SIZE { 0 } else { capacity }), written: 0, capacity }
    }
    /// Borrows the writer behind it.
    pub fn get_ref(&self) -> &W { &self.inner }
    /// Borrows the writer behind it mutably.
    pub fn get_mut(&mut self) -> &mut W { &mut self.inner }
    /// Borrows the writer behind it, pinned.
    pub fn get_pin_mut(self: Pin<&mut Self>) -> Pin<&mut W> { pinned(&mut self.pointer.inner) }
    /// The writer behind it. What is held back is lost.
    pub fn into_inner(self) -> W { self.inner }
    /// The bytes that are held back. While a flush is waiting, those that it has passed on are still among them.
    pub fn buffer(&self) -> &[u8] { &self.held }

    fn write_held(&mut self, cx: &mut Context) -> Poll<Result<()>> {
        let result = loop {
            if self.written >= self.held.len() { break Ok(()); }
            match ready!(W::poll_write(pinned(&mut self.inner), cx, &self.held[self.written..])) {
                Ok(0) => break Err(Error::new(ErrorKind::WriteZero, "failed to write the buffered data")),
                Ok(count) => self.written += count,
                Err(error) => break Err(error),
            }
        };
        self.held.drain(..take(&mut self.written));
        Poll::Ready(result)
    }
}

impl<W: AsyncWrite> AsyncWrite for BufWriter<W> {
    fn poll_write(self: Pin<&mut Self>, cx: &mut Context, bytes: &[u8]) -> Poll<Result<usize>> {
        let this = self.pointer;
        if this.held.len() + bytes.len() > this.capacity { ready!(this.write_held(cx))?; }
        if bytes.len() >= this.capacity { return W::poll_write(pinned(&mut this.inner), cx, bytes); }
        this.held.extend_from_slice(bytes);
        Poll::Ready(Ok(bytes.len()))
    }
    fn poll_flush(self: Pin<&mut Self>, cx: &mut Context) -> Poll<Result<()>> {
        ready!(self.pointer.write_held(cx))?;
        W::poll_flush(self.get_pin_mut(), cx)
    }
    fn poll_shutdown(self: Pin<&mut Self>, cx: &mut Context) -> Poll<Result<()>> {
        ready!(self.pointer.write_held(cx))?;
        W::poll_shutdown(self.get_pin_mut(), cx)
    }
}

impl<W: AsyncWrite + AsyncRead> AsyncRead for BufWriter<W> {
    fn poll_read(self: Pin<&mut Self>, cx: &mut Context, buffer: &mut ReadBuf) -> Poll<Result<()>> {
        W::poll_read(self.get_pin_mut(), cx, buffer)
    }
}

impl<W: AsyncWrite + AsyncBufRead> AsyncBufRead for BufWriter<W> {
    fn poll_fill_buf(self: Pin<&mut Self>, cx: &mut Context) -> Poll<Result<&[u8]>> { W::poll_fill_buf(self.get_pin_mut(), cx) }
    fn consume(self: Pin<&mut Self>, count: usize) { W::consume(self.get_pin_mut(), count) }
}

impl<W: Debug> Debug for BufWriter<W> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let use_of_buffer = format_args!("{}/{}", self.held.len(), self.capacity);
        f.debug_struct("BufWriter").field("writer", &self.inner).field("buffer", &use_of_buffer).field("written", &self.written).finish()
    }
}

/// Gives a stream a buffer in each direction.
#[derive(Debug)]
pub struct BufStream<S> {
    inner: BufReader<BufWriter<S>>,
}

impl<S: AsyncRead + AsyncWrite> BufStream<S> {
    /// Buffers up to 8 KiB each way.
    pub fn new(stream: S) -> Self { BufStream::with_capacity(BUFFER_SIZE, BUFFER_SIZE, stream) }
    /// Buffers up to so many bytes of input and of output.
    pub fn with_capacity(input: usize, output: usize, stream: S) -> Self {
        BufStream { inner: BufReader::with_capacity(input, BufWriter::with_capacity(output, stream)) }
    }
    /// Borrows the stream behind it.
    pub fn get_ref(&self) -> &S { self.inner.get_ref().get_ref() }
    /// Borrows the stream behind it mutably.
    pub fn get_mut(&mut self) -> &mut S { self.inner.get_mut().get_mut() }
    /// The stream behind it. What is buffered is lost.
    pub fn into_inner(self) -> S { self.inner.into_inner().into_inner() }

    fn layers(self: Pin<&mut Self>) -> Pin<&mut BufReader<BufWriter<S>>> { pinned(&mut self.pointer.inner) }
}

impl<S: AsyncRead + AsyncWrite> AsyncRead for BufStream<S> {
    fn poll_read(self: Pin<&mut Self>, cx: &mut Context, buffer: &mut ReadBuf) -> Poll<Result<()>> { self.layers().poll_read(cx, buffer) }
}

impl<S: AsyncRead + AsyncWrite> AsyncBufRead for BufStream<S> {
    fn poll_fill_buf(self: Pin<&mut Self>, cx: &mut Context) -> Poll<Result<&[u8]>> { self.layers().poll_fill_buf(cx) }
    fn consume(self: Pin<&mut Self>, count: usize) { self.layers().consume(count) }
}

impl<S: AsyncRead + AsyncWrite> AsyncWrite for BufStream<S> {
    fn poll_write(self: Pin<&mut Self>, cx: &mut Context, bytes: &[u8]) -> Poll<Result<usize>> { self.layers().poll_write(cx, bytes) }
    fn poll_flush(self: Pin<&mut Self>, cx: &mut Context) -> Poll<Result<()>> { self.layers().poll_flush(cx) }
    fn poll_shutdown(self: Pin<&mut Self>, cx: &mut Context) -> Poll<Result<()>> { self.layers().poll_shutdown(cx) }
}
