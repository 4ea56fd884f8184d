//! Runtimes: the executors that run tasks and timers.

use std::error::Error;
use std::fmt::{self, Debug, Display, Formatter};
use std::intrinsics::{Site, site};
use std::process::{Termination, run_main};
use std::task::raw::{Job, NEVER, RawTask, new_task, take_output};
use std::thread::{RawThread, current_raw, reserve_stack};

extern "go" {
    #[go = "*rt.Runtime"] #[shape = "p"] pub(crate) type RawRuntime;
    #[go = "rt.EnterGuard"] #[shape = "p8"] type RawEnterGuard;

    #[go = "rt/startup.ConfigureProcess"] fn adopt_process();
    #[go = "rt.NewRuntime"] fn new_runtime(thread_name: &str, blocking_limit: usize, has_timers: bool, paused: bool) -> RawRuntime;
    #[go = ".DisableIO"] fn disable_io(runtime: RawRuntime);
    #[go = "rt/std.DefaultWorkers"] fn default_workers(at: Site) -> usize;
    #[go = ".StartWorkers"] #[starts_threads] fn start_workers(runtime: RawRuntime, count: usize);
    #[go = ".IsMultiThreaded"] #[quiet] fn is_multi_threaded(runtime: RawRuntime) -> bool;
    #[go = "rt.CurrentRuntime"] pub(crate) fn current_runtime(at: Site) -> RawRuntime;
    #[go = ".InRuntime"] #[quiet] fn in_runtime(thread: RawThread) -> bool;
    #[go = ".Enter"] fn enter(runtime: RawRuntime) -> RawEnterGuard;
    #[go = ".Exit"] fn exit(guard: &RawEnterGuard, at: Site);
    #[go = ".Spawn"] fn submit(runtime: RawRuntime, task: *mut RawTask);
    #[go = ".SpawnBlocking"] #[starts_threads] fn submit_blocking(runtime: RawRuntime, job: *mut RawTask);
    #[go = ".BlockOn"] fn block_on(runtime: RawRuntime, task: *mut RawTask, drives: bool, at: Site);
    #[go = ".Shutdown"] fn shutdown(runtime: RawRuntime, deadline: i64, at: Site);
    #[go = ".ShutdownTimeout"] fn shutdown_timeout(runtime: RawRuntime, deadline: i64, at: Site);
}

const THREAD_NAME: &str = "tokio-rt-worker";
const SHUT_DOWN: &str = "A Tokio 1.x context was found, but it is being shutdown.";
const BLOCKING_LIMIT: usize = 512;

impl Copy for RawRuntime {}

impl Clone for RawRuntime {
    fn clone(&self) -> RawRuntime { *self }
}

#[lang = "main_current_thread"]
fn main_current_thread<F: Future, M: FnOnce() -> F>(main: M, start_paused: bool) where F::Output: Termination {
    run_main(move || Runtime::start(THREAD_NAME, BLOCKING_LIMIT, true, start_paused).block_on(main()))
}

#[lang = "main_multi_thread"]
fn main_multi_thread<F: Future, M: FnOnce() -> F>(main: M, workers: usize) where F::Output: Termination {
    run_main(move || {
        let runtime = Runtime::start(THREAD_NAME, BLOCKING_LIMIT, true, false);
        add_workers(runtime.handle.0, workers, site());
        runtime.block_on(main())
    })
}

fn add_workers(runtime: RawRuntime, count: usize, at: Site) {
    start_workers(runtime, if count == 0 { default_workers(at) } else { count })
}

/// An executor with its timers. Dropping it drops the unfinished tasks, and waits for the blocking jobs.
pub struct Runtime {
    handle: Handle,
    built_at: Site,
}

