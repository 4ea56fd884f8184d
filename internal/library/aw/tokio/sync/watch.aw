//! A channel that keeps only its latest value.

use std::fmt::{self, Debug, Formatter};
use std::mem::replace;
use std::ops::Deref;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::SeqCst};
use std::sync::raw::RawNotify;
use std::sync::{RwLock, RwLockReadGuard};
use tokio::sync::watch::error::{RecvError, SendError};

/// The errors of both ends.
pub mod error {
    use std::error::Error;
    use std::fmt::{self, Debug, Display, Formatter};

    /// There is no receiver. This holds the value.
    #[derive(Clone, Copy, PartialEq, Eq)]
    pub struct SendError<T>(pub T);

    /// All senders are gone.
    #[derive(Clone, Debug)]
    pub struct RecvError(pub(crate) ());

    impl<T> Debug for SendError<T> {
        fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.debug_struct("SendError").finish_non_exhaustive() }
    }

    impl<T> Display for SendError<T> {
        fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.write_str("channel closed") }
    }

    impl Display for RecvError {
        fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.write_str("channel closed") }
    }

    impl<T> Error for SendError<T> {}
    impl Error for RecvError {}
}

struct Shared<T> {
    value: RwLock<T>,
    /// Changes only under the write lock.
    version: AtomicU64,
    senders: AtomicUsize,
    receivers: AtomicUsize,
    changed: RawNotify,
    deserted: RawNotify,
}

impl<T> Shared<T> {
    fn is_closed(&self) -> bool { self.senders.load(SeqCst) == 0 }

    /// Borrows the value for a receiver, and marks it as seen.
    fn read_and_update(&self, seen: &mut u64) -> Ref<T> {
        let guard = self.value.read_anyway();
        let version = self.version.load(SeqCst);
        Ref { guard, has_changed: replace(seen, version) != version }
    }
}

/// Makes a channel that starts with `value`, which counts as seen.
pub fn channel<T>(value: T) -> (Sender<T>, Receiver<T>) {
    let sender = Sender::new(value);
    let receiver = sender.subscribe();
    (sender, receiver)
}

/// Borrows the value. A send blocks its thread until this is dropped.
pub struct Ref<T> {
    guard: RwLockReadGuard<T>,
    has_changed: bool,
}

impl<T> Ref<T> {
    /// Whether the receiver had not seen this value.
    pub fn has_changed(&self) -> bool { self.has_changed }
}

impl<T> Deref for Ref<T> {
    type Target = T;
    fn deref(&self) -> &T { &*self.guard }
}

impl<T: Debug> Debug for Ref<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.debug_struct("Ref").field("inner", &self.guard).field("has_changed", &self.has_changed).finish()
    }
}

/// Replaces the value.
pub struct Sender<T>(Arc<Shared<T>>);

impl<T> Sender<T> {
    /// A channel without receivers.
    pub fn new(value: T) -> Self {
        Sender(Arc::new(Shared {
            value: RwLock::new(value),
            version: AtomicU64::new(0),
            senders: AtomicUsize::new(1),
            receivers: AtomicUsize::new(0),
            changed: RawNotify::new(),
            deserted: RawNotify::new(),
        }))
    }
    /// Replaces the value, or gives the new one back if there is no receiver.
    pub fn send(&self, value: T) -> Result<(), SendError<T>> {
        if self.is_closed() { return Err(SendError(value)); }
        self.send_replace(value);
        Ok(())
    }
    /// Replaces the value, even without receivers, and returns the old one.
    pub fn send_replace(&self, mut value: T) -> T {
        self.send_modify(|old| std::mem::swap(old, &mut value));
        value
    }
    /// Changes the value in place.
    pub fn send_modify<F: FnOnce(&mut T)>(&self, modify: F) {
        self.send_if_modified(|value| {
            modify(value);
            true
        });
    }
    /// Changes the value in place, and tells the receivers only if `modify` returns true.
    pub fn send_if_modified<F: FnOnce(&mut T) -> bool>(&self, modify: F) -> bool {
        let mut value = self.0.value.write_anyway();
        if !modify(&mut *value) { return false; }
        self.0.version.fetch_add(1, SeqCst);
        drop(value);
        self.0.changed.notify_all();
        true
    }
    /// Borrows the value.
    pub fn borrow(&self) -> Ref<T> { Ref { guard: self.0.value.read_anyway(), has_changed: false } }
    /// A new receiver, which has seen the present value.
    pub fn subscribe(&self) -> Receiver<T> { Receiver::new(&self.0, self.0.version.load(SeqCst)) }
    /// The number of receivers.
    pub fn receiver_count(&self) -> usize { self.0.receivers.load(SeqCst) }
    /// The number of senders.
    pub fn sender_count(&self) -> usize { self.0.senders.load(SeqCst) }
    /// Whether both send on the same channel.
    pub fn same_channel(&self, other: &Self) -> bool { Arc::ptr_eq(&self.0, &other.0) }
    /// Whether there is no receiver.
    pub fn is_closed(&self) -> bool { self.receiver_count() == 0 }
    /// Waits until there is no receiver.
    pub async fn closed(&self) {
        self.0.deserted.until("the receivers of a watch channel to go", || self.is_closed().then_some(())).await
    }
}

