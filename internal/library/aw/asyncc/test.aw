//! Tools for tests.

extern "go" {
    #[go = "*rt/debug/countdown.Countdown"] #[shape = "p"] type Countdown;

    #[lang = "cancel_countdown"] #[go = "rt/debug/countdown.New"] fn new_countdown(operations: usize) -> Countdown;
    #[go = ".Begin"] fn begin(countdown: Countdown, cx: &mut Context);
    #[go = ".End"] fn end(countdown: Countdown);
    #[go = ".Reached"] fn is_reached(countdown: Countdown) -> bool;
}

impl Copy for Countdown {}

impl Clone for Countdown {
    fn clone(&self) -> Countdown { *self }
}

/// Runs `future`, but drops it at its `n`-th await of a leaf operation, which is made to suspend. With 0 it is dropped
/// unpolled. The result is `None` then, and the output if it ends before that await.
pub async fn cancel_at<F: IntoFuture>(n: usize, future: F) -> Option<F::Output> {
    if n == 0 { return None; }
    Counted { future: future.into_future(), countdown: new_countdown(n - 1) }.await
}

struct Counted<F> {
    future: F,
    countdown: Countdown,
}

/// Ends the counting, also after a panic.
struct Counting(Countdown);

impl Drop for Counting {
    fn drop(&mut self) { end(self.0) }
}

impl<T, F: Future<Output = T>> Future for Counted<F> {
    type Output = Option<T>;
    fn poll(self: Pin<&mut Self>, cx: &mut Context) -> Poll<Option<T>> {
        let this = self.pointer;
        begin(this.countdown, cx);
        let _counting = Counting(this.countdown);
        match F::poll(Pin::new_unchecked(&mut this.future), cx) {
            Poll::Ready(output) => Poll::Ready(Some(output)),
            Poll::Pending if is_reached(this.countdown) => Poll::Ready(None),
            Poll::Pending => Poll::Pending,
        }
    }
}
