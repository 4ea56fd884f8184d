//! A count of permits.

use std::error::Error;
use std::fmt::{self, Debug, Display, Formatter};
use std::sync::raw::{PENDING, READY, RawSemaphore};
use std::task::raw::block_outside_tasks;

/// Limits how many tasks do something at once. A small request never overtakes a large one.
#[repr(transparent)]
pub struct Semaphore(RawSemaphore);

impl Semaphore {
    /// The most permits that it can hold.
    pub const MAX_PERMITS: usize = (1 << 61) - 1;

    /// One with `permits` free.
    pub fn new(permits: usize) -> Semaphore { Semaphore(RawSemaphore::new(Semaphore::checked_permits(permits))) }
    /// The same as `new`.
    pub fn const_new(permits: usize) -> Semaphore { Semaphore::new(permits) }
    /// How many permits are free.
    #[fact(observes)]
    pub fn available_permits(&self) -> usize { self.0.available() }
    /// Adds permits. It panics if more than `MAX_PERMITS` would be free.
    pub fn add_permits(&self, count: usize) {
        let surplus = self.0.add(count);
        if surplus != 0 { Semaphore::overflow(surplus); }
    }
    /// Removes up to `count` free permits, and tells how many.
    pub fn forget_permits(&self, count: usize) -> usize { self.0.forget(count) }
    /// Fails all waiters, present and future.
    pub fn close(&self) { self.0.close() }
    /// Whether it was closed.
    pub fn is_closed(&self) -> bool { self.0.is_closed() }

    /// Waits for a permit. Cancelling this loses the place in the queue.
    pub fn acquire(&self) -> impl Future<Output = Result<SemaphorePermit, AcquireError>> { self.acquire_many(1) }
    /// Waits for `count` permits.
    #[fact(locks, counts)]
    pub async fn acquire_many(&self, count: u32) -> Result<SemaphorePermit, AcquireError> {
        if !self.0.acquire(count).await { return Err(AcquireError(())); }
        Ok(SemaphorePermit { sem: self, permits: count })
    }
    /// Like `acquire`, with a permit that owns an `Arc`.
    pub fn acquire_owned(self: Arc<Self>) -> impl Future<Output = Result<OwnedSemaphorePermit, AcquireError>> {
        self.acquire_many_owned(1)
    }
    /// Like `acquire_many`, with a permit that owns an `Arc`.
    #[fact(locks, counts)]
    pub async fn acquire_many_owned(self: Arc<Self>, count: u32) -> Result<OwnedSemaphorePermit, AcquireError> {
        if !self.0.acquire(count).await { return Err(AcquireError(())); }
        Ok(OwnedSemaphorePermit { sem: self, permits: count })
    }

    /// `acquire`, for code that is not async.
    pub fn blocking_acquire(&self) -> Result<SemaphorePermit, AcquireError> { self.blocking_acquire_many(1) }
    /// `acquire_many`, for code that is not async.
    pub fn blocking_acquire_many(&self, count: u32) -> Result<SemaphorePermit, AcquireError> {
        block_outside_tasks(self.acquire_many(count))
    }
    /// `acquire_owned`, for code that is not async.
    pub fn blocking_acquire_owned(self: Arc<Self>) -> Result<OwnedSemaphorePermit, AcquireError> {
        self.blocking_acquire_many_owned(1)
    }
    /// `acquire_many_owned`, for code that is not async.
    pub fn blocking_acquire_many_owned(self: Arc<Self>, count: u32) -> Result<OwnedSemaphorePermit, AcquireError> {
        block_outside_tasks(self.acquire_many_owned(count))
    }

    /// Takes a permit if one is free.
    pub fn try_acquire(&self) -> Result<SemaphorePermit, TryAcquireError> { self.try_acquire_many(1) }
    /// Takes `count` permits if they are free.
    pub fn try_acquire_many(&self, count: u32) -> Result<SemaphorePermit, TryAcquireError> {
        Ok(SemaphorePermit { permits: self.take_free(count)?, sem: self })
    }
    /// Like `try_acquire`, with a permit that owns an `Arc`.
    pub fn try_acquire_owned(self: Arc<Self>) -> Result<OwnedSemaphorePermit, TryAcquireError> { self.try_acquire_many_owned(1) }
    /// Like `try_acquire_many`, with a permit that owns an `Arc`.
    pub fn try_acquire_many_owned(self: Arc<Self>, count: u32) -> Result<OwnedSemaphorePermit, TryAcquireError> {
        Ok(OwnedSemaphorePermit { permits: self.take_free(count)?, sem: self })
    }

