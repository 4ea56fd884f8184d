//! Starting tasks, and waiting for them.

pub mod coop;
mod join;
mod join_set;
mod local;

use std::intrinsics::{Site, site, zeroed};
use std::task::raw::{RawTask, new_task};
use tokio::runtime::Handle;

pub use tokio::task::coop::{Unconstrained, consume_budget, unconstrained};
pub use tokio::task::join::{AbortHandle, Id, JoinError, JoinHandle, id, try_id};
pub use tokio::task::join_set::JoinSet;
pub use tokio::task::local::{LocalEnterGuard, LocalSet, spawn_local};

extern "go" {
    #[go = "rt.BlockingInPlace"] #[shape = "81124"] type RawBlockingInPlace;

    #[go = "rt.Spawn"] fn submit(task: *mut RawTask, at: Site);
    #[go = ".Yield"] fn wake_later(cx: &mut Context);
    #[go = "rt.BeginBlockingInPlace"] fn begin_blocking(at: Site) -> RawBlockingInPlace;
    #[go = ".End"] fn end_blocking(blocking: &RawBlockingInPlace);
}

/// Starts a task, which runs whether or not its handle is awaited.
#[fact(spawns)]
pub fn spawn<F: Future + Send + 'static>(future: F) -> JoinHandle<F::Output> where F::Output: Send + 'static {
    let task = new_task(future);
    submit(task as *mut RawTask, site());
    JoinHandle(task)
}

/// Runs `job` on a thread where it may block. Once it has started, it cannot be aborted.
pub fn spawn_blocking<F: FnOnce() -> T + Send + 'static, T: Send + 'static>(job: F) -> JoinHandle<T> {
    Handle::current().spawn_blocking(job)
}

/// Runs `job` here, while another thread takes over this worker's other tasks. It panics on a single-threaded runtime and in a `LocalSet`.
#[fact(sealed)]
pub fn block_in_place<F: FnOnce() -> T, T>(job: F) -> T {
    let _blocking = BlockingInPlace(begin_blocking(site()));
    job()
}

struct BlockingInPlace(RawBlockingInPlace);

impl Drop for BlockingInPlace {
    fn drop(&mut self) { end_blocking(&self.0) }
}

/// The future of [`yield_now`].
pub struct YieldNow {
    yielded: bool,
}

/// Lets the other ready tasks run.
pub fn yield_now() -> YieldNow { zeroed() }

impl !Unpin for YieldNow {}

impl Future for YieldNow {
    type Output = ();
    fn poll(self: Pin<&mut Self>, cx: &mut Context) -> Poll<()> {
        if self.pointer.yielded { return Poll::Ready(()); }
        self.pointer.yielded = true;
        wake_later(cx);
        Poll::Pending
    }
}

impl std::task::Describe for YieldNow {
    fn describe(&self, dump: &mut std::task::Dump) { dump.wait("its next turn, after `yield_now`") }
}
