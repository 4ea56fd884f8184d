// References into a frame stay good while it is suspended, and while slots around them are reused.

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

struct Cursor<'a> {
    items: &'a mut [u64],
    at: usize,
}

impl<'a> Cursor<'a> {
    async fn advance(&mut self) -> Option<&mut u64> {
        pause().await;
        self.at += 1;
        self.items.get_mut(self.at - 1)
    }
}

async fn larger<'a>(a: &'a mut u64, b: &'a mut u64) -> &'a mut u64 {
    pause().await;
    if *a > *b { a } else { b }
}

struct Link<'a> {
    value: u64,
    up: Option<&'a Link<'a>>,
}

async fn chain(depth: u64, up: Option<&Link<'_>>, total: &mut u64) {
    let link = Link { value: depth * depth, up };
    pause().await;
    if depth > 0 {
        Box::pin(chain(depth - 1, Some(&link), total)).await;
        *total += link.value;
        return;
    }
    let mut at = Some(&link);
    while let Some(link) = at {
        *total = *total * 3 + link.value;
        at = link.up;
        pause().await;
    }
}

struct Report<'a>(&'a std::cell::Cell<u64>);

impl Drop for Report<'_> {
    fn drop(&mut self) {
        println!("last seen {}", self.0.get());
    }
}

async fn run(mut argument: u64) {
    let mut other = 5;
    *larger(&mut argument, &mut other).await += 100;
    let mut items = [1, 2, 3];
    let mut cursor = Cursor { items: &mut items, at: 0 };
    while let Some(item) = cursor.advance().await {
        let scratch = [*item; 4];
        pause().await;
        *item += scratch.iter().sum::<u64>();
    }
    let mut calls = 0;
    let mut count = || { calls += 1; calls };
    count();
    pause().await;
    count();
    let mut option = Some((1u8, String::from("x")));
    if let Some((n, text)) = &mut option {
        pause().await;
        *n += 1;
        text.push('y');
    }
    let extended = &mut [7u16, 8];
    let (left, right) = extended.split_at_mut(1);
    tokio::join!(async { pause().await; left[0] += 1 }, async { right[0] += 2; pause().await; other += 1 });
    println!("{argument} {other} {items:?} {calls} {option:?} {extended:?}");

    let cell = std::cell::Cell::new(1);
    let _report = Report(&cell);
    let mut all: Vec<&u64> = vec![&argument];
    let shown: &dyn std::fmt::Debug = &items;
    pause().await;
    all.push(&other);
    cell.set(2);
    let filler = [u64::MAX; 16];
    pause().await;
    println!("{all:?} {shown:?} {}", filler.len());
    let mut total = 0;
    chain(4, None, &mut total).await;
    println!("{total}");
}

fn main() {
    polls(100, run(9));
    polls(13, run(1));
}