impl Runtime {
    /// A multi-threaded runtime with a worker per core.
    pub fn new() -> std::io::Result<Runtime> { Builder::new_multi_thread().enable_all().build() }
    /// A handle that can be cloned and sent.
    pub fn handle(&self) -> &Handle { &self.handle }
    /// Runs `future` on this thread, and with it the tasks of a single-threaded runtime. It panics in async code.
    pub fn block_on<F: Future>(&self, future: F) -> F::Output { self.handle.run(future, true) }
    /// Starts a task.
    pub fn spawn<F: Future + Send + 'static>(&self, future: F) -> JoinHandle<F::Output> where F::Output: Send + 'static {
        self.handle.spawn(future)
    }
    /// Runs `job` on a thread where it may block.
    pub fn spawn_blocking<F: FnOnce() -> T + Send + 'static, T: Send + 'static>(&self, job: F) -> JoinHandle<T> {
        self.handle.spawn_blocking(job)
    }
    /// Makes this the runtime of `spawn` and `sleep`, until the guard is dropped.
    pub fn enter(&self) -> EnterGuard { self.handle.enter() }
    /// Shuts down, and waits `limit` at most for threads to end.
    pub fn shutdown_timeout(self, limit: Duration) { shutdown_timeout(self.handle.0, std::time::Instant::deadline_after(limit), site()) }
    /// Shuts down without waiting for threads.
    pub fn shutdown_background(self) { self.shutdown_timeout(Duration::ZERO) }

    fn start(thread_name: &str, blocking_limit: usize, has_timers: bool, paused: bool) -> Runtime {
        adopt_process();
        Runtime { handle: Handle(new_runtime(thread_name, blocking_limit, has_timers, paused)), built_at: site() }
    }
}

impl Drop for Runtime {
    fn drop(&mut self) { shutdown(self.handle.0, NEVER, self.built_at) }
}

/// Refers to a runtime without owning it.
#[derive(Clone)]
#[repr(transparent)]
pub struct Handle(RawRuntime);

impl Handle {
    /// The runtime that the caller is in. It panics outside any.
    pub fn current() -> Handle { Handle(current_runtime(site())) }
    /// The runtime that the caller is in, if any.
    pub fn try_current() -> Result<Handle, TryCurrentError> {
        if in_runtime(current_raw()) { Ok(Handle::current()) } else { Err(TryCurrentError { kind: Missing::NoContext }) }
    }
    /// Which kind of runtime it is.
    pub fn runtime_flavor(&self) -> RuntimeFlavor {
        if is_multi_threaded(self.0) { RuntimeFlavor::MultiThread } else { RuntimeFlavor::CurrentThread }
    }
    /// Runs `future` on this thread, but not the runtime's tasks or timers. It panics in async code.
    pub fn block_on<F: Future>(&self, future: F) -> F::Output { self.run(future, false) }
    /// Starts a task.
    #[fact(spawns)]
    pub fn spawn<F: Future + Send + 'static>(&self, future: F) -> JoinHandle<F::Output> where F::Output: Send + 'static {
        let task = new_task(future);
        submit(self.0, task as *mut RawTask);
        JoinHandle(task)
    }
    /// Runs `job` on a thread where it may block.
    #[fact(offloads)]
    pub fn spawn_blocking<F: FnOnce() -> T + Send + 'static, T: Send + 'static>(&self, job: F) -> JoinHandle<T> {
        let task = new_task(Job(Some(job)));
        submit_blocking(self.0, task as *mut RawTask);
        JoinHandle(task)
    }
    /// Makes this the runtime of `spawn` and `sleep`, until the guard is dropped.
    pub fn enter(&self) -> EnterGuard { EnterGuard { raw: enter(self.0), entered_at: site() } }

    #[fact(drives)]
    fn run<F: Future>(&self, future: F, drives: bool) -> F::Output {
        let task = new_task(future);
        block_on(self.0, task as *mut RawTask, drives, site());
        take_output(task)
    }
}

/// Keeps the thread in a runtime. Dropping a guard panics if a later one is still alive.
pub struct EnterGuard {
    raw: RawEnterGuard,
    entered_at: Site,
}

impl !Send for EnterGuard {}

impl Drop for EnterGuard {
    fn drop(&mut self) { exit(&self.raw, self.entered_at) }
}

/// Whether an operation failed because its runtime has shut down.
pub fn is_rt_shutdown_err(error: &std::io::Error) -> bool {
    let is_shutdown = error.get_ref().is_some_and(|inner| inner.source().is_none() && inner.to_string() == SHUT_DOWN);
    is_shutdown && error.kind() == std::io::ErrorKind::Other
}

