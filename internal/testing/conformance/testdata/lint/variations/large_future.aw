// Only the machine that has the bytes is blamed.
use std::time::Duration;
use tokio::task::yield_now;
use tokio::time::timeout;

const TICK: Duration = Duration::from_millis(10);

async fn keep<T>(value: T) -> T { yield_now().await; value } //~ WARN large-future
async fn halves() -> u8 {
    let front = [1u8; 12000]; //~ WARN large-future
    let back = [2u8; 8000];
    yield_now().await;
    front[1] + back[1]
}
async fn caller() { let _ = timeout(TICK, halves()).await; keep(1).await; keep([0u64; 4000]).await; }
async fn in_turn(slot: usize) {
    { let first = [1u8; 12000]; yield_now().await; println!("{}", first[slot]); }
    { let second = [1u8; 12000]; yield_now().await; println!("{}", second[slot]); }
}

// A buffer that is only written out or copied stays in the frame.
async fn sends(socket: &mut TcpStream) {
    let buffer = [0u8; 32768]; //~ WARN large-future
    tokio::io::AsyncWriteExt::write_all(socket, &buffer).await.unwrap();
}
async fn collects(socket: &mut TcpStream, all: &mut Vec<u8>) {
    let mut buffer = [0u8; 32768]; //~ WARN large-future
    let count = tokio::io::AsyncReadExt::read(socket, &mut buffer).await.unwrap();
    all.extend_from_slice(&buffer[..count]);
}

fn main() {}
