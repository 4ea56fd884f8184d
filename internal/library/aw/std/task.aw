//! What a poll receives and returns.

mod poll;
pub(crate) mod raw;
mod wake;

pub use std::task::poll::Poll;
pub use std::task::wake::Wake;

extern "go" {
    /// The argument of a poll, which carries the task's waker.
    #[lang = "context"] #[go = "rt.Context"] #[shape = "pp44p"] pub type Context;
    /// A report of what the tasks wait for.
    #[go = "rt.Dump"] #[shape = "pp88888p"] pub(crate) type Dump;
    #[go = "rt.Waker"] #[shape = "4"] pub(crate) type RawWaker;

    #[go = "rt.NewContext"] #[quiet] fn new_context(waker: *mut RawWaker) -> Context;
    #[go = ".Waker"] #[quiet] fn context_waker(cx: &Context) -> &Waker;
    #[go = ".HasBudget"] #[quiet] fn has_budget(cx: &Context) -> bool;
    #[go = ".Proceed"] fn proceed(cx: &mut Context) -> bool;
    #[go = ".Spend"] fn spend(cx: &mut Context);
    #[lang = "select_proceeds"] #[go = ".RequireBudget"] fn require_budget(cx: &mut Context) -> bool;
    #[lang = "select_start"] #[go = ".Random"] fn random(cx: &mut Context, limit: u32) -> u32;

    #[go = "rt.NoopWaker"] #[quiet] fn noop() -> &'static Waker;
    #[go = ".Wake"] fn wake_raw(waker: *mut RawWaker);
    #[go = ".WakeByRef"] fn wake_by_ref(waker: *mut RawWaker);
    #[go = ".Retain"] fn retain(waker: *mut RawWaker);
    #[go = ".Release"] fn release(waker: *mut RawWaker);

    #[go = ".Wait"] fn wait(dump: &mut Dump, what: &str);
}

impl !Send for Context {}
impl !Sync for Context {}

impl Context {
    /// A context for polling a future by hand.
    pub fn from_waker(waker: &Waker) -> Context { new_context(waker.0) }
    /// The waker of the task being polled.
    pub fn waker(&self) -> &Waker { context_waker(self) }

    pub(crate) fn has_budget(&self) -> bool { has_budget(self) }
    /// The first step of a leaf's poll: false means that the budget is spent, and the task will be polled again later.
    pub(crate) fn proceed(&mut self) -> bool { proceed(self) }
    /// Like `proceed`, for a future that is no leaf.
    pub(crate) fn require_budget(&mut self) -> bool { require_budget(self) }
    /// Charges the task for an operation that completed.
    pub(crate) fn spend(&mut self) { spend(self) }
}

/// Has a task polled again.
#[repr(transparent)]
pub struct Waker(pub(crate) *mut RawWaker);

impl Waker {
    /// A waker that does nothing.
    pub fn noop() -> &'static Waker { noop() }
    /// Wakes the task.
    #[fact(wakes)]
    pub fn wake(self) { wake_raw(self.into_raw()) }
    /// Wakes the task, and keeps the waker.
    #[fact(wakes)]
    pub fn wake_by_ref(&self) { wake_by_ref(self.0) }
    /// True only if both wake the same task.
    pub fn will_wake(&self, other: &Waker) -> bool { self.0 == other.0 }

    fn into_raw(self) -> *mut RawWaker {
        let raw = self.0;
        std::intrinsics::forget(self);
        raw
    }
}

impl Clone for Waker {
    fn clone(&self) -> Waker {
        retain(self.0);
        Waker(self.0)
    }
}

impl Drop for Waker {
    fn drop(&mut self) { release(self.0) }
}

impl<W: Wake + Send + Sync + 'static> From<Arc<W>> for Waker {
    fn from(target: Arc<W>) -> Waker { std::task::wake::waker_of(target) }
}

impl std::fmt::Debug for Waker {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result { f.debug_struct("Waker").finish_non_exhaustive() }
}

/// Lets a leaf future say what it waits for.
pub(crate) trait Describe {
    #[lang = "describe"]
    fn describe(&self, dump: &mut Dump);
}

impl Dump {
    /// `what` completes the words "waits for".
    pub(crate) fn wait(&mut self, what: &str) { wait(self, what) }
}