impl<T: Default> Default for Sender<T> {
    fn default() -> Self { Sender::new(T::default()) }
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

/// Reads the value, and remembers which it has seen.
pub struct Receiver<T> {
    shared: Arc<Shared<T>>,
    seen: u64,
}

impl<T> Receiver<T> {
    /// Borrows the value, without marking it as seen.
    pub fn borrow(&self) -> Ref<T> {
        let guard = self.shared.value.read_anyway();
        Ref { guard, has_changed: self.shared.version.load(SeqCst) != self.seen }
    }
    /// Borrows the value, and marks it as seen.
    pub fn borrow_and_update(&mut self) -> Ref<T> { self.shared.read_and_update(&mut self.seen) }
    /// Whether there is an unseen value. It fails once the senders are gone.
    pub fn has_changed(&self) -> Result<bool, RecvError> {
        if self.shared.is_closed() { Err(RecvError(())) } else { Ok(self.shared.version.load(SeqCst) != self.seen) }
    }
    /// Marks the value as unseen.
    pub fn mark_changed(&mut self) { self.seen = self.seen.wrapping_sub(1) }
    /// Marks the value as seen.
    pub fn mark_unchanged(&mut self) { self.seen = self.shared.version.load(SeqCst) }
    /// Whether both watch the same channel.
    pub fn same_channel(&self, other: &Self) -> bool { Arc::ptr_eq(&self.shared, &other.shared) }

    /// Waits for an unseen value, and marks it as seen. It fails if there is none and the senders are gone.
    pub async fn changed(&mut self) -> Result<(), RecvError> {
        let (shared, seen) = (&*self.shared, &mut self.seen);
        let check = move || {
            // A sender may send and go between these two reads, so the version must be read second.
            let closed = shared.is_closed();
            let version = shared.version.load(SeqCst);
            if replace(seen, version) != version { Some(Ok(())) } else { closed.then_some(Err(RecvError(()))) }
        };
        shared.changed.until("a new value on a watch channel", check).await
    }

    /// Waits for a value, the present one included, that `accept` likes.
    pub async fn wait_for<F: FnMut(&T) -> bool>(&mut self, mut accept: F) -> Result<Ref<T>, RecvError> {
        let (shared, seen) = (&*self.shared, &mut self.seen);
        let mut waited = false;
        let check = move || {
            let closed = shared.is_closed();
            let mut value = shared.read_and_update(seen);
            if (value.has_changed || !waited) && accept(&*value) {
                // A value that ends a wait counts as seen by then.
                value.has_changed &= !waited;
                return Some(Ok(value));
            }
            waited = true;
            closed.then_some(Err(RecvError(())))
        };
        shared.changed.until("a new value on a watch channel", check).await
    }

    fn new(shared: &Arc<Shared<T>>, seen: u64) -> Self {
        shared.receivers.fetch_add(1, SeqCst);
        Receiver { shared: Arc::clone(shared), seen }
    }
}

impl<T> Clone for Receiver<T> {
    fn clone(&self) -> Self { Receiver::new(&self.shared, self.seen) }
}

impl<T> Drop for Receiver<T> {
    fn drop(&mut self) {
        if self.shared.receivers.fetch_sub(1, SeqCst) == 1 { self.shared.deserted.notify_all(); }
    }
}

impl<T: Debug> Debug for Shared<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.debug_struct("Shared")
            .field("value", &self.value)
            .field("version", &self.version)
            .field("is_closed", &self.is_closed())
            .field("ref_count_rx", &self.receivers)
            .finish()
    }
}

impl<T: Debug> Debug for Sender<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.debug_struct("Sender").field("shared", &self.0).finish() }
}

impl<T: Debug> Debug for Receiver<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.debug_struct("Receiver").field("shared", &self.shared).field("version", &self.seen).finish()
    }
}
