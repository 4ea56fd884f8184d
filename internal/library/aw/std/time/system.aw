//! The time of day.

use std::error::Error;
use std::fmt::{self, Debug, Display, Formatter};
use std::ops::{Add, AddAssign, Sub, SubAssign};
use std::time::Instant;

extern "go" {
    #[go = "rt/std.UnixNanos"] #[fact(external)] fn unix_nanos() -> i64;
}

/// A reading of the system's clock, which can be set back.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SystemTime(Instant);

/// The start of 1970 in UTC.
pub const UNIX_EPOCH: SystemTime = SystemTime(Instant { tv_sec: 0, tv_nsec: 0 });

impl SystemTime {
    /// The start of 1970 in UTC.
    pub const UNIX_EPOCH: SystemTime = UNIX_EPOCH;

    /// The present.
    pub fn now() -> SystemTime { SystemTime(Instant::from_nanos(unix_nanos())) }
    /// The time since `earlier`, or an error if that is later.
    pub fn duration_since(&self, earlier: SystemTime) -> Result<Duration, SystemTimeError> {
        self.0.checked_duration_since(earlier.0).ok_or(SystemTimeError(earlier.0 - self.0))
    }
    /// The time since this reading.
    pub fn elapsed(&self) -> Result<Duration, SystemTimeError> { SystemTime::now().duration_since(*self) }
    /// A later time, if it is in range.
    pub fn checked_add(&self, span: Duration) -> Option<SystemTime> { self.0.checked_add(span).map(SystemTime) }
    /// An earlier time, if it is in range.
    pub fn checked_sub(&self, span: Duration) -> Option<SystemTime> { self.0.checked_sub(span).map(SystemTime) }
}

impl Debug for SystemTime {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.debug_struct("SystemTime").field("tv_sec", &self.0.tv_sec).field("tv_nsec", &self.0.tv_nsec).finish()
    }
}

impl Add<Duration> for SystemTime {
    type Output = SystemTime;
    fn add(self, span: Duration) -> SystemTime { SystemTime(self.0 + span) }
}

impl Sub<Duration> for SystemTime {
    type Output = SystemTime;
    fn sub(self, span: Duration) -> SystemTime { SystemTime(self.0 - span) }
}

impl AddAssign<Duration> for SystemTime {
    fn add_assign(&mut self, span: Duration) { self.0 += span }
}

impl SubAssign<Duration> for SystemTime {
    fn sub_assign(&mut self, span: Duration) { self.0 -= span }
}

/// The supposedly earlier time was later.
#[derive(Clone, Debug)]
pub struct SystemTimeError(Duration);

impl SystemTimeError {
    /// How much later it was.
    pub fn duration(&self) -> Duration { self.0 }
}

impl Display for SystemTimeError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.write_str("second time provided was later than self") }
}

impl Error for SystemTimeError {}
