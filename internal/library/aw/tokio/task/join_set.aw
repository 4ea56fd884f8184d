//! A set of tasks whose results are taken as they come.

use std::fmt::{self, Debug, Formatter};
use std::sync::channel::{Rx, Tx, channel};
use std::task::{Describe, Dump, Wake};
use tokio::runtime::Handle;
use tokio::task::{AbortHandle, Id, JoinError, LocalSet, spawn_local};

/// Tasks with the same output. Dropping the set aborts them.
pub struct JoinSet<T> {
    /// A ring of the tasks in the order in which they were added, through a first entry that holds none.
    entries: Vec<Entry<T>>,
    vacant: Vec<usize>,
    /// Carries the index of each task as it ends.
    report: Tx<usize>,
    ended: Rx<usize>,
}

struct Entry<T> {
    task: Option<JoinHandle<T>>,
    older: usize,
    newer: usize,
}

/// The waker that a task of the set wakes when it ends.
struct Ticket {
    index: usize,
    report: Tx<usize>,
}

impl Wake for Ticket {
    fn wake(self: Arc<Self>) { let _ = self.report.0.send_unbounded(self.index); }
}

impl<T> JoinSet<T> {
    /// An empty set.
    pub fn new() -> Self {
        let (report, ended) = channel(0);
        JoinSet { entries: vec![Entry { task: None, older: 0, newer: 0 }], vacant: Vec::new(), report, ended }
    }
    /// The number of tasks whose results have not been taken.
    pub fn len(&self) -> usize { self.entries.len() - 1 - self.vacant.len() }
    /// Whether there are none.
    pub fn is_empty(&self) -> bool { self.len() == 0 }

    /// Starts a task in the set.
    pub fn spawn<F: Future<Output = T> + Send + 'static>(&mut self, future: F) -> AbortHandle where T: Send + 'static {
        self.insert(spawn(future))
    }
    /// Starts a task in the set, on the given runtime.
    pub fn spawn_on<F: Future<Output = T> + Send + 'static>(&mut self, future: F, handle: &Handle) -> AbortHandle
    where T: Send + 'static {
        self.insert(handle.spawn(future))
    }
    /// Starts a task in the set, on the current `LocalSet`.
    pub fn spawn_local<F: Future<Output = T> + 'static>(&mut self, future: F) -> AbortHandle { self.insert(spawn_local(future)) }
    /// Starts a task in the set, on the given `LocalSet`.
    pub fn spawn_local_on<F: Future<Output = T> + 'static>(&mut self, future: F, set: &LocalSet) -> AbortHandle {
        self.insert(set.spawn_local(future))
    }
    /// Starts a blocking job in the set, on the given runtime.
    pub fn spawn_blocking_on<F: FnOnce() -> T + Send + 'static>(&mut self, job: F, handle: &Handle) -> AbortHandle
    where T: Send + 'static {
        self.insert(handle.spawn_blocking(job))
    }
    /// Starts a blocking job in the set.
    pub fn spawn_blocking<F: FnOnce() -> T + Send + 'static>(&mut self, job: F) -> AbortHandle where T: Send + 'static {
        self.insert(spawn_blocking(job))
    }

    /// Waits for the next task to end. It gives `None` if the set is empty.
    #[fact(takes)]
    pub fn join_next(&mut self) -> JoinNext<T> { JoinNext(self) }
    /// The poll of `join_next`.
    pub fn poll_join_next(&mut self, cx: &mut Context) -> Poll<Option<Result<T, JoinError>>> {
        self.poll_ended(cx).map(|task| Some(task?.result()))
    }
    /// The result of a task that has ended, if any has.
    #[fact(takes, tries, observes)]
    pub fn try_join_next(&mut self) -> Option<Result<T, JoinError>> { Some(self.take_ended()?.result()) }
    /// Like `join_next`, with the task's id beside its output.
    #[fact(takes)]
    pub async fn join_next_with_id(&mut self) -> Option<Result<(Id, T), JoinError>> {
        std::future::poll_fn(|cx| self.poll_join_next_with_id(cx)).await
    }
    /// The poll of `join_next_with_id`.
    pub fn poll_join_next_with_id(&mut self, cx: &mut Context) -> Poll<Option<Result<(Id, T), JoinError>>> {
        self.poll_ended(cx).map(|task| task.map(result_with_id))
    }
    /// Like `try_join_next`, with the task's id beside its output.
    #[fact(takes, tries, observes)]
    pub fn try_join_next_with_id(&mut self) -> Option<Result<(Id, T), JoinError>> { self.take_ended().map(result_with_id) }
    /// The outputs of all tasks, in the order in which they end. It panics if one fails.
    pub async fn join_all(mut self) -> Vec<T> {
        let mut outputs = Vec::new();
        while let Some(result) = self.join_next().await {
            match result {
                Ok(output) => outputs.push(output),
                Err(error) if error.is_panic() => std::panic::resume_unwind(error.into_panic()),
                Err(error) => panic!("{}", error),
            }
        }
        outputs
    }

    /// Aborts all tasks, oldest first. They stay in the set until their results are taken.
    pub fn abort_all(&mut self) {
        let mut entry = &self.entries[self.entries[0].newer];
        while let Some(task) = &entry.task {
            task.abort();
            entry = &self.entries[entry.newer];
        }
    }
    /// Aborts all tasks, and waits for them to end.
    pub async fn shutdown(&mut self) {
        self.abort_all();
        while self.join_next().await.is_some() {}
    }
    /// Empties the set, and lets its tasks run on.
    pub fn detach_all(&mut self) {
        self.drop_handles();
        *self = JoinSet::new();
    }

    fn insert(&mut self, task: JoinHandle<T>) -> AbortHandle {
        let (index, newest) = (self.vacant.pop().unwrap_or(self.entries.len()), self.entries[0].older);
        let waker = Waker::from(Arc::new(Ticket { index, report: self.report.clone() }));
        if !task.watch(&waker) { waker.wake(); }
        let abort = task.abort_handle();
        let entry = Entry { task: Some(task), older: newest, newer: 0 };
        if index == self.entries.len() { self.entries.push(entry); } else { self.entries[index] = entry; }
        self.entries[newest].newer = index;
        self.entries[0].older = index;
        abort
    }

    fn remove(&mut self, index: usize) -> Option<JoinHandle<T>> {
        let task = self.entries[index].task.take()?;
        let (older, newer) = (self.entries[index].older, self.entries[index].newer);
        self.entries[older].newer = newer;
        self.entries[newer].older = older;
        self.vacant.push(index);
        Some(task)
    }

    fn poll_ended(&mut self, cx: &mut Context) -> Poll<Option<JoinHandle<T>>> {
        if self.is_empty() { return Poll::Ready(None); }
        self.ended.0.poll_recv(cx).map(|index| self.remove(index?))
    }

    fn take_ended(&mut self) -> Option<JoinHandle<T>> { self.remove(self.ended.0.try_recv().ok()?) }

    /// The outputs that are waiting go with them, in the order in which their tasks ended.
    fn drop_handles(&mut self) {
        while let Some(task) = self.take_ended() { drop(task); }
        while let Some(task) = self.remove(self.entries[0].newer) { drop(task); }
    }
}

