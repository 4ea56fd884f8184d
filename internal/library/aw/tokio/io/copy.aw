//! Passing bytes from a reader to a writer.

use std::future::poll_fn;
use std::io::{Error, ErrorKind, Result};
use tokio::io::{AsyncBufRead, AsyncBufReadExt, AsyncRead, AsyncWrite, AsyncWriteExt, BufReader, pinned};

/// Writes all that is left to read, and gives how many bytes that was. Cancelling it loses those read and not yet written.
pub async fn copy<R: AsyncRead + Unpin + ?Sized, W: AsyncWrite + Unpin + ?Sized>(reader: &mut R, writer: &mut W) -> Result<u64> {
    copy_buf(&mut BufReader::new(reader), writer).await
}

/// Like `copy`, through the reader's own buffer. It flushes at the end, and whenever the reader has nothing ready.
pub async fn copy_buf<R: AsyncBufRead + Unpin + ?Sized, W: AsyncWrite + Unpin + ?Sized>(reader: &mut R, writer: &mut W) -> Result<u64> {
    let (mut total, mut flushed) = (0, 0);
    loop {
        let buffered = match poll_fn(|cx| Poll::Ready(R::poll_fill_buf(pinned(reader), cx))).await {
            Poll::Ready(buffered) => buffered?,
            Poll::Pending => {
                // The other side may be waiting for these bytes before it sends more.
                if flushed < total { writer.flush().await?; }
                flushed = total;
                reader.fill_buf().await?
            }
        };
        if buffered.is_empty() { break; }
        let count = writer.write(buffered).await?;
        if count == 0 { return Err(Error::new(ErrorKind::WriteZero, "write zero byte into writer")); }
        AsyncBufRead::consume(pinned(reader), count);
        total += count as u64;
    }
    writer.flush().await?;
    Ok(total)
}

/// Copies both ways at once, and shuts each output down when its input ends. It gives the counts from `a` and from `b`.
pub async fn copy_bidirectional<A, B>(a: &mut A, b: &mut B) -> Result<(u64, u64)>
where A: AsyncRead + AsyncWrite + Unpin + ?Sized, B: AsyncRead + AsyncWrite + Unpin + ?Sized {
    try_join!(copy_and_shut_down(&mut *a, &mut *b), copy_and_shut_down(&mut *b, &mut *a))
}

async fn copy_and_shut_down<R: AsyncRead + Unpin + ?Sized, W: AsyncWrite + Unpin + ?Sized>(reader: &mut R, writer: &mut W) -> Result<u64> {
    let total = copy(reader, writer).await?;
    writer.shutdown().await?;
    Ok(total)
}
