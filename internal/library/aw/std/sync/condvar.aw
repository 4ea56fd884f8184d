//! Blocking until another thread changes something.

use std::fmt::{self, Debug, Formatter};
use std::sync::poison::{LockResult, lock_result};
use std::sync::raw::RawNotify;
use std::sync::MutexGuard;
use std::task::raw::{NEVER, block_until};
use std::time::Instant;

/// Lets threads wait for a change to the value in a `Mutex`.
pub struct Condvar(RawNotify);

/// Whether a wait ran out of time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WaitTimeoutResult(bool);

impl WaitTimeoutResult {
    /// True if it did.
    pub fn timed_out(&self) -> bool { self.0 }
}

impl Condvar {
    /// One without waiters.
    pub fn new() -> Condvar { Condvar(RawNotify::new()) }
    /// Wakes one waiter, if there is any.
    pub fn notify_one(&self) { self.0.notify_present() }
    /// Wakes all waiters.
    pub fn notify_all(&self) { self.0.notify_all() }

    /// Unlocks, waits for a notification, and locks again.
    pub fn wait<T>(&self, guard: MutexGuard<T>) -> LockResult<MutexGuard<T>> {
        let mutex = guard.mutex;
        self.unlock_and_wait(guard, NEVER);
        mutex.lock()
    }
    /// Waits as long as `condition` holds.
    pub fn wait_while<T, F: FnMut(&mut T) -> bool>(&self, mut guard: MutexGuard<T>, mut condition: F) -> LockResult<MutexGuard<T>> {
        while condition(&mut *guard) { guard = self.wait(guard)?; }
        Ok(guard)
    }
    /// Like `wait`, but for `limit` at most.
    pub fn wait_timeout<T>(&self, guard: MutexGuard<T>, limit: Duration) -> LockResult<(MutexGuard<T>, WaitTimeoutResult)> {
        let mutex = guard.mutex;
        let notified = self.unlock_and_wait(guard, Instant::deadline_after(limit));
        lock_result((mutex.lock_anyway(), WaitTimeoutResult(!notified)), mutex.is_poisoned())
    }
    /// Like `wait_while`, but for `limit` at most.
    pub fn wait_timeout_while<T, F: FnMut(&mut T) -> bool>(
        &self,
        mut guard: MutexGuard<T>,
        limit: Duration,
        mut condition: F,
    ) -> LockResult<(MutexGuard<T>, WaitTimeoutResult)> {
        let start = Instant::now();
        while condition(&mut *guard) {
            let left = limit.saturating_sub(start.elapsed());
            if left.is_zero() { return Ok((guard, WaitTimeoutResult(true))); }
            guard = self.wait_timeout(guard, left)?.0;
        }
        Ok((guard, WaitTimeoutResult(false)))
    }

    fn unlock_and_wait<T>(&self, guard: MutexGuard<T>, deadline: i64) -> bool {
        block_until(self.queue_and_unlock(guard), deadline).is_some()
    }

    async fn queue_and_unlock<T>(&self, guard: MutexGuard<T>) {
        let mut notified = pin!(self.0.notified("a Condvar"));
        notified.as_mut().enable();
        drop(guard);
        notified.await
    }
}

impl Default for Condvar {
    fn default() -> Condvar { Condvar::new() }
}

impl Debug for Condvar {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.debug_struct("Condvar").finish_non_exhaustive() }
}

/// Holds threads back until a number of them have come.
pub struct Barrier(tokio::sync::Barrier);

/// Tells one thread of each group from the others.
#[derive(Debug)]
pub struct BarrierWaitResult {
    is_leader: bool,
}

impl BarrierWaitResult {
    /// True for the thread that came last.
    pub fn is_leader(&self) -> bool { self.is_leader }
}

impl Barrier {
    /// One for `count` threads.
    pub fn new(count: usize) -> Barrier { Barrier(tokio::sync::Barrier::new(count)) }
    /// Blocks until all have come. The last is the leader.
    pub fn wait(&self) -> BarrierWaitResult { BarrierWaitResult { is_leader: std::task::raw::block(self.0.wait()).is_leader() } }
}

impl Debug for Barrier {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { Debug::fmt(&self.0, f) }
}