    #[fact(observes, tries)]
    fn take_free(&self, count: u32) -> Result<u32, TryAcquireError> {
        match self.0.try_acquire(count) {
            READY => Ok(count),
            PENDING => Err(TryAcquireError::NoPermits),
            _ => Err(TryAcquireError::Closed),
        }
    }

    fn is(&self, other: &Semaphore) -> bool { self as *mut Semaphore == other as *mut Semaphore }

    /// Passes on a number of permits that a semaphore can start with, and panics at any other.
    pub(crate) fn checked_permits(permits: usize) -> usize {
        if permits > Semaphore::MAX_PERMITS {
            panic!("a semaphore may not have more than MAX_PERMITS permits ({})", Semaphore::MAX_PERMITS);
        }
        permits
    }

    #[cold]
    fn overflow(surplus: usize) -> ! {
        if surplus > Semaphore::MAX_PERMITS { panic!("cannot add more than MAX_PERMITS permits ({})", Semaphore::MAX_PERMITS); }
        panic!("number of added permits ({}) would overflow MAX_PERMITS ({})", surplus, Semaphore::MAX_PERMITS)
    }
}

impl Debug for Semaphore {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.debug_struct("Semaphore").field("ll_sem", &self.0).finish() }
}

/// Permits that return to their semaphore when this is dropped.
#[derive(Debug)]
pub struct SemaphorePermit {
    sem: &Semaphore,
    permits: u32,
}

impl SemaphorePermit {
    /// Drops this without returning the permits.
    pub fn forget(mut self) { self.permits = 0 }
    /// How many permits it holds.
    pub fn num_permits(&self) -> usize { self.permits as usize }
    /// Takes over the permits of `other`, which must be of the same semaphore.
    pub fn merge(&mut self, mut other: Self) {
        if !self.sem.is(&other.sem) { panic!("merging permits from different semaphore instances"); }
        self.permits += std::mem::take(&mut other.permits);
    }
    /// Moves `count` of the permits to a new value, if it holds as many.
    pub fn split(&mut self, count: usize) -> Option<Self> {
        if count > self.num_permits() { return None; }
        self.permits -= count as u32;
        Some(SemaphorePermit { sem: self.sem, permits: count as u32 })
    }
}

impl Drop for SemaphorePermit {
    fn drop(&mut self) { self.sem.add_permits(self.num_permits()) }
}

/// A `SemaphorePermit` that borrows nothing.
#[derive(Debug)]
pub struct OwnedSemaphorePermit {
    sem: Arc<Semaphore>,
    permits: u32,
}

impl OwnedSemaphorePermit {
    /// Drops this without returning the permits.
    pub fn forget(mut self) { self.permits = 0 }
    /// How many permits it holds.
    pub fn num_permits(&self) -> usize { self.permits as usize }
    /// Takes over the permits of `other`, which must be of the same semaphore.
    pub fn merge(&mut self, mut other: Self) {
        if !self.sem.is(&other.sem) { panic!("merging permits from different semaphore instances"); }
        self.permits += std::mem::take(&mut other.permits);
    }
    /// Moves `count` of the permits to a new value, if it holds as many.
    pub fn split(&mut self, count: usize) -> Option<Self> {
        if count > self.num_permits() { return None; }
        self.permits -= count as u32;
        Some(OwnedSemaphorePermit { sem: Arc::clone(&self.sem), permits: count as u32 })
    }
    /// The semaphore that they are of.
    pub fn semaphore(&self) -> &Arc<Semaphore> { &self.sem }
}

impl Drop for OwnedSemaphorePermit {
    fn drop(&mut self) { self.sem.add_permits(self.num_permits()) }
}

/// The semaphore is closed.
#[derive(Debug)]
pub struct AcquireError(());

/// Why `try_acquire` failed.
#[derive(Debug, PartialEq, Eq)]
pub enum TryAcquireError {
    Closed,
    NoPermits,
}

impl Display for AcquireError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.write_str("semaphore closed") }
}

impl Display for TryAcquireError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(match self {
            TryAcquireError::Closed => "semaphore closed",
            TryAcquireError::NoPermits => "no permits available",
        })
    }
}

impl Error for AcquireError {}
impl Error for TryAcquireError {}
