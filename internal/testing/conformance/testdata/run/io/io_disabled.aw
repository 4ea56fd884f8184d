// Sockets and signals need `enable_io`. Looking a name up does not.
use std::panic::{AssertUnwindSafe, catch_unwind};
use tokio::net::{TcpListener, lookup_host};
use tokio::runtime::Builder;

fn attempt(future: impl Future<Output = bool>) {
    let runtime = Builder::new_current_thread().enable_time().build().unwrap();
    match catch_unwind(AssertUnwindSafe(|| runtime.block_on(future))) {
        Ok(succeeded) => println!("{succeeded}"),
        Err(panic) => println!("{}", panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied()).unwrap()),
    }
}

fn main() {
    attempt(async { TcpListener::bind("127.0.0.1:0").await.is_ok() });
    attempt(async { tokio::signal::ctrl_c().await.is_ok() });
    attempt(async { lookup_host("localhost:1").await.is_ok() });
    let runtime = Builder::new_current_thread().enable_io().build().unwrap();
    println!("{}", runtime.block_on(TcpListener::bind("127.0.0.1:0")).is_ok());
}
