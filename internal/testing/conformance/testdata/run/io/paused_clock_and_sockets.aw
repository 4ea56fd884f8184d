// A paused clock jumps while a socket is silent.
use std::io;
use std::time::Duration;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::time::{Instant, timeout};

#[tokio::main(flavor = "current_thread", start_paused = true)]
async fn main() -> io::Result<()> {
    let listener = TcpListener::bind("127.0.0.1:0").await?;
    let mut client = TcpStream::connect(listener.local_addr()?).await?;
    let (mut server, _) = listener.accept().await?;
    let start = Instant::now();
    println!("{:?}", timeout(Duration::from_secs(3600), server.read_u8()).await.is_err());
    client.write_u8(1).await?;
    println!("{} after {} s", server.read_u8().await?, start.elapsed().as_secs());
    Ok(())
}
