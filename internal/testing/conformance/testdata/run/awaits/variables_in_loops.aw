// Each iteration has variables of its own, and shadowed ones live on.

struct D(&'static str);

impl Drop for D {
    fn drop(&mut self) {
        println!("drop {}", self.0);
    }
}

async fn later<T>(label: &str, value: T) -> T {
    println!("start {label}");
    tokio::task::yield_now().await;
    println!("end {label}");
    value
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

async fn run() {
    let x = D("outer x");
    let first = &x;
    let x = D("inner x");
    let mut previous = None;
    for x in 0..3 {
        let mut buffer = [0u8; 3];
        let mut seen = Vec::new();
        buffer[x] = 1;
        let x = { pause().await; x * 2 };
        seen.push(x);
        let late;
        if let Some((old, list)) = previous.replace((buffer, seen)) {
            pause().await;
            late = format!("{old:?} {list:?}");
        } else {
            late = String::new();
        }
        println!("{x} {late}");
    }
    let mut futures = Vec::new();
    let mut n = 0;
    while n < 3 {
        let copy = n;
        futures.push(async move {
            n += 10;
            pause().await;
            n + copy
        });
        n += 1;
    }
    let mut total = 0;
    let mut written_before;
    for future in futures {
        written_before = total;
        total += future.await;
        print!("{written_before} ");
    }
    let mut items = vec![1, 2, 3];
    for i in 0..items.len() {
        items.push(i);
        pause().await;
    }
    let mut view = &items[..2];
    for item in view {
        view = &items[3..];
        pause().await;
        print!("{item} ");
    }
    for (i, c) in "aé✓".char_indices().rev() {
        pause().await;
        print!("{i}{c} ");
    }
    for byte in 254..=255u8 {
        pause().await;
        print!("{byte} ");
    }
    let mut range = 0..5;
    for i in &mut range {
        if later("step", i).await == 1 {
            break;
        }
    }
    println!("{total} {n} {view:?} {range:?} {} {}", first.0, x.0);
}

fn main() {
    polls(100, run());
}
