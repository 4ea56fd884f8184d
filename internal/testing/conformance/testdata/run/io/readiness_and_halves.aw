// Operations on a shared reference: readiness, peeking, several tasks in accept, and halves that are joined again.
use std::io::{self, ErrorKind};
use std::sync::Arc;
use std::time::Duration;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::time::timeout;

#[tokio::main(flavor = "current_thread")]
async fn main() -> io::Result<()> {
    let listener = Arc::new(TcpListener::bind("127.0.0.1:0").await?);
    let address = listener.local_addr()?;
    let mut acceptors = Vec::new();
    for _ in 0..3 {
        let listener = listener.clone();
        acceptors.push(tokio::spawn(async move { listener.accept().await?.0.write_u8(7).await }));
    }
    for _ in 0..3 {
        println!("greeted with {}", TcpStream::connect(address).await?.read_u8().await?);
    }
    for acceptor in acceptors {
        acceptor.await??;
    }

    println!("a cancelled accept: {}", timeout(Duration::from_millis(5), listener.accept()).await.is_err());
    let client = TcpStream::connect(address).await?;
    let (mut server, _) = listener.accept().await?;
    print!("nodelay {}", server.nodelay()?);
    server.set_nodelay(true)?;
    println!(", then {}", server.nodelay()?);

    let mut bytes = [0u8; 16];
    println!("{:?}", server.try_read(&mut bytes).map_err(|error| error.kind()));
    println!("silent: {}", timeout(Duration::from_millis(5), server.readable()).await.is_err());
    client.writable().await?;
    client.try_write(b"abc")?;
    println!("peeked {} and {}", server.peek(&mut bytes).await?, server.peek(&mut bytes[..2]).await?);
    println!("read {}", server.read(&mut bytes).await?);

    let mut sent = 0;
    loop {
        match client.try_write(&[1; 50_000]) {
            Ok(count) => sent += count,
            Err(error) if error.kind() == ErrorKind::WouldBlock => break,
            Err(error) => return Err(error),
        }
    }
    let (input, output) = client.into_split();
    let mut client = input.reunite(output).unwrap();
    let mut received = Vec::new();
    let (mut input, mut output) = server.split();
    tokio::try_join!(input.read_to_end(&mut received), output.write_all(b"ok"), async {
        client.write_all(&[2; 10]).await?;
        client.shutdown().await
    })?;
    println!("all arrived: {}, answer {:#x}", received.len() == sent + 10, client.read_u16().await?);
    Ok(())
}
