//! Threads, which are goroutines.

mod scoped;

use std::any::Any;
use std::intrinsics::{Site, site};
use std::task::raw::{Job, NEVER, RawTask, block, new_task};
use std::time::Instant;

pub use std::thread::scoped::{Scope, ScopedJoinHandle, scope};

extern "go" {
    #[go = "*rt.Thread"] #[shape = "p"] pub(crate) type RawThread;

    #[go = "rt.CurrentThread"] #[quiet] pub(crate) fn current_raw() -> RawThread;
    #[go = "rt.NewThread"] fn new_thread(name: &str) -> RawThread;
    #[go = "rt/startup.ReserveStack"] pub(crate) fn reserve_stack(bytes: usize);
    #[go = ".Start"] #[starts_threads] fn start(thread: RawThread, job: *mut RawTask);
    #[go = ".ID"] #[quiet] fn id(thread: RawThread) -> u32;
    #[go = ".Name"] #[quiet] fn name(thread: RawThread) -> &'static str;
    #[go = ".IsNamed"] #[quiet] fn is_named(thread: RawThread) -> bool;
    #[go = ".SetName"] fn set_name(thread: RawThread, name: &str);
    #[go = ".Panicking"] #[quiet] fn is_panicking(thread: RawThread) -> bool;
    #[go = ".Unpark"] fn unpark(thread: RawThread);
    #[go = "rt.Park"] #[fact(blocks)] fn park_until(deadline: i64, at: Site);
    #[go = "rt/std.SleepThread"] #[fact(blocks)] fn sleep_nanos(nanos: i64);
    #[go = "rt/std.Cores"] #[quiet] pub(crate) fn cores() -> usize;
    /// Lets other threads run.
    #[go = "rt/std.YieldThread"] pub fn yield_now();
}

impl Copy for RawThread {}

impl Clone for RawThread {
    fn clone(&self) -> RawThread { *self }
}

/// The result of a thread: its value, or the payload of its panic.
pub type Result<T> = std::result::Result<T, Box<dyn Any + Send>>;

/// Tells threads apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ThreadId(u32);

/// A handle to a thread.
#[derive(Clone)]
pub struct Thread(RawThread);

impl Thread {
    /// The thread's id.
    pub fn id(&self) -> ThreadId { ThreadId(id(self.0)) }
    /// The thread's name, if it was given one.
    pub fn name(&self) -> Option<&str> { if is_named(self.0) { Some(name(self.0)) } else { None } }
    /// Ends the thread's current or next `park`.
    pub fn unpark(&self) { unpark(self.0) }
}

impl std::fmt::Debug for Thread {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.debug_struct("Thread").field("id", &self.id()).field("name", &self.name()).finish_non_exhaustive()
    }
}

/// The calling thread.
pub fn current() -> Thread { Thread(current_raw()) }

/// Whether the calling thread is running destructors because of a panic.
pub fn panicking() -> bool { is_panicking(current_raw()) }

/// Blocks until the thread has been unparked.
pub fn park() { park_until(NEVER, site()) }

/// Like `park`, but for `limit` at most.
pub fn park_timeout(limit: Duration) { park_until(Instant::deadline_after(limit), site()) }

/// Blocks the thread, and with it all the tasks of a single-threaded runtime.
pub fn sleep(span: Duration) { sleep_nanos(span.clamped_nanos()) }

/// Runs `body` on a new thread.
pub fn spawn<F: FnOnce() -> T + Send + 'static, T: Send + 'static>(body: F) -> JoinHandle<T> { launch(None, body) }

pub(crate) fn launch<F: FnOnce() -> T, T>(name: Option<&str>, body: F) -> JoinHandle<T> {
    let (thread, job) = (new_thread(""), new_task(Job(Some(body))));
    if let Some(name) = name { set_name(thread, name); }
    start(thread, job as *mut RawTask);
    JoinHandle { thread: Thread(thread), job: tokio::task::JoinHandle(job) }
}

/// The right to wait for a thread. Dropping it lets the thread run on.
pub struct JoinHandle<T> {
    thread: Thread,
    job: tokio::task::JoinHandle<T>,
}

impl<T> JoinHandle<T> {
    /// Blocks until the thread has ended.
    #[fact(blocks)]
    pub fn join(self) -> Result<T> { block(self.job).map_err(|error| error.into_panic()) }
    /// The thread.
    pub fn thread(&self) -> &Thread { &self.thread }
    /// Whether `join` would return at once.
    pub fn is_finished(&self) -> bool { self.job.is_finished() }
}

impl<T> std::fmt::Debug for JoinHandle<T> {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result { f.debug_struct("JoinHandle").finish_non_exhaustive() }
}

/// Starts a thread that has a name.
pub struct Builder {
    name: Option<String>,
}

impl Builder {
    /// A thread without a name.
    pub fn new() -> Builder { Builder { name: None } }
    /// Sets the name that panics and dumps show.
    pub fn name(self, name: String) -> Builder { Builder { name: Some(name) } }
    /// Raises the limit on the stacks of all threads, if that is needed to give this much room.
    pub fn stack_size(self, bytes: usize) -> Builder {
        reserve_stack(bytes);
        self
    }
    /// Runs `body` on the new thread.
    pub fn spawn<F: FnOnce() -> T + Send + 'static, T: Send + 'static>(self, body: F) -> std::io::Result<JoinHandle<T>> {
        if self.name.as_ref().is_some_and(|name| name.contains('\0')) { panic!("thread name may not contain interior null bytes"); }
        Ok(launch(self.name.as_deref(), body))
    }
}
