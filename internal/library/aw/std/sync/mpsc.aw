//! Channels with many senders and one receiver, which block the thread.

use std::error::Error;
use std::fmt::{self, Debug, Display, Formatter};
use std::slice::raw::checked_capacity;
use std::sync::channel::{Rx, Tx, channel as new_channel};
use std::sync::raw::{PENDING, READY, RawSemaphore};
use std::task::raw::{NEVER, block, block_until};
use std::time::Instant;
use tokio::sync::mpsc::error as shared;

/// Makes a channel without a bound.
pub fn channel<T>() -> (Sender<T>, Receiver<T>) {
    let (tx, rx) = new_channel(0);
    (Sender(tx), Receiver { rx, demand: None })
}

/// Makes a channel that holds `bound` messages. With 0, each send waits for a receive.
pub fn sync_channel<T>(bound: usize) -> (SyncSender<T>, Receiver<T>) {
    let (tx, rx) = new_channel(checked_capacity::<(usize, T)>(bound));
    let demand = if bound == 0 { Some(Arc::new(RawSemaphore::new(0))) } else { None };
    (SyncSender { tx, demand: demand.clone() }, Receiver { rx, demand })
}

/// Sends without waiting.
pub struct Sender<T>(Tx<T>);

impl<T> Sender<T> {
    /// Sends, or gives the value back if the receiver is gone.
    pub fn send(&self, value: T) -> Result<(), SendError<T>> { self.0.0.send_unbounded(value).map_err(|error| SendError(error.0)) }
}

impl<T> Clone for Sender<T> {
    fn clone(&self) -> Self { Sender(self.0.clone()) }
}

/// Sends on a bounded channel.
pub struct SyncSender<T> {
    tx: Tx<T>,
    /// With a bound of 0, the receiver adds a permit here while it waits, and a sender needs it.
    demand: Option<Arc<RawSemaphore>>,
}

impl<T> SyncSender<T> {
    /// Blocks until there is room, and sends. It gives the value back if the receiver is gone.
    pub fn send(&self, value: T) -> Result<(), SendError<T>> {
        let value = match self.try_send(value) {
            Ok(()) => return Ok(()),
            Err(TrySendError::Disconnected(value)) => return Err(SendError(value)),
            Err(TrySendError::Full(value)) => value,
        };
        if let Some(demand) = &self.demand { block(demand.acquire(1)); }
        let sent = if self.demand.is_some() { self.tx.0.send_unbounded(value) } else { block(self.tx.0.send(value)) };
        sent.map_err(|error| SendError(error.0))
    }

    /// Sends if there is room.
    pub fn try_send(&self, value: T) -> Result<(), TrySendError<T>> {
        if self.demand.as_ref().is_some_and(|demand| demand.try_acquire(1) == PENDING) { return Err(TrySendError::Full(value)); }
        self.tx.0.try_send(value).map_err(|error| match error {
            shared::TrySendError::Full(value) => TrySendError::Full(value),
            shared::TrySendError::Closed(value) => TrySendError::Disconnected(value),
        })
    }
}

impl<T> Clone for SyncSender<T> {
    fn clone(&self) -> Self { SyncSender { tx: self.tx.clone(), demand: self.demand.clone() } }
}

/// Receives the messages in order.
pub struct Receiver<T> {
    rx: Rx<T>,
    demand: Option<Arc<RawSemaphore>>,
}

impl<T> !Sync for Receiver<T> {}

impl<T> Receiver<T> {
    /// Blocks until there is a message. It fails once the channel is empty and all senders are gone.
    pub fn recv(&self) -> Result<T, RecvError> { self.recv_until(NEVER).map_err(|_| RecvError) }
    /// Like `recv`, but for `limit` at most.
    pub fn recv_timeout(&self, limit: Duration) -> Result<T, RecvTimeoutError> { self.recv_until(Instant::deadline_after(limit)) }
    /// Takes a message if there is one.
    #[fact(takes, tries, observes)]
    pub fn try_recv(&self) -> Result<T, TryRecvError> {
        self.recv_until(0).map_err(|error| match error {
            RecvTimeoutError::Timeout => TryRecvError::Empty,
            RecvTimeoutError::Disconnected => TryRecvError::Disconnected,
        })
    }
    /// All messages, until the senders are gone.
    pub fn iter(&self) -> Iter<T> { Iter { rx: self } }
    /// The messages that are there.
    pub fn try_iter(&self) -> TryIter<T> { TryIter { rx: self } }

