// Like echo.aw, but it reads whole lines through a BufReader.
use std::io;
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
use tokio::net::{TcpListener, TcpStream};

async fn echo(socket: TcpStream) -> io::Result<()> {
    let (mut socket, mut line) = (BufReader::new(socket), String::new());
    while socket.read_line(&mut line).await? > 0 {
        socket.write_all(line.as_bytes()).await?;
        line.clear();
    }
    Ok(())
}

#[tokio::main]
async fn main() -> io::Result<()> {
    let listener = TcpListener::bind(std::env::args().nth(1).unwrap()).await?;
    println!("listening on {}", listener.local_addr()?);
    loop {
        tokio::spawn(echo(listener.accept().await?.0));
    }
}
