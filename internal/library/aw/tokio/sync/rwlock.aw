//! A read-write lock that may be held across an await.

use std::fmt::{self, Debug, Display, Formatter};
use std::intrinsics::read;
use std::ops::{Deref, DerefMut};
use std::sync::raw::{Access, MAX_READERS, Placeholder, RawSemaphore, locking};
use std::task::raw::block_outside_tasks;
use tokio::sync::TryLockError;

/// Lets many tasks read a value, or one write it. A waiting writer holds back the readers that come after it.
#[show(wrapper = "value")]
pub struct RwLock<T: ?Sized> {
    permits: RawSemaphore,
    value: T,
}

impl<T: ?Sized + Send + Sync> Sync for RwLock<T> {}

impl<T> RwLock<T> {
    /// An unlocked lock.
    pub fn new(value: T) -> Self { RwLock { permits: RawSemaphore::new(MAX_READERS as usize), value } }
    /// The same as `new`.
    pub fn const_new(value: T) -> Self { RwLock::new(value) }
    /// The value.
    pub fn into_inner(self) -> T { self.value }
}

impl<T: ?Sized> RwLock<T> {
    /// Waits until it may read.
    #[fact(locks, shared)]
    pub fn read(&self) -> impl Future<Output = RwLockReadGuard<T>> {
        locking(&self.permits as *mut RawSemaphore, Access::Read, move || RwLockReadGuard { lock: self })
    }
    /// Waits until it may write.
    #[fact(locks)]
    pub fn write(&self) -> impl Future<Output = RwLockWriteGuard<T>> {
        locking(&self.permits as *mut RawSemaphore, Access::Write, move || RwLockWriteGuard { lock: self })
    }
    /// Like `read`, with a guard that owns an `Arc`.
    #[fact(locks, shared)]
    pub fn read_owned(self: Arc<Self>) -> impl Future<Output = OwnedRwLockReadGuard<T>> {
        locking(&self.permits as *mut RawSemaphore, Access::Read, move || OwnedRwLockReadGuard { lock: self })
    }
    /// Like `write`, with a guard that owns an `Arc`.
    #[fact(locks)]
    pub fn write_owned(self: Arc<Self>) -> impl Future<Output = OwnedRwLockWriteGuard<T>> {
        locking(&self.permits as *mut RawSemaphore, Access::Write, move || OwnedRwLockWriteGuard { lock: self })
    }
    /// `read`, for code that is not async.
    pub fn blocking_read(&self) -> RwLockReadGuard<T> { block_outside_tasks(self.read()) }
    /// `write`, for code that is not async.
    pub fn blocking_write(&self) -> RwLockWriteGuard<T> { block_outside_tasks(self.write()) }
    /// Reads if that needs no waiting.
    #[fact(opens, tries)]
    pub fn try_read(&self) -> Result<RwLockReadGuard<T>, TryLockError> {
        if self.permits.try_lock(1) { Ok(RwLockReadGuard { lock: self }) } else { Err(TryLockError(())) }
    }
    /// Writes if that needs no waiting.
    #[fact(opens, tries)]
    pub fn try_write(&self) -> Result<RwLockWriteGuard<T>, TryLockError> {
        if self.permits.try_lock(MAX_READERS) { Ok(RwLockWriteGuard { lock: self }) } else { Err(TryLockError(())) }
    }
    /// Like `try_read`, with a guard that owns an `Arc`.
    #[fact(opens, tries)]
    pub fn try_read_owned(self: Arc<Self>) -> Result<OwnedRwLockReadGuard<T>, TryLockError> {
        if self.permits.try_lock(1) { Ok(OwnedRwLockReadGuard { lock: self }) } else { Err(TryLockError(())) }
    }
    /// Like `try_write`, with a guard that owns an `Arc`.
    #[fact(opens, tries)]
    pub fn try_write_owned(self: Arc<Self>) -> Result<OwnedRwLockWriteGuard<T>, TryLockError> {
        if self.permits.try_lock(MAX_READERS) { Ok(OwnedRwLockWriteGuard { lock: self }) } else { Err(TryLockError(())) }
    }
    /// Borrows the value of a lock that is not shared.
    pub fn get_mut(&mut self) -> &mut T { &mut self.value }
}

