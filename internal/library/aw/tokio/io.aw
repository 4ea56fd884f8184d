//! Reading and writing bytes without blocking.

mod buf_read;
mod buf_reader;
mod buf_writer;
mod buffer;
mod copy;
mod duplex;
mod join;
mod read;
mod read_buf;
mod read_ext;
mod sources;
mod split;
mod standard;
mod write;
mod write_ext;

pub use std::io::{Error, ErrorKind, Result};
pub use tokio::io::buf_read::{AsyncBufRead, AsyncBufReadExt, Lines, Split};
pub use tokio::io::buf_reader::BufReader;
pub use tokio::io::buf_writer::{BufStream, BufWriter};
pub use tokio::io::copy::{copy, copy_bidirectional, copy_bidirectional_with_sizes, copy_buf};
pub use tokio::io::duplex::{DuplexStream, duplex};
pub use tokio::io::join::{Join, join};
pub use tokio::io::read::AsyncRead;
pub use tokio::io::read_buf::ReadBuf;
pub use tokio::io::read_ext::AsyncReadExt;
pub use tokio::io::sources::{Chain, Empty, Repeat, Sink, Take, empty, repeat, sink};
pub use tokio::io::split::{ReadHalf, WriteHalf, split};
pub use tokio::io::standard::{Stderr, Stdin, Stdout, stderr, stdin, stdout};
pub use tokio::io::write::AsyncWrite;
pub use tokio::io::write_ext::AsyncWriteExt;

/// The default size of a buffer.
pub(crate) const BUFFER_SIZE: usize = 8192;

/// Pins a field of a value that is pinned, or a value that is `Unpin`.
pub(crate) fn pinned<T: ?Sized>(place: &mut T) -> Pin<&mut T> { Pin::new_unchecked(place) }

/// Charges the task's budget, so that a loop over something that is always ready lets other tasks run.
pub(crate) fn charge(cx: &mut Context) -> Poll<()> { if cx.proceed() { Poll::Ready(cx.spend()) } else { Poll::Pending } }
