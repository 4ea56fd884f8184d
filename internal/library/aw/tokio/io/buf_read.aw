//! Reading up to a delimiter.

use std::fmt::{self, Debug, Formatter};
use std::io::{self, Cursor, Result};
use std::mem::take;
use std::ops::DerefMut;
use std::task::{Describe, Dump};
use tokio::io::read_ext::keep_if_text;
use tokio::io::{AsyncRead, pinned};

extern "go" {
    #[go = "bytes.IndexByte"] #[quiet] fn index_byte(bytes: &[u8], wanted: u8) -> isize;
}

/// Readers that keep a buffer. `AsyncBufReadExt` has the methods to await.
pub trait AsyncBufRead: AsyncRead {
    /// The bytes that are buffered, after reading more if there are none. At the end it is empty.
    fn poll_fill_buf(self: Pin<&mut Self>, cx: &mut Context) -> Poll<Result<&[u8]>>;
    /// Marks `count` buffered bytes as read.
    fn consume(self: Pin<&mut Self>, count: usize);
}

impl<R: AsyncBufRead + Unpin + ?Sized> AsyncBufRead for &mut R {
    fn poll_fill_buf(self: Pin<&mut Self>, cx: &mut Context) -> Poll<Result<&[u8]>> { R::poll_fill_buf(pinned(&mut **self.pointer), cx) }
    fn consume(self: Pin<&mut Self>, count: usize) { AsyncBufRead::consume(pinned(&mut **self.pointer), count) }
}

impl<R: AsyncBufRead + Unpin + ?Sized> AsyncBufRead for Box<R> {
    fn poll_fill_buf(self: Pin<&mut Self>, cx: &mut Context) -> Poll<Result<&[u8]>> { R::poll_fill_buf(pinned(&mut **self.pointer), cx) }
    fn consume(self: Pin<&mut Self>, count: usize) { AsyncBufRead::consume(pinned(&mut **self.pointer), count) }
}

impl<P: DerefMut + Unpin> AsyncBufRead for Pin<P> where P::Target: AsyncBufRead {
    fn poll_fill_buf(self: Pin<&mut Self>, cx: &mut Context) -> Poll<Result<&[u8]>> { AsyncBufRead::poll_fill_buf(Pin::as_mut(self.pointer), cx) }
    fn consume(self: Pin<&mut Self>, count: usize) { AsyncBufRead::consume(Pin::as_mut(self.pointer), count) }
}

impl AsyncBufRead for &[u8] {
    fn poll_fill_buf(self: Pin<&mut Self>, _cx: &mut Context) -> Poll<Result<&[u8]>> { Poll::Ready(Ok(*self.pointer)) }
    fn consume(self: Pin<&mut Self>, count: usize) { io::BufRead::consume(self.pointer, count) }
}

impl<T: AsRef<[u8]> + Unpin> AsyncBufRead for Cursor<T> {
    fn poll_fill_buf(self: Pin<&mut Self>, _cx: &mut Context) -> Poll<Result<&[u8]>> { Poll::Ready(io::BufRead::fill_buf(self.pointer)) }
    fn consume(self: Pin<&mut Self>, count: usize) { io::BufRead::consume(self.pointer, count) }
}

/// The future of `fill_buf`.
pub struct FillBuf<R: ?Sized>(&mut R);

impl<R: AsyncBufRead + ?Sized> Future for FillBuf<R> {
    type Output = Result<&[u8]>;
    fn poll(self: Pin<&mut Self>, cx: &mut Context) -> Poll<Result<&[u8]>> { R::poll_fill_buf(pinned(self.pointer.0), cx) }
}

impl<R: ?Sized> Describe for FillBuf<R> {
    fn describe(&self, dump: &mut Dump) { dump.wait("bytes to read") }
}

