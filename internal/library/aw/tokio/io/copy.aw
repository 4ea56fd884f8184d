//! Passing bytes from a reader to a writer.

use std::io::{Error, ErrorKind, Result};
use std::task::{Describe, Dump, ready};
use tokio::io::buffer::Buffer;
use tokio::io::{AsyncBufRead, AsyncRead, AsyncWrite, BUFFER_SIZE, pinned};
use tokio::task::coop::poll_proceed;

/// Writes all that is left to read, and gives how many bytes that was. It flushes at the end, and whenever the reader has
/// nothing ready. Cancelling it loses the bytes that were read and not yet written.
#[fact(takes, stream, holds)]
pub async fn copy<R: AsyncRead + Unpin + ?Sized, W: AsyncWrite + Unpin + ?Sized>(reader: &mut R, writer: &mut W) -> Result<u64> {
    Copying { reader, writer, transfer: Transfer::new(BUFFER_SIZE) }.await
}

/// Like `copy`, through the reader's own buffer, so that cancelling it loses no bytes. It flushes only at the end.
#[fact(takes, stream)]
pub async fn copy_buf<R: AsyncBufRead + Unpin + ?Sized, W: AsyncWrite + Unpin + ?Sized>(reader: &mut R, writer: &mut W) -> Result<u64> {
    CopyingBuffered { reader, writer, total: 0 }.await
}

/// Copies both ways at once, and shuts each output down when its input ends. It gives the counts from `a` and from `b`.
pub async fn copy_bidirectional<A, B>(a: &mut A, b: &mut B) -> Result<(u64, u64)>
where A: AsyncRead + AsyncWrite + Unpin + ?Sized, B: AsyncRead + AsyncWrite + Unpin + ?Sized {
    copy_bidirectional_with_sizes(a, b, BUFFER_SIZE, BUFFER_SIZE).await
}

/// Like `copy_bidirectional`, with the sizes of the buffers for what comes from `a` and from `b`.
#[fact(takes, stream, holds)]
pub async fn copy_bidirectional_with_sizes<A, B>(a: &mut A, b: &mut B, a_size: usize, b_size: usize) -> Result<(u64, u64)>
where A: AsyncRead + AsyncWrite + Unpin + ?Sized, B: AsyncRead + AsyncWrite + Unpin + ?Sized {
    CopyingBothWays { a, b, from_a: Direction::Copying(Transfer::new(a_size)), from_b: Direction::Copying(Transfer::new(b_size)) }.await
}

/// The progress of one copy.
struct Transfer {
    buffer: Buffer,
    total: u64,
    input_ended: bool,
    unflushed: bool,
    /// Whether an operation has succeeded in the current poll.
    progressed: bool,
}

impl Transfer {
    fn new(capacity: usize) -> Transfer {
        Transfer { buffer: Buffer::new(capacity), total: 0, input_ended: false, unflushed: false, progressed: false }
    }

    /// A poll costs one unit of the budget, beyond what the reader and the writer spend. One that gets nowhere costs nothing.
    fn poll<R: AsyncRead + ?Sized, W: AsyncWrite + ?Sized>(&mut self, cx: &mut Context, reader: &mut R, writer: &mut W) -> Poll<Result<u64>> {
        let unit = ready!(poll_proceed(cx));
        self.progressed = false;
        let result = self.run(cx, reader, writer);
        if self.progressed || result.is_ready() { unit.made_progress(); }
        result
    }

    fn run<R: AsyncRead + ?Sized, W: AsyncWrite + ?Sized>(&mut self, cx: &mut Context, reader: &mut R, writer: &mut W) -> Poll<Result<u64>> {
        loop {
            if self.wants_input() {
                if self.read(cx, reader)?.is_ready() {
                    self.progressed = true;
                } else if self.buffer.is_empty() {
                    // The other side may be waiting for these bytes before it sends more.
                    if self.unflushed { ready!(self.flush(cx, writer))?; }
                    return Poll::Pending;
                }
            }
            while !self.buffer.is_empty() {
                if self.write(cx, writer)?.is_pending() {
                    // More input now makes for a larger write later.
                    if self.wants_input() { ready!(self.read(cx, reader))?; }
                    return Poll::Pending;
                }
            }
            if self.input_ended { return self.flush(cx, writer).map(|result| result.map(|_| self.total)); }
        }
    }

    fn wants_input(&self) -> bool { self.buffer.has_room() && !self.input_ended }

    fn read<R: AsyncRead + ?Sized>(&mut self, cx: &mut Context, reader: &mut R) -> Poll<Result<()>> {
        self.input_ended = ready!(self.buffer.poll_read(cx, reader))? == 0;
        Poll::Ready(Ok(()))
    }

