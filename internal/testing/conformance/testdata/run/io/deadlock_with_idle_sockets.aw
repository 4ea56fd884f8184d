// Sockets that no task waits for can wake nothing, so they do not hide a deadlock.
//@ reference: no
//@ exit: 102
//@ stderr: waits for bytes to read
use std::io;
use tokio::io::{AsyncReadExt, AsyncWriteExt, duplex};

#[tokio::main(flavor = "multi_thread", worker_threads = 2)]
async fn main() -> io::Result<()> {
    let listener = TcpListener::bind("127.0.0.1:0").await?;
    let mut client = TcpStream::connect(listener.local_addr()?).await?;
    let (mut server, _) = listener.accept().await?;
    println!("{:?}", try_join!(server.read_u8(), client.write_u8(1))?);
    let (mut near, _far) = duplex(1);
    near.read_u8().await?;
    Ok(())
}