fn result_with_id<T>(mut task: JoinHandle<T>) -> Result<(Id, T), JoinError> {
    let id = task.id();
    task.result().map(|output| (id, output))
}

impl<T> Drop for JoinSet<T> {
    fn drop(&mut self) {
        self.abort_all();
        self.drop_handles();
    }
}

impl<T> Default for JoinSet<T> {
    fn default() -> Self { JoinSet::new() }
}

impl<T: Send + 'static, F: Future<Output = T> + Send + 'static> FromIterator<F> for JoinSet<T> {
    fn from_iter<I: IntoIterator<Item = F>>(futures: I) -> Self {
        let mut set = JoinSet::new();
        set.extend(futures);
        set
    }
}

impl<T: Send + 'static, F: Future<Output = T> + Send + 'static> Extend<F> for JoinSet<T> {
    fn extend<I: IntoIterator<Item = F>>(&mut self, futures: I) {
        for future in futures { self.spawn(future); }
    }
}

impl<T> Debug for JoinSet<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.debug_struct("JoinSet").field("len", &self.len()).finish() }
}

/// The future of [`JoinSet::join_next`].
pub struct JoinNext<T>(&mut JoinSet<T>);

impl<T> !Unpin for JoinNext<T> {}

impl<T> Future for JoinNext<T> {
    type Output = Option<Result<T, JoinError>>;
    fn poll(self: Pin<&mut Self>, cx: &mut Context) -> Poll<Option<Result<T, JoinError>>> { self.pointer.0.poll_join_next(cx) }
}

impl<T> Describe for JoinNext<T> {
    fn describe(&self, dump: &mut Dump) { dump.wait("any task of a JoinSet to finish") }
}
