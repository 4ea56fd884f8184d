// What join!, try_join! and select! hold at each poll.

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

async fn work(name: &'static str, steps: u32, output: &'static str) -> D {
    let _running = D(name);
    for _ in 0..steps {
        pause().await;
    }
    D(output)
}

async fn attempt(name: &'static str, steps: u32, ok: bool) -> Result<D, D> {
    let output = work(name, steps, "attempt's output").await;
    if ok { Ok(output) } else { Err(D("error")) }
}

async fn joins() {
    let (_a, _) = tokio::join!(work("a", 2, "a out"), work("b", 0, "b out"));
    println!("joined");
    let result = tokio::try_join!(attempt("c", 0, true), attempt("d", 1, false), attempt("e", 5, true));
    println!("failed: {}", result.is_err());
}

async fn selects() {
    let mut long = std::pin::pin!(work("long", 4, "long out"));
    for round in 0.. {
        tokio::select! {
            biased;
            _ = work("disabled", 0, "never"), if say("guard", false) => {}
            out = &mut long => {
                println!("{}", out.0);
                break;
            }
            Ok(_) = attempt("mismatch", 0, false) => {}
            _short = work("short", 1, "short out") => {
                pause().await;
                println!("round {round}");
            }
        }
    }
    tokio::select! {
        Some(_) = async { None::<D> } => {}
        else => { let _in_else = D("else"); pause().await }
    }
}

fn main() {
    for count in 0..6 {
        polls(count, joins());
    }
    for count in 0..8 {
        polls(count, selects());
    }
}
