// An error in the middle of a line discards the start of it for `Lines`, but not for `Split`.
use std::io;
use std::pin::Pin;
use std::task::{Context, Poll};
use tokio::io::{AsyncBufReadExt, AsyncRead, BufReader, ReadBuf};

/// Gives a piece at each read, and an error for each `!`.
struct Script(std::str::Split<'static, char>);

impl AsyncRead for Script {
    fn poll_read(mut self: Pin<&mut Self>, _: &mut Context<'_>, buffer: &mut ReadBuf<'_>) -> Poll<io::Result<()>> {
        Poll::Ready(match self.0.next() {
            Some("!") => Err(io::Error::other("broken")),
            piece => Ok(buffer.put_slice(piece.unwrap_or("").as_bytes())),
        })
    }
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    for script in ["one\ntw|!|o\nthree", "last|!", "!|!|whole\n", "a|!|b|!|c\r\n"] {
        let mut lines = BufReader::new(Script(script.split('|'))).lines();
        let mut pieces = BufReader::new(Script(script.split('|'))).split(b'\n');
        for _ in 0..5 {
            let line = lines.next_line().await.map_err(|error| error.to_string());
            let piece = pieces.next_segment().await.map(|piece| piece.map(String::from_utf8)).map_err(|error| error.to_string());
            println!("{line:?} {piece:?}");
        }
    }
}
