// Loops and conditional moves, with the future dropped at each await.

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

async fn relay(rounds: u32) {
    let mut held = D("first");
    let mut spare;
    let mut boxed = Box::new((D("b0"), D("b1")));
    for round in 0..rounds {
        if round % 2 == 0 {
            spare = held;
            pause().await;
            held = D("next");
        } else {
            let taken = boxed.0;
            pause().await;
            boxed.0 = D("refill");
            held = { pause().await; taken };
        }
    }
    let array = [D("a0"), D("a1"), D("a2")];
    if rounds > 2 {
        let [_, _middle, _] = array;
        pause().await;
    }
    pause().await;
}

async fn fallible(fail: bool) -> Result<D, D> {
    let _outer = D("outer");
    let value = 'block: {
        let _inner = D("inner");
        if fail {
            break 'block async { Err::<D, D>(D("error")) }.await;
        }
        pause().await;
        Ok(D("value"))
    };
    let tuple = (D("left"), value?, pause().await);
    if let Some(_) = Some(&D("condition")).filter(|_| fail) {
    } else {
        pause().await;
    }
    let _extended = &D("extended");
    pause().await;
    Ok(tuple.1)
}

struct Owner(D, D);

impl Owner {
    async fn finish(self, _: D) -> D {
        pause().await;
        let Owner(first, _) = self;
        pause().await;
        first
    }
}

fn main() {
    for count in 0..8 {
        polls(count, relay(3));
    }
    polls(9, relay(0));
    for count in 1..6 {
        polls(count, fallible(false));
    }
    polls(9, fallible(true));
    for count in 0..4 {
        polls(count, Owner(D("o0"), D("o1")).finish(D("ignored")));
    }
}
