// With many connections busy at once, the order of the writes on each, and its end, do not change.
use std::io::ErrorKind;
use std::time::Duration;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::runtime::Builder;

async fn crowd<F: Future<Output = String> + Send + 'static>(name: &str, exchange: fn(TcpStream, TcpStream) -> F) {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let mut pairs = Vec::new();
    for _ in 0..20 {
        let client = TcpStream::connect(listener.local_addr().unwrap()).await.unwrap();
        let (server, _) = listener.accept().await.unwrap();
        client.set_nodelay(true).unwrap();
        pairs.push((client, server));
    }
    let tasks: Vec<_> = pairs.into_iter().map(|(client, server)| tokio::spawn(exchange(client, server))).collect();
    let mut outcomes = Vec::new();
    for task in tasks { outcomes.push(task.await.unwrap()); }
    outcomes.dedup();
    println!("{name}: {outcomes:?}");
}

async fn request(client: &mut TcpStream, server: &mut TcpStream) {
    client.write_u8(1).await.unwrap();
    server.read_u8().await.unwrap();
}

async fn rest(client: &mut TcpStream) -> String {
    let mut text = String::new();
    client.read_to_string(&mut text).await.unwrap();
    text.replace(&"-".repeat(3000), "(long)")
}

async fn pieces_then_drop(mut client: TcpStream, mut server: TcpStream) -> String {
    request(&mut client, &mut server).await;
    for piece in ["a", "b", &"-".repeat(3000), "c"] { server.write_all(piece.as_bytes()).await.unwrap(); }
    request(&mut client, &mut server).await;
    server.write_all(b"d").await.unwrap();
    drop(server);
    rest(&mut client).await
}

async fn shutdown_then_write(mut client: TcpStream, mut server: TcpStream) -> String {
    request(&mut client, &mut server).await;
    server.write_all(b"last").await.unwrap();
    server.shutdown().await.unwrap();
    request(&mut client, &mut server).await;
    let refused = server.write_all(b"late").await.is_err_and(|error| error.kind() == ErrorKind::BrokenPipe);
    format!("{} {refused}", rest(&mut client).await)
}

async fn write_after_reset(mut client: TcpStream, mut server: TcpStream) -> String {
    request(&mut client, &mut server).await;
    client.set_linger(Some(Duration::ZERO)).unwrap();
    drop(client);
    let read = server.read_u8().await.map_err(|error| error.kind());
    format!("{read:?} {}", server.write_u8(1).await.is_err())
}

fn main() {
    for mut builder in [Builder::new_current_thread(), Builder::new_multi_thread()] {
        builder.worker_threads(2).enable_all().build().unwrap().block_on(async {
            crowd("pieces", pieces_then_drop).await;
            crowd("shutdown", shutdown_then_write).await;
            crowd("reset", write_after_reset).await;
        });
    }
}
