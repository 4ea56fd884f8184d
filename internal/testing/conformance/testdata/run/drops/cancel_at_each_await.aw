// One future, dropped after each possible number of polls.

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

async fn inner(_unused: D, (_bound, _): (D, D), used: D) -> D {
    let _local = D("inner local");
    pause().await;
    used
}

fn three(_a: D, _b: D, _c: D) {}

async fn subject(flag: bool, argument: D) {
    let maybe = D("maybe");
    let pair = (D("p0"), D("p1"));
    let deferred;
    pause().await;
    if flag {
        drop(maybe);
        drop(pair.0);
        deferred = D("deferred");
    }
    three(D("operand"), inner(D("unused"), (D("bound"), D("unbound")), D("used")).await, argument);
    for item in [D("i0"), D("i1")] {
        let _in_loop = D("in loop");
        pause().await;
    }
    match (D("s0"), D("s1")) {
        (taken, _) if { pause().await; flag } => pause().await,
        _ => pause().await,
    }
    let waiting = inner(D("w0"), (D("w1"), D("w2")), D("w3"));
    let captured = D("captured");
    let block = async {
        let _inside = D("inside");
        pause().await;
        drop(captured);
        pause().await;
    };
    D("temporary").0.len() + { block.await; 1 };
    waiting.await;
}

fn main() {
    for flag in [false, true] {
        for count in 0..12 {
            polls(count, subject(flag, D("argument")));
        }
    }
}
