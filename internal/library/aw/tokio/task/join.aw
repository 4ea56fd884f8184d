//! Handles to a task.

use std::any::Any;
use std::error::Error;
use std::fmt::{self, Debug, Display, Formatter};
use std::intrinsics::{Site, site};
use std::panic::Panicked;
use std::task::raw::{Head, RawTask, take_output};
use std::task::{Describe, Dump, RawWaker};

extern "go" {
    #[go = ".ID"] #[quiet] fn id(task: *mut RawTask) -> u32;
    #[go = ".Abort"] fn abort(task: *mut RawTask);
    #[go = ".Finished"] fn is_finished(task: *mut RawTask) -> bool;
    #[go = ".PollJoin"] fn poll_join(task: *mut RawTask, cx: &mut Context) -> bool;
    #[go = ".Watch"] fn watch(task: *mut RawTask, waker: *mut RawWaker) -> bool;
    #[go = ".Claim"] fn claim(task: *mut RawTask, at: Site) -> bool;
    #[go = ".Panicked"] #[quiet] fn panic_of(task: *mut RawTask) -> (Panicked, bool);
    #[go = ".Detach"] fn detach(task: *mut RawTask) -> bool;
    #[go = ".WaitForTask"] fn describe_join(dump: &mut Dump, task: *mut RawTask);
}

/// Tells tasks apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Id(u32);

impl Display for Id {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { Display::fmt(&self.0, f) }
}

/// A future for the result of a task. Dropping it lets the task run on.
#[repr(transparent)]
#[fact(eager)]
pub struct JoinHandle<T>(pub(crate) *mut Head<T>);

impl<T: Send> Sync for JoinHandle<T> {}

impl<T> JoinHandle<T> {
    /// Cancels the task at its next await. A task that has ended keeps its result.
    pub fn abort(&self) { abort(self.raw()) }
    /// Whether the task has ended.
    #[fact(observes)]
    pub fn is_finished(&self) -> bool { is_finished(self.raw()) }
    /// A handle that can only abort.
    pub fn abort_handle(&self) -> AbortHandle { AbortHandle(self.raw()) }
    /// The task's id.
    pub fn id(&self) -> Id { Id(id(self.raw())) }

    fn raw(&self) -> *mut RawTask { self.0 as *mut RawTask }

    /// Has `waker` woken when the task ends, unless it has.
    pub(crate) fn watch(&self, waker: &Waker) -> bool { watch(self.raw(), waker.0) }

    /// Only once the task has ended.
    pub(crate) fn result(&mut self) -> Result<T, JoinError> {
        if claim(self.raw(), site()) { Ok(take_output(self.0)) } else { Err(JoinError(self.raw())) }
    }
}

impl<T> Future for JoinHandle<T> {
    type Output = Result<T, JoinError>;
    fn poll(self: Pin<&mut Self>, cx: &mut Context) -> Poll<Result<T, JoinError>> {
        if poll_join(self.pointer.raw(), cx) { Poll::Ready(self.pointer.result()) } else { Poll::Pending }
    }
}

impl<T> Drop for JoinHandle<T> {
    fn drop(&mut self) {
        if detach(self.raw()) { drop(take_output(self.0)); }
    }
}

impl<T> Describe for JoinHandle<T> {
    fn describe(&self, dump: &mut Dump) { describe_join(dump, self.raw()) }
}

impl<T> Debug for JoinHandle<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.debug_struct("JoinHandle").field("id", &self.id()).finish() }
}

/// The right to cancel a task.
#[derive(Clone)]
pub struct AbortHandle(*mut RawTask);

impl AbortHandle {
    /// Cancels the task at its next await.
    pub fn abort(&self) { abort(self.0) }
    /// Whether the task has ended.
    #[fact(observes)]
    pub fn is_finished(&self) -> bool { is_finished(self.0) }
    /// The task's id.
    pub fn id(&self) -> Id { Id(id(self.0)) }
}

impl Debug for AbortHandle {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.debug_struct("AbortHandle").field("id", &self.id()).finish() }
}

/// A task was cancelled, or panicked.
pub struct JoinError(*mut RawTask);

impl JoinError {
    /// True if the task was aborted, or its runtime shut down.
    pub fn is_cancelled(&self) -> bool { !self.is_panic() }
    /// True if the task panicked.
    pub fn is_panic(&self) -> bool { panic_of(self.0).1 }
    /// The message of the panic, as a `&str` or a `String`.
    pub fn into_panic(self) -> Box<dyn Any + Send> { self.try_into_panic().expect("`JoinError` reason is not a panic.") }
    /// The message of the panic, if there was one.
    pub fn try_into_panic(self) -> Result<Box<dyn Any + Send>, JoinError> {
        if self.is_panic() { Ok(panic_of(self.0).0.payload()) } else { Err(self) }
    }
    /// The task's id.
    pub fn id(&self) -> Id { Id(id(self.0)) }
}

impl Debug for JoinError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        if self.is_panic() {
            write!(f, "JoinError::Panic({:?}, ...)", self.id())
        } else {
            write!(f, "JoinError::Cancelled({:?})", self.id())
        }
    }
}

impl Display for JoinError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, "task {} {}", self.id(), if self.is_panic() { "panicked" } else { "was cancelled" })
    }
}

impl Error for JoinError {}

impl From<JoinError> for std::io::Error {
    fn from(error: JoinError) -> std::io::Error {
        std::io::Error::new(std::io::ErrorKind::Other, if error.is_panic() { "task panicked" } else { "task was cancelled" })
    }
}
