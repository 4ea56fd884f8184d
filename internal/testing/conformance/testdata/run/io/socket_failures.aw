// An address in use, bad addresses, a reset and writing after the end each give their io::Error.
use std::io::{self, ErrorKind};
use std::net::SocketAddr;
use std::time::Duration;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};

async fn pair(listener: &TcpListener) -> io::Result<(TcpStream, TcpStream)> {
    let client = TcpStream::connect(listener.local_addr()?).await?;
    Ok((client, listener.accept().await?.0))
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> io::Result<()> {
    let listener = TcpListener::bind("127.0.0.1:0").await?;
    let error = TcpListener::bind(listener.local_addr()?).await.unwrap_err();
    println!("{:?}: {error}", error.kind());
    for address in ["127.0.0.1", "127.0.0.1:70000", ":0"] {
        let error = TcpListener::bind(address).await.unwrap_err();
        println!("{address:?}: {:?}: {error}", error.kind());
    }
    let none: &[SocketAddr] = &[];
    println!("{}", TcpStream::connect(none).await.unwrap_err());

    let (mut client, server) = pair(&listener).await?;
    server.set_linger(Some(Duration::ZERO))?;
    drop(server);
    println!("reset: {:?}", client.read(&mut [0; 8]).await.map_err(|error| error.kind()));
    println!("then: {:?}", client.read(&mut [0; 8]).await.map_err(|error| error.kind()));

    let (mut client, server) = pair(&listener).await?;
    client.write_all(b"never read").await?;
    server.readable().await?;
    drop(server);
    println!("closed with bytes unread: {:?}", client.read(&mut [0; 8]).await.map_err(|error| error.kind()));

    let (mut client, server) = pair(&listener).await?;
    drop(server);
    let error = loop {
        if let Err(error) = client.write_all(&[0; 4096]).await {
            break error;
        }
    };
    println!("writing to nobody fails: {}", matches!(error.kind(), ErrorKind::BrokenPipe | ErrorKind::ConnectionReset));

    let (mut client, mut server) = pair(&listener).await?;
    client.write_all(b"question").await?;
    client.shutdown().await?;
    println!("after shutdown: {:?}", client.write(b"more").await.map_err(|error| error.kind()));
    let mut text = String::new();
    server.read_to_string(&mut text).await?;
    server.write_all(b", answer").await?;
    drop(server);
    client.read_to_string(&mut text).await?;
    println!("{text}");
    Ok(())
}
