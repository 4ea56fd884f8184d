//! A lock that may be held across an await.

use std::error::Error;
use std::fmt::{self, Debug, Display, Formatter};
use std::ops::{Deref, DerefMut};
use std::sync::raw::{Access, Placeholder, RawSemaphore, locking};
use std::task::raw::block_outside_tasks;

/// Lets one task at a time use a value. A panic does not poison it.
#[show(wrapper = "value")]
pub struct Mutex<T: ?Sized> {
    permit: RawSemaphore,
    value: T,
}

impl<T: ?Sized + Send> Sync for Mutex<T> {}

impl<T> Mutex<T> {
    /// An unlocked mutex.
    pub fn new(value: T) -> Self { Mutex { permit: RawSemaphore::new(1), value } }
    /// The same as `new`.
    pub fn const_new(value: T) -> Self { Mutex::new(value) }
    /// The value.
    pub fn into_inner(self) -> T { self.value }
}

impl<T: ?Sized> Mutex<T> {
    /// Waits for the lock. Cancelling this loses the place in the queue.
    #[fact(locks)]
    pub fn lock(&self) -> impl Future<Output = MutexGuard<T>> {
        locking(&self.permit as *mut RawSemaphore, Access::Mutex, move || MutexGuard { mutex: self })
    }
    /// Like `lock`, with a guard that owns an `Arc`.
    #[fact(locks)]
    pub fn lock_owned(self: Arc<Self>) -> impl Future<Output = OwnedMutexGuard<T>> {
        locking(&self.permit as *mut RawSemaphore, Access::Mutex, move || OwnedMutexGuard { mutex: self })
    }
    /// `lock`, for code that is not async.
    pub fn blocking_lock(&self) -> MutexGuard<T> { block_outside_tasks(self.lock()) }
    /// `lock_owned`, for code that is not async.
    pub fn blocking_lock_owned(self: Arc<Self>) -> OwnedMutexGuard<T> { block_outside_tasks(self.lock_owned()) }
    /// Takes the lock if it is free.
    #[fact(opens, tries)]
    pub fn try_lock(&self) -> Result<MutexGuard<T>, TryLockError> {
        if self.permit.try_lock(1) { Ok(MutexGuard { mutex: self }) } else { Err(TryLockError(())) }
    }
    /// Like `try_lock`, with a guard that owns an `Arc`.
    #[fact(opens, tries)]
    pub fn try_lock_owned(self: Arc<Self>) -> Result<OwnedMutexGuard<T>, TryLockError> {
        if self.permit.try_lock(1) { Ok(OwnedMutexGuard { mutex: self }) } else { Err(TryLockError(())) }
    }
    /// Borrows the value of a mutex that is not shared.
    pub fn get_mut(&mut self) -> &mut T { &mut self.value }
}

impl<T: Default> Default for Mutex<T> {
    fn default() -> Self { Mutex::new(T::default()) }
}

impl<T> From<T> for Mutex<T> {
    fn from(value: T) -> Self { Mutex::new(value) }
}

impl<T: ?Sized + Debug> Debug for Mutex<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self.try_lock() {
            Ok(guard) => f.debug_struct("Mutex").field("data", &*guard).finish(),
            Err(_) => f.debug_struct("Mutex").field("data", &Placeholder("<locked>")).finish(),
        }
    }
}

/// The lock is held.
#[derive(Debug)]
pub struct TryLockError(pub(crate) ());

impl Display for TryLockError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.write_str("operation would block") }
}

impl Error for TryLockError {}

/// Holds a `Mutex` until it is dropped.
#[fact(async_guard)]
#[show(wrapper = "mutex")]
pub struct MutexGuard<T: ?Sized> {
    mutex: &Mutex<T>,
}

impl<T: ?Sized + Send + Sync> Sync for MutexGuard<T> {}

impl<T: ?Sized> MutexGuard<T> {
    /// The mutex that it holds.
    pub fn mutex(this: &Self) -> &Mutex<T> { this.mutex }
}

impl<T: ?Sized> Drop for MutexGuard<T> {
    fn drop(&mut self) { self.mutex.permit.release(1) }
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

/// A `MutexGuard` that borrows nothing.
#[fact(async_guard)]
#[show(wrapper = "mutex")]
pub struct OwnedMutexGuard<T: ?Sized> {
    mutex: Arc<Mutex<T>>,
}

impl<T: ?Sized + Send + Sync> Sync for OwnedMutexGuard<T> {}

impl<T: ?Sized> OwnedMutexGuard<T> {
    /// The mutex that it holds.
    pub fn mutex(this: &Self) -> &Arc<Mutex<T>> { &this.mutex }
}

impl<T: ?Sized> Drop for OwnedMutexGuard<T> {
    fn drop(&mut self) { self.mutex.permit.release(1) }
}

impl<T: ?Sized> Deref for OwnedMutexGuard<T> {
    type Target = T;
    fn deref(&self) -> &T { &self.mutex.value }
}

impl<T: ?Sized> DerefMut for OwnedMutexGuard<T> {
    fn deref_mut(&mut self) -> &mut T { &mut *(&self.mutex.value as *mut T) }
}

impl<T: ?Sized + Debug> Debug for OwnedMutexGuard<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { Debug::fmt(&self.mutex.value, f) }
}

impl<T: ?Sized + Display> Display for OwnedMutexGuard<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { Display::fmt(&self.mutex.value, f) }
}
