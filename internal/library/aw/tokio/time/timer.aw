//! Waiting for a deadline.

use std::error::Error;
use std::fmt::{self, Debug, Display, Formatter};
use std::intrinsics::{Site, site};
use std::marker::PhantomPinned;
use std::task::{Describe, Dump};
use tokio::task::coop::poll_unconstrained;
use tokio::time::instant::deadline_after;

extern "go" {
    #[go = "rt.Timer"] #[shape = "pppp8"] type Timer;

    #[go = "rt.NewTimer"] fn new_timer(deadline: i64, at: Site) -> Timer;
    #[go = ".Poll"] fn poll_timer(timer: &mut Timer, cx: &mut Context) -> bool;
    #[go = ".Cancel"] fn cancel(timer: &mut Timer);
    #[go = ".Reset"] fn reset(timer: &mut Timer, deadline: i64);
    #[go = ".Renew"] fn renew(timer: &mut Timer, deadline: i64);
    #[go = ".Deadline"] #[quiet] fn deadline(timer: &Timer) -> i64;
    #[go = ".Elapsed"] fn is_elapsed(timer: &Timer) -> bool;
    #[go = ".Describe"] fn describe_timer(timer: &Timer, dump: &mut Dump);
}

/// The future of [`sleep`].
#[repr(transparent)]
pub struct Sleep {
    timer: Timer,
    pinned: PhantomPinned,
}

/// Waits for `span`, counted from this call. A span that is out of range, such as `Duration::MAX`, counts as thirty years.
#[fact(waits)]
pub fn sleep(span: Duration) -> Sleep { Sleep::new(deadline_after(span)) }

/// Waits until `deadline`.
#[fact(waits)]
pub fn sleep_until(deadline: Instant) -> Sleep { Sleep::new(deadline.nanos()) }

impl Sleep {
    fn new(deadline: i64) -> Sleep { Sleep { timer: new_timer(deadline, site()), pinned: PhantomPinned } }

    /// When it ends.
    pub fn deadline(&self) -> Instant { Instant::from_nanos(deadline(&self.timer)) }
    /// Whether the timer has fired. It starts only when it is polled or reset.
    pub fn is_elapsed(&self) -> bool { is_elapsed(&self.timer) }
    /// Moves the deadline, also after it has passed.
    pub fn reset(self: Pin<&mut Self>, deadline: Instant) { reset(&mut self.pointer.timer, deadline.nanos()) }

    /// After it has ended, makes it like a new one with this deadline.
    pub(crate) fn renew(self: Pin<&mut Self>, deadline: Instant) { renew(&mut self.pointer.timer, deadline.nanos()) }
}

impl Future for Sleep {
    type Output = ();
    fn poll(self: Pin<&mut Self>, cx: &mut Context) -> Poll<()> {
        if poll_timer(&mut self.pointer.timer, cx) { Poll::Ready(()) } else { Poll::Pending }
    }
}

impl Drop for Sleep {
    fn drop(&mut self) { cancel(&mut self.timer) }
}

impl Describe for Sleep {
    fn describe(&self, dump: &mut Dump) { describe_timer(&self.timer, dump) }
}

impl Debug for Sleep {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.debug_struct("Sleep").field("deadline", &self.deadline()).finish() }
}

/// The future of [`timeout`].
#[derive(Debug)]
pub struct Timeout<F> {
    future: F,
    limit: Sleep,
}

/// Gives `future` until `limit` from now to end. The future is polled first, so one that is ready wins.
#[fact(limits)]
pub fn timeout<F: IntoFuture>(limit: Duration, future: F) -> Timeout<F::IntoFuture> { limited(sleep(limit), future) }

/// Gives `future` until `deadline` to end.
#[fact(limits)]
pub fn timeout_at<F: IntoFuture>(deadline: Instant, future: F) -> Timeout<F::IntoFuture> { limited(sleep_until(deadline), future) }

fn limited<F: IntoFuture>(limit: Sleep, future: F) -> Timeout<F::IntoFuture> {
    // A future that is ready wins, even in a simulation.
    #[cfg(simulated)] asyncc::simulation::spare();
    Timeout { future: future.into_future(), limit }
}

impl<F> Timeout<F> {
    /// Borrows the future.
    pub fn get_ref(&self) -> &F { &self.future }
    /// Borrows the future mutably.
    pub fn get_mut(&mut self) -> &mut F { &mut self.future }
    /// The future, without its limit.
    pub fn into_inner(self) -> F { self.future }
}

impl<T, F: Future<Output = T>> Future for Timeout<F> {
    type Output = Result<T, Elapsed>;
    fn poll(self: Pin<&mut Self>, cx: &mut Context) -> Poll<Result<T, Elapsed>> {
        let this = self.pointer;
        let had_budget = cx.has_budget();
        if let Poll::Ready(output) = F::poll(Pin::new_unchecked(&mut this.future), cx) { return Poll::Ready(Ok(output)); }
        // A future that always spends the whole budget must still time out.
        let limit = if had_budget && !cx.has_budget() {
            poll_unconstrained(&mut this.limit, cx)
        } else {
            Sleep::poll(Pin::new_unchecked(&mut this.limit), cx)
        };
        #[cfg(simulated)] if !cx.has_budget() && !asyncc::simulation::may_expire() { return Poll::Pending; }
        if limit.is_ready() { Poll::Ready(Err(Elapsed(()))) } else { Poll::Pending }
    }
}

/// The time ran out.
#[derive(Debug, PartialEq, Eq)]
pub struct Elapsed(());

impl Display for Elapsed {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.pad("deadline has elapsed") }
}

impl Error for Elapsed {}

impl From<Elapsed> for std::io::Error {
    fn from(_: Elapsed) -> std::io::Error { std::io::Error::from(std::io::ErrorKind::TimedOut) }
}