impl<T: Default> Default for RwLock<T> {
    fn default() -> Self { RwLock::new(T::default()) }
}

impl<T> From<T> for RwLock<T> {
    fn from(value: T) -> Self { RwLock::new(value) }
}

impl<T: ?Sized + Debug> Debug for RwLock<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self.try_read() {
            Ok(guard) => f.debug_struct("RwLock").field("data", &*guard).finish(),
            Err(_) => f.debug_struct("RwLock").field("data", &Placeholder("<locked>")).finish(),
        }
    }
}

/// Shares an `RwLock` until it is dropped.
#[fact(async_guard)]
#[show(wrapper = "lock")]
pub struct RwLockReadGuard<T: ?Sized> {
    lock: &RwLock<T>,
}

impl<T: ?Sized + Sync> Send for RwLockReadGuard<T> {}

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
#[fact(async_guard)]
#[show(wrapper = "lock")]
pub struct RwLockWriteGuard<T: ?Sized> {
    lock: &RwLock<T>,
}

impl<T: ?Sized> Drop for RwLockWriteGuard<T> {
    fn drop(&mut self) { self.lock.permits.release(MAX_READERS as usize) }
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

impl<T: ?Sized> RwLockWriteGuard<T> {
    /// Goes over to reading, with no writer in between.
    pub fn downgrade(self) -> RwLockReadGuard<T> {
        let lock = self.lock;
        std::mem::forget(self);
        let guard = RwLockReadGuard { lock };
        lock.permits.release(MAX_READERS as usize - 1);
        guard
    }
}

/// An `RwLockReadGuard` that borrows nothing.
#[fact(async_guard)]
#[show(wrapper = "lock")]
pub struct OwnedRwLockReadGuard<T: ?Sized> {
    lock: Arc<RwLock<T>>,
}

impl<T: ?Sized> Drop for OwnedRwLockReadGuard<T> {
    fn drop(&mut self) { self.lock.permits.release(1) }
}

impl<T: ?Sized> Deref for OwnedRwLockReadGuard<T> {
    type Target = T;
    fn deref(&self) -> &T { &self.lock.value }
}

impl<T: ?Sized + Debug> Debug for OwnedRwLockReadGuard<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { Debug::fmt(&self.lock.value, f) }
}

impl<T: ?Sized + Display> Display for OwnedRwLockReadGuard<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { Display::fmt(&self.lock.value, f) }
}

/// An `RwLockWriteGuard` that borrows nothing.
#[fact(async_guard)]
#[show(wrapper = "lock")]
pub struct OwnedRwLockWriteGuard<T: ?Sized> {
    lock: Arc<RwLock<T>>,
}

impl<T: ?Sized> OwnedRwLockWriteGuard<T> {
    /// Goes over to reading, with no writer in between.
    pub fn downgrade(self) -> OwnedRwLockReadGuard<T> {
        let guard = OwnedRwLockReadGuard { lock: read(&self.lock as *mut Arc<RwLock<T>>) };
        std::mem::forget(self);
        guard.lock.permits.release(MAX_READERS as usize - 1);
        guard
    }
}

impl<T: ?Sized> Drop for OwnedRwLockWriteGuard<T> {
    fn drop(&mut self) { self.lock.permits.release(MAX_READERS as usize) }
}

impl<T: ?Sized> Deref for OwnedRwLockWriteGuard<T> {
    type Target = T;
    fn deref(&self) -> &T { &self.lock.value }
}

impl<T: ?Sized> DerefMut for OwnedRwLockWriteGuard<T> {
    fn deref_mut(&mut self) -> &mut T { &mut *(&self.lock.value as *mut T) }
}

impl<T: ?Sized + Debug> Debug for OwnedRwLockWriteGuard<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { Debug::fmt(&self.lock.value, f) }
}

impl<T: ?Sized + Display> Display for OwnedRwLockWriteGuard<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { Display::fmt(&self.lock.value, f) }
}
