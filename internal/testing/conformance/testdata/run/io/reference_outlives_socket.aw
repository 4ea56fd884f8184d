// Without a borrow checker a half can outlive its stream. It then fails, and never reaches the descriptor's next owner.
//@ reference: no
use std::io;
use tokio::io::{AsyncReadExt, AsyncWriteExt};

async fn main() -> io::Result<()> {
    let listener = TcpListener::bind("127.0.0.1:0").await?;
    let mut first = TcpStream::connect(listener.local_addr()?).await?;
    let _first_peer = listener.accept().await?;
    let (mut input, mut output) = first.split();
    drop(first);

    let mut second = TcpStream::connect(listener.local_addr()?).await?;
    let (mut peer, _) = listener.accept().await?;
    peer.write_u8(1).await?;
    println!("{} {} {}", input.read_u8().await.is_err(), output.write_u8(2).await.is_err(), output.shutdown().await.is_err());
    second.write_u8(3).await?;
    println!("{} {}", second.read_u8().await?, peer.read_u8().await?);
    Ok(())
}
