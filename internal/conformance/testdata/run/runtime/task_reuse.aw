// A finished task may be reused, but whatever still refers to one must go on meaning that task.
//@ reference: no
use std::future::poll_fn;
use std::task::{Poll, Waker};

async fn pick(n: u64) -> u64 {
    if n == 0 { panic!("no number"); }
    n
}

async fn own_waker() -> Waker { poll_fn(|cx| Poll::Ready(cx.waker().clone())).await }

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let (first, failing) = (tokio::spawn(pick(1)), tokio::spawn(pick(0)));
    let abort = first.abort_handle();
    tokio::task::yield_now().await;
    println!("{}", first.await.unwrap());
    let error = failing.await.unwrap_err();
    let later = [tokio::spawn(pick(2)), tokio::spawn(pick(3))];
    abort.abort();
    println!("{} {} {}", abort.is_finished(), error.is_panic(), later.iter().any(|task| task.id() == error.id()));
    for task in later { println!("{:?}", task.await.ok()); }

    let lender = tokio::spawn(own_waker());
    tokio::task::yield_now().await;
    let kept = lender.await.unwrap();
    let other = tokio::spawn(own_waker()).await.unwrap();
    println!("{}", kept.will_wake(&other));

    let mut total = 0;
    for wave in 1..4u64 {
        let mut numbers = Vec::new();
        let mut names = Vec::new();
        for n in 1..1500 {
            numbers.push(tokio::spawn(pick(n * wave)));
            names.push(tokio::spawn(async move { format!("{n}") }));
        }
        while let (Some(number), Some(name)) = (numbers.pop(), names.pop()) {
            total += number.await.unwrap() + name.await.unwrap().len() as u64;
        }
    }
    println!("{total}");
}
