//! A signal without data.

use std::fmt::{self, Debug, Formatter};
use std::sync::raw::{Notified, RawNotify};

/// Wakes tasks that wait for it.
#[repr(transparent)]
pub struct Notify(RawNotify);

impl Notify {
    /// One without a stored notification.
    pub fn new() -> Notify { Notify(RawNotify::new()) }
    /// The same as `new`.
    pub fn const_new() -> Notify { Notify::new() }
    /// Waits for a notification. `notify_waiters` reaches the future from now on, and `notify_one` from its first poll.
    pub fn notified(&self) -> Notified { self.0.notified("a Notify") }
    /// Wakes the first waiter. If there is none, one notification is stored for the next.
    pub fn notify_one(&self) { self.0.notify_one() }
    /// Like `notify_one`, for the waiter that came last.
    pub fn notify_last(&self) { self.0.notify_last() }
    /// Wakes all waiters, and stores nothing.
    pub fn notify_waiters(&self) { self.0.notify_all() }
}

impl Default for Notify {
    fn default() -> Notify { Notify::new() }
}

impl Debug for Notify {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.debug_struct("Notify").finish_non_exhaustive() }
}
