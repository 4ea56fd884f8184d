//! A value that async code makes once.

use std::error::Error;
use std::fmt::{self, Debug, Display, Formatter};
use std::sync::OnceLock;
use tokio::sync::Semaphore;

/// A value that is set once and then shared.
pub struct OnceCell<T> {
    value: OnceLock<T>,
    /// Its one permit is the right to set the value. It is closed after that.
    setter: Semaphore,
}

impl<T> OnceCell<T> {
    /// An empty cell.
    pub fn new() -> Self { OnceCell { value: OnceLock::new(), setter: Semaphore::new(1) } }
    /// The same as `new`.
    pub fn const_new() -> Self { OnceCell::new() }
    /// A cell that is set if there is a value.
    pub fn new_with(value: Option<T>) -> Self { value.map_or_else(OnceCell::new, OnceCell::const_new_with) }
    /// A cell that is set.
    pub fn const_new_with(value: T) -> Self {
        let cell = OnceCell::new();
        cell.fill(value);
        cell
    }
    /// Whether it is set.
    pub fn initialized(&self) -> bool { self.get().is_some() }
    /// The value, if it is set.
    pub fn get(&self) -> Option<&T> { self.value.get() }
    /// Borrows the value mutably, if it is set.
    pub fn get_mut(&mut self) -> Option<&mut T> { self.value.get_mut() }
    /// The value, if it is set.
    pub fn into_inner(self) -> Option<T> { self.value.into_inner() }
    /// Takes the value out, if it is set.
    pub fn take(&mut self) -> Option<T> { std::mem::take(self).into_inner() }

    /// Sets the value, or gives it back if another is there or being made.
    pub fn set(&self, value: T) -> Result<(), SetError<T>> {
        match self.setter.try_acquire() {
            Ok(_permit) => Ok(self.fill(value)),
            Err(_) if self.initialized() => Err(SetError::AlreadyInitializedError(value)),
            Err(_) => Err(SetError::InitializingError(value)),
        }
    }

    /// The value, which `make` provides if it is not set. Other callers wait, and one takes over if this one is cancelled.
    pub async fn get_or_init<F: FnOnce() -> M, M: Future<Output = T>>(&self, make: F) -> &T {
        if !self.initialized() && let Ok(_permit) = self.setter.acquire().await { self.fill(make().await); }
        self.get().unwrap()
    }

    /// Like `get_or_init`, but an error leaves the cell empty.
    pub async fn get_or_try_init<E, F: FnOnce() -> M, M: Future<Output = Result<T, E>>>(&self, make: F) -> Result<&T, E> {
        if !self.initialized() && let Ok(_permit) = self.setter.acquire().await { self.fill(make().await?); }
        Ok(self.get().unwrap())
    }

    fn fill(&self, value: T) {
        self.value.get_or_init(move || value);
        self.setter.close();
    }
}

impl<T> Default for OnceCell<T> {
    fn default() -> Self { OnceCell::new() }
}

impl<T> From<T> for OnceCell<T> {
    fn from(value: T) -> Self { OnceCell::const_new_with(value) }
}

impl<T: Clone> Clone for OnceCell<T> {
    fn clone(&self) -> Self { OnceCell::new_with(self.get().cloned()) }
}

impl<T: PartialEq> PartialEq for OnceCell<T> {
    fn eq(&self, other: &Self) -> bool { self.get() == other.get() }
}

impl<T: Eq> Eq for OnceCell<T> {}

impl<T: Debug> Debug for OnceCell<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.debug_struct("OnceCell").field("value", &self.get()).finish() }
}

/// Why `set` failed, with the value.
#[derive(Debug, PartialEq, Eq)]
pub enum SetError<T> {
    AlreadyInitializedError(T),
    InitializingError(T),
}

impl<T> SetError<T> {
    /// Whether the cell was set already.
    pub fn is_already_init_err(&self) -> bool { matches!(self, SetError::AlreadyInitializedError(_)) }
    /// Whether a value was being made.
    pub fn is_initializing_err(&self) -> bool { matches!(self, SetError::InitializingError(_)) }
}

impl<T> Display for SetError<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(match self { SetError::InitializingError(_) => "InitializingError", _ => "AlreadyInitializedError" })
    }
}

impl<T: Debug> Error for SetError<T> {}
