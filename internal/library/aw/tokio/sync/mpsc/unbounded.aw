//! The channel whose senders never wait.

use std::fmt::{self, Debug, Formatter};
use std::sync::channel::{Channel, Recv, Rx, Tx, channel};
use std::task::raw::block_outside_tasks;
use tokio::sync::mpsc::error::{SendError, TryRecvError};

/// Makes a channel that holds any number of messages.
pub fn unbounded_channel<T>() -> (UnboundedSender<T>, UnboundedReceiver<T>) {
    let (tx, rx) = channel(0);
    (UnboundedSender(tx), UnboundedReceiver(rx))
}

/// Sends on an unbounded channel.
pub struct UnboundedSender<T>(Tx<T>);

impl<T> UnboundedSender<T> {
    /// Sends, or gives the value back if the channel is closed.
    #[fact(gives)]
    pub fn send(&self, value: T) -> Result<(), SendError<T>> { self.0.0.send_unbounded(value) }
    /// A handle that does not keep the channel open.
    pub fn downgrade(&self) -> WeakUnboundedSender<T> { WeakUnboundedSender(Arc::clone(&self.0.0)) }
    /// Waits until the receiver has closed the channel or is gone.
    pub fn closed(&self) -> impl Future<Output = ()> { self.0.0.closed() }
    /// Whether the receiver has closed the channel or is gone.
    #[fact(observes)]
    pub fn is_closed(&self) -> bool { self.0.0.slots().is_closed() }
    /// Whether both send on the same channel.
    pub fn same_channel(&self, other: &Self) -> bool { Arc::ptr_eq(&self.0.0, &other.0.0) }
}

impl<T> Clone for UnboundedSender<T> {
    fn clone(&self) -> Self { UnboundedSender(self.0.clone()) }
}

/// Refers to a channel without keeping it open.
pub struct WeakUnboundedSender<T>(Arc<Channel<T>>);

impl<T> WeakUnboundedSender<T> {
    /// A sender, unless all are gone.
    pub fn upgrade(&self) -> Option<UnboundedSender<T>> { Tx::upgrade(&self.0).map(UnboundedSender) }
}

impl<T> Clone for WeakUnboundedSender<T> {
    fn clone(&self) -> Self { WeakUnboundedSender(Arc::clone(&self.0)) }
}

/// Receives the messages in order. Dropping it closes the channel and drops those that are left.
pub struct UnboundedReceiver<T>(Rx<T>);

impl<T> UnboundedReceiver<T> {
    /// Waits for a message. It gives `None` once the channel is empty and no more can come. Cancelling it loses nothing.
    #[fact(takes)]
    pub fn recv(&mut self) -> Recv<T> { self.0.0.recv() }
    /// Waits for a message, appends up to `limit` to `buffer`, and tells how many.
    pub fn recv_many(&mut self, buffer: &mut Vec<T>, limit: usize) -> impl Future<Output = usize> {
        self.0.0.recv_many(buffer, limit)
    }
    /// The poll of `recv`.
    pub fn poll_recv(&mut self, cx: &mut Context) -> Poll<Option<T>> { self.0.0.poll_recv(cx) }
    /// The poll of `recv_many`.
    pub fn poll_recv_many(&mut self, cx: &mut Context, buffer: &mut Vec<T>, limit: usize) -> Poll<usize> {
        self.0.0.poll_recv_many(cx, buffer, limit)
    }
    /// Takes a message if there is one.
    #[fact(takes, tries, observes)]
    pub fn try_recv(&mut self) -> Result<T, TryRecvError> { self.0.0.try_recv() }
    /// `recv`, for code that is not async.
    pub fn blocking_recv(&mut self) -> Option<T> { block_outside_tasks(self.recv()) }
    /// `recv_many`, for code that is not async.
    pub fn blocking_recv_many(&mut self, buffer: &mut Vec<T>, limit: usize) -> usize {
        block_outside_tasks(self.recv_many(buffer, limit))
    }
    /// Refuses further messages. Those that were sent or reserved can still be received.
    pub fn close(&mut self) { self.0.0.close() }
    /// Whether it was closed, or all senders are gone.
    #[fact(observes)]
    pub fn is_closed(&self) -> bool { self.0.0.slots().is_closed() || self.0.0.senders() == 0 }
    /// The number of messages that wait.
    #[fact(observes)]
    pub fn len(&self) -> usize { self.0.0.len() }
    /// Whether none waits.
    pub fn is_empty(&self) -> bool { self.len() == 0 }
}

impl<T> Debug for UnboundedSender<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.debug_struct("UnboundedSender").finish_non_exhaustive() }
}

impl<T> Debug for WeakUnboundedSender<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.write_str("WeakUnboundedSender") }
}

impl<T> Debug for UnboundedReceiver<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.debug_struct("UnboundedReceiver").finish_non_exhaustive() }
}
