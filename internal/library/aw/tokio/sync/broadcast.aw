//! A channel whose every receiver gets every message, unless it falls too far behind.

use std::collections::VecDeque;
use std::fmt::{self, Debug, Formatter};
use std::sync::Mutex;
use std::sync::raw::RawNotify;
use std::task::raw::block_outside_tasks;
use tokio::sync::broadcast::error::{RecvError, SendError, TryRecvError};
use tokio::task::consume_budget;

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

struct Message<T> {
    value: T,
    unread: usize,
}

/// The messages that some receiver has yet to read. They are numbered in order from 0.
struct Log<T> {
    messages: VecDeque<Message<T>>,
    first: u64,
    capacity: usize,
    senders: usize,
    receivers: usize,
}

impl<T> Log<T> {
    fn end(&self) -> u64 { self.first + self.messages.len() as u64 }

    /// The caller drops the message after it has unlocked the log.
    fn pop(&mut self) -> Option<Message<T>> {
        self.first += 1;
        self.messages.pop_front()
    }

    /// Receivers read in order, so the message that a last reader leaves is the first.
    fn mark_read(&mut self, number: u64) -> Option<Message<T>> {
        let message = &mut self.messages[(number - self.first) as usize];
        message.unread -= 1;
        if message.unread == 0 { self.pop() } else { None }
    }
}

struct Shared<T> {
    log: Mutex<Log<T>>,
    changed: RawNotify,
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
        let log = Log { messages: VecDeque::new(), first: 0, capacity: capacity.next_power_of_two(), senders: 1, receivers: 0 };
        Sender(Arc::new(Shared { log: Mutex::new(log), changed: RawNotify::new() }))
    }
    /// Sends without waiting, pushing out the oldest message if need be, and tells to how many receivers.
    #[fact(gives)]
    pub fn send(&self, value: T) -> Result<usize, SendError<T>> {
        let mut log = self.0.log.lock_anyway();
        let receivers = log.receivers;
        if receivers == 0 { return Err(SendError(value)); }
        let _oldest = if log.messages.len() == log.capacity { log.pop() } else { None };
        log.messages.push_back(Message { value, unread: receivers });
        drop(log);
        self.0.changed.notify_in_order();
        Ok(receivers)
    }
    /// A receiver of the messages from now on.
    pub fn subscribe(&self) -> Receiver<T> { Receiver::new(&self.0) }
    /// The number of receivers.
    pub fn receiver_count(&self) -> usize { self.0.log.lock_anyway().receivers }
    /// The number of messages that some receiver has yet to read.
    pub fn len(&self) -> usize { self.0.log.lock_anyway().messages.len() }
    /// Whether there are none.
    pub fn is_empty(&self) -> bool { self.len() == 0 }
}

impl<T> Clone for Sender<T> {
    fn clone(&self) -> Self {
        self.0.log.lock_anyway().senders += 1;
        Sender(Arc::clone(&self.0))
    }
}

impl<T> Drop for Sender<T> {
    fn drop(&mut self) {
        let mut log = self.0.log.lock_anyway();
        log.senders -= 1;
        let was_last = log.senders == 0;
        drop(log);
        if was_last { self.0.changed.notify_in_order(); }
    }
}

/// Receives a clone of each message.
pub struct Receiver<T> {
    shared: Arc<Shared<T>>,
    next: u64,
}

impl<T> Receiver<T> {
    /// The number of messages that it has not received, missed ones included.
    pub fn len(&self) -> usize { (self.shared.log.lock_anyway().end() - self.next) as usize }
    /// Whether there are none.
    pub fn is_empty(&self) -> bool { self.len() == 0 }
    /// Another receiver, of the messages from now on.
    pub fn resubscribe(&self) -> Self { Receiver::new(&self.shared) }

    fn new(shared: &Arc<Shared<T>>) -> Self {
        let mut log = shared.log.lock_anyway();
        log.receivers += 1;
        Receiver { shared: Arc::clone(shared), next: log.end() }
    }
}

impl<T: Clone> Receiver<T> {
    /// Waits for a message. After `Lagged`, it goes on with the oldest that is left. Cancelling it loses nothing.
    #[fact(takes)]
    pub async fn recv(&mut self) -> Result<T, RecvError> {
        consume_budget().await;
        loop {
            let notified = self.shared.changed.notified("a message on a broadcast channel");
            match self.try_recv() {
                Ok(value) => return Ok(value),
                Err(TryRecvError::Closed) => return Err(RecvError::Closed),
                Err(TryRecvError::Lagged(missed)) => return Err(RecvError::Lagged(missed)),
                Err(TryRecvError::Empty) => {}
            }
            notified.await;
        }
    }

    /// Takes a message if there is one.
    #[fact(takes, tries, observes)]
    pub fn try_recv(&mut self) -> Result<T, TryRecvError> {
        let mut log = self.shared.log.lock_anyway();
        if self.next < log.first { return Err(TryRecvError::Lagged(log.first - std::mem::replace(&mut self.next, log.first))); }
        if self.next == log.end() { return Err(if log.senders == 0 { TryRecvError::Closed } else { TryRecvError::Empty }); }
        let value = log.messages[(self.next - log.first) as usize].value.clone();
        let _finished = log.mark_read(self.next);
        self.next += 1;
        drop(log);
        Ok(value)
    }

    /// `recv`, for code that is not async.
    pub fn blocking_recv(&mut self) -> Result<T, RecvError> { block_outside_tasks(self.recv()) }
}

impl<T> Drop for Receiver<T> {
    fn drop(&mut self) {
        let mut finished = Vec::new();
        let mut log = self.shared.log.lock_anyway();
        log.receivers -= 1;
        for number in self.next.max(log.first)..log.end() { finished.push(log.mark_read(number)); }
    }
}

impl<T> Debug for Sender<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.write_str("broadcast::Sender") }
}

impl<T> Debug for Receiver<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.write_str("broadcast::Receiver") }
}
