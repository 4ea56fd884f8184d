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
    /// Like `notified`, with a future that owns an `Arc`.
    pub fn notified_owned(self: Arc<Self>) -> OwnedNotified {
        let notify = &*self as *mut Notify;
        OwnedNotified { notified: (*notify).notified(), notify: self }
    }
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

/// A `Notified` that borrows nothing.
#[derive(Debug)]
pub struct OwnedNotified {
    notified: Notified,
    notify: Arc<Notify>,
}

impl OwnedNotified {
    /// Joins the queue ahead of the first poll, and tells whether the notification has come.
    pub fn enable(self: Pin<&mut Self>) -> bool { Pin::new_unchecked(&mut self.pointer.notified).enable() }
}

impl Future for OwnedNotified {
    type Output = ();
    fn poll(self: Pin<&mut Self>, cx: &mut Context) -> Poll<()> { Pin::new_unchecked(&mut self.pointer.notified).poll(cx) }
}
