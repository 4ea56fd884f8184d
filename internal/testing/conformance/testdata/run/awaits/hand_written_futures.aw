// Machines inside hand-written combinators, and the other way round.

use std::pin::Pin;
use std::task::{Context, Poll};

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

enum Slot<F: Future> {
    Running(Pin<Box<F>>),
    Finished(Option<F::Output>),
}

struct All<F: Future>(Vec<Slot<F>>);

impl<F: Future> Unpin for All<F> {}

impl<F: Future> Future for All<F> {
    type Output = Vec<F::Output>;

    fn poll(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<Self::Output> {
        let mut waiting = false;
        for slot in &mut self.0 {
            if let Slot::Running(future) = slot {
                match future.as_mut().poll(cx) {
                    Poll::Ready(output) => *slot = Slot::Finished(Some(output)),
                    Poll::Pending => waiting = true,
                }
            }
        }
        if waiting {
            return Poll::Pending;
        }
        let outputs = self.0.iter_mut().filter_map(|slot| match slot {
            Slot::Finished(output) => output.take(),
            Slot::Running(_) => None,
        });
        Poll::Ready(outputs.collect())
    }
}

struct Ticks(u32, D);

impl Future for Ticks {
    type Output = D;

    fn poll(mut self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<D> {
        println!("tick {}", self.0);
        self.0 -= 1;
        if self.0 == 0 { Poll::Ready(D("ticked")) } else { Poll::Pending }
    }
}

trait Stage {
    async fn run(&mut self, input: u32) -> u32;

    async fn run_twice(&mut self, input: u32) -> u32 {
        let once = self.run(input).await;
        self.run(once).await
    }
}

impl Stage for u32 {
    async fn run(&mut self, input: u32) -> u32 {
        pause().await;
        *self += 1;
        input * *self
    }
}

impl<A: Stage, B: Stage> Stage for (A, B) {
    async fn run(&mut self, input: u32) -> u32 {
        self.1.run(self.0.run_twice(input).await).await
    }
}

async fn subject() {
    let _after = (Ticks(2, D("awaited")).await, say("next operand", 0));
    let mut kept = Ticks(1, D("borrowed"));
    (&mut kept).await;
    let futures = (1..4).map(|n| async move { (n, Ticks(4 - n, D("inside")).await) });
    let outputs = All(futures.map(|f| Slot::Running(Box::pin(f))).collect()).await;
    println!("{:?}", outputs.iter().map(|o| o.0).collect::<Vec<_>>());
    let mut stages = (1, (2, 0));
    println!("{} {stages:?}", stages.run(1).await);
}

fn main() {
    for count in [1, 2, 3, 5, 20] {
        polls(count, subject());
    }
}
