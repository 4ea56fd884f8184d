// The calls that the adapters make, what they leave in buffers after an error or a cancellation, and how they print.
use std::collections::VecDeque;
use std::future::{Future, poll_fn};
use std::io::{self, ErrorKind};
use std::pin::{Pin, pin};
use std::task::{Context, Poll, Waker};
use tokio::io::{AsyncBufReadExt, AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt, BufReader, BufWriter, ReadBuf};

#[derive(Clone, Copy, Debug)]
enum Step {
    Give(&'static [u8]),
    Take(usize),
    Wait,
    Fail,
}
use Step::*;

/// Answers each read or write with the next step, and prints the calls.
#[derive(Debug)]
struct Script(VecDeque<Step>);

fn script(steps: &[Step]) -> Script {
    Script(steps.iter().copied().collect())
}

impl AsyncRead for Script {
    fn poll_read(mut self: Pin<&mut Self>, _: &mut Context<'_>, buffer: &mut ReadBuf<'_>) -> Poll<io::Result<()>> {
        print!("read ");
        match self.0.pop_front() {
            Some(Give(bytes)) => Poll::Ready(Ok(buffer.put_slice(bytes))),
            Some(Wait) => Poll::Pending,
            Some(_) => Poll::Ready(Err(ErrorKind::TimedOut.into())),
            None => Poll::Ready(Ok(())),
        }
    }
}

impl AsyncWrite for Script {
    fn poll_write(mut self: Pin<&mut Self>, _: &mut Context<'_>, bytes: &[u8]) -> Poll<io::Result<usize>> {
        print!("write({}) ", String::from_utf8_lossy(bytes));
        match self.0.pop_front() {
            Some(Take(count)) => Poll::Ready(Ok(count)),
            Some(Wait) => Poll::Pending,
            Some(_) => Poll::Ready(Err(ErrorKind::TimedOut.into())),
            None => Poll::Ready(Ok(bytes.len())),
        }
    }
    fn poll_flush(self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(print!("flush ")))
    }
    fn poll_shutdown(self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(print!("shutdown ")))
    }
}

/// Polls at most `limit` times.
fn poll<F: Future>(limit: usize, future: F) -> Option<F::Output> {
    let mut future = pin!(future);
    for _ in 0..limit {
        match future.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(output) => return Some(output),
            Poll::Pending => print!("| "),
        }
    }
    None
}

fn copies() {
    println!("{:?}", poll(9, tokio::io::copy(&mut script(&[Give(b"ab"), Wait, Wait, Give(b"c")]), &mut script(&[Take(1)]))));
    println!("{:?}", poll(9, tokio::io::copy(&mut script(&[Give(b"ab"), Fail]), &mut script(&[Wait]))));
    println!("{:?}", poll(9, tokio::io::copy(&mut script(&[Give(b"ab")]), &mut script(&[Take(0)]))));
    let mut reader = BufReader::new(script(&[Give(b"ab"), Wait, Give(b"c")]));
    println!("{:?}", poll(9, tokio::io::copy_buf(&mut reader, &mut script(&[Wait, Take(1)]))));
    println!("{:?}", poll(9, tokio::io::copy_buf(&mut &b"ab"[..], &mut script(&[Take(0)]))));
    let (mut a, mut b) = (script(&[Give(b"ab"), Wait, Take(1), Wait]), script(&[Take(2), Give(b"c")]));
    println!("{:?}", poll(9, tokio::io::copy_bidirectional(&mut a, &mut b)));
}

fn texts() {
    let endings: [&[Step]; 4] = [&[Give(b"new"), Fail], &[Give(b"\xff"), Fail], &[Give(b"\xff")], &[Give(b"new"), Wait]];
    for (polls, steps) in endings.into_iter().map(|steps| (1, steps)).chain([(0, endings[0])]) {
        let (mut line, mut all, mut bytes) = ("old".to_string(), "old".to_string(), b"old".to_vec());
        print!("{:?} ", poll(polls, BufReader::new(script(steps)).read_line(&mut line)));
        print!("{:?} ", poll(polls, script(steps).read_to_string(&mut all)));
        print!("{:?} ", poll(polls, script(steps).read_to_end(&mut bytes)));
        println!("{line:?} {all:?} {bytes:?}");
    }
    let mut lines = BufReader::new(script(&[Give(b"a"), Wait, Give(b"b\r\nc")])).lines();
    println!("{:?} {lines:?}", poll(1, lines.next_line()));
    println!("{:?}", poll(1, poll_fn(|cx| Pin::new(&mut lines).poll_next_line(cx))));
    let mut pieces = AsyncBufReadExt::split(&b"a,b"[..], b',');
    println!("{:?} {pieces:?}", poll(1, poll_fn(|cx| Pin::new(&mut pieces).poll_next_segment(cx))));
}

fn buffered_writes() {
    let mut writer = BufWriter::with_capacity(6, script(&[Take(1), Wait, Take(2), Fail]));
    poll(1, writer.write_all(b"abcde"));
    println!("{:?} {:?} {writer:?}", poll(1, writer.flush()), writer.buffer());
    println!("{:?} {:?} {writer:?}", poll(1, writer.flush()), writer.buffer());
    println!("{:?} {:?}", poll(1, writer.write(b"fgh")), writer.buffer());
    println!("{:?}", poll(1, writer.shutdown()));
}

/// Gives the bytes that it finds in the buffer, without writing any.
struct Unwritten(usize);

impl AsyncRead for Unwritten {
    fn poll_read(mut self: Pin<&mut Self>, _: &mut Context<'_>, buffer: &mut ReadBuf<'_>) -> Poll<io::Result<()>> {
        print!("initialized {} ", buffer.initialized().len() - buffer.filled().len());
        buffer.initialize_unfilled_to(3);
        buffer.advance(self.0.min(2));
        self.0 = self.0.saturating_sub(2);
        Poll::Ready(Ok(()))
    }
}

// A reader finds zeros, and never the bytes of an earlier use of the buffer.
fn fresh_buffers() {
    let mut bytes = vec![9; 100];
    bytes.clear();
    println!("{:?} {bytes:?}", poll(1, Unwritten(2).read_buf(&mut bytes)));
    println!("{:?} {bytes:?}", poll(1, Unwritten(3).read_to_end(&mut bytes)));
    poll(1, tokio::io::copy(&mut &b"secret"[..], &mut Vec::new()));
    println!("{:?}", poll(1, BufReader::new(Unwritten(2)).fill_buf()));
    let mut numbers = Vec::new();
    poll(1, numbers.write_i128_le(-2));
    println!("{:x?}", poll(1, numbers.as_slice().read_u128()));
}

fn main() {
    copies();
    texts();
    buffered_writes();
    fresh_buffers();
    println!("{:?}", tokio::io::empty().chain(tokio::io::repeat(1).take(2)));
    println!("{:?} {:?}", tokio::io::sink(), tokio::io::BufStream::with_capacity(1, 2, script(&[])));
}
