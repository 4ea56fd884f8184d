// At the bottom of every chain of awaits is a future that was written by hand.
// Its `poll` either gives the result, or arranges for the waker to be called and returns `Pending`.
use std::future::Future;
use std::pin::Pin;
use std::task::{Context, Poll};

struct Countdown {
    left: u32,
}

impl Future for Countdown {
    type Output = &'static str;

    fn poll(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<Self::Output> {
        if self.left == 0 {
            return Poll::Ready("lift-off");
        }
        println!("{}", self.left);
        self.left -= 1;
        // Without this, nothing would ever poll the task again.
        cx.waker().wake_by_ref();
        Poll::Pending
    }
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    println!("{}", Countdown { left: 3 }.await);
}
