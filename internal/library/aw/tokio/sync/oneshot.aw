//! A channel for one value.

use std::fmt::{self, Debug, Formatter};
use std::intrinsics::alloc;
use std::sync::raw::SpinLock;
use std::task::raw::block_outside_tasks;
use std::task::{Describe, Dump};
use tokio::sync::oneshot::error::{RecvError, TryRecvError};

/// The errors of the receiver.
pub mod error {
    use std::error::Error;
    use std::fmt::{self, Display, Formatter};

    /// The sender was dropped without sending.
    #[derive(Clone, Debug, PartialEq, Eq)]
    pub struct RecvError(pub(crate) ());

    /// Why `try_recv` failed.
    #[derive(Clone, Debug, PartialEq, Eq)]
    pub enum TryRecvError {
        Empty,
        Closed,
    }

    impl Display for RecvError {
        fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.write_str("channel closed") }
    }

    impl Display for TryRecvError {
        fn fmt(&self, f: &mut Formatter) -> fmt::Result {
            f.write_str(match self { TryRecvError::Empty => "channel empty", TryRecvError::Closed => "channel closed" })
        }
    }

    impl Error for RecvError {}
    impl Error for TryRecvError {}
}

/// Once either end is through with it, only the receiver touches the value, and nobody leaves a waker.
struct Shared<T> {
    lock: SpinLock,
    /// The sender has sent, or is gone.
    complete: bool,
    /// The receiver has closed the channel, or is gone.
    closed: bool,
    /// The receiver has had its answer, a value or an error.
    answered: bool,
    value: Option<T>,
    receiver: Option<Waker>,
    sender: Option<Waker>,
}

impl<T> Shared<T> {
    fn is_over(&self) -> bool {
        self.lock.lock();
        let over = self.complete || self.closed;
        self.lock.unlock();
        over
    }

    fn receive(&mut self) -> Option<T> {
        self.answered = true;
        self.value.take()
    }

    /// Leaves `value` for the receiver, or gives it back if the channel was closed.
    fn complete(&mut self, mut value: Option<T>) -> Option<T> {
        self.lock.lock();
        self.complete = !self.closed;
        if self.complete { std::mem::swap(&mut self.value, &mut value); }
        let (receiver, _sender) = (self.receiver.take(), self.sender.take());
        self.lock.unlock();
        if let Some(receiver) = &receiver { receiver.wake_by_ref(); }
        value
    }

    fn close(&mut self) {
        if self.answered { return; }
        self.lock.lock();
        self.closed = true;
        let (_receiver, sender) = (self.receiver.take(), self.sender.clone());
        self.lock.unlock();
        if let Some(sender) = &sender { sender.wake_by_ref(); }
    }

    fn poll_over(&mut self, cx: &mut Context, by_sender: bool) -> Poll<()> {
        if !cx.proceed() { return Poll::Pending; }
        let mut waker = Some(cx.waker().clone());
        self.lock.lock();
        let over = self.complete || self.closed;
        if !over { std::mem::swap(if by_sender { &mut self.sender } else { &mut self.receiver }, &mut waker); }
        self.lock.unlock();
        if over { Poll::Ready(cx.spend()) } else { Poll::Pending }
    }

    fn snapshot(&self) -> Inner {
        self.lock.lock();
        let (is_rx_task_set, is_tx_task_set) = (self.receiver.is_some(), self.sender.is_some());
        let state = State { is_complete: self.complete, is_closed: self.closed, is_rx_task_set, is_tx_task_set };
        self.lock.unlock();
        Inner { state }
    }
}

/// What `Debug` shows of a channel, under Tokio's names.
#[derive(Debug)]
struct Inner {
    state: State,
}

#[derive(Debug)]
struct State {
    is_complete: bool,
    is_closed: bool,
    is_rx_task_set: bool,
    is_tx_task_set: bool,
}

