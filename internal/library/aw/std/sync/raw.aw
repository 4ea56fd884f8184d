//! The runtime's semaphore and notification, and the futures that wait for them. All other primitives are made of these.

use std::fmt::{self, Debug, Formatter};
use std::intrinsics::{Site, site, zeroed};
use std::marker::PhantomPinned;
use std::task::{Describe, Dump};

extern "go" {
    #[go = "rt/atomics.SpinLock"] #[shape = "4"] pub(crate) type SpinLock;
    #[go = "rt/sync.Waiter"] #[shape = "ppp44"] pub(crate) type Waiter;
    #[go = "rt/sync.Semaphore"] #[shape = "pp448p888"] pub(crate) type RawSemaphore;
    #[go = "rt/sync.Notify"] #[shape = "pp4444"] pub(crate) type RawNotify;

    #[go = ".Acquire"] fn lock(spin_lock: &SpinLock);
    #[go = ".Release"] fn unlock(spin_lock: &SpinLock);

    #[go = "rt/sync.NewSemaphore"] #[quiet] fn new_semaphore(permits: usize) -> RawSemaphore;
    #[go = ".PollAcquire"] fn poll_acquire(s: *mut RawSemaphore, waiter: &mut Waiter, count: u32, cx: &mut Context) -> u8;
    #[go = ".PollLock"] fn poll_lock(s: *mut RawSemaphore, waiter: &mut Waiter, count: u32, cx: &mut Context, at: &Site) -> bool;
    #[go = ".Cancel"] fn cancel_acquire(s: *mut RawSemaphore, waiter: &mut Waiter, count: u32);
    #[go = ".TryAcquire"] fn try_acquire(s: &RawSemaphore, count: u32) -> u8;
    #[go = ".TryLock"] fn try_lock(s: &RawSemaphore, count: u32, at: Site) -> bool;
    #[go = ".Release"] fn release(s: &RawSemaphore, count: usize);
    #[go = ".Add"] fn add(s: &RawSemaphore, count: usize) -> usize;
    #[go = ".Forget"] fn forget(s: &RawSemaphore, count: usize) -> usize;
    #[go = ".Close"] fn close(s: &RawSemaphore);
    #[go = ".Closed"] fn is_closed(s: &RawSemaphore) -> bool;
    #[go = ".Available"] fn available(s: &RawSemaphore) -> usize;
    #[go = ".DescribeLock"] fn describe_lock(s: *mut RawSemaphore, what: &str, dump: &mut Dump);

    #[go = ".NewWaiter"] fn new_waiter(n: &RawNotify) -> Waiter;
    #[go = ".Enable"] fn enable(n: &RawNotify, waiter: &mut Waiter) -> bool;
    #[go = ".Poll"] fn poll_notified(n: &RawNotify, waiter: &mut Waiter, cx: &mut Context) -> bool;
    #[go = ".PollNext"] fn poll_next(n: &RawNotify, waiter: &mut Waiter, cx: &mut Context) -> bool;
    #[go = ".Cancel"] fn cancel_notified(n: &RawNotify, waiter: &mut Waiter);
    #[go = ".NotifyOne"] fn notify_one(n: &RawNotify);
    #[go = ".NotifyLast"] fn notify_last(n: &RawNotify);
    #[go = ".NotifyPresent"] fn notify_present(n: &RawNotify);
    #[go = ".NotifyAll"] fn notify_all(n: &RawNotify);
}

// The runtime's answers. The third is that the primitive is closed.
pub(crate) const PENDING: u8 = 0;
pub(crate) const READY: u8 = 1;

/// The permits of a read-write lock. A reader takes one, and a writer all.
pub(crate) const MAX_READERS: u32 = 1 << 29;

impl SpinLock {
    pub(crate) fn new() -> SpinLock { zeroed() }
    /// Until `unlock`, the caller must not wait, wake a task or run a destructor.
    pub(crate) fn lock(&self) { lock(self) }
    pub(crate) fn unlock(&self) { unlock(self) }
}

impl RawSemaphore {
    pub(crate) fn new(permits: usize) -> RawSemaphore { new_semaphore(permits) }
    pub(crate) fn try_acquire(&self, count: u32) -> u8 { try_acquire(self, count) }
    pub(crate) fn try_lock(&self, count: u32) -> bool { try_lock(self, count, site()) }
    pub(crate) fn release(&self, count: usize) { release(self, count) }
    /// Like `release`. If the semaphore overflows, it gives the permits that no waiter needed, and otherwise 0.
    pub(crate) fn add(&self, count: usize) -> usize { add(self, count) }
    pub(crate) fn forget(&self, count: usize) -> usize { forget(self, count) }
    pub(crate) fn close(&self) { close(self) }
    pub(crate) fn is_closed(&self) -> bool { is_closed(self) }
    pub(crate) fn available(&self) -> usize { available(self) }

    pub(crate) fn acquire(&self, count: u32) -> Acquire {
        Acquire { semaphore: self as *mut RawSemaphore, waiter: zeroed(), count, pinned: PhantomPinned }
    }
}

impl Debug for RawSemaphore {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.debug_struct("Semaphore").field("permits", &self.available()).finish() }
}

/// Waits for permits. The output is false if the semaphore was closed.
pub(crate) struct Acquire {
    semaphore: *mut RawSemaphore,
    waiter: Waiter,
    count: u32,
    pinned: PhantomPinned,
}

