//! Points on a clock that never goes back.

use std::ops::{Add, AddAssign, Sub, SubAssign};

extern "go" {
    #[go = "rt.Monotonic"] #[fact(external)] fn monotonic() -> i64;
}

/// A point in real time. Adding to one stops at 292 years after the program's start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct Instant {
    pub(crate) nanos: i64,
}

impl Instant {
    /// The present.
    pub fn now() -> Instant { Instant { nanos: monotonic() } }
    /// The time since this instant.
    pub fn elapsed(&self) -> Duration { Instant::now().duration_since(*self) }
    /// The time since `earlier`, or zero if that is later.
    pub fn duration_since(&self, earlier: Instant) -> Duration { self.checked_duration_since(earlier).unwrap_or(Duration::ZERO) }
    /// The same as `duration_since`.
    pub fn saturating_duration_since(&self, earlier: Instant) -> Duration { self.duration_since(earlier) }
    /// The time since `earlier`, unless that is later.
    pub fn checked_duration_since(&self, earlier: Instant) -> Option<Duration> {
        if self.nanos < earlier.nanos { None } else { Some(Duration::from_nanos((self.nanos - earlier.nanos) as u64)) }
    }
    /// A later instant, if it is in range.
    pub fn checked_add(&self, span: Duration) -> Option<Instant> {
        let later = *self + span;
        if later.duration_since(*self) == span { Some(later) } else { None }
    }
    /// An earlier instant, if it is in range.
    pub fn checked_sub(&self, span: Duration) -> Option<Instant> {
        let earlier = Instant { nanos: self.nanos.saturating_sub(span.clamped_nanos()) };
        if self.duration_since(earlier) == span { Some(earlier) } else { None }
    }

    /// The instant that the runtime knows by this count of nanoseconds.
    pub(crate) fn from_nanos(nanos: i64) -> Instant { Instant { nanos } }
    /// The runtime's count for this instant, which stops 292 years from the program's start.
    pub(crate) fn nanos(self) -> i64 { self.nanos }
    /// The runtime's count for the end of a wait that starts now. Any span is allowed.
    pub(crate) fn deadline_after(span: Duration) -> i64 { monotonic().saturating_add(span.clamped_nanos()) }
}

impl Add<Duration> for Instant {
    type Output = Instant;
    fn add(self, span: Duration) -> Instant { Instant { nanos: self.nanos.saturating_add(span.clamped_nanos()) } }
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