/// Makes the two ends.
pub fn channel<T>() -> (Sender<T>, Receiver<T>) {
    let shared = alloc(Shared {
        lock: SpinLock::new(),
        complete: false,
        closed: false,
        answered: false,
        value: None,
        receiver: None,
        sender: None,
    });
    (Sender(shared), Receiver(shared))
}

/// Sends the value.
#[repr(transparent)]
pub struct Sender<T>(*mut Shared<T>);

impl<T: Send> Sync for Sender<T> {}

impl<T> Sender<T> {
    /// Sends, or gives the value back if the receiver has closed the channel or is gone.
    pub fn send(self, value: T) -> Result<(), T> {
        let shared = self.0;
        std::mem::forget(self);
        match (*shared).complete(Some(value)) { Some(value) => Err(value), None => Ok(()) }
    }
    /// Whether the receiver has closed the channel or is gone.
    #[fact(observes)]
    pub fn is_closed(&self) -> bool { (*self.0).is_over() }
    /// Waits until the receiver has closed the channel or is gone.
    pub async fn closed(&mut self) { Closed(self).await }
    /// The poll of `closed`.
    pub fn poll_closed(&mut self, cx: &mut Context) -> Poll<()> { (*self.0).poll_over(cx, true) }
}

impl<T> Drop for Sender<T> {
    fn drop(&mut self) { (*self.0).complete(None); }
}

/// The future of [`Sender::closed`].
struct Closed<T>(&mut Sender<T>);

impl<T> Future for Closed<T> {
    type Output = ();
    fn poll(self: Pin<&mut Self>, cx: &mut Context) -> Poll<()> { self.pointer.0.poll_closed(cx) }
}

impl<T> Describe for Closed<T> {
    fn describe(&self, dump: &mut Dump) { dump.wait("the receiver of a oneshot channel to go") }
}

/// A future for the value.
#[repr(transparent)]
#[fact(eager)]
pub struct Receiver<T>(*mut Shared<T>);

impl<T: Send> Sync for Receiver<T> {}

impl<T> Receiver<T> {
    /// Takes the value if it is there. After any answer but `Empty`, the receiver must not be awaited.
    #[fact(takes, tries, observes)]
    pub fn try_recv(&mut self) -> Result<T, TryRecvError> {
        if (*self.0).is_over() { (*self.0).receive().ok_or(TryRecvError::Closed) } else { Err(TryRecvError::Empty) }
    }
    /// Awaits the value, for code that is not async.
    pub fn blocking_recv(self) -> Result<T, RecvError> { block_outside_tasks(self) }
    /// Refuses the value, unless it has been sent.
    pub fn close(&mut self) { (*self.0).close() }
    /// Whether no value waits to be received.
    #[fact(observes)]
    pub fn is_empty(&self) -> bool { !(*self.0).is_over() || (*self.0).value.is_none() }
}

impl<T> Future for Receiver<T> {
    type Output = Result<T, RecvError>;
    fn poll(self: Pin<&mut Self>, cx: &mut Context) -> Poll<Result<T, RecvError>> {
        let shared = self.pointer.0;
        if (*shared).answered { panic!("called after complete"); }
        if (*shared).poll_over(cx, false).is_pending() { return Poll::Pending; }
        Poll::Ready((*shared).receive().ok_or(RecvError(())))
    }
}

impl<T> Drop for Receiver<T> {
    fn drop(&mut self) {
        self.close();
        (*self.0).value = None;
    }
}

impl<T> Describe for Receiver<T> {
    fn describe(&self, dump: &mut Dump) { dump.wait("the value of a oneshot channel, whose sender is still alive") }
}

impl<T: Debug> Debug for Sender<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.debug_struct("Sender").field("inner", &Some((*self.0).snapshot())).finish() }
}

impl<T: Debug> Debug for Receiver<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let inner = if (*self.0).answered { None } else { Some((*self.0).snapshot()) };
        f.debug_struct("Receiver").field("inner", &inner).finish()
    }
}