    fn recv_until(&self, deadline: i64) -> Result<T, RecvTimeoutError> {
        let channel = &*self.rx.0;
        if let Ok(value) = channel.try_recv() { return Ok(value); }
        if let Some(demand) = &self.demand { demand.release(1); }
        let mut outcome = block_until(channel.recv(), deadline);
        if let Some(demand) = &self.demand && demand.try_acquire(1) != READY && outcome.is_none() {
            outcome = Some(block(channel.recv())); // A sender has taken the permit, so its message is on the way.
        }
        outcome.ok_or(RecvTimeoutError::Timeout)?.ok_or(RecvTimeoutError::Disconnected)
    }
}

impl<T> Drop for Receiver<T> {
    fn drop(&mut self) {
        self.rx.0.close();
        if let Some(demand) = &self.demand { demand.close(); }
    }
}

impl<T> Debug for Sender<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.debug_struct("Sender").finish_non_exhaustive() }
}

impl<T> Debug for SyncSender<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.debug_struct("SyncSender").finish_non_exhaustive() }
}

impl<T> Debug for Receiver<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.debug_struct("Receiver").finish_non_exhaustive() }
}

/// The iterator of [`Receiver::iter`].
#[derive(Debug)]
pub struct Iter<T> {
    rx: &Receiver<T>,
}

/// The iterator of [`Receiver::try_iter`].
#[derive(Debug)]
pub struct TryIter<T> {
    rx: &Receiver<T>,
}

/// The iterator that owns a receiver.
#[derive(Debug)]
pub struct IntoIter<T> {
    rx: Receiver<T>,
}

impl<T> Iterator for Iter<T> {
    type Item = T;
    fn next(&mut self) -> Option<T> { self.rx.recv().ok() }
}

impl<T> Iterator for TryIter<T> {
    type Item = T;
    fn next(&mut self) -> Option<T> { self.rx.try_recv().ok() }
}

impl<T> Iterator for IntoIter<T> {
    type Item = T;
    fn next(&mut self) -> Option<T> { self.rx.recv().ok() }
}

impl<T> IntoIterator for Receiver<T> {
    type Item = T;
    type IntoIter = IntoIter<T>;
    fn into_iter(self) -> IntoIter<T> { IntoIter { rx: self } }
}

impl<T> IntoIterator for &Receiver<T> {
    type Item = T;
    type IntoIter = Iter<T>;
    fn into_iter(self) -> Iter<T> { Iter { rx: self } }
}

/// The receiver is gone. This holds the message.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct SendError<T>(pub T);

/// Why `try_send` failed, with the message.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TrySendError<T> {
    Full(T),
    Disconnected(T),
}

/// The channel is empty, and all senders are gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RecvError;

/// Why `try_recv` failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TryRecvError {
    Empty,
    Disconnected,
}

/// Why `recv_timeout` failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecvTimeoutError {
    Timeout,
    Disconnected,
}

impl<T> From<SendError<T>> for TrySendError<T> {
    fn from(error: SendError<T>) -> Self { TrySendError::Disconnected(error.0) }
}

impl From<RecvError> for TryRecvError {
    fn from(_: RecvError) -> Self { TryRecvError::Disconnected }
}

impl From<RecvError> for RecvTimeoutError {
    fn from(_: RecvError) -> Self { RecvTimeoutError::Disconnected }
}

impl<T> Debug for SendError<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.debug_struct("SendError").finish_non_exhaustive() }
}

impl<T> Debug for TrySendError<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(match self { TrySendError::Full(_) => "TrySendError::Full(..)", _ => "TrySendError::Disconnected(..)" })
    }
}

impl<T> Display for SendError<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.pad("sending on a closed channel") }
}

impl<T> Display for TrySendError<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.pad(match self { TrySendError::Full(_) => "sending on a full channel", _ => "sending on a closed channel" })
    }
}

impl Display for RecvError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.pad("receiving on a closed channel") }
}

impl Display for TryRecvError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.pad(match self { TryRecvError::Empty => "receiving on an empty channel", _ => "receiving on a closed channel" })
    }
}

impl Display for RecvTimeoutError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.pad(match self {
            RecvTimeoutError::Timeout => "timed out waiting on channel",
            _ => "channel is empty and sending half is closed",
        })
    }
}

impl<T> Error for SendError<T> {}
impl<T> Error for TrySendError<T> {}
impl Error for RecvError {}
impl Error for TryRecvError {}
impl Error for RecvTimeoutError {}
