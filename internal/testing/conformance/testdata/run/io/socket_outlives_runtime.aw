// A socket is served by the runtime that made it, and fails once that has shut down.
use std::io;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::runtime::{Builder, Runtime};

fn main() -> io::Result<()> {
    let (first, second) = (Runtime::new()?, Builder::new_current_thread().enable_all().build()?);
    let (mut client, mut server) = first.block_on(async {
        let listener = TcpListener::bind("127.0.0.1:0").await?;
        let client = TcpStream::connect(listener.local_addr()?).await?;
        io::Result::Ok((client, listener.accept().await?.0))
    })?;
    let (byte, _) = second.block_on(async { tokio::try_join!(server.read_u8(), client.write_u8(5)) })?;
    println!("{byte}");
    drop(first);
    println!("{:?}", second.block_on(server.read_u8()).map_err(|error| error.kind()));
    Ok(())
}
