// Futures and closures that are stored, moved, replaced and returned.

use std::pin::Pin;

struct D(&'static str);

impl Drop for D {
    fn drop(&mut self) {
        println!("drop {}", self.0);
    }
}

/// Polls a future at most `count` times, and drops it.
fn polls<F: Future>(count: usize, future: F) {
    println!("-- {count} polls");
    let mut future = std::pin::pin!(future);
    let mut cx = std::task::Context::from_waker(std::task::Waker::noop());
    for _ in 0..count {
        if future.as_mut().poll(&mut cx).is_ready() {
            println!("ready");
            return;
        }
    }
    println!("cancel");
}

async fn pause() {
    let mut paused = false;
    std::future::poll_fn(|cx| {
        cx.waker().wake_by_ref();
        if std::mem::replace(&mut paused, true) { std::task::Poll::Ready(()) } else { std::task::Poll::Pending }
    })
    .await
}

async fn named(d: D) -> usize {
    pause().await;
    d.0.len()
}

struct Stored<F> {
    future: F,
    _tag: D,
}

fn make(d: D) -> impl Future<Output = usize> {
    println!("made");
    async move { named(d).await + 1 }
}

async fn twice<F: Future<Output = usize>>(mut f: impl FnMut() -> F) -> usize {
    f().await + f().await
}

fn tree(depth: u32) -> Pin<Box<dyn Future<Output = u32>>> {
    Box::pin(async move {
        if depth == 0 {
            pause().await;
            return 1;
        }
        let (a, b) = tokio::join!(tree(depth - 1), tree(depth - 1));
        a + b
    })
}

async fn is_even(n: u32, d: D) -> bool {
    if n == 0 { true } else { Box::pin(is_odd(n - 1)).await }
}

async fn is_odd(n: u32) -> bool {
    let _odd = D("odd");
    pause().await;
    n != 0 && Box::pin(is_even(n - 1, D("even"))).await
}

async fn run(flag: bool) {
    let mut future = named(D("replaced"));
    future = named(D("second"));
    pause().await;
    let moved = future;
    if flag {
        println!("{}", moved.await);
    }
    let stored = Stored { future: make(D("stored")), _tag: D("tag") };
    println!("{}", stored.future.await);
    let mut all = vec![named(D("a")), named(D("bb")), named(D("ccc"))];
    all.swap(0, 2);
    for future in all {
        if future.await == 2 {
            break;
        }
    }
    let mut optional = flag.then(|| named(D("optional")));
    if let Some(future) = optional.take() {
        future.await;
    }
    let chosen = if flag { named(D("yes")) } else { named(D("no")) };
    println!("{}", async { chosen }.await.await);
    let mut pinned = std::pin::pin!(named(D("pinned")));
    polls(1, pinned.as_mut());
    pinned.set(named(D("reset")));
    println!("{}", (&mut pinned).await);
    println!("{} {}", twice(|| named(D("each"))).await, tree(3).await);
    println!("{}", is_even(4, D("top")).await);
}

fn main() {
    polls(100, run(true));
    polls(100, run(false));
    polls(2, is_even(9, D("cancelled")));
}