/// The kinds of runtime.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RuntimeFlavor {
    CurrentThread,
    MultiThread,
}

/// The caller is in no runtime.
#[derive(Debug)]
pub struct TryCurrentError {
    kind: Missing,
}

#[derive(Debug)]
enum Missing {
    NoContext,
}

impl TryCurrentError {
    /// Always true.
    pub fn is_missing_context(&self) -> bool { true }
    /// Always false, since a thread can find its runtime for as long as it runs.
    pub fn is_thread_local_destroyed(&self) -> bool { false }
}

impl Display for TryCurrentError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str("there is no reactor running, must be called from the context of a Tokio 1.x runtime")
    }
}

impl Error for TryCurrentError {}

/// The settings of a runtime.
pub struct Builder {
    /// A pointer, so that a program with only single-threaded runtimes reaches nothing that starts a thread.
    add_workers: Option<fn(RawRuntime, usize, Site)>,
    workers: usize,
    blocking_limit: usize,
    thread_name: String,
    has_io: bool,
    has_timers: bool,
    paused: bool,
}

impl Builder {
    /// For a runtime whose tasks run on the thread that calls `block_on`.
    pub fn new_current_thread() -> Builder {
        let thread_name = String::from(THREAD_NAME);
        Builder { add_workers: None, workers: 0, blocking_limit: BLOCKING_LIMIT, thread_name, has_io: false, has_timers: false, paused: false }
    }
    /// For a runtime with worker threads.
    pub fn new_multi_thread() -> Builder {
        let add: fn(RawRuntime, usize, Site) = add_workers;
        Builder { add_workers: Some(add), ..Builder::new_current_thread() }
    }
    /// Allows timers, sockets and signals.
    pub fn enable_all(&mut self) -> &mut Builder { self.enable_io().enable_time() }
    /// Allows sockets and signals.
    pub fn enable_io(&mut self) -> &mut Builder {
        self.has_io = true;
        self
    }
    /// Allows timers.
    pub fn enable_time(&mut self) -> &mut Builder {
        self.has_timers = true;
        self
    }
    /// Starts with the clock paused, which only a single-threaded runtime can.
    pub fn start_paused(&mut self, paused: bool) -> &mut Builder {
        self.paused = paused;
        self
    }
    /// Sets the number of workers, which is otherwise `TOKIO_WORKER_THREADS` or that of the cores.
    pub fn worker_threads(&mut self, count: usize) -> &mut Builder {
        if count == 0 { panic!("Worker threads cannot be set to 0"); }
        self.workers = count;
        self
    }
    /// Sets how many blocking jobs run at once, which is otherwise 512.
    pub fn max_blocking_threads(&mut self, count: usize) -> &mut Builder {
        if count == 0 { panic!("Max blocking threads cannot be set to 0"); }
        self.blocking_limit = count;
        self
    }
    /// Names the runtime's threads.
    pub fn thread_name<S: Into<String>>(&mut self, name: S) -> &mut Builder {
        self.thread_name = name.into();
        self
    }
    /// Raises the limit on the stacks of all threads, if that is needed to give this much room.
    pub fn thread_stack_size(&mut self, bytes: usize) -> &mut Builder {
        reserve_stack(bytes);
        self
    }
    /// Makes the runtime.
    pub fn build(&mut self) -> std::io::Result<Runtime> {
        if self.paused && self.add_workers.is_some() {
            panic!("`time::pause()` requires the `current_thread` Tokio runtime. This is the default Runtime used by `#[tokio::test].");
        }
        let runtime = Runtime::start(self.thread_name.clone().as_str(), self.blocking_limit, self.has_timers, self.paused);
        if !self.has_io { disable_io(runtime.handle.0); }
        if let Some(add) = self.add_workers { add(runtime.handle.0, self.workers, site()); }
        Ok(runtime)
    }
}

impl Debug for Runtime {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.debug_struct("Runtime").finish_non_exhaustive() }
}

impl Debug for Handle {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.debug_struct("Handle").finish_non_exhaustive() }
}

impl Debug for EnterGuard {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.debug_struct("EnterGuard").finish_non_exhaustive() }
}

impl Debug for Builder {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.debug_struct("Builder").finish_non_exhaustive() }
}
