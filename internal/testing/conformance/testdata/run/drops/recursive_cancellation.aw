// Recursive futures drop innermost first when they are cancelled or panic.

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

struct Level(u32);

impl Drop for Level {
    fn drop(&mut self) {
        print!("{} ", self.0);
    }
}

async fn descend(n: u32, fail: bool) -> u32 {
    let _level = Level(n);
    if n == 0 {
        pause().await;
        assert!(!fail);
        return 0;
    }
    let mut total = 1;
    for _ in 0..2 {
        let _round = Level(100 + n);
        total += Box::pin(descend(n - 1, fail)).await;
    }
    total
}

async fn spread(n: u32) -> u32 {
    let _level = Level(n);
    pause().await;
    if n < 2 {
        return n;
    }
    let stored = Box::pin(spread(n - 2));
    tokio::select! {
        biased;
        a = Box::pin(spread(n - 1)) => a + 10,
        b = stored => b + 100,
    }
}

async fn through_block(n: u32, log: &mut Vec<u32>) {
    let _level = Level(n);
    async {
        log.push(n);
        pause().await;
        if n > 0 {
            Box::pin(through_block(n - 1, log)).await;
        }
        log.push(n);
    }
    .await
}

async fn generic<T: Clone + std::fmt::Debug>(value: T, n: u32) -> Vec<T> {
    if n == 0 {
        return vec![];
    }
    let mut all = Box::pin(generic(value.clone(), n - 1)).await;
    pause().await;
    all.push(value);
    all
}

#[tokio::main(flavor = "current_thread", start_paused = true)]
async fn main() {
    for count in [1, 2, 3, 9] {
        polls(count, async { println!("= {}", descend(2, false).await) });
        polls(count, async { println!("= {}", spread(4).await) });
        let mut log = Vec::new();
        polls(count, through_block(3, &mut log));
        println!("{log:?}");
    }
    println!("{:?} {:?}", generic('a', 2).await, generic("b".to_string(), 3).await);
    println!("{}", tokio::spawn(descend(3, true)).await.is_err());
    println!("{}", descend(3, false).await);
}
