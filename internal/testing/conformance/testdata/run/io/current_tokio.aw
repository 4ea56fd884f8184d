// Where the current Tokio differs from 1.24, or has more.
//@ reference: no
use std::future::{Future, poll_fn};
use std::io;
use std::pin::pin;
use std::task::Poll;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, copy, duplex, empty, repeat, sink};
use tokio::net::{TcpListener, TcpStream};
use tokio::task::{consume_budget, yield_now};

/// Prints whether one poll of `work` ends it, and how many of the budget's 128 units that spends.
async fn cost(name: &str, work: impl Future) {
    yield_now().await;
    let mut work = pin!(work);
    let (ready, left) = poll_fn(|cx| {
        let ready = work.as_mut().poll(cx).is_ready();
        Poll::Ready((ready, (0..1000).take_while(|_| pin!(consume_budget()).poll(cx).is_ready()).count()))
    })
    .await;
    println!("{name}: {} for {}", if ready { "ready" } else { "pending" }, 128 - left);
    yield_now().await;
}

async fn in_memory() -> io::Result<()> {
    cost("empty, read", empty().read(&mut [0])).await;
    cost("empty, fill_buf", empty().fill_buf()).await;
    cost("empty, write", empty().write(b"x")).await;
    cost("repeat", repeat(1).read(&mut [0])).await;
    cost("sink, write", sink().write(b"x")).await;
    cost("sink, flush", sink().flush()).await;
    cost("sink, shutdown", sink().shutdown()).await;
    cost("copy of a slice", copy(&mut &b"ab"[..], &mut Vec::new())).await;
    cost("copy into a sink", copy(&mut &b"ab"[..], &mut sink())).await;

    let (mut near, mut far) = duplex(1);
    cost("duplex, read", near.read(&mut [0])).await;
    cost("duplex, read of nothing", near.read(&mut [])).await;
    cost("copy of a silent duplex", copy(&mut near, &mut sink())).await;
    cost("duplex, write", far.write(b"x")).await;
    cost("duplex, write when full", far.write(b"x")).await;
    cost("duplex, write of nothing", far.write(b"")).await;
    cost("duplex, flush", far.flush()).await;

    let mut exact = Vec::with_capacity(100);
    let capacity = exact.capacity();
    repeat(1).take(capacity as u64).read_to_end(&mut exact).await?;
    println!("read_to_end grew a vector that was large enough: {}", exact.capacity() != capacity);

    let (mut a, mut b) = (tokio::io::join(&b"from a"[..], Vec::new()), tokio::io::join(&b"b"[..], Vec::new()));
    println!("{:?} {:?}", tokio::io::copy_bidirectional_with_sizes(&mut a, &mut b, 4, 1).await?, a.into_inner());
    Ok(())
}

async fn sockets() -> io::Result<()> {
    let listener = TcpListener::bind("127.0.0.1:0").await?;
    cost("accept", listener.accept()).await;
    let mut client = TcpStream::connect(listener.local_addr()?).await?;
    let (mut server, _) = listener.accept().await?;
    cost("readable", server.readable()).await;
    cost("peek", server.peek(&mut [0])).await;
    cost("read", server.read(&mut [0])).await;
    cost("write", client.write(b"xy")).await;
    server.readable().await?;
    cost("readable", server.readable()).await;
    cost("peek", server.peek(&mut [0])).await;
    cost("read", server.read(&mut [0])).await;
    cost("flush", client.flush()).await;

    let shown = format!("TcpStream {{ addr: {}, peer: {}, fd: ", client.local_addr()?, client.peer_addr()?);
    println!("shown with its addresses: {}", format!("{client:?}").starts_with(&shown));
    server.set_zero_linger()?;
    drop(server);
    client.readable().await?;
    println!("{:?} {:?}", client.take_error()?.map(|error| error.kind()), client.take_error()?);
    println!("shutdown after a reset: {:?}", client.shutdown().await);
    Ok(())
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> io::Result<()> {
    in_memory().await?;
    sockets().await
}
