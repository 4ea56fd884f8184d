//! Channels and locks that suspend the task instead of blocking the thread. Waiters are served in order of arrival.

mod barrier;
pub mod broadcast;
pub mod mpsc;
mod mutex;
mod notify;
mod once_cell;
pub mod oneshot;
mod rwlock;
mod semaphore;
pub mod watch;

pub use tokio::sync::barrier::{Barrier, BarrierWaitResult};
pub use tokio::sync::mutex::{Mutex, MutexGuard, OwnedMutexGuard, TryLockError};
pub use tokio::sync::notify::Notify;
pub use tokio::sync::once_cell::{OnceCell, SetError};
pub use tokio::sync::rwlock::{OwnedRwLockReadGuard, OwnedRwLockWriteGuard, RwLock, RwLockReadGuard, RwLockWriteGuard};
pub use tokio::sync::semaphore::{AcquireError, OwnedSemaphorePermit, Semaphore, SemaphorePermit, TryAcquireError};

/// Futures that programs may need to name.
pub mod futures {
    pub use std::sync::raw::Notified;
    pub use tokio::sync::notify::OwnedNotified;
}
