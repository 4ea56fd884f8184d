use std::future::Future;
use std::pin::{Pin, pin};
use std::task::{Context, Poll, Waker};

struct Countdown { left: u32 }

impl Future for Countdown {
    type Output = ();
    fn poll(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<()> {
        if self.left == 0 { return Poll::Ready(()); }
        self.left -= 1;
        cx.waker().wake_by_ref();
        Poll::Pending
    }
}

async fn double(n: u32) -> u32 {
    Countdown { left: 1 }.await;
    2 * n
}

async fn both() -> u32 {
    let first = double(1).await;
    let second: Pin<Box<dyn Future<Output = u32>>> = Box::pin(double(first));
    second.await
}

fn main() {
    let mut cx = Context::from_waker(Waker::noop());
    let mut machine = pin!(both());
    while machine.as_mut().poll(&mut cx).is_pending() { println!("pending"); }
    let mut plain = Countdown { left: 1 };
    while Pin::new(&mut plain).poll(&mut cx).is_pending() {}
}