/// The methods of every `AsyncBufRead`.
pub trait AsyncBufReadExt: AsyncBufRead {
    /// The bytes that are buffered, after reading more if there are none. Cancelling it loses nothing.
    #[fact(takes, stream)]
    fn fill_buf(&mut self) -> FillBuf<Self> where Self: Unpin { FillBuf(self) }
    /// Marks `count` buffered bytes as read.
    fn consume(&mut self, count: usize) where Self: Unpin { AsyncBufRead::consume(pinned(self), count) }
    /// Adds the bytes up to and with `delimiter` to `bytes`, and gives how many. If it is cancelled, `bytes` has what was read.
    async fn read_until(&mut self, delimiter: u8, bytes: &mut Vec<u8>) -> Result<usize> where Self: Unpin {
        let before = bytes.len();
        loop {
            let buffered = self.fill_buf().await?;
            let position = index_byte(buffered, delimiter);
            let count = if position < 0 { buffered.len() } else { position as usize + 1 };
            bytes.extend_from_slice(&buffered[..count]);
            AsyncBufRead::consume(pinned(self), count);
            if position >= 0 || count == 0 { return Ok(bytes.len() - before); }
        }
    }
    /// Adds a line with its line feed to `text`, and gives how many bytes that was. Cancelling it leaves `text` empty.
    fn read_line(&mut self, text: &mut String) -> impl Future<Output = Result<usize>> where Self: Unpin {
        read_line(self, take(&mut text.0), text)
    }
    /// Gives the lines, without their `\n` or `\r\n`.
    fn lines(self) -> Lines<Self> where Self: Sized { Lines { reader: self, partial: Vec::new(), discarded: 0 } }
    /// Gives the pieces between the `delimiter`s.
    fn split(self, delimiter: u8) -> Split<Self> where Self: Sized + Unpin { Split { reader: self, partial: Vec::new(), delimiter } }
}

impl<R: AsyncBufRead + ?Sized> AsyncBufReadExt for R {}

/// `line` was taken from `text` at the call, so that it is gone even if this is never polled, as in Tokio.
async fn read_line<R: AsyncBufRead + Unpin + ?Sized>(reader: &mut R, mut line: Vec<u8>, text: &mut String) -> Result<usize> {
    let before = line.len();
    let result = reader.read_until(b'\n', &mut line).await;
    text.0 = line;
    keep_if_text(text, before, result)
}

/// The lines of a reader.
pub struct Lines<R> {
    reader: R,
    partial: Vec<u8>,
    /// How many bytes of this line came before an error. If there were any, the end of the input still ends a line.
    discarded: usize,
}

impl<R: AsyncBufRead + Unpin> Lines<R> {
    /// The next line, or `None` at the end. Cancelling it loses nothing, since a partial line is kept here.
    /// As in Tokio, an error discards that, and the next call gives the rest of the line.
    pub async fn next_line(&mut self) -> Result<Option<String>> {
        if let Err(error) = self.reader.read_until(b'\n', &mut self.partial).await {
            self.discarded += take(&mut self.partial).len();
            return Err(error);
        }
        if take(&mut self.discarded) == 0 && self.partial.is_empty() { return Ok(None); }
        let mut line = String(take(&mut self.partial));
        if line.0.pop_if(|last| *last == b'\n').is_some() { line.0.pop_if(|last| *last == b'\r'); }
        keep_if_text(&mut line, 0, Ok(0))?;
        Ok(Some(line))
    }
    /// Like `next_line`, for a hand-written future.
    pub fn poll_next_line(self: Pin<&mut Self>, cx: &mut Context) -> Poll<Result<Option<String>>> {
        Future::poll(pinned(&mut self.pointer.next_line()), cx)
    }
    /// Borrows the reader.
    pub fn get_ref(&self) -> &R { &self.reader }
    /// Borrows the reader mutably.
    pub fn get_mut(&mut self) -> &mut R { &mut self.reader }
    /// The reader. A partial line is lost.
    pub fn into_inner(self) -> R { self.reader }
}

impl<R: Debug> Debug for Lines<R> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let Lines { reader, partial, discarded } = self;
        f.debug_struct("Lines").field("reader", reader).field("buf", &"").field("bytes", partial).field("read", &(discarded + partial.len())).finish()
    }
}

/// The pieces of a reader's bytes between delimiters.
pub struct Split<R> {
    reader: R,
    partial: Vec<u8>,
    delimiter: u8,
}

impl<R: AsyncBufRead + Unpin> Split<R> {
    /// The next piece, or `None` at the end. Cancelling it loses nothing.
    pub async fn next_segment(&mut self) -> Result<Option<Vec<u8>>> {
        self.reader.read_until(self.delimiter, &mut self.partial).await?;
        if self.partial.is_empty() { return Ok(None); }
        self.partial.pop_if(|last| *last == self.delimiter);
        Ok(Some(take(&mut self.partial)))
    }
    /// Like `next_segment`, for a hand-written future.
    pub fn poll_next_segment(self: Pin<&mut Self>, cx: &mut Context) -> Poll<Result<Option<Vec<u8>>>> {
        Future::poll(pinned(&mut self.pointer.next_segment()), cx)
    }
}

impl<R: Debug> Debug for Split<R> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let Split { reader, partial, delimiter } = self;
        f.debug_struct("Split").field("reader", reader).field("buf", partial).field("delim", delimiter).field("read", &partial.len()).finish()
    }
}