    fn write<W: AsyncWrite + ?Sized>(&mut self, cx: &mut Context, writer: &mut W) -> Poll<Result<()>> {
        let count = ready!(W::poll_write(pinned(writer), cx, self.buffer.unread()))?;
        if count == 0 { return Poll::Ready(Err(Error::new(ErrorKind::WriteZero, "write zero byte into writer"))); }
        self.buffer.consume(count);
        self.total += count as u64;
        (self.unflushed, self.progressed) = (true, true);
        Poll::Ready(Ok(()))
    }

    fn flush<W: AsyncWrite + ?Sized>(&mut self, cx: &mut Context, writer: &mut W) -> Poll<Result<()>> {
        ready!(W::poll_flush(pinned(writer), cx))?;
        (self.unflushed, self.progressed) = (false, true);
        Poll::Ready(Ok(()))
    }

    fn describe(&self, dump: &mut Dump) {
        dump.wait(if !self.buffer.is_empty() { "room to write" } else if self.input_ended { "room to flush" } else { "bytes to read" })
    }
}

struct Copying<R: ?Sized, W: ?Sized> {
    reader: &mut R,
    writer: &mut W,
    transfer: Transfer,
}

impl<R: AsyncRead + ?Sized, W: AsyncWrite + ?Sized> Future for Copying<R, W> {
    type Output = Result<u64>;
    fn poll(self: Pin<&mut Self>, cx: &mut Context) -> Poll<Result<u64>> {
        let this = self.pointer;
        this.transfer.poll(cx, this.reader, this.writer)
    }
}

impl<R: ?Sized, W: ?Sized> Describe for Copying<R, W> {
    fn describe(&self, dump: &mut Dump) { self.transfer.describe(dump) }
}

struct CopyingBuffered<R: ?Sized, W: ?Sized> {
    reader: &mut R,
    writer: &mut W,
    total: u64,
}

impl<R: AsyncBufRead + ?Sized, W: AsyncWrite + ?Sized> Future for CopyingBuffered<R, W> {
    type Output = Result<u64>;
    fn poll(self: Pin<&mut Self>, cx: &mut Context) -> Poll<Result<u64>> {
        let this = self.pointer;
        loop {
            let buffered = ready!(R::poll_fill_buf(pinned(this.reader), cx))?;
            if buffered.is_empty() { return W::poll_flush(pinned(this.writer), cx).map(|result| result.map(|_| this.total)); }
            let count = ready!(W::poll_write(pinned(this.writer), cx, buffered))?;
            if count == 0 { return Poll::Ready(Err(Error::from(ErrorKind::WriteZero))); }
            this.total += count as u64;
            R::consume(pinned(this.reader), count);
        }
    }
}

impl<R: ?Sized, W: ?Sized> Describe for CopyingBuffered<R, W> {
    fn describe(&self, dump: &mut Dump) { dump.wait("bytes to read, or room to write") }
}

/// One direction of `copy_bidirectional`, with its count once that is known.
enum Direction {
    Copying(Transfer),
    ShuttingDown(u64),
    Done(u64),
}

impl Direction {
    fn poll<R: AsyncRead + ?Sized, W: AsyncWrite + ?Sized>(&mut self, cx: &mut Context, reader: &mut R, writer: &mut W) -> Poll<Result<u64>> {
        loop {
            *self = match self {
                Direction::Copying(transfer) => Direction::ShuttingDown(ready!(transfer.poll(cx, reader, writer))?),
                Direction::ShuttingDown(total) => {
                    ready!(W::poll_shutdown(pinned(writer), cx))?;
                    Direction::Done(*total)
                }
                Direction::Done(total) => return Poll::Ready(Ok(*total)),
            };
        }
    }

    fn describe(&self, dump: &mut Dump) {
        match self {
            Direction::Copying(transfer) => transfer.describe(dump),
            Direction::ShuttingDown(_) => dump.wait("room to flush, before a shutdown"),
            Direction::Done(_) => {}
        }
    }
}

struct CopyingBothWays<A: ?Sized, B: ?Sized> {
    a: &mut A,
    b: &mut B,
    from_a: Direction,
    from_b: Direction,
}

impl<A: AsyncRead + AsyncWrite + ?Sized, B: AsyncRead + AsyncWrite + ?Sized> Future for CopyingBothWays<A, B> {
    type Output = Result<(u64, u64)>;
    fn poll(self: Pin<&mut Self>, cx: &mut Context) -> Poll<Result<(u64, u64)>> {
        let this = self.pointer;
        match (this.from_a.poll(cx, this.a, this.b)?, this.from_b.poll(cx, this.b, this.a)?) {
            (Poll::Ready(from_a), Poll::Ready(from_b)) => Poll::Ready(Ok((from_a, from_b))),
            _ => Poll::Pending,
        }
    }
}

impl<A: ?Sized, B: ?Sized> Describe for CopyingBothWays<A, B> {
    fn describe(&self, dump: &mut Dump) {
        self.from_a.describe(dump);
        self.from_b.describe(dump);
    }
}
