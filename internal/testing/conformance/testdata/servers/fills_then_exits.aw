// Writes until the socket is full, cancels that write, flushes, shuts down and exits. The client has read nothing by then.
use std::io;
use std::time::Duration;
use tokio::io::AsyncWriteExt;
use tokio::net::TcpListener;
use tokio::time::timeout;

#[tokio::main(flavor = "current_thread")]
async fn main() -> io::Result<()> {
    let listener = TcpListener::bind(std::env::args().nth(1).unwrap()).await?;
    println!("listening on {}", listener.local_addr()?);
    let (mut stream, _) = listener.accept().await?;
    stream.writable().await?;
    let mut total = 0;
    while let Ok(count) = timeout(Duration::from_millis(100), stream.write(&[7; 8192])).await {
        total += count?;
    }
    stream.flush().await?;
    stream.shutdown().await?;
    println!("{total}");
    Ok(())
}
