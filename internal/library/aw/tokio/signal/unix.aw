//! Signals other than Ctrl-C.

use std::fmt::{self, Debug, Formatter};
use std::intrinsics::{Site, site};
use std::io::{OsError, Result};
use tokio::reactor::Source;

extern "go" {
    #[go = "rt/reactor.WatchSignal"] fn watch_signal(number: i32, at: Site) -> (Source, OsError);
}

/// Which signal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SignalKind(i32);

impl SignalKind {
    /// `SIGHUP`: the terminal has closed.
    pub const fn hangup() -> SignalKind { SignalKind(1) }
    /// `SIGINT`: Ctrl-C.
    pub const fn interrupt() -> SignalKind { SignalKind(2) }
    /// `SIGTERM`: a request to end.
    pub const fn terminate() -> SignalKind { SignalKind(15) }
}

/// The arrivals of one signal.
pub struct Signal {
    source: Source,
    seen: u32,
}

/// Starts to listen for a signal.
pub fn signal(kind: SignalKind) -> Result<Signal> {
    let (source, error) = watch_signal(kind.0, site());
    error.check()?;
    Ok(Signal { source, seen: source.event_count() })
}

impl Signal {
    /// Waits for the next arrival. Those since the last call count as one. Cancelling it loses nothing.
    pub async fn recv(&mut self) -> Option<()> {
        let (source, seen) = (self.source, self.seen);
        self.seen = source.until("a signal", move || Some(source.event_count()).filter(|count| *count != seen)).await;
        Some(())
    }
}

impl Debug for Signal {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.debug_struct("Signal").finish_non_exhaustive() }
}
