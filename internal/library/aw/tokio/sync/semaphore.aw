//! A count of permits.

use std::error::Error;
use std::fmt::{self, Debug, Display, Formatter};
use std::sync::raw::{PENDING, READY, RawSemaphore};

/// Limits how many tasks do something at once. A small request never overtakes a large one.
#[repr(transparent)]
pub struct Semaphore(RawSemaphore);

impl Semaphore {
    /// The most permits that it can hold.
    pub const MAX_PERMITS: usize = (1 << 61) - 1;

    /// One with `permits` free.
    pub fn new(permits: usize) -> Semaphore {
        if permits > Semaphore::MAX_PERMITS { panic!("a semaphore may not have more than MAX_PERMITS permits"); }
        Semaphore(RawSemaphore::new(permits))
    }
    /// The same as `new`.
    pub fn const_new(permits: usize) -> Semaphore { Semaphore::new(permits) }
    /// How many permits are free.
    #[fact(observes)]
    pub fn available_permits(&self) -> usize { self.0.available() }
    /// Adds permits.
    pub fn add_permits(&self, count: usize) { self.0.release(count) }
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
        if self.0.acquire(count).await {
            Ok(SemaphorePermit { semaphore: self, permits: count as usize })
        } else {
            Err(AcquireError(()))
        }
    }
    /// Like `acquire`, with a permit that owns an `Arc`.
    pub fn acquire_owned(self: Arc<Self>) -> impl Future<Output = Result<OwnedSemaphorePermit, AcquireError>> {
        self.acquire_many_owned(1)
    }
    /// Like `acquire_many`, with a permit that owns an `Arc`.
    #[fact(locks, counts)]
    pub async fn acquire_many_owned(self: Arc<Self>, count: u32) -> Result<OwnedSemaphorePermit, AcquireError> {
        if !self.0.acquire(count).await { return Err(AcquireError(())); }
        Ok(OwnedSemaphorePermit { semaphore: self, permits: count as usize })
    }

    /// Takes a permit if one is free.
    pub fn try_acquire(&self) -> Result<SemaphorePermit, TryAcquireError> { self.try_acquire_many(1) }
    /// Takes `count` permits if they are free.
    pub fn try_acquire_many(&self, count: u32) -> Result<SemaphorePermit, TryAcquireError> {
        Ok(SemaphorePermit { permits: self.take_free(count)?, semaphore: self })
    }
    /// Like `try_acquire`, with a permit that owns an `Arc`.
    pub fn try_acquire_owned(self: Arc<Self>) -> Result<OwnedSemaphorePermit, TryAcquireError> { self.try_acquire_many_owned(1) }
    /// Like `try_acquire_many`, with a permit that owns an `Arc`.
    pub fn try_acquire_many_owned(self: Arc<Self>, count: u32) -> Result<OwnedSemaphorePermit, TryAcquireError> {
        Ok(OwnedSemaphorePermit { permits: self.take_free(count)?, semaphore: self })
    }

    #[fact(observes, tries)]
    fn take_free(&self, count: u32) -> Result<usize, TryAcquireError> {
        match self.0.try_acquire(count) {
            READY => Ok(count as usize),
            PENDING => Err(TryAcquireError::NoPermits),
            _ => Err(TryAcquireError::Closed),
        }
    }

    fn is(&self, other: &Semaphore) -> bool { self as *mut Semaphore == other as *mut Semaphore }
}

impl Debug for Semaphore {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.debug_struct("Semaphore").field("permits", &self.available_permits()).finish()
    }
}

/// Permits that return to their semaphore when this is dropped.
#[derive(Debug)]
pub struct SemaphorePermit {
    semaphore: &Semaphore,
    permits: usize,
}

impl SemaphorePermit {
    /// Drops this without returning the permits.
    pub fn forget(mut self) { self.permits = 0 }
    /// How many permits it holds.
    pub fn num_permits(&self) -> usize { self.permits }
    /// Takes over the permits of `other`, which must be of the same semaphore.
    pub fn merge(&mut self, mut other: Self) {
        if !self.semaphore.is(&other.semaphore) { panic!("merging permits from different semaphore instances"); }
        self.permits += std::mem::take(&mut other.permits);
    }
}

impl Drop for SemaphorePermit {
    fn drop(&mut self) { self.semaphore.add_permits(self.permits) }
}

/// A `SemaphorePermit` that borrows nothing.
#[derive(Debug)]
pub struct OwnedSemaphorePermit {
    semaphore: Arc<Semaphore>,
    permits: usize,
}

impl OwnedSemaphorePermit {
    /// Drops this without returning the permits.
    pub fn forget(mut self) { self.permits = 0 }
    /// How many permits it holds.
    pub fn num_permits(&self) -> usize { self.permits }
    /// Takes over the permits of `other`, which must be of the same semaphore.
    pub fn merge(&mut self, mut other: Self) {
        if !self.semaphore.is(&other.semaphore) { panic!("merging permits from different semaphore instances"); }
        self.permits += std::mem::take(&mut other.permits);
    }
}

impl Drop for OwnedSemaphorePermit {
    fn drop(&mut self) { self.semaphore.add_permits(self.permits) }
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
