//! The time of day.

use std::error::Error;
use std::fmt::{self, Display, Formatter};
use std::ops::{Add, Sub};
use std::time::Instant;

extern "go" {
    #[go = "rt.UnixNanos"] #[fact(external)] fn unix_nanos() -> i64;
}

/// A reading of the system's clock, which can be set back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SystemTime(Instant);

/// The start of 1970 in UTC.
pub const UNIX_EPOCH: SystemTime = SystemTime(Instant { nanos: 0 });

impl SystemTime {
    /// The start of 1970 in UTC.
    pub const UNIX_EPOCH: SystemTime = UNIX_EPOCH;

    /// The present.
    pub fn now() -> SystemTime { SystemTime(Instant { nanos: unix_nanos() }) }
    /// The time since `earlier`, or an error if that is later.
    pub fn duration_since(&self, earlier: SystemTime) -> Result<Duration, SystemTimeError> {
        self.0.checked_duration_since(earlier.0).ok_or(SystemTimeError(earlier.0 - self.0))
    }
    /// The time since this reading.
    pub fn elapsed(&self) -> Result<Duration, SystemTimeError> { SystemTime::now().duration_since(*self) }
}

impl Add<Duration> for SystemTime {
    type Output = SystemTime;
    fn add(self, span: Duration) -> SystemTime { SystemTime(self.0 + span) }
}

impl Sub<Duration> for SystemTime {
    type Output = SystemTime;
    fn sub(self, span: Duration) -> SystemTime { SystemTime(self.0 - span) }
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
