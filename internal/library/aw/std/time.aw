//! Spans and points of time.

mod duration;
mod instant;
mod system;

pub use std::time::duration::{Duration, TryFromFloatSecsError};
pub use std::time::instant::Instant;
pub use std::time::system::{SystemTime, SystemTimeError, UNIX_EPOCH};
