// The fix for lost_bytes.aw: `read` is cancel safe, and the count of bytes so far lives outside the `select!`.
//
// Try: asyncc test examples/bugs/lost_bytes_fixed.aw --explore 10000

use std::time::Duration;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::time::interval;

async fn receive(mut stream: TcpStream) -> Vec<u64> {
    let mut heartbeat = interval(Duration::from_millis(100));
    let mut numbers = Vec::new();
    let mut frame = [0u8; 8];
    let mut filled = 0;
    loop {
        tokio::select! {
            read = stream.read(&mut frame[filled..]) => match read {
                Ok(0) | Err(_) => return numbers,
                Ok(count) if filled + count < frame.len() => filled += count,
                Ok(_) => {
                    numbers.push(u64::from_be_bytes(frame));
                    filled = 0;
                }
            },
            _ = heartbeat.tick() => println!("{} frames so far", numbers.len()),
        }
    }
}

async fn scenario() {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let mut client = TcpStream::connect(listener.local_addr().unwrap()).await.unwrap();
    let (server, _) = listener.accept().await.unwrap();
    let receiver = tokio::spawn(receive(server));
    for number in [1u64, 2, 3] {
        client.write_all(&number.to_be_bytes()).await.unwrap();
    }
    drop(client);
    assert_eq!(receiver.await.unwrap(), [1, 2, 3]);
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    scenario().await;
}

#[tokio::test]
async fn every_frame_arrives() {
    scenario().await;
}
