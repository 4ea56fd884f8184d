use std::future::Future;
use std::pin::Pin;
use std::task::{Context, Poll, ready};
use tokio::sync::mpsc;
use tokio::time::{Duration, Instant, Interval, Sleep, interval, sleep};

trait Stream {
    type Item;
    fn poll_next(self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<Option<Self::Item>>;
}

struct Next<'a, S: ?Sized>(&'a mut S);
impl<S: Stream + Unpin + ?Sized> Future for Next<'_, S> {
    type Output = Option<S::Item>;
    fn poll(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<Self::Output> {
        Pin::new(&mut *self.0).poll_next(cx)
    }
}
trait StreamExt: Stream {
    fn next(&mut self) -> Next<'_, Self>
    where
        Self: Unpin,
    {
        Next(self)
    }
    fn map<U, F: FnMut(Self::Item) -> U>(self, f: F) -> Map<Self, F>
    where
        Self: Sized,
    {
        Map { s: self, f }
    }
    fn batch(self, n: usize, wait: Duration) -> Batch<Self>
    where
        Self: Sized,
    {
        Batch { s: self, n, wait, buf: Vec::new(), timer: None }
    }
}
impl<S: Stream + ?Sized> StreamExt for S {}

struct Map<S, F> {
    s: S,
    f: F,
}
impl<S: Stream + Unpin, U, F: FnMut(S::Item) -> U + Unpin> Stream for Map<S, F> {
    type Item = U;
    fn poll_next(self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<Option<U>> {
        let Map { s, f } = self.get_mut();
        Pin::new(s).poll_next(cx).map(|o| o.map(f))
    }
}
struct Batch<S: Stream> {
    s: S,
    n: usize,
    wait: Duration,
    buf: Vec<S::Item>,
    timer: Option<Pin<Box<Sleep>>>,
}
impl<S: Stream> Unpin for Batch<S> {}
impl<S: Stream + Unpin> Stream for Batch<S> {
    type Item = Vec<S::Item>;
    fn poll_next(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<Option<Self::Item>> {
        let this = &mut *self;
        loop {
            match Pin::new(&mut this.s).poll_next(cx) {
                Poll::Ready(Some(x)) => {
                    this.timer.get_or_insert_with(|| Box::pin(sleep(this.wait)));
                    this.buf.push(x);
                    if this.buf.len() == this.n {
                        break;
                    }
                }
                Poll::Ready(None) if this.buf.is_empty() => return Poll::Ready(None),
                Poll::Ready(None) => break,
                Poll::Pending => match &mut this.timer {
                    Some(t) => {
                        ready!(t.as_mut().poll(cx));
                        break;
                    }
                    None => return Poll::Pending,
                },
            }
        }
        this.timer = None;
        Some(std::mem::take(&mut this.buf)).into()
    }
}
impl<T> Stream for mpsc::Receiver<T> {
    type Item = T;
    fn poll_next(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<Option<T>> {
        self.poll_recv(cx)
    }
}
struct Ticks(Interval, u8);
impl Stream for Ticks {
    type Item = Instant;
    fn poll_next(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<Option<Instant>> {
        if self.1 == 0 {
            return Poll::Ready(None);
        }
        let t = ready!(self.0.poll_tick(cx));
        self.1 -= 1;
        Poll::Ready(Some(t))
    }
}

#[tokio::main(flavor = "current_thread", start_paused = true)]
async fn main() {
    let t0 = Instant::now();
    let (tx, rx) = mpsc::channel(4);
    tokio::spawn(async move {
        for (i, gap) in [1, 1, 1, 1, 40, 1, 70].into_iter().enumerate() {
            sleep(Duration::from_millis(gap)).await;
            if tx.send(i).await.is_err() {
                break;
            }
        }
    });
    let mut s = rx.map(|i| i * i).batch(3, Duration::from_millis(20));
    while let Some(b) = s.next().await {
        println!("{:?} {b:?}", t0.elapsed());
    }
    let mut d: Box<dyn Stream<Item = Duration> + Unpin> =
        Box::new(Ticks(interval(Duration::from_secs_f32(0.5)), 3).map(move |t| t - t0));
    while let Some(t) = d.next().await {
        println!("{t:.2?}");
    }
}
