//! A channel for one value.

use std::fmt::{self, Debug, Formatter};
use std::intrinsics::alloc;
use std::sync::raw::Latch;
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

/// Either end closes the channel, once. After that only the receiver touches the value, and nobody leaves a waker.
struct Shared<T> {
    latch: Latch,
    closed: bool,
    received: bool,
    value: Option<T>,
    receiver: Option<Waker>,
    sender: Option<Waker>,
}

impl<T> Shared<T> {
    fn is_closed(&self) -> bool {
        self.latch.enter();
        let closed = self.closed;
        self.latch.leave();
        closed
    }

    fn receive(&mut self) -> Option<T> {
        self.received = self.value.is_some();
        self.value.take()
    }

    /// Closes the channel and leaves `value` in it, or gives that back if it was closed.
    fn close(&mut self, mut value: Option<T>, by_sender: bool) -> Option<T> {
        self.latch.enter();
        if !self.closed { std::mem::swap(&mut self.value, &mut value); }
        self.closed = true;
        let (receiver, sender) = (self.receiver.take(), self.sender.take());
        self.latch.leave();
        if let Some(other) = if by_sender { receiver } else { sender } { other.wake(); }
        value
    }

    fn poll_closed(&mut self, cx: &mut Context, by_sender: bool) -> Poll<()> {
        if !cx.proceed() { return Poll::Pending; }
        let mut waker = Some(cx.waker().clone());
        self.latch.enter();
        let closed = self.closed;
        if !closed { std::mem::swap(if by_sender { &mut self.sender } else { &mut self.receiver }, &mut waker); }
        self.latch.leave();
        if closed { Poll::Ready(cx.spend()) } else { Poll::Pending }
    }
}

/// Makes the two ends.
pub fn channel<T>() -> (Sender<T>, Receiver<T>) {
    let shared = alloc(Shared { latch: Latch::new(), closed: false, received: false, value: None, receiver: None, sender: None });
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
        match (*shared).close(Some(value), true) { Some(value) => Err(value), None => Ok(()) }
    }
    /// Whether the receiver has closed the channel or is gone.
    #[fact(observes)]
    pub fn is_closed(&self) -> bool { (*self.0).is_closed() }
    /// Waits until the receiver has closed the channel or is gone.
    pub fn closed(&mut self) -> Closed<T> { Closed(self) }
    /// The poll of `closed`.
    pub fn poll_closed(&mut self, cx: &mut Context) -> Poll<()> { (*self.0).poll_closed(cx, true) }
}

impl<T> Drop for Sender<T> {
    fn drop(&mut self) { (*self.0).close(None, true); }
}

/// The future of [`Sender::closed`].
pub struct Closed<T>(&mut Sender<T>);

impl<T> !Unpin for Closed<T> {}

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
    /// Takes the value if it is there.
    #[fact(takes, tries, observes)]
    pub fn try_recv(&mut self) -> Result<T, TryRecvError> {
        if (*self.0).is_closed() { (*self.0).receive().ok_or(TryRecvError::Closed) } else { Err(TryRecvError::Empty) }
    }
    /// Awaits the value, for code that is not async.
    pub fn blocking_recv(self) -> Result<T, RecvError> { block_outside_tasks(self) }
    /// Refuses the value, unless it has been sent.
    pub fn close(&mut self) { (*self.0).close(None, false); }
}

impl<T> Future for Receiver<T> {
    type Output = Result<T, RecvError>;
    fn poll(self: Pin<&mut Self>, cx: &mut Context) -> Poll<Result<T, RecvError>> {
        let shared = self.pointer.0;
        if (*shared).received { panic!("called after complete"); }
        if (*shared).poll_closed(cx, false).is_pending() { return Poll::Pending; }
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

impl<T> Debug for Sender<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.debug_struct("Sender").finish_non_exhaustive() }
}

impl<T> Debug for Receiver<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.debug_struct("Receiver").finish_non_exhaustive() }
}
