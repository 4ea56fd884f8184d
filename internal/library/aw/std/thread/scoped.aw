//! Threads that may borrow, because they end before the call that made them returns.

use std::sync::Mutex;
use std::thread::{JoinHandle, Result, Thread, launch};

/// A thread that `scope` waits for, unless its handle did.
trait Unjoined {
    /// Waits for the thread, and tells whether it panicked unseen.
    fn failed(&self) -> bool;
}

impl<T> Unjoined for Mutex<Option<JoinHandle<T>>> {
    fn failed(&self) -> bool {
        let handle = self.lock_anyway().take();
        handle.is_some_and(|handle| handle.join().is_err())
    }
}

/// Starts scoped threads.
pub struct Scope {
    threads: Mutex<Vec<Arc<dyn Unjoined>>>,
}

impl Send for Scope {}
impl Sync for Scope {}

/// Calls `body`, and then waits for every thread that was started in the scope.
pub fn scope<T, F: FnOnce(&Scope) -> T>(body: F) -> T {
    let scope = Scope { threads: Mutex::new(Vec::new()) };
    let result = body(&scope);
    if scope.join_all() { panic!("a scoped thread panicked"); }
    result
}

impl Scope {
    /// Runs `body` on a new thread.
    pub fn spawn<F: FnOnce() -> T + Send, T: Send>(&self, body: F) -> ScopedJoinHandle<T> {
        let handle = launch("", body);
        let thread = handle.thread().clone();
        let handle = Arc::new(Mutex::new(Some(handle)));
        let unjoined: Arc<Mutex<Option<JoinHandle<T>>>> = Arc::clone(&handle);
        self.threads.lock_anyway().push(unjoined);
        ScopedJoinHandle { thread, handle }
    }

    fn join_all(&self) -> bool {
        let mut failed = false;
        loop {
            // Oldest first, since a thread may join those that it started.
            let threads = std::mem::take(&mut *self.threads.lock_anyway());
            if threads.is_empty() { return failed; }
            for thread in threads { failed |= thread.failed(); }
        }
    }
}

impl Drop for Scope {
    fn drop(&mut self) { self.join_all(); }
}

/// The right to wait for a scoped thread.
pub struct ScopedJoinHandle<T> {
    thread: Thread,
    handle: Arc<Mutex<Option<JoinHandle<T>>>>,
}

impl<T> ScopedJoinHandle<T> {
    /// Blocks until the thread has ended.
    pub fn join(self) -> Result<T> {
        let handle = self.handle.lock_anyway().take();
        handle.expect("the scope has already joined this thread").join()
    }
    /// The thread.
    pub fn thread(&self) -> &Thread { &self.thread }
    /// Whether `join` would return at once.
    pub fn is_finished(&self) -> bool { self.handle.lock_anyway().as_ref().is_none_or(|handle| handle.is_finished()) }
}
