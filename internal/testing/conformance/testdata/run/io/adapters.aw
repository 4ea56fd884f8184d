// Readers and writers in memory, their adapters, and ones written by hand.
use std::io::{self, Cursor};
use std::pin::Pin;
use std::task::{Context, Poll, ready};
use tokio::io::{AsyncBufReadExt, AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt, BufReader, BufStream, ReadBuf, duplex};

struct Upper<R>(R);

impl<R: AsyncRead + Unpin> AsyncRead for Upper<R> {
    fn poll_read(mut self: Pin<&mut Self>, cx: &mut Context<'_>, buffer: &mut ReadBuf<'_>) -> Poll<io::Result<()>> {
        let before = buffer.filled().len();
        ready!(Pin::new(&mut self.0).poll_read(cx, buffer))?;
        buffer.filled_mut()[before..].make_ascii_uppercase();
        Poll::Ready(Ok(()))
    }
}

/// Takes two bytes at a time, and none once it has `room`.
struct Narrow {
    taken: Vec<u8>,
    room: usize,
}

impl AsyncWrite for Narrow {
    fn poll_write(mut self: Pin<&mut Self>, _: &mut Context<'_>, bytes: &[u8]) -> Poll<io::Result<usize>> {
        let count = bytes.len().min(2).min(self.room - self.taken.len());
        self.taken.extend_from_slice(&bytes[..count]);
        Poll::Ready(Ok(count))
    }
    fn poll_flush(self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }
    fn poll_shutdown(self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> io::Result<()> {
    let mut wire = Vec::new();
    wire.write_u16(0x0102).await?;
    wire.write_i32_le(-2).await?;
    wire.write_f64(1.5).await?;
    wire.write_i8(-1).await?;
    println!("{wire:?}");
    let mut cursor = Cursor::new(wire);
    println!("{} {} {}", cursor.read_u16().await?, cursor.read_i32_le().await?, cursor.read_f64().await?);
    println!("{:?} at {}", cursor.read_u32().await, cursor.position());
    println!("{:?}", (&b"a"[..]).read_exact(&mut [0; 2]).await);

    let mut text = String::from(">");
    let mut reader: Box<dyn AsyncRead + Unpin + Send> = Box::new(Upper(b"one ".chain(tokio::io::repeat(b'z').take(3))));
    println!("{} {text}", reader.read_to_string(&mut text).await?);
    println!("{:?} {text}", (&b"\xff\n"[..]).read_line(&mut text).await.map_err(|error| error.to_string()));

    let mut pieces = BufReader::with_capacity(2, &b"ab,,cdefg"[..]).split(b',');
    while let Some(piece) = pieces.next_segment().await? {
        print!("{:?} ", String::from_utf8_lossy(&piece));
    }
    let mut lines = (&b"a\r\n\xff\nb\r"[..]).lines();
    for _ in 0..4 {
        print!("{:?} ", lines.next_line().await.map_err(|error| error.kind()));
    }
    let mut buffered = BufReader::new(&b"peek"[..]);
    println!("{:?}", buffered.fill_buf().await?);
    buffered.consume(3);
    println!("{:?}", buffered.buffer());

    let mut narrow = Narrow { taken: Vec::new(), room: 7 };
    println!("{:?}", tokio::io::copy(&mut &b"12345"[..], &mut narrow).await);
    let mut rest = &b"6789"[..];
    println!("{:?} {rest:?} {:?}", narrow.write_all_buf(&mut rest).await, narrow.taken);
    println!("{:?}", tokio::io::copy(&mut tokio::io::empty(), &mut tokio::io::sink()).await);

    // A proxy between two pipes passes each end of output on.
    let ((client, mut front), (mut back, server)) = (duplex(3), duplex(5));
    let proxy = tokio::spawn(async move { tokio::io::copy_bidirectional(&mut front, &mut back).await });
    tokio::spawn(async move {
        let (input, mut output) = tokio::io::split(server);
        tokio::io::copy(&mut Upper(input), &mut output).await?;
        output.write_all(b"!").await
    });
    let mut client = BufStream::new(client);
    client.write_all(b"hello\n").await?;
    client.flush().await?;
    text.clear();
    client.read_line(&mut text).await?;
    client.shutdown().await?;
    client.read_to_string(&mut text).await?;
    println!("{text:?} {:?}", proxy.await?);
    Ok(())
}
