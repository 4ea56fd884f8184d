// The budget, task ids and timers, where they are as in the current Tokio and not as in 1.24.
//@ reference: no
use std::future::{Future, pending, poll_fn, ready};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::task::{Context, Poll, Waker};
use std::time::Duration;
use tokio::task::coop::{consume_budget, cooperative, has_budget_remaining, unconstrained};
use tokio::task::{self, JoinSet, yield_now};
use tokio::time::{self, Instant, interval, sleep, timeout};

const MS: Duration = Duration::from_millis(1);

fn poll_once<F: Future>(future: F) -> Poll<F::Output> { pin!(future).poll(&mut Context::from_waker(Waker::noop())) }

/// Spends the rest of the budget, and says how much that was.
fn spend_all() -> usize { (0..1000).take_while(|_| poll_once(consume_budget()).is_ready()).count() }

async fn cost<F: Future>(name: &str, future: F) {
    yield_now().await;
    let outcome = if poll_once(future).is_ready() { "ready" } else { "pending" };
    println!("{name}: {outcome}, costs {}", 128 - spend_all());
    yield_now().await;
}

async fn costs() {
    let now = Instant::now();
    cost("sleep", time::sleep_until(now)).await;
    cost("sleep", sleep(MS)).await;
    cost("tick", interval(MS).tick()).await;
    cost("timeout of a ready future", timeout(MS, ready(()))).await;
    cost("timeout that has expired", timeout(Duration::ZERO, pending::<()>())).await;
    cost("timeout", timeout(MS, pending::<()>())).await;
    cost("JoinHandle", task::spawn(async {})).await;
    cost("JoinHandle", task::spawn(pending::<()>())).await;
    let mut set = JoinSet::new();
    cost("empty JoinSet", set.join_next()).await;
    set.spawn(async {});
    set.spawn(pending());
    cost("JoinSet", set.join_next()).await;
    cost("JoinSet", set.join_next()).await;
    cost("cooperative", cooperative(ready(()))).await;
    cost("cooperative", cooperative(async { consume_budget().await; pending::<()>().await })).await;
    cost("unconstrained", unconstrained(async { spend_all() })).await;
    let _ = catch_unwind(AssertUnwindSafe(|| poll_once(unconstrained(async { panic!("inside") }))));
    println!("after a panic in unconstrained: {} left, then {}", spend_all(), has_budget_remaining());
    yield_now().await;
}

async fn spent_budget_waits_for_timers() {
    let fired = Arc::new(AtomicBool::new(false));
    let seen = fired.clone();
    task::spawn(async move {
        let mut nap = pin!(sleep(MS));
        poll_fn(|cx| Poll::Ready(nap.as_mut().poll(cx).is_ready())).await;
        let _ = poll_once(time::advance(MS));
        for _ in 0..129 { consume_budget().await; }
        seen.store(nap.is_elapsed(), Ordering::SeqCst);
    }).await.unwrap();
    println!("timers fire before a task that spent its budget goes on: {}", fired.load(Ordering::SeqCst));
}

async fn timers() {
    let mut nap = pin!(sleep(MS));
    nap.as_mut().reset(Instant::now() + 2 * MS);
    print!("reset starts a timer: {}", nap.is_elapsed());
    sleep(2 * MS).await;
    print!(" {}", nap.is_elapsed());
    nap.as_mut().reset(Instant::now() + MS);
    print!(" {}", nap.is_elapsed());
    nap.as_mut().reset(Instant::now());
    println!(" {}", nap.is_elapsed());

    let years = |since: Instant| since.elapsed().as_secs() / (365 * 86_400);
    let start = Instant::now();
    println!("{:?} after {} years", timeout(Duration::MAX, pending::<()>()).await, years(start));
    let mut ticks = interval(Duration::from_secs(u64::MAX));
    ticks.tick().await;
    ticks.tick().await;
    println!("second tick after {} years", years(start));
    sleep(Duration::from_secs(150 * 365 * 86_400)).await;
    println!("a long sleep that is in range: {} years", years(start));
}

struct ShowsId;

impl Drop for ShowsId {
    fn drop(&mut self) { println!("an output is dropped as a part of its task: {}", task::try_id().is_some()) }
}

async fn ids() {
    println!("main has an id: {}", task::try_id().is_some());
    let mut set = JoinSet::new();
    set.extend([async { task::id() }]);
    set.spawn_blocking(task::id);
    while let Some(Ok((id, seen))) = set.join_next_with_id().await { println!("a task knows its id: {}", id == seen); }
    let unread = task::spawn(async { ShowsId });
    yield_now().await;
    drop(unread);
    let error = task::spawn(async { panic!("with \"quotes\"") }).await.map(|_: ()| ()).unwrap_err();
    println!("{}", format!("{error} / {error:?}").replace(&error.id().to_string(), "N"));
    let error = task::spawn(async { std::panic::panic_any(0u8) }).await.map(|_: ()| ()).unwrap_err();
    println!("{}", format!("{error} / {error:?}").replace(&error.id().to_string(), "N"));
}

#[tokio::main(flavor = "current_thread", start_paused = true)]
async fn main() {
    costs().await;
    spent_budget_waits_for_timers().await;
    timers().await;
    ids().await;
}
