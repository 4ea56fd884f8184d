//! A read-write lock that blocks the thread.

use std::fmt::{self, Debug, Display, Formatter};
use std::ops::{Deref, DerefMut};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::poison::{LockResult, TryLockError, TryLockResult, lock_result};
use std::sync::raw::{Access, MAX_READERS, Placeholder, RawSemaphore, locking};
use std::task::raw::block;
use std::thread::panicking;

/// Lets many threads read a value, or one write it. They get their turns in order of arrival.
#[show(wrapper = "value")]
pub struct RwLock<T: ?Sized> {
    permits: RawSemaphore,
    poisoned: AtomicBool,
    value: T,
}

impl<T: ?Sized + Send + Sync> Sync for RwLock<T> {}

impl<T> RwLock<T> {
    /// An unlocked lock.
    pub fn new(value: T) -> Self {
        RwLock { permits: RawSemaphore::new(MAX_READERS as usize), poisoned: AtomicBool::new(false), value }
    }
    /// The value.
    pub fn into_inner(self) -> LockResult<T> {
        let poisoned = self.is_poisoned();
        lock_result(self.value, poisoned)
    }
}

impl<T: ?Sized> RwLock<T> {
    /// Blocks until it may read.
    #[fact(opens)]
    pub fn read(&self) -> LockResult<RwLockReadGuard<T>> { lock_result(self.read_anyway(), self.is_poisoned()) }
    /// Blocks until it may write.
    #[fact(opens)]
    pub fn write(&self) -> LockResult<RwLockWriteGuard<T>> { lock_result(self.write_anyway(), self.is_poisoned()) }
    /// Reads if that needs no waiting.
    #[fact(opens, tries)]
    pub fn try_read(&self) -> TryLockResult<RwLockReadGuard<T>> {
        if !self.permits.try_lock(1) { return Err(TryLockError::WouldBlock); }
        Ok(lock_result(RwLockReadGuard { lock: self }, self.is_poisoned())?)
    }
    /// Writes if that needs no waiting.
    #[fact(opens, tries)]
    pub fn try_write(&self) -> TryLockResult<RwLockWriteGuard<T>> {
        if !self.permits.try_lock(MAX_READERS) { return Err(TryLockError::WouldBlock); }
        Ok(lock_result(RwLockWriteGuard { lock: self, was_panicking: panicking() }, self.is_poisoned())?)
    }
    /// Borrows the value of a lock that is not shared.
    pub fn get_mut(&mut self) -> LockResult<&mut T> {
        let poisoned = self.is_poisoned();
        lock_result(&mut self.value, poisoned)
    }
    /// Whether a writer panicked.
    pub fn is_poisoned(&self) -> bool { self.poisoned.load(SeqCst) }
    /// Forgets that a writer panicked.
    pub fn clear_poison(&self) { self.poisoned.store(false, SeqCst) }

    #[fact(opens)]
    pub(crate) fn read_anyway(&self) -> RwLockReadGuard<T> {
        acquire(&self.permits, Access::Read);
        RwLockReadGuard { lock: self }
    }

    #[fact(opens)]
    pub(crate) fn write_anyway(&self) -> RwLockWriteGuard<T> {
        acquire(&self.permits, Access::Write);
        RwLockWriteGuard { lock: self, was_panicking: panicking() }
    }
}

fn acquire(permits: &RawSemaphore, access: Access) {
    if !permits.try_lock(access.permits()) { block(locking(permits as *mut RawSemaphore, access, || ())); }
}

impl<T: Default> Default for RwLock<T> {
    fn default() -> Self { RwLock::new(T::default()) }
}

impl<T> From<T> for RwLock<T> {
    fn from(value: T) -> Self { RwLock::new(value) }
}

impl<T: ?Sized + Debug> Debug for RwLock<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let mut fields = f.debug_struct("RwLock");
        match self.try_read() {
            Err(TryLockError::WouldBlock) => fields.field("data", &Placeholder("<locked>")),
            _held => fields.field("data", &self.value),
        };
        fields.field("poisoned", &self.is_poisoned()).finish_non_exhaustive()
    }
}

/// Shares an `RwLock` until it is dropped.
#[fact(guard)]
#[show(wrapper = "lock")]
pub struct RwLockReadGuard<T: ?Sized> {
    lock: &RwLock<T>,
}

impl<T: ?Sized> !Send for RwLockReadGuard<T> {}

impl<T: ?Sized> Drop for RwLockReadGuard<T> {
    fn drop(&mut self) { self.lock.permits.release(1) }
}

impl<T: ?Sized> Deref for RwLockReadGuard<T> {
    type Target = T;
    fn deref(&self) -> &T { &self.lock.value }
}

impl<T: ?Sized + Debug> Debug for RwLockReadGuard<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { Debug::fmt(&self.lock.value, f) }
}

impl<T: ?Sized + Display> Display for RwLockReadGuard<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { Display::fmt(&self.lock.value, f) }
}

/// Holds an `RwLock` alone until it is dropped.
#[fact(guard)]
#[show(wrapper = "lock")]
pub struct RwLockWriteGuard<T: ?Sized> {
    lock: &RwLock<T>,
    was_panicking: bool,
}

impl<T: ?Sized> !Send for RwLockWriteGuard<T> {}

impl<T: ?Sized> Drop for RwLockWriteGuard<T> {
    fn drop(&mut self) {
        if panicking() && !self.was_panicking { self.lock.poisoned.store(true, SeqCst); }
        self.lock.permits.release(MAX_READERS as usize);
    }
}

impl<T: ?Sized> Deref for RwLockWriteGuard<T> {
    type Target = T;
    fn deref(&self) -> &T { &self.lock.value }
}

impl<T: ?Sized> DerefMut for RwLockWriteGuard<T> {
    fn deref_mut(&mut self) -> &mut T { &mut *(&self.lock.value as *mut T) }
}

impl<T: ?Sized + Debug> Debug for RwLockWriteGuard<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { Debug::fmt(&self.lock.value, f) }
}

impl<T: ?Sized + Display> Display for RwLockWriteGuard<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { Display::fmt(&self.lock.value, f) }
}
