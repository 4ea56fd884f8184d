//! The channel whose senders wait while it is full.

use std::fmt::{self, Debug, Formatter};
use std::sync::channel::{Channel, Recv, Rx, Sending, Tx, channel as new_channel};
use std::sync::raw::{PENDING, READY};
use std::task::raw::block_outside_tasks;
use tokio::sync::Semaphore;
use tokio::sync::mpsc::error::{SendError, SendTimeoutError, TryRecvError, TrySendError};

/// Makes a channel that holds `capacity` messages.
pub fn channel<T>(capacity: usize) -> (Sender<T>, Receiver<T>) {
    if capacity == 0 { panic!("mpsc bounded channel requires buffer > 0"); }
    let (tx, rx) = new_channel(Semaphore::checked_permits(capacity));
    (Sender(tx), Receiver(rx))
}

/// Sends on a bounded channel.
pub struct Sender<T>(Tx<T>);

impl<T> Sender<T> {
    /// Waits for room, and sends. It gives the value back if the channel is closed. Cancelling it drops the value.
    #[fact(gives)]
    pub fn send(&self, value: T) -> Sending<T> { self.0.0.send(value) }
    /// Sends if there is room.
    #[fact(gives, tries, observes)]
    pub fn try_send(&self, value: T) -> Result<(), TrySendError<T>> { self.0.0.try_send(value) }
    /// `send`, for code that is not async.
    pub fn blocking_send(&self, value: T) -> Result<(), SendError<T>> { block_outside_tasks(self.send(value)) }
    /// Like `send`, but it gives the value back after `limit`.
    pub async fn send_timeout(&self, value: T, limit: Duration) -> Result<(), SendTimeoutError<T>> {
        match timeout(limit, self.reserve()).await {
            Ok(Ok(permit)) => Ok(permit.send(value)),
            Ok(Err(_)) => Err(SendTimeoutError::Closed(value)),
            Err(_) => Err(SendTimeoutError::Timeout(value)),
        }
    }

    /// Waits for room, and keeps it for a later send that cannot fail.
    pub async fn reserve(&self) -> Result<Permit<T>, SendError<()>> {
        if self.0.0.reserve().await { Ok(Permit(&*self.0.0)) } else { Err(SendError(())) }
    }
    /// Like `reserve`, with a permit that owns the sender.
    pub async fn reserve_owned(self) -> Result<OwnedPermit<T>, SendError<()>> {
        if self.0.0.reserve().await { Ok(OwnedPermit(Some(self))) } else { Err(SendError(())) }
    }
    /// Reserves room if there is any.
    pub fn try_reserve(&self) -> Result<Permit<T>, TrySendError<()>> {
        match self.0.0.slots().try_acquire(1) {
            READY => Ok(Permit(&*self.0.0)),
            PENDING => Err(TrySendError::Full(())),
            _ => Err(TrySendError::Closed(())),
        }
    }

    /// The room that is left.
    #[fact(observes)]
    pub fn capacity(&self) -> usize { self.0.0.slots().available() }
    /// The room of the empty channel.
    pub fn max_capacity(&self) -> usize { self.0.0.capacity() }
    /// A handle that does not keep the channel open.
    pub fn downgrade(&self) -> WeakSender<T> { WeakSender(Arc::clone(&self.0.0)) }
    /// Waits until the receiver has closed the channel or is gone.
    pub fn closed(&self) -> impl Future<Output = ()> { self.0.0.closed() }
    /// Whether the receiver has closed the channel or is gone.
    #[fact(observes)]
    pub fn is_closed(&self) -> bool { self.0.0.slots().is_closed() }
    /// Whether both send on the same channel.
    pub fn same_channel(&self, other: &Self) -> bool { Arc::ptr_eq(&self.0.0, &other.0.0) }
}

impl<T> Clone for Sender<T> {
    fn clone(&self) -> Self { Sender(self.0.clone()) }
}

/// Refers to a channel without keeping it open.
pub struct WeakSender<T>(Arc<Channel<T>>);

impl<T> WeakSender<T> {
    /// A sender, unless all are gone.
    pub fn upgrade(&self) -> Option<Sender<T>> { Tx::upgrade(&self.0).map(Sender) }
}

impl<T> Clone for WeakSender<T> {
    fn clone(&self) -> Self { WeakSender(Arc::clone(&self.0)) }
}

/// Room for one message. Dropping it gives the room back.
pub struct Permit<T>(&Channel<T>);

impl<T> Permit<T> {
    /// Sends.
    pub fn send(self, value: T) {
        self.0.send_reserved(value);
        std::mem::forget(self);
    }
}

impl<T> Drop for Permit<T> {
    fn drop(&mut self) { self.0.unreserve() }
}

/// A `Permit` that borrows nothing.
pub struct OwnedPermit<T>(Option<Sender<T>>);

impl<T> OwnedPermit<T> {
    /// Sends, and returns the sender.
    pub fn send(mut self, value: T) -> Sender<T> {
        let sender = self.0.take().unwrap();
        sender.0.0.send_reserved(value);
        sender
    }
    /// Gives the room back, and returns the sender.
    pub fn release(self) -> Sender<T> { self.0.clone().unwrap() }
    /// Whether both are for the same channel.
    pub fn same_channel(&self, other: &Self) -> bool { other.0.as_ref().is_some_and(|sender| self.same_channel_as_sender(sender)) }
    /// Whether it is for the channel of `sender`.
    pub fn same_channel_as_sender(&self, sender: &Sender<T>) -> bool { self.0.as_ref().is_some_and(|own| own.same_channel(sender)) }
}

impl<T> Drop for OwnedPermit<T> {
    fn drop(&mut self) {
        if let Some(sender) = &self.0 { sender.0.0.unreserve(); }
    }
}

/// Receives the messages in order. Dropping it closes the channel and drops those that are left.
pub struct Receiver<T>(Rx<T>);

impl<T> Receiver<T> {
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
    /// The room that is left.
    #[fact(observes)]
    pub fn capacity(&self) -> usize { self.0.0.slots().available() }
    /// The room of the empty channel.
    pub fn max_capacity(&self) -> usize { self.0.0.capacity() }
}

impl<T> Debug for Sender<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.debug_struct("Sender").finish_non_exhaustive() }
}

impl<T> Debug for WeakSender<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.write_str("WeakSender") }
}

impl<T> Debug for Permit<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.debug_struct("Permit").finish_non_exhaustive() }
}

impl<T> Debug for OwnedPermit<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.debug_struct("OwnedPermit").finish_non_exhaustive() }
}

impl<T> Debug for Receiver<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.debug_struct("Receiver").finish_non_exhaustive() }
}
