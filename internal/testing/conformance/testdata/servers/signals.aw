// Prints a line whenever it is ready for the next signal.
use std::future::poll_fn;
use std::io;
use std::task::Poll;
use tokio::net::TcpListener;
use tokio::runtime::{Builder, Runtime};
use tokio::signal::unix::{SignalKind, signal};

fn runtime() -> Runtime {
    Builder::new_current_thread().enable_all().build().unwrap()
}

fn main() -> io::Result<()> {
    let mut hangups = runtime().block_on(async {
        let listener = TcpListener::bind(std::env::args().nth(1).unwrap()).await?;
        drop(signal(SignalKind::interrupt())?);
        let (hangups, mut first, mut second) = (signal(SignalKind::hangup())?, signal(SignalKind::terminate())?, signal(SignalKind::terminate())?);
        println!("listening on {}", listener.local_addr()?);
        println!("both heard {:?}", tokio::join!(first.recv(), poll_fn(|cx| second.poll_recv(cx))));
        println!("only once: {}", poll_fn(|cx| Poll::Ready(first.poll_recv(cx).is_pending())).await);
        io::Result::Ok(hangups)
    })?;

    println!("no runtime");
    io::read_to_string(io::stdin())?;

    runtime().block_on(async {
        println!("next runtime");
        hangups.recv().await
    });
    println!("stopped");
    Ok(())
}
