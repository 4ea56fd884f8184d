//! Waiting at regular times.

use std::task::{Describe, Dump};
use tokio::time::{Sleep, sleep_until};

/// A tick that is no later than this is on time.
const TOLERANCE: Duration = Duration::from_millis(5);

/// What an `Interval` does after a tick that came late.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum MissedTickBehavior {
    /// Ticks without waiting until it has caught up.
    #[default]
    Burst,
    /// Starts a new schedule from the late tick.
    Delay,
    /// Leaves out the missed ticks, and keeps the schedule.
    Skip,
}

/// Ticks once per period.
#[derive(Debug)]
pub struct Interval {
    next: Pin<Box<Sleep>>,
    period: Duration,
    behavior: MissedTickBehavior,
}

/// An interval whose first tick is now.
pub fn interval(period: Duration) -> Interval { interval_at(Instant::now(), period) }

/// An interval whose first tick is at `start`.
pub fn interval_at(start: Instant, period: Duration) -> Interval {
    if period.is_zero() { panic!("`period` must be non-zero."); }
    Interval { next: Box::pin(sleep_until(start)), period, behavior: MissedTickBehavior::Burst }
}

impl Interval {
    /// Waits for the next tick, and gives the instant at which it was due.
    #[fact(waits, changes)]
    pub fn tick(&mut self) -> Tick { Tick(self) }

    /// The poll of `tick`.
    pub fn poll_tick(&mut self, cx: &mut Context) -> Poll<Instant> {
        if self.next.as_mut().poll(cx).is_pending() { return Poll::Pending; }
        let (due, now) = (self.next.deadline(), Instant::now());
        let late = now - due;
        self.next.as_mut().renew(match self.behavior {
            MissedTickBehavior::Delay if late > TOLERANCE => now + self.period,
            MissedTickBehavior::Skip if late > TOLERANCE => {
                now + self.period - Duration::from_nanos((late.clamped_nanos() % self.period.clamped_nanos()) as u64)
            }
            _ => due.checked_add(self.period).unwrap_or_else(Instant::far_future),
        });
        Poll::Ready(due)
    }

    /// Puts the next tick one period from now.
    pub fn reset(&mut self) { self.reset_after(self.period) }
    /// Makes the next tick due now.
    pub fn reset_immediately(&mut self) { self.reset_at(Instant::now()) }
    /// Puts the next tick `span` from now.
    pub fn reset_after(&mut self, span: Duration) { self.reset_at(Instant::now() + span) }
    /// Puts the next tick at `deadline`.
    pub fn reset_at(&mut self, deadline: Instant) { self.next.as_mut().reset(deadline) }
    /// The time between ticks.
    pub fn period(&self) -> Duration { self.period }
    /// What it does after a late tick.
    pub fn missed_tick_behavior(&self) -> MissedTickBehavior { self.behavior }
    /// Sets what it does after a late tick.
    pub fn set_missed_tick_behavior(&mut self, behavior: MissedTickBehavior) { self.behavior = behavior }
}

/// The future of [`Interval::tick`].
pub struct Tick(&mut Interval);

impl !Unpin for Tick {}

impl Future for Tick {
    type Output = Instant;
    fn poll(self: Pin<&mut Self>, cx: &mut Context) -> Poll<Instant> { self.pointer.0.poll_tick(cx) }
}

impl Describe for Tick {
    fn describe(&self, dump: &mut Dump) { Sleep::describe(&*self.0.next, dump) }
}
