// Serving in place through wrappers and `select!`, and handing connections on.
use std::time::Duration;
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::mpsc;
use tokio::time::sleep;
use tokio::time::timeout;

const TICK: Duration = Duration::from_millis(10);

async fn lines(socket: TcpStream) {
    let (reader, _writer) = socket.into_split();
    let mut lines = BufReader::new(reader).lines();
    while let Ok(Some(_)) = lines.next_line().await {}
}
async fn selecting(listener: TcpListener) {
    loop {
        tokio::select! {
            Ok((socket, _)) = listener.accept() => { let _ = timeout(TICK, lines(socket)).await; } //~ WARN serial-accept-loop
            _ = sleep(TICK) => break,
        }
    }
}
async fn handing_on(listener: TcpListener, workers: mpsc::Sender<TcpStream>) {
    while let Ok((mut socket, _)) = listener.accept().await {
        if workers.capacity() == 0 { let _ = socket.write_all(b"busy").await; continue; }
        let _ = workers.send(socket).await;
    }
}
async fn first_only(listener: TcpListener) {
    loop { if let Ok((socket, _)) = listener.accept().await { lines(socket).await; break; } }
}

fn main() {}