impl Future for Acquire {
    type Output = bool;
    fn poll(self: Pin<&mut Self>, cx: &mut Context) -> Poll<bool> {
        let this = self.pointer;
        let status = poll_acquire(this.semaphore, &mut this.waiter, this.count, cx);
        if status == PENDING { Poll::Pending } else { Poll::Ready(status == READY) }
    }
}

impl Drop for Acquire {
    fn drop(&mut self) { cancel_acquire(self.semaphore, &mut self.waiter, self.count) }
}

impl Describe for Acquire {
    fn describe(&self, dump: &mut Dump) { dump.wait("a permit of a Semaphore") }
}

#[derive(Clone, Copy)]
pub(crate) enum Access {
    Mutex,
    Read,
    Write,
}

impl Access {
    pub(crate) fn permits(self) -> u32 { match self { Access::Write => MAX_READERS, _ => 1 } }
}

/// Waits for a lock, and then calls a closure to make the guard.
pub(crate) struct Locking<F> {
    semaphore: *mut RawSemaphore,
    waiter: Waiter,
    at: Site,
    access: Access,
    guard: Option<F>,
    pinned: PhantomPinned,
}

/// The closure must keep the semaphore alive.
pub(crate) fn locking<G, F: FnOnce() -> G>(semaphore: *mut RawSemaphore, access: Access, guard: F) -> Locking<F> {
    Locking { semaphore, waiter: zeroed(), at: site(), access, guard: Some(guard), pinned: PhantomPinned }
}

impl<G, F: FnOnce() -> G> Future for Locking<F> {
    type Output = G;
    fn poll(self: Pin<&mut Self>, cx: &mut Context) -> Poll<G> {
        let this = self.pointer;
        if this.guard.is_none() { panic!("`async fn` resumed after completion"); }
        if !poll_lock(this.semaphore, &mut this.waiter, this.access.permits(), cx, &this.at) { return Poll::Pending; }
        Poll::Ready(this.guard.take().unwrap()())
    }
}

impl<F> Drop for Locking<F> {
    fn drop(&mut self) { cancel_acquire(self.semaphore, &mut self.waiter, self.access.permits()) }
}

impl<F> Describe for Locking<F> {
    fn describe(&self, dump: &mut Dump) {
        let what = match self.access {
            Access::Mutex => "a Mutex",
            Access::Read => "read access to an RwLock",
            Access::Write => "write access to an RwLock",
        };
        describe_lock(self.semaphore, what, dump)
    }
}

impl RawNotify {
    pub(crate) fn new() -> RawNotify { zeroed() }
    /// Wakes the first waiter, or else the next to come.
    pub(crate) fn notify_one(&self) { notify_one(self) }
    /// Wakes the last waiter, or else the next to come.
    pub(crate) fn notify_last(&self) { notify_last(self) }
    /// Wakes the first waiter, if there is one.
    pub(crate) fn notify_present(&self) { notify_present(self) }
    pub(crate) fn notify_all(&self) { notify_all(self) }

    /// Every later `notify_all` reaches the future, so make it before checking the condition that it is for.
    pub(crate) fn notified(&self, what: &'static str) -> Notified {
        Notified { notify: self, waiter: new_waiter(self), what, pinned: PhantomPinned }
    }

    /// Waits until `check`, which every poll calls, gives a value. Whoever changes its answer must call `notify_all`
    /// afterwards. This is one operation of the task's budget, charged when it completes.
    pub(crate) fn until<T, F: FnMut() -> Option<T>>(&self, what: &'static str, check: F) -> Until<F> {
        Until { next: self.notified(what), check }
    }
}

/// The future of [`RawNotify::until`].
pub(crate) struct Until<F> {
    next: Notified,
    check: F,
}

impl<T, F: FnMut() -> Option<T>> Future for Until<F> {
    type Output = T;
    fn poll(self: Pin<&mut Self>, cx: &mut Context) -> Poll<T> {
        let this = self.pointer;
        if !cx.proceed() { return Poll::Pending; }
        loop {
            if let Some(value) = (this.check)() {
                cx.spend();
                return Poll::Ready(value);
            }
            if !poll_next(this.next.notify, &mut this.next.waiter, cx) { return Poll::Pending; }
        }
    }
}

impl<F> Describe for Until<F> {
    fn describe(&self, dump: &mut Dump) { self.next.describe(dump) }
}

/// Waits for a notification.
pub struct Notified {
    notify: &RawNotify,
    waiter: Waiter,
    what: &'static str,
    pinned: PhantomPinned,
}

impl Notified {
    /// Joins the queue ahead of the first poll, and tells whether the notification has come.
    pub fn enable(self: Pin<&mut Self>) -> bool { enable(self.pointer.notify, &mut self.pointer.waiter) }
}

impl Future for Notified {
    type Output = ();
    fn poll(self: Pin<&mut Self>, cx: &mut Context) -> Poll<()> {
        if poll_notified(self.pointer.notify, &mut self.pointer.waiter, cx) { Poll::Ready(()) } else { Poll::Pending }
    }
}

impl Drop for Notified {
    fn drop(&mut self) { cancel_notified(self.notify, &mut self.waiter) }
}

impl Describe for Notified {
    fn describe(&self, dump: &mut Dump) { dump.wait(self.what) }
}

impl Debug for Notified {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.debug_struct("Notified").finish_non_exhaustive() }
}

/// Stands, without quotes, in the `Debug` output of a value that cannot be read.
pub(crate) struct Placeholder(pub(crate) &'static str);

impl Debug for Placeholder {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.write_str(self.0) }
}
