// Workers open, use, cancel and close sockets all at once, so descriptors and slots are reused while events are on their way.
use std::io;
use std::net::SocketAddr;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::task::{JoinSet, yield_now};

async fn visit(address: SocketAddr, id: u64) -> io::Result<u64> {
    let mut answered = 0;
    for round in 0..40 {
        let (mut socket, token) = (TcpStream::connect(address).await?, id << 32 | round);
        socket.write_u64(token).await?;
        if round % 2 == 0 {
            assert_eq!(socket.read_u64().await?, token);
            answered += 1;
        } else {
            tokio::select! {
                reply = socket.read_u64() => assert_eq!(reply?, token),
                _ = yield_now() => {}
            }
        }
    }
    Ok(answered)
}

#[tokio::main(flavor = "multi_thread", worker_threads = 4)]
async fn main() -> io::Result<()> {
    let listener = TcpListener::bind("127.0.0.1:0").await?;
    let address = listener.local_addr()?;
    tokio::spawn(async move {
        while let Ok((mut socket, _)) = listener.accept().await {
            tokio::spawn(async move {
                let (mut input, mut output) = socket.split();
                tokio::io::copy(&mut input, &mut output).await
            });
        }
    });
    let mut visitors = JoinSet::new();
    for id in 0..16 {
        visitors.spawn(visit(address, id));
    }
    let mut answered = 0;
    while let Some(result) = visitors.join_next().await {
        answered += result??;
    }
    println!("{answered} answers");
    Ok(())
}
