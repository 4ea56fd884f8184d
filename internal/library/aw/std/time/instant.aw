//! Points on a clock that never goes back.

use std::ops::{Add, AddAssign, Sub, SubAssign};

extern "go" {
    #[go = "rt.Monotonic"] #[fact(external)] fn monotonic() -> i64;
}

const NANOS_PER_SEC: i64 = 1_000_000_000;

/// A point in real time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Instant {
    pub(crate) tv_sec: i64,
    pub(crate) tv_nsec: u32,
}

impl Instant {
    /// The present.
    pub fn now() -> Instant { Instant::from_nanos(monotonic()) }
    /// The time since this instant.
    pub fn elapsed(&self) -> Duration { Instant::now().duration_since(*self) }
    /// The time since `earlier`, or zero if that is later.
    pub fn duration_since(&self, earlier: Instant) -> Duration { self.checked_duration_since(earlier).unwrap_or(Duration::ZERO) }
    /// The same as `duration_since`.
    pub fn saturating_duration_since(&self, earlier: Instant) -> Duration { self.duration_since(earlier) }
    /// The time since `earlier`, unless that is later.
    pub fn checked_duration_since(&self, earlier: Instant) -> Option<Duration> {
        if *self < earlier { return None; }
        let (borrowed, nanos) = carry(self.tv_nsec as i64 - earlier.tv_nsec as i64);
        Some(Duration { secs: (self.tv_sec - earlier.tv_sec + borrowed) as u64, nanos })
    }
    /// A later instant, if it is in range.
    pub fn checked_add(&self, span: Duration) -> Option<Instant> {
        let (carried, tv_nsec) = carry(self.tv_nsec as i64 + span.nanos as i64);
        let tv_sec = self.tv_sec + span.secs as i64;
        if tv_sec < self.tv_sec { None } else { Some(Instant { tv_sec: tv_sec.checked_add(carried)?, tv_nsec }) }
    }
    /// An earlier instant, if it is in range.
    pub fn checked_sub(&self, span: Duration) -> Option<Instant> {
        let (borrowed, tv_nsec) = carry(self.tv_nsec as i64 - span.nanos as i64);
        let tv_sec = self.tv_sec - span.secs as i64;
        if tv_sec > self.tv_sec { None } else { Some(Instant { tv_sec: tv_sec.checked_add(borrowed)?, tv_nsec }) }
    }

    /// The instant that the runtime knows by this count of nanoseconds.
    pub(crate) fn from_nanos(nanos: i64) -> Instant {
        let (borrowed, tv_nsec) = carry(nanos % NANOS_PER_SEC);
        Instant { tv_sec: nanos / NANOS_PER_SEC + borrowed, tv_nsec }
    }
    /// The runtime's count for this instant, which stops 292 years from the program's start.
    pub(crate) fn nanos(self) -> i64 {
        if self.tv_sec >= i64::MAX / NANOS_PER_SEC { return i64::MAX; }
        self.tv_sec.max(i64::MIN / NANOS_PER_SEC) * NANOS_PER_SEC + self.tv_nsec as i64
    }
    /// The runtime's count for the end of a wait that starts now. Any span is allowed.
    pub(crate) fn deadline_after(span: Duration) -> i64 { monotonic().saturating_add(span.clamped_nanos()) }
}

/// Brings nanoseconds that are less than a second out of range back into it, and returns the second that this takes or gives.
fn carry(nanos: i64) -> (i64, u32) {
    let secs = if nanos < 0 { -1 } else { (nanos >= NANOS_PER_SEC) as i64 };
    (secs, (nanos - secs * NANOS_PER_SEC) as u32)
}

impl Add<Duration> for Instant {
    type Output = Instant;
    fn add(self, span: Duration) -> Instant { self.checked_add(span).expect("overflow when adding duration to instant") }
}

impl Sub<Duration> for Instant {
    type Output = Instant;
    fn sub(self, span: Duration) -> Instant { self.checked_sub(span).expect("overflow when subtracting duration from instant") }
}

impl Sub<Instant> for Instant {
    type Output = Duration;
    fn sub(self, earlier: Instant) -> Duration { self.duration_since(earlier) }
}

impl AddAssign<Duration> for Instant {
    fn add_assign(&mut self, span: Duration) { *self = *self + span }
}

impl SubAssign<Duration> for Instant {
    fn sub_assign(&mut self, span: Duration) { *self = *self - span }
}
