//! A connection in memory.

use std::fmt::{self, Debug, Formatter};
use std::io::{Error, ErrorKind, Result};
use std::sync::{Mutex, MutexGuard};
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};

/// One end of a connection in memory. Once it is dropped, the other reads the end and fails to write.
pub struct DuplexStream {
    input: Arc<Mutex<Pipe>>,
    output: Arc<Mutex<Pipe>>,
}

/// Two ends, each of which reads what the other writes. A write waits while `capacity` bytes are unread.
pub fn duplex(capacity: usize) -> (DuplexStream, DuplexStream) {
    let (forward, backward) = (Pipe::new(capacity), Pipe::new(capacity));
    (DuplexStream { input: backward.clone(), output: forward.clone() }, DuplexStream { input: forward, output: backward })
}

struct Pipe {
    bytes: Vec<u8>,
    /// How many of `bytes` have been read.
    start: usize,
    capacity: usize,
    closed: bool,
    reader: Option<Waker>,
    writer: Option<Waker>,
}

impl Pipe {
    fn new(capacity: usize) -> Arc<Mutex<Pipe>> {
        Arc::new(Mutex::new(Pipe { bytes: Vec::new(), start: 0, capacity, closed: false, reader: None, writer: None }))
    }

    fn unread(&self) -> usize { self.bytes.len() - self.start }

    /// Drops the bytes that were read once they are the larger part, so that each is moved once on average.
    fn advance(&mut self, count: usize) {
        self.start += count;
        if self.start >= self.unread() {
            self.bytes.close_gap(0, self.start);
            self.start = 0;
        }
    }
}

/// Wakes only after the lock is released, as a waker may poll at once.
fn wake(guard: MutexGuard<Pipe>, waker: Option<Waker>) {
    drop(guard);
    if let Some(waker) = waker { waker.wake(); }
}

impl AsyncRead for DuplexStream {
    fn poll_read(self: Pin<&mut Self>, cx: &mut Context, buffer: &mut ReadBuf) -> Poll<Result<()>> {
        if !cx.proceed() { return Poll::Pending; }
        let mut pipe = self.input.lock_anyway();
        if pipe.unread() == 0 && !pipe.closed && buffer.remaining() > 0 {
            pipe.reader = Some(cx.waker().clone());
            return Poll::Pending;
        }
        let unread = &pipe.bytes[pipe.start..];
        #[cfg(simulated)] let unread = &unread[..asyncc::simulation::portion(unread.len().min(buffer.remaining()))];
        let count = buffer.put_some(unread);
        pipe.advance(count);
        let writer = if count > 0 { pipe.writer.take() } else { None };
        wake(pipe, writer);
        Poll::Ready(Ok(cx.spend()))
    }
}

impl AsyncWrite for DuplexStream {
    fn poll_write(self: Pin<&mut Self>, cx: &mut Context, bytes: &[u8]) -> Poll<Result<usize>> {
        if !cx.proceed() { return Poll::Pending; }
        let mut pipe = self.output.lock_anyway();
        let room = pipe.capacity - pipe.unread();
        if room == 0 && !pipe.closed && !bytes.is_empty() {
            pipe.writer = Some(cx.waker().clone());
            return Poll::Pending;
        }
        cx.spend();
        if pipe.closed { return Poll::Ready(Err(Error::from(ErrorKind::BrokenPipe))); }
        let count = bytes.len().min(room);
        #[cfg(simulated)] let count = asyncc::simulation::portion(count);
        pipe.bytes.extend_from_slice(&bytes[..count]);
        let reader = if count > 0 { pipe.reader.take() } else { None };
        wake(pipe, reader);
        Poll::Ready(Ok(count))
    }
    fn poll_flush(self: Pin<&mut Self>, _cx: &mut Context) -> Poll<Result<()>> { Poll::Ready(Ok(())) }
    fn poll_shutdown(self: Pin<&mut Self>, _cx: &mut Context) -> Poll<Result<()>> {
        Poll::Ready(Ok(close(&self.output, |pipe| pipe.reader.take())))
    }
}

fn close(pipe: &Mutex<Pipe>, other_end: impl FnOnce(&mut Pipe) -> Option<Waker>) {
    let mut pipe = pipe.lock_anyway();
    pipe.closed = true;
    let waker = other_end(&mut pipe);
    wake(pipe, waker);
}

impl Drop for DuplexStream {
    fn drop(&mut self) {
        close(&self.output, |pipe| pipe.reader.take());
        close(&self.input, |pipe| pipe.writer.take());
    }
}

impl Debug for DuplexStream {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.debug_struct("DuplexStream").finish_non_exhaustive() }
}
