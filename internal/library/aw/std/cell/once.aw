//! Values that are set once.

use std::cell::Cell;
use std::fmt::{self, Debug, Formatter};

/// Can be filled once through a shared reference.
pub struct OnceCell<T>(Cell<Option<T>>);

impl<T> OnceCell<T> {
    /// An empty cell.
    pub fn new() -> Self { OnceCell(Cell::new(None)) }
    /// The value, if there is one.
    pub fn get(&self) -> Option<&T> { (*self.0.as_ptr()).as_ref() }
    /// Fills the cell, or gives `value` back if it is full.
    pub fn set(&self, value: T) -> Result<(), T> { if self.get().is_some() { Err(value) } else { Ok(self.0.set(Some(value))) } }
    /// The value, which `make` provides the first time.
    pub fn get_or_init<F: FnOnce() -> T>(&self, make: F) -> &T {
        if self.get().is_none() { assert!(self.set(make()).is_ok(), "reentrant init"); }
        self.get().unwrap()
    }
    /// Empties the cell.
    pub fn take(&mut self) -> Option<T> { self.0.take() }
    /// Unwraps the value, if there is one.
    pub fn into_inner(self) -> Option<T> { self.0.into_inner() }
}

impl<T> Default for OnceCell<T> {
    fn default() -> Self { OnceCell::new() }
}

impl<T: Debug> Debug for OnceCell<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self.get() {
            Some(value) => f.debug_tuple("OnceCell").field(value).finish(),
            None => f.debug_tuple("OnceCell").field(&format_args!("<uninit>")).finish(),
        }
    }
}
