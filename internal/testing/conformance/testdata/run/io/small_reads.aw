// A small read takes only what it asks for: the rest can be peeked at, and resets the connection if it is never read.
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};

#[tokio::main(flavor = "current_thread")]
async fn main() -> std::io::Result<()> {
    let listener = TcpListener::bind("127.0.0.1:0").await?;
    let mut client = TcpStream::connect(listener.local_addr()?).await?;
    let (mut server, _) = listener.accept().await?;
    client.set_nodelay(true)?;

    for length in [0u32, 1, 1019, 1020, 1021, 5000] {
        let mut message = length.to_be_bytes().to_vec();
        message.extend((0..length).map(|i| i as u8));
        client.write_all(&message).await?;
        let mut total = 0;
        for _ in 0..server.read_u32().await? { total += server.read_u8().await? as u32; }
        println!("{length}: {total}");
    }

    client.write_all(b"abc").await?;
    println!("{}", server.read_u8().await? as char);
    server.readable().await?;
    client.write_all(b"de").await?;
    let mut seen = [0; 4];
    while server.peek(&mut seen).await? < 4 { tokio::task::yield_now().await; }
    println!("{}", String::from_utf8_lossy(&seen));
    server.read_exact(&mut seen).await?;

    client.write_all(b"fg").await?;
    println!("{}", server.read_u8().await? as char);
    drop(server);
    println!("{:?}", client.read_u8().await.map_err(|error| error.kind()));
    Ok(())
}
