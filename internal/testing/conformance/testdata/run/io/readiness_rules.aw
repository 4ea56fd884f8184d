// When a socket counts as ready, who is woken, and what still works once the runtime is gone.
use std::future::{Future, poll_fn};
use std::io;
use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::task::{Context, Poll, Wake, Waker};
use std::time::Duration;
use tokio::io::{AsyncReadExt, AsyncWriteExt, ReadBuf};
use tokio::net::{TcpListener, TcpStream};
use tokio::runtime::{Builder, Runtime};
use tokio::time::sleep;

struct Counter(AtomicUsize);

impl Wake for Counter {
    fn wake(self: Arc<Self>) {
        self.0.fetch_add(1, SeqCst);
    }
}

async fn pair() -> io::Result<(TcpStream, TcpStream)> {
    let listener = TcpListener::bind("127.0.0.1:0").await?;
    let client = TcpStream::connect(listener.local_addr()?).await?;
    Ok((client, listener.accept().await?.0))
}

fn is_ready(future: impl Future) -> bool {
    pin!(future).poll(&mut Context::from_waker(Waker::noop())).is_ready()
}

async fn reading() -> io::Result<()> {
    let (mut client, mut server) = pair().await?;
    let mut bytes = [0; 8];
    let error = server.try_read(&mut bytes).unwrap_err();
    println!("nothing yet: {error:?}, {error}, {:?}", error.raw_os_error());

    client.write_all(b"ab").await?;
    println!("short read: {}, readable: {}", server.read(&mut bytes).await?, is_ready(server.readable()));
    client.write_all(b"cd").await?;
    println!("short peek: {}, readable: {}", server.peek(&mut bytes).await?, is_ready(server.readable()));
    let mut buffer = ReadBuf::new(&mut bytes);
    println!("poll_peek: {} {:?}", poll_fn(|cx| server.poll_peek(cx, &mut buffer)).await?, buffer.filled());
    println!("empty try_read: {:?}", server.try_read(&mut []));
    let mut kept = Vec::new();
    println!("short try_read: {} {kept:?}, readable: {}", server.try_read_buf(&mut kept)?, is_ready(server.readable()));
    println!("empty try_read of nothing: {:?}, readable: {}", server.try_read(&mut []), is_ready(server.readable()));

    client.write_all(b"end").await?;
    client.shutdown().await?;
    sleep(Duration::from_millis(20)).await;
    println!("before the end: {} {}", server.read(&mut bytes).await?, server.read(&mut bytes).await?);
    println!("readable for good: {} {:?}", is_ready(server.readable()), server.try_read(&mut bytes));
    Ok(())
}

async fn writing() -> io::Result<()> {
    let (mut client, mut server) = pair().await?;
    let large = vec![1; 64 << 20];
    let mut sent = client.write(&large).await?;
    println!("short write: {}, writable: {}", sent < large.len(), is_ready(client.writable()));
    println!("cancelled write: {}", !is_ready(client.write(b"never sent")));

    // Room to write does not wake a task that waits to read.
    let wakes = Arc::new(Counter(AtomicUsize::new(0)));
    let mut readable = Box::pin(client.readable());
    assert!(readable.as_mut().poll(&mut Context::from_waker(&wakes.clone().into())).is_pending());
    server.read_exact(&mut vec![0; sent]).await?;
    client.writable().await?;
    println!("the reader was woken {} times", wakes.0.load(SeqCst));
    drop(readable);

    sent = client.try_write(b"last")?;
    drop(client);
    println!("{sent} more sent, {} more arrived", server.read_to_end(&mut Vec::new()).await?);
    Ok(())
}

// Far more readiness checks than a task's budget has units.
async fn budget() -> io::Result<()> {
    let (client, _server) = pair().await?;
    let mut checks = pin!(async {
        for _ in 0..1000 {
            client.writable().await.unwrap();
        }
    });
    println!("writable never yields: {}", poll_fn(|cx| Poll::Ready(checks.as_mut().poll(cx).is_ready())).await);
    Ok(())
}

// The address is free when `drop` returns, though a worker is waiting for events meanwhile.
async fn rebinding() -> io::Result<()> {
    let mut listener = TcpListener::bind("127.0.0.1:0").await?;
    let address = listener.local_addr()?;
    for _ in 0..20 {
        sleep(Duration::from_millis(1)).await;
        drop(listener);
        listener = TcpListener::bind(address).await?;
    }
    println!("bound again: {}", listener.local_addr()? == address);
    Ok(())
}

fn main() -> io::Result<()> {
    let runtime = Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(reading())?;
    runtime.block_on(writing())?;
    runtime.block_on(budget())?;
    let (client, server) = runtime.block_on(pair())?;
    drop(runtime);
    println!("without a runtime: {:?} {:?}", client.try_write(b"x"), server.try_read(&mut [0]));
    let runtime = Runtime::new()?;
    println!("{:?}", runtime.block_on(server.readable()).map_err(|error| error.kind()));
    runtime.block_on(rebinding())
}
