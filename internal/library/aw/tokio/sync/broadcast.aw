//! A channel whose every receiver gets every message, unless it falls too far behind.

use std::fmt::{self, Debug, Formatter};
use std::mem::replace;
use std::slice::raw::checked_capacity;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::raw::RawNotify;
use std::sync::{Mutex, MutexGuard};
use std::task::raw::block_outside_tasks;
use tokio::sync::broadcast::error::{RecvError, SendError, TryRecvError};

/// The errors of both ends.
pub mod error {
    use std::error::Error;
    use std::fmt::{self, Debug, Display, Formatter};

    /// There is no receiver. This holds the message.
    #[derive(Debug)]
    pub struct SendError<T>(pub T);

    /// Why `recv` failed: the senders are gone, or the receiver has missed this many messages.
    #[derive(Clone, Debug, PartialEq, Eq)]
    pub enum RecvError {
        Closed,
        Lagged(u64),
    }

    /// Why `try_recv` failed.
    #[derive(Clone, Debug, PartialEq, Eq)]
    pub enum TryRecvError {
        Empty,
        Closed,
        Lagged(u64),
    }

    impl<T> Display for SendError<T> {
        fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.write_str("channel closed") }
    }

    impl Display for RecvError {
        fn fmt(&self, f: &mut Formatter) -> fmt::Result {
            match self {
                RecvError::Closed => f.write_str("channel closed"),
                RecvError::Lagged(missed) => write!(f, "channel lagged by {}", missed),
            }
        }
    }

    impl Display for TryRecvError {
        fn fmt(&self, f: &mut Formatter) -> fmt::Result {
            match self {
                TryRecvError::Empty => f.write_str("channel empty"),
                TryRecvError::Closed => f.write_str("channel closed"),
                TryRecvError::Lagged(missed) => write!(f, "channel lagged by {}", missed),
            }
        }
    }

    impl<T: Debug> Error for SendError<T> {}
    impl Error for RecvError {}
    impl Error for TryRecvError {}
}

/// A place in the ring. It has a lock of its own, so that the `Clone` of a message can use the channel.
struct Slot<T> {
    /// Messages are numbered in order from 0.
    number: u64,
    unread: usize,
    value: Option<T>,
}

struct Ring<T> {
    /// They are made as they are first needed, and then stay where they are.
    slots: Vec<Box<Mutex<Slot<T>>>>,
    /// A power of two.
    capacity: usize,
    /// The number of the next message to be sent.
    end: u64,
    receivers: usize,
}

impl<T> Ring<T> {
    /// The number of the oldest message that has not been overwritten.
    fn start(&self) -> u64 { self.end - self.slots.len() as u64 }

    fn slot(&self, number: u64) -> *mut Mutex<Slot<T>> { &*self.slots[number as usize & (self.capacity - 1)] as *mut Mutex<Slot<T>> }
}

/// A receiver's turn at a message. The last reader drops the message, after it has unlocked the slot.
struct Reading<T> {
    slot: MutexGuard<Slot<T>>,
    finished: Option<T>,
}

impl<T> Drop for Reading<T> {
    fn drop(&mut self) {
        self.slot.unread -= 1;
        if self.slot.unread == 0 { self.finished = self.slot.value.take(); }
    }
}

struct Shared<T> {
    ring: Mutex<Ring<T>>,
    senders: AtomicUsize,
    changed: RawNotify,
    deserted: RawNotify,
}

/// Makes a channel that keeps `capacity` messages, rounded up to a power of two.
pub fn channel<T: Clone>(capacity: usize) -> (Sender<T>, Receiver<T>) {
    let sender = Sender::new(capacity);
    let receiver = sender.subscribe();
    (sender, receiver)
}

/// Sends to all receivers.
pub struct Sender<T>(Arc<Shared<T>>);

impl<T> Sender<T> {
    /// A channel without receivers.
    pub fn new(capacity: usize) -> Self {
        if capacity == 0 { panic!("broadcast channel capacity cannot be zero"); }
        if capacity > usize::MAX / 2 { panic!("broadcast channel capacity exceeded `usize::MAX / 2`"); }
        let capacity = checked_capacity::<(u64, Slot<T>)>(capacity.next_power_of_two());
        let ring = Mutex::new(Ring { slots: Vec::new(), capacity, end: 0, receivers: 0 });
        Sender(Arc::new(Shared { ring, senders: AtomicUsize::new(1), changed: RawNotify::new(), deserted: RawNotify::new() }))
    }
    /// Sends without waiting, pushing out the oldest message if need be, and tells to how many receivers.
    #[fact(gives)]
    pub fn send(&self, value: T) -> Result<usize, SendError<T>> {
        let mut ring = self.0.ring.lock_anyway();
        let receivers = ring.receivers;
        if receivers == 0 { return Err(SendError(value)); }
        let message = Slot { number: ring.end, unread: receivers, value: Some(value) };
        let oldest = if ring.slots.len() < ring.capacity {
            ring.slots.push(Box::new(Mutex::new(message)));
            None
        } else {
            replace(&mut *(*ring.slot(ring.end)).lock_anyway(), message).value
        };
        ring.end += 1;
        drop(ring);
        drop(oldest);
        self.0.changed.notify_all();
        Ok(receivers)
    }
    /// A receiver of the messages from now on.
    pub fn subscribe(&self) -> Receiver<T> { Receiver::new(&self.0) }
    /// The number of receivers.
    pub fn receiver_count(&self) -> usize { self.0.ring.lock_anyway().receivers }
    /// The number of messages that some receiver has yet to read.
    pub fn len(&self) -> usize {
        // Receivers read in order, so the unread messages are the last ones.
        let ring = self.0.ring.lock_anyway();
        let (mut low, mut high) = (ring.start(), ring.end);
        while low < high {
            let middle = low + (high - low) / 2;
            if (*ring.slot(middle)).lock_anyway().unread == 0 { low = middle + 1; } else { high = middle; }
        }
        (ring.end - low) as usize
    }
    /// Whether there are none.
    pub fn is_empty(&self) -> bool { self.len() == 0 }
    /// Whether both send on the same channel.
    pub fn same_channel(&self, other: &Self) -> bool { Arc::ptr_eq(&self.0, &other.0) }
    /// Waits until there is no receiver.
    pub async fn closed(&self) {
        loop {
            let deserted = self.0.deserted.notified("the receivers of a broadcast channel to go");
            if self.receiver_count() == 0 { return; }
            deserted.await;
        }
    }
}

