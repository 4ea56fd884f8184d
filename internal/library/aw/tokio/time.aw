//! Timers, which count in milliseconds, and a clock that can be paused.

mod instant;
mod ticks;
mod timer;

use std::intrinsics::{Site, site};
use tokio::runtime::{Handle, RawRuntime, current_runtime};

pub use std::time::Duration;
pub use tokio::time::instant::Instant;
pub use tokio::time::ticks::{Interval, MissedTickBehavior, interval, interval_at};
pub use tokio::time::timer::{Sleep, Timeout, sleep, sleep_until, timeout, timeout_at};

/// The error of `timeout`.
pub mod error {
    pub use tokio::time::timer::Elapsed;
}

extern "go" {
    #[go = "rt.Panic"] fn raise(message: &str, at: Site) -> !;
    #[go = ".PauseClock"] fn pause_clock(runtime: RawRuntime, at: Site);
    #[go = ".ResumeClock"] fn resume_clock(runtime: RawRuntime, at: Site);
    #[go = ".AdvanceClock"] fn advance_clock(runtime: RawRuntime, to: i64, at: Site);
}

/// Stops the clock of a single-threaded runtime. From then on it jumps to the next timer whenever no task is ready.
pub fn pause() { pause_clock(clock_owner(site()), site()) }

/// Lets a paused clock run on.
pub fn resume() { resume_clock(clock_owner(site()), site()) }

/// Moves a paused clock forward, and yields.
pub fn advance(span: Duration) -> impl Future<Output = ()> {
    let at = site();
    async move {
        advance_clock(clock_owner(at), (Instant::now() + span).nanos(), at);
        yield_now().await
    }
}

fn clock_owner(at: Site) -> RawRuntime {
    if Handle::try_current().is_err() { raise("time cannot be frozen from outside the Tokio runtime", at); }
    current_runtime(at)
}
