//! Points on the runtime's clock.

use std::fmt::{self, Debug, Formatter};
use std::ops::{Add, AddAssign, Sub, SubAssign};
use std::time::Instant as RealInstant;

extern "go" {
    #[go = "rt.Now"] #[fact(external)] fn now() -> i64;
}

/// Like `std::time::Instant`, but it stands still while the clock is paused.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct Instant(RealInstant);

impl Instant {
    /// The present.
    pub fn now() -> Instant { Instant::from_nanos(now()) }
    /// The same point.
    pub fn from_std(instant: RealInstant) -> Instant { Instant(instant) }
    /// The same point.
    pub fn into_std(self) -> RealInstant { self.0 }
    /// The time since this instant.
    pub fn elapsed(&self) -> Duration { Instant::now().duration_since(*self) }
    /// The time since `earlier`, or zero if that is later.
    pub fn duration_since(&self, earlier: Instant) -> Duration { self.0.duration_since(earlier.0) }
    /// The same as `duration_since`.
    pub fn saturating_duration_since(&self, earlier: Instant) -> Duration { self.duration_since(earlier) }
    /// The time since `earlier`, unless that is later.
    pub fn checked_duration_since(&self, earlier: Instant) -> Option<Duration> { self.0.checked_duration_since(earlier.0) }
    /// A later instant, if it is in range.
    pub fn checked_add(&self, span: Duration) -> Option<Instant> { self.0.checked_add(span).map(Instant) }
    /// An earlier instant, if it is in range.
    pub fn checked_sub(&self, span: Duration) -> Option<Instant> { self.0.checked_sub(span).map(Instant) }

    pub(crate) fn from_nanos(nanos: i64) -> Instant { Instant(RealInstant::from_nanos(nanos)) }
    pub(crate) fn nanos(self) -> i64 { self.0.nanos() }

    /// Stands in for an instant that is out of range.
    pub(crate) fn far_future() -> Instant { Instant::now() + Duration::from_secs(30 * 365 * 24 * 60 * 60) }
}

/// The runtime's count for the end of a wait that starts now. Any span is allowed.
pub(crate) fn deadline_after(span: Duration) -> i64 {
    if span.as_secs() > u32::MAX as u64 { distant_deadline(span) } else { now().saturating_add(span.clamped_nanos()) }
}

#[cold]
fn distant_deadline(span: Duration) -> i64 { Instant::now().checked_add(span).unwrap_or_else(Instant::far_future).nanos() }

impl From<RealInstant> for Instant {
    fn from(instant: RealInstant) -> Instant { Instant(instant) }
}

impl From<Instant> for RealInstant {
    fn from(instant: Instant) -> RealInstant { instant.0 }
}

impl Add<Duration> for Instant {
    type Output = Instant;
    fn add(self, span: Duration) -> Instant { Instant(self.0 + span) }
}

impl Sub<Duration> for Instant {
    type Output = Instant;
    fn sub(self, span: Duration) -> Instant { Instant(self.0 - span) }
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

impl Debug for Instant {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { Debug::fmt(&self.0, f) }
}
