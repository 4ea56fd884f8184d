// Expressions that never finish, and values that take no room.

struct D(&'static str);

impl Drop for D {
    fn drop(&mut self) {
        println!("drop {}", self.0);
    }
}

fn say<T>(label: &str, value: T) -> T {
    println!("{label}");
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

enum Void {}

#[derive(Debug, Clone, Copy, PartialEq)]
struct Unit;

fn stop(code: i32) -> ! {
    println!("stop {code}");
    std::process::exit(code)
}

fn absurd(void: Void) -> u32 {
    match void {}
}

fn odd_returns(n: u32) -> u32 {
    match n {
        0 => 1 + (return 10) as u32,
        1 => say("unreached", return 11),
        2 => if return 12 { 1 } else { 2 },
        3 => return return 13,
        4 => match return 14 {},
        5 => {
            let _pair: (D, u8) = (D("half"), return 15);
        }
        6 => 'outer: loop {
            while break 'outer 16 {}
        },
        7 => {
            for _ in 0..(return 17) {}
            0
        }
        8 => [1, 2][{ return 18; 0usize }],
        _ => (n > 9 || return 19) as u32,
    }
}

async fn forever() -> ! {
    loop {
        pause().await;
    }
}

async fn nothing(unit: Unit, empty: [u64; 0]) -> ((), Unit) {
    let reference = &unit;
    let blank = pause().await;
    println!("{reference:?} {empty:?}");
    (blank, *reference)
}

async fn after_return() -> u8 {
    return 1;
    pause().await;
    2
}

fn main() {
    for n in 0..11 {
        print!("{} ", odd_returns(n));
    }
    let sure: Result<u32, Void> = Ok(3);
    println!("{}", sure.unwrap_or_else(absurd));
    polls(3, forever());
    polls(3, async { println!("{:?} {}", nothing(Unit, []).await, after_return().await) });
    polls(1, async {});
    let mut units = vec![Unit; 3];
    units.push(say("unit", Unit));
    let mut count = 0;
    for () in [(), say("effect", ())] {
        count += units.len();
    }
    let assigned = count = count + 1;
    println!("{assigned:?} {count} {}", units[0] == Unit);
    let _live = D("never dropped");
    let _n: u32 = if count > 0 { stop(0) } else { 1 };
}
