//! Tasks that stay on one thread, and so need not be `Send`.

use std::fmt::{self, Debug, Formatter};
use std::intrinsics::{Site, describe, site};
use std::task::raw::{RawTask, new_task};
use std::task::{Describe, Dump};
use std::thread::{RawThread, current_raw};
use tokio::runtime::{RawRuntime, Runtime};

extern "go" {
    #[go = "rt.Hosting"] #[shape = "pp"] type RawHosting;

    #[go = "rt.NewLocalSet"] fn new_set() -> RawRuntime;
    #[go = "rt.CurrentLocalSet"] fn current_set(at: Site) -> RawRuntime;
    #[go = ".EnterLocalSet"] fn enter(thread: RawThread, set: RawRuntime) -> RawRuntime;
    #[go = ".SpawnLocal"] fn submit(set: RawRuntime, task: *mut RawTask);
    #[go = ".BeginHosting"] fn begin_hosting(set: RawRuntime, cx: &mut Context) -> RawHosting;
    #[go = ".End"] fn end_hosting(hosting: &RawHosting);
    #[go = ".PollLocal"] fn poll_tasks(set: RawRuntime, cx: &mut Context) -> bool;
    #[go = ".CloseLocal"] fn close(set: RawRuntime);
}

/// Starts a task on the `LocalSet` that the caller runs in.
#[fact(spawns)]
pub fn spawn_local<F: Future + 'static>(future: F) -> JoinHandle<F::Output> { spawn_on(current_set(site()), future) }

fn spawn_on<F: Future>(set: RawRuntime, future: F) -> JoinHandle<F::Output> {
    let task = new_task(future);
    submit(set, task as *mut RawTask);
    JoinHandle(task)
}

/// Tasks that run only while the set is awaited, or inside its `run_until`. Dropping it drops them.
#[fact(eager)]
pub struct LocalSet(RawRuntime);

impl !Send for LocalSet {}
impl !Sync for LocalSet {}

impl LocalSet {
    /// An empty set.
    pub fn new() -> LocalSet { LocalSet(new_set()) }
    /// Adds a task.
    #[fact(spawns)]
    pub fn spawn_local<F: Future + 'static>(&self, future: F) -> JoinHandle<F::Output> { spawn_on(self.0, future) }
    /// Runs the tasks until `future` ends.
    pub fn run_until<F: Future>(&self, future: F) -> RunUntil<F> { RunUntil { set: self, future } }
    /// `run_until`, from code that is not async.
    pub fn block_on<F: Future>(&self, runtime: &Runtime, future: F) -> F::Output { runtime.block_on(self.run_until(future)) }
    /// Makes this the set of `spawn_local`, until the guard is dropped.
    pub fn enter(&self) -> LocalEnterGuard { LocalEnterGuard { outer: enter(current_raw(), self.0) } }
}

impl Default for LocalSet {
    fn default() -> LocalSet { LocalSet::new() }
}

impl Future for LocalSet {
    type Output = ();
    fn poll(self: Pin<&mut Self>, cx: &mut Context) -> Poll<()> {
        let _hosting = Hosting(begin_hosting(self.pointer.0, cx));
        if poll_tasks(self.pointer.0, cx) { Poll::Ready(()) } else { Poll::Pending }
    }
}

impl Drop for LocalSet {
    fn drop(&mut self) { close(self.0) }
}

impl Debug for LocalSet {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.write_str("LocalSet") }
}

impl Describe for LocalSet {
    fn describe(&self, dump: &mut Dump) { dump.wait("all tasks of a LocalSet to finish") }
}

/// Lasts for one poll of the future that runs a set's tasks.
struct Hosting(RawHosting);

impl Drop for Hosting {
    fn drop(&mut self) { end_hosting(&self.0) }
}

/// Keeps the thread in a `LocalSet`.
pub struct LocalEnterGuard {
    outer: RawRuntime,
}

impl !Send for LocalEnterGuard {}
impl !Sync for LocalEnterGuard {}

impl Drop for LocalEnterGuard {
    fn drop(&mut self) { enter(current_raw(), self.outer); }
}

impl Debug for LocalEnterGuard {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.write_str("LocalEnterGuard") }
}

/// The future of [`LocalSet::run_until`].
pub struct RunUntil<F> {
    set: &LocalSet,
    future: F,
}

impl<F: Future> Future for RunUntil<F> {
    type Output = F::Output;
    fn poll(self: Pin<&mut Self>, cx: &mut Context) -> Poll<F::Output> {
        let this = self.pointer;
        let _hosting = Hosting(begin_hosting(this.set.0, cx));
        let result = F::poll(Pin::new_unchecked(&mut this.future), cx);
        if result.is_pending() { poll_tasks(this.set.0, cx); }
        result
    }
}

impl<F> Describe for RunUntil<F> {
    fn describe(&self, dump: &mut Dump) { describe(&self.future, dump) }
}
