// As in the current Tokio, a select! yields when the budget is spent, though it spends none itself.
//@ reference: no
use std::future::{Future, ready};
use std::pin::pin;
use std::task::{Context, Waker};
use tokio::sync::mpsc;
use tokio::task::coop::{consume_budget, has_budget_remaining};

fn is_ready<F: Future>(future: F) -> bool { pin!(future).poll(&mut Context::from_waker(Waker::noop())).is_ready() }

#[tokio::main(flavor = "current_thread")]
async fn main() {
    for _ in 0..1000 { tokio::select! { _ = ready(()) => {} } }
    println!("budget is left: {}", has_budget_remaining());

    while has_budget_remaining() { consume_budget().await; }
    println!("select: {}", is_ready(async { tokio::select! { _ = ready(()) => {} _ = ready(()) => {} } }));
    println!("else: {}", is_ready(async { tokio::select! { _ = ready(()), if false => {} else => {} } }));
    println!("join: {}", is_ready(async { tokio::join!(ready(()), ready(())) }));

    // The later branch must not win just because the budget has run out.
    let (tx, mut rx) = mpsc::unbounded_channel();
    for n in 0..1000 { tx.send(n).unwrap(); }
    let mut received = 0;
    loop {
        tokio::select! {
            biased;
            Some(_) = rx.recv() => received += 1,
            _ = ready(()) => break,
        }
    }
    println!("received {received}");
}
