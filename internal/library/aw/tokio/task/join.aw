//! Handles to a task.

use std::any::Any;
use std::error::Error;
use std::fmt::{self, Debug, Display, Formatter};
use std::intrinsics::{Site, site};
use std::panic::{Panicked, text_of};
use std::task::raw::{Head, RawTask, take_output};
use std::task::{Describe, Dump, RawWaker};

extern "go" {
    #[go = "rt.CurrentTaskID"] #[quiet] fn current_id() -> (u64, bool);
    #[go = ".ID"] #[quiet] fn id_of(task: *mut RawTask) -> u64;
    #[go = ".Abort"] fn abort(task: *mut RawTask);
    #[go = ".Finished"] fn is_finished(task: *mut RawTask) -> bool;
    #[go = ".PollJoin"] fn poll_join(task: *mut RawTask, cx: &mut Context) -> bool;
    #[go = ".Watch"] fn watch(task: *mut RawTask, waker: *mut RawWaker) -> bool;
    #[go = ".Claim"] fn claim(task: *mut RawTask, at: Site) -> bool;
    #[go = ".Panicked"] #[quiet] fn panic_of(task: *mut RawTask) -> (Panicked, bool);
    #[go = ".Detach"] fn detach(task: *mut RawTask);
    #[go = ".WaitForTask"] fn describe_join(dump: &mut Dump, task: *mut RawTask);
}

/// Tells a task from every other of the process.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Id(u64);

/// The id of the task or blocking job that the caller is in. It panics outside any, as in `main`.
pub fn id() -> Id { try_id().expect("Can't get a task id when not inside a task") }

/// The id of the task or blocking job that the caller is in, if any.
pub fn try_id() -> Option<Id> {
    let (id, found) = current_id();
    if found { Some(Id(id)) } else { None }
}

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
    pub fn id(&self) -> Id { Id(id_of(self.raw())) }

    fn raw(&self) -> *mut RawTask { self.0 as *mut RawTask }

    /// Has `waker` woken when the task ends, unless it has.
    pub(crate) fn watch(&self, waker: &Waker) -> bool { watch(self.raw(), waker.0) }

    /// Only once the task has ended.
    pub(crate) fn result(&mut self) -> Result<T, JoinError> {
        if claim(self.raw(), site()) { Ok(take_output(self.0)) } else { Err(JoinError::of(self.raw())) }
    }
}

impl<T> Future for JoinHandle<T> {
    type Output = Result<T, JoinError>;
    fn poll(self: Pin<&mut Self>, cx: &mut Context) -> Poll<Result<T, JoinError>> {
        if poll_join(self.pointer.raw(), cx) { Poll::Ready(self.pointer.result()) } else { Poll::Pending }
    }
}

impl<T> Drop for JoinHandle<T> {
    fn drop(&mut self) { detach(self.raw()) }
}

impl<T> Describe for JoinHandle<T> {
    fn describe(&self, dump: &mut Dump) { describe_join(dump, self.raw()) }
}

impl<T: Debug> Debug for JoinHandle<T> {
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
    pub fn id(&self) -> Id { Id(id_of(self.0)) }
}

impl Debug for AbortHandle {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.debug_struct("AbortHandle").field("id", &self.id()).finish() }
}

/// A task was cancelled, or panicked.
pub struct JoinError {
    id: Id,
    payload: Option<Box<dyn Any + Send>>,
}

// A shared error gives no access to the payload but its text.
impl Sync for JoinError {}

impl JoinError {
    #[cold]
    fn of(task: *mut RawTask) -> JoinError {
        let (panic, has_panicked) = panic_of(task);
        JoinError { id: Id(id_of(task)), payload: if has_panicked { Some(panic.payload()) } else { None } }
    }

    /// True if the task was aborted, or its runtime shut down.
    pub fn is_cancelled(&self) -> bool { self.payload.is_none() }
    /// True if the task panicked.
    pub fn is_panic(&self) -> bool { self.payload.is_some() }
    /// The payload of the panic.
    pub fn into_panic(self) -> Box<dyn Any + Send> { self.try_into_panic().expect("`JoinError` reason is not a panic.") }
    /// The payload of the panic, if there was one.
    pub fn try_into_panic(mut self) -> Result<Box<dyn Any + Send>, JoinError> {
        match self.payload.take() { Some(payload) => Ok(payload), None => Err(self) }
    }
    /// The task's id.
    pub fn id(&self) -> Id { self.id }
}

impl Debug for JoinError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let Some(payload) = &self.payload else { return write!(f, "JoinError::Cancelled({:?})", self.id); };
        match text_of(payload) {
            Some(text) => write!(f, "JoinError::Panic({:?}, {:?}, ...)", self.id, text),
            None => write!(f, "JoinError::Panic({:?}, ...)", self.id),
        }
    }
}

impl Display for JoinError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let Some(payload) = &self.payload else { return write!(f, "task {} was cancelled", self.id); };
        match text_of(payload) {
            Some(text) => write!(f, "task {} panicked with message {:?}", self.id, text),
            None => write!(f, "task {} panicked", self.id),
        }
    }
}

impl Error for JoinError {}

impl From<JoinError> for std::io::Error {
    fn from(error: JoinError) -> std::io::Error {
        std::io::Error::new(std::io::ErrorKind::Other, if error.is_panic() { "task panicked" } else { "task was cancelled" })
    }
}
