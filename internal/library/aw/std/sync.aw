//! Sharing between threads. These locks and channels block; `tokio::sync` has the async ones.

mod arc;
pub mod atomic;
pub(crate) mod channel;
mod condvar;
pub mod mpsc;
mod mutex;
mod once;
mod poison;
pub(crate) mod raw;
mod rwlock;

pub use std::sync::arc::{Arc, Weak};
pub use std::sync::condvar::{Barrier, BarrierWaitResult, Condvar, WaitTimeoutResult};
pub use std::sync::mutex::{Mutex, MutexGuard};
pub use std::sync::once::{LazyLock, Once, OnceLock, OnceState};
pub use std::sync::poison::{LockResult, PoisonError, TryLockError, TryLockResult};
pub use std::sync::rwlock::{RwLock, RwLockReadGuard, RwLockWriteGuard};