impl<T> Clone for Sender<T> {
    fn clone(&self) -> Self {
        self.0.senders.fetch_add(1, SeqCst);
        Sender(Arc::clone(&self.0))
    }
}

impl<T> Drop for Sender<T> {
    fn drop(&mut self) {
        if self.0.senders.fetch_sub(1, SeqCst) == 1 { self.0.changed.notify_all(); }
    }
}

/// Receives a clone of each message.
pub struct Receiver<T> {
    shared: Arc<Shared<T>>,
    next: u64,
}

impl<T> Receiver<T> {
    /// The number of messages that it has not received, missed ones included.
    pub fn len(&self) -> usize { (self.shared.ring.lock_anyway().end - self.next) as usize }
    /// Whether there are none.
    pub fn is_empty(&self) -> bool { self.len() == 0 }
    /// Whether all senders are gone.
    #[fact(observes)]
    pub fn is_closed(&self) -> bool { self.shared.senders.load(SeqCst) == 0 }
    /// Whether both receive from the same channel.
    pub fn same_channel(&self, other: &Self) -> bool { Arc::ptr_eq(&self.shared, &other.shared) }

    fn new(shared: &Arc<Shared<T>>) -> Self {
        let mut ring = shared.ring.lock_anyway();
        ring.receivers += 1;
        Receiver { shared: Arc::clone(shared), next: ring.end }
    }

    /// Moves past the next message, or past those that were overwritten.
    fn advance(&mut self) -> Result<Reading<T>, TryRecvError> {
        loop {
            let ring = self.shared.ring.lock_anyway();
            let start = ring.start();
            if self.next < start { return Err(TryRecvError::Lagged(start - replace(&mut self.next, start))); }
            if self.next == ring.end { return Err(if self.is_closed() { TryRecvError::Closed } else { TryRecvError::Empty }); }
            let slot = ring.slot(self.next);
            drop(ring);
            let slot = (*slot).lock_anyway();
            // Otherwise a sender has overwritten it between the two locks.
            if slot.number == self.next {
                self.next += 1;
                return Ok(Reading { slot, finished: None });
            }
        }
    }
}

impl<T: Clone> Receiver<T> {
    /// Another receiver, of the messages from now on.
    pub fn resubscribe(&self) -> Self { Receiver::new(&self.shared) }

    /// Waits for a message. After `Lagged`, it goes on with the oldest that is left. Cancelling it loses nothing.
    #[fact(takes)]
    pub async fn recv(&mut self) -> Result<T, RecvError> {
        let changed = &self.shared.changed as *mut RawNotify;
        let receive = move || match self.try_recv() {
            Ok(value) => Some(Ok(value)),
            Err(TryRecvError::Closed) => Some(Err(RecvError::Closed)),
            Err(TryRecvError::Lagged(missed)) => Some(Err(RecvError::Lagged(missed))),
            Err(TryRecvError::Empty) => None,
        };
        (*changed).until("a message on a broadcast channel", receive).await
    }

    /// Takes a message if there is one.
    #[fact(takes, tries, observes)]
    pub fn try_recv(&mut self) -> Result<T, TryRecvError> {
        let reading = self.advance()?;
        reading.slot.value.clone().ok_or(TryRecvError::Closed)
    }

    /// `recv`, for code that is not async.
    pub fn blocking_recv(&mut self) -> Result<T, RecvError> { block_outside_tasks(self.recv()) }
}

impl<T> Drop for Receiver<T> {
    fn drop(&mut self) {
        let mut ring = self.shared.ring.lock_anyway();
        ring.receivers -= 1;
        let (was_last, end) = (ring.receivers == 0, ring.end);
        drop(ring);
        if was_last { self.shared.deserted.notify_all(); }
        while self.next < end { let _ = self.advance(); }
    }
}

impl<T> Debug for Sender<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.write_str("broadcast::Sender") }
}

impl<T> Debug for Receiver<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.write_str("broadcast::Receiver") }
}
