//! A lock that blocks the thread.

use std::fmt::{self, Debug, Display, Formatter};
use std::intrinsics::{Site, site, zeroed};
use std::ops::{Deref, DerefMut};
use std::sync::poison::{LockResult, TryLockError, TryLockResult, lock_result};
use std::thread::panicking;

extern "go" {
    #[go = "rt/sync.Mutex"] #[shape = "pp4444p8844"] type RawMutex;

    #[go = ".Lock"] fn lock(mutex: &RawMutex, at: &Site);
    #[go = ".TryLock"] fn try_lock(mutex: &RawMutex, at: &Site) -> bool;
    #[go = ".Unlock"] fn unlock(mutex: &RawMutex, was_panicking: bool);
    #[go = ".Poisoned"] fn is_poisoned(mutex: &RawMutex) -> bool;
    #[go = ".ClearPoison"] fn clear_poison(mutex: &RawMutex);
}

/// Lets one thread at a time use a value.
#[show(wrapper = "value")]
pub struct Mutex<T: ?Sized> {
    raw: RawMutex,
    value: T,
}

impl<T: ?Sized + Send> Sync for Mutex<T> {}

impl<T> Mutex<T> {
    /// An unlocked mutex.
    pub fn new(value: T) -> Self { Mutex { raw: zeroed(), value } }
    /// The value.
    pub fn into_inner(self) -> LockResult<T> {
        let poisoned = self.is_poisoned();
        lock_result(self.value, poisoned)
    }
}

impl<T: ?Sized> Mutex<T> {
    /// Blocks until the lock is free, and takes it.
    #[fact(opens)]
    pub fn lock(&self) -> LockResult<MutexGuard<T>> { lock_result(self.lock_anyway(), self.is_poisoned()) }
    /// Takes the lock if it is free.
    #[fact(opens, tries)]
    pub fn try_lock(&self) -> TryLockResult<MutexGuard<T>> {
        if !try_lock(&self.raw, &site()) { return Err(TryLockError::WouldBlock); }
        Ok(lock_result(MutexGuard { mutex: self, was_panicking: panicking() }, self.is_poisoned())?)
    }
    /// Borrows the value of a mutex that is not shared.
    pub fn get_mut(&mut self) -> LockResult<&mut T> {
        let poisoned = self.is_poisoned();
        lock_result(&mut self.value, poisoned)
    }
    /// Whether a holder panicked.
    pub fn is_poisoned(&self) -> bool { is_poisoned(&self.raw) }
    /// Forgets that a holder panicked.
    pub fn clear_poison(&self) { clear_poison(&self.raw) }

    /// Takes the lock, poisoned or not.
    pub(crate) fn lock_anyway(&self) -> MutexGuard<T> {
        lock(&self.raw, &site());
        MutexGuard { mutex: self, was_panicking: panicking() }
    }
}

impl<T: Default> Default for Mutex<T> {
    fn default() -> Self { Mutex::new(T::default()) }
}

impl<T> From<T> for Mutex<T> {
    fn from(value: T) -> Self { Mutex::new(value) }
}

impl<T: ?Sized + Debug> Debug for Mutex<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let mut fields = f.debug_struct("Mutex");
        match self.try_lock() {
            Err(TryLockError::WouldBlock) => fields.field("data", &"<locked>"),
            _held => fields.field("data", &self.value),
        };
        fields.field("poisoned", &self.is_poisoned()).finish_non_exhaustive()
    }
}

/// Holds a `Mutex` until it is dropped.
#[fact(guard)]
#[show(wrapper = "mutex")]
pub struct MutexGuard<T: ?Sized> {
    pub(crate) mutex: &Mutex<T>,
    was_panicking: bool,
}

impl<T: ?Sized> !Send for MutexGuard<T> {}
impl<T: ?Sized + Sync> Sync for MutexGuard<T> {}

impl<T: ?Sized> Drop for MutexGuard<T> {
    fn drop(&mut self) { unlock(&self.mutex.raw, self.was_panicking) }
}

impl<T: ?Sized> Deref for MutexGuard<T> {
    type Target = T;
    fn deref(&self) -> &T { &self.mutex.value }
}

impl<T: ?Sized> DerefMut for MutexGuard<T> {
    fn deref_mut(&mut self) -> &mut T { &mut *(&self.mutex.value as *mut T) }
}

impl<T: ?Sized + Debug> Debug for MutexGuard<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { Debug::fmt(&self.mutex.value, f) }
}

impl<T: ?Sized + Display> Display for MutexGuard<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { Display::fmt(&self.mutex.value, f) }
}
