//! The errors of a lock whose holder panicked.

use std::error::Error;
use std::fmt::{self, Debug, Display, Formatter};

/// A guard, which is an error if the lock is poisoned.
pub type LockResult<G> = Result<G, PoisonError<G>>;

/// The result of trying a lock.
pub type TryLockResult<G> = Result<G, TryLockError<G>>;

pub(crate) fn lock_result<G>(guard: G, poisoned: bool) -> LockResult<G> { if poisoned { Err(PoisonError(guard)) } else { Ok(guard) } }

/// The lock was taken, but an earlier holder panicked.
pub struct PoisonError<G>(G);

impl<G> PoisonError<G> {
    /// Wraps a guard.
    pub fn new(guard: G) -> Self { PoisonError(guard) }
    /// The guard all the same.
    pub fn into_inner(self) -> G { self.0 }
    /// Borrows the guard.
    pub fn get_ref(&self) -> &G { &self.0 }
    /// Borrows the guard mutably.
    pub fn get_mut(&mut self) -> &mut G { &mut self.0 }
}

impl<G> Debug for PoisonError<G> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.debug_struct("PoisonError").finish_non_exhaustive() }
}

impl<G> Display for PoisonError<G> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.pad("poisoned lock: another task failed inside") }
}

impl<G> Error for PoisonError<G> {}

/// Why `try_lock` failed.
pub enum TryLockError<G> {
    /// It took the lock, which is poisoned.
    Poisoned(PoisonError<G>),
    /// The lock is held.
    WouldBlock,
}

impl<G> From<PoisonError<G>> for TryLockError<G> {
    fn from(error: PoisonError<G>) -> Self { TryLockError::Poisoned(error) }
}

impl<G> Debug for TryLockError<G> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        Debug::fmt(match self { TryLockError::Poisoned(_) => "Poisoned(..)", TryLockError::WouldBlock => "WouldBlock" }, f)
    }
}

impl<G> Display for TryLockError<G> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            TryLockError::Poisoned(error) => Display::fmt(error, f),
            TryLockError::WouldBlock => f.pad("try_lock failed because the operation would block"),
        }
    }
}

impl<G> Error for TryLockError<G> {}
