//! Threads that may borrow, because they end before the call that made them returns.

use std::fmt::{self, Debug, Formatter};
use std::panic::{abort, catch_unwind};
use std::sync::{Condvar, Mutex};
use std::thread::{JoinHandle, Result, Thread, launch};

/// Starts scoped threads.
pub struct Scope(Arc<Members>);

#[derive(Default)]
struct Members {
    count: Mutex<Count>,
    none_left: Condvar,
}

#[derive(Default)]
struct Count {
    /// The outcomes that have not been dropped.
    outcomes: usize,
    /// A thread panicked, and was not joined.
    failed: bool,
}

/// The result of a thread, shared with its handle. It may borrow too, so the scope waits until it is dropped.
struct Outcome<T> {
    result: Mutex<Option<Result<T>>>,
    scope: Arc<Members>,
}

impl<T> Drop for Outcome<T> {
    fn drop(&mut self) {
        let result = self.result.lock_anyway().take();
        let failed = matches!(result, Some(Err(_)));
        if catch_unwind(move || drop(result)).is_err() { abort("fatal runtime error: thread result panicked on drop, aborting"); }
        let mut count = self.scope.count.lock_anyway();
        count.outcomes -= 1;
        count.failed |= failed;
        if count.outcomes == 0 { self.scope.none_left.notify_one(); }
    }
}

/// Calls `body`, and then waits for every thread that was started in the scope.
pub fn scope<T, F: FnOnce(&Scope) -> T>(body: F) -> T {
    let scope = Scope(Arc::default());
    let result = body(&scope);
    if scope.wait() { panic!("a scoped thread panicked"); }
    result
}

impl Scope {
    /// Runs `body` on a new thread.
    pub fn spawn<F: FnOnce() -> T + Send, T: Send>(&self, body: F) -> ScopedJoinHandle<T> {
        self.0.count.lock_anyway().outcomes += 1;
        let outcome = Arc::new(Outcome { result: Mutex::new(None), scope: self.0.clone() });
        let shared = outcome.clone();
        let thread = launch(None, move || {
            let result = catch_unwind(body);
            *shared.result.lock_anyway() = Some(result);
        });
        ScopedJoinHandle { thread, outcome }
    }

    /// Waits for the threads, and tells whether one panicked unseen.
    #[fact(blocks)]
    fn wait(&self) -> bool {
        let count = self.0.none_left.wait_while(self.0.count.lock_anyway(), |count| count.outcomes > 0);
        count.is_ok_and(|count| count.failed)
    }
}

impl Drop for Scope {
    fn drop(&mut self) { self.wait(); }
}

/// The right to wait for a scoped thread.
pub struct ScopedJoinHandle<T> {
    thread: JoinHandle<()>,
    outcome: Arc<Outcome<T>>,
}

impl<T> ScopedJoinHandle<T> {
    /// Blocks until the thread has ended.
    pub fn join(self) -> Result<T> {
        self.thread.join()?;
        self.outcome.result.lock_anyway().take().expect("a thread that has ended has a result")
    }
    /// The thread.
    pub fn thread(&self) -> &Thread { self.thread.thread() }
    /// Whether `join` would return at once.
    pub fn is_finished(&self) -> bool { self.thread.is_finished() }
}

impl<T> Debug for ScopedJoinHandle<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.debug_struct("ScopedJoinHandle").finish_non_exhaustive() }
}
