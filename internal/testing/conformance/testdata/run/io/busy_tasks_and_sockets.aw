// Tasks that are always ready hold up no socket, and a socket that is always ready holds up no timer.
use std::io;
use std::time::Duration;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::mpsc;

#[tokio::main(flavor = "current_thread")]
async fn main() -> io::Result<()> {
    tokio::spawn(async {
        let (sender, mut receiver) = mpsc::channel(1);
        loop {
            sender.send(()).await.unwrap();
            receiver.recv().await;
        }
    });
    let listener = TcpListener::bind("127.0.0.1:0").await?;
    let mut client = TcpStream::connect(listener.local_addr()?).await?;
    let (mut server, _) = listener.accept().await?;
    client.write_u32(41).await?;
    println!("{}", server.read_u32().await? + 1);

    tokio::spawn(async move { tokio::io::copy(&mut tokio::io::repeat(0), &mut client).await });
    tokio::spawn(async move { while server.read_u8().await.is_ok() {} });
    tokio::time::sleep(Duration::from_millis(10)).await;
    println!("the timer fired");
    Ok(())
}
