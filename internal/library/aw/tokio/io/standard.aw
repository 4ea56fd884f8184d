//! The standard streams.

use std::io::{self, Error, Read, Result, Write};
use std::task::ready;
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf, charge, pinned};

/// The most that one read of standard input takes.
const READ_LIMIT: usize = 64 * 1024;

/// Standard input, read on a blocking thread. A read that has begun cannot be stopped, and the runtime's shutdown waits for it.
#[derive(Debug)]
pub struct Stdin {
    reading: Option<JoinHandle<Result<Vec<u8>>>>,
    /// What a cancelled read left for a later one with less room.
    unread: Vec<u8>,
}

/// Standard input.
pub fn stdin() -> Stdin { Stdin { reading: None, unread: Vec::new() } }

fn read_blocking(limit: usize) -> Result<Vec<u8>> {
    let mut bytes = vec![0; limit];
    let count = io::stdin().read(&mut bytes)?;
    bytes.truncate(count);
    Ok(bytes)
}

impl AsyncRead for Stdin {
    fn poll_read(self: Pin<&mut Self>, cx: &mut Context, buffer: &mut ReadBuf) -> Poll<Result<()>> {
        let (this, limit) = (self.pointer, buffer.remaining().min(READ_LIMIT));
        if this.unread.is_empty() && limit > 0 {
            let reading = this.reading.get_or_insert_with(|| spawn_blocking(move || read_blocking(limit)));
            let outcome = ready!(Future::poll(pinned(reading), cx));
            this.reading = None;
            this.unread = outcome.map_err(|_| Error::other("background task failed"))??;
        }
        let count = buffer.put_some(&this.unread);
        Poll::Ready(Ok(this.unread.close_gap(0, count)))
    }
}

/// Standard output. It writes as `print!` does, so the two keep their order. It never returns `Pending`, but may block.
#[derive(Debug)]
pub struct Stdout(());

/// Standard error, which never waits but may block.
#[derive(Debug)]
pub struct Stderr(());

/// Standard output.
pub fn stdout() -> Stdout { Stdout(()) }

/// Standard error.
pub fn stderr() -> Stderr { Stderr(()) }

impl Stdout {
    fn blocking() -> io::Stdout { io::stdout() }
}

impl Stderr {
    fn blocking() -> io::Stderr { io::stderr() }
}

#[each(S: Stdout, Stderr)]
impl AsyncWrite for S {
    fn poll_write(self: Pin<&mut Self>, cx: &mut Context, bytes: &[u8]) -> Poll<Result<usize>> {
        charge(cx).map(|_| Self::blocking().write(bytes))
    }
    fn poll_flush(self: Pin<&mut Self>, _cx: &mut Context) -> Poll<Result<()>> { Poll::Ready(Self::blocking().flush()) }
    fn poll_shutdown(self: Pin<&mut Self>, cx: &mut Context) -> Poll<Result<()>> { self.poll_flush(cx) }
}
