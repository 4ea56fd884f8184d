// Twenty requests arrive together. Once every reply has been written, it says so and keeps its thread until it is killed.
use std::io;
use std::sync::atomic::{AtomicUsize, Ordering};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpListener;

const CLIENTS: usize = 20;
static REPLIES: AtomicUsize = AtomicUsize::new(0);

#[allow(blocking_call)]
#[tokio::main(flavor = "current_thread")]
async fn main() -> io::Result<()> {
    let listener = TcpListener::bind(std::env::args().nth(1).unwrap()).await?;
    println!("listening on {}", listener.local_addr()?);
    let control = std::sync::Arc::new(listener.accept().await?.0);
    for _ in 0..CLIENTS {
        let (mut stream, control) = (listener.accept().await?.0, control.clone());
        tokio::spawn(async move {
            stream.read_u8().await.unwrap();
            stream.write_all(b"ok").await.unwrap();
            if REPLIES.fetch_add(1, Ordering::SeqCst) + 1 == CLIENTS {
                control.try_write(b"written").unwrap();
                loop {}
            }
            std::future::pending::<()>().await
        });
    }
    control.writable().await?;
    tokio::task::yield_now().await;

    // No event is taken until the test has sent all its requests and ended the input.
    control.try_write(b"busy")?;
    io::read_to_string(io::stdin())?;
    std::future::pending().await
}
