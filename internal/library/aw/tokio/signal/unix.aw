//! Signals other than Ctrl-C.

use std::fmt::{self, Debug, Formatter};
use std::intrinsics::{Site, site};
use std::io::{OsError, Result};
use std::task::{Describe, Dump};

extern "go" {
    #[go = "*rt/net/reactor.Listener"] #[shape = "p"] type Listener;

    #[go = "rt/net/reactor.Listen"] fn listen(number: i32, at: Site) -> (Listener, OsError);
    #[go = ".Poll"] fn poll_listener(listener: Listener, cx: &mut Context) -> bool;
    #[go = ".Withdraw"] fn withdraw(listener: Listener);
}

impl Copy for Listener {}

impl Clone for Listener {
    fn clone(&self) -> Listener { *self }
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
pub struct Signal(Listener);

/// Starts to listen for a signal, which never has its usual effect again.
pub fn signal(kind: SignalKind) -> Result<Signal> {
    let (listener, error) = listen(kind.0, site());
    error.check()?;
    Ok(Signal(listener))
}

impl Signal {
    /// Waits for the next arrival. Those since the last call count as one. Cancelling it loses nothing.
    pub async fn recv(&mut self) -> Option<()> { Arrival(self).await }
    /// Like `recv`, for a hand-written future.
    pub fn poll_recv(&mut self, cx: &mut Context) -> Poll<Option<()>> { if poll_listener(self.0, cx) { Poll::Ready(Some(())) } else { Poll::Pending } }
}

impl Drop for Signal {
    fn drop(&mut self) { withdraw(self.0) }
}

struct Arrival(&mut Signal);

impl Future for Arrival {
    type Output = Option<()>;
    fn poll(self: Pin<&mut Self>, cx: &mut Context) -> Poll<Option<()>> { self.pointer.0.poll_recv(cx) }
}

// A waker that stayed would keep the deadlock report away.
impl Drop for Arrival {
    fn drop(&mut self) { withdraw(self.0.0) }
}

impl Describe for Arrival {
    fn describe(&self, dump: &mut Dump) { dump.wait("a signal") }
}

impl Debug for Signal {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.debug_struct("Signal").finish_non_exhaustive() }
}
