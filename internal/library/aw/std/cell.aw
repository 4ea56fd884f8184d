//! Changing values through shared references, within a thread.

mod once;
mod ref_cell;

pub use std::cell::once::OnceCell;
pub use std::cell::ref_cell::{BorrowError, BorrowMutError, Ref, RefCell, RefMut};

use std::fmt::{self, Debug, Formatter};
use std::mem;

/// Holds a value that can be replaced through a shared reference.
#[repr(transparent)]
#[show(wrapper = "value")]
pub struct Cell<T> {
    value: T,
}

impl<T> !Sync for Cell<T> {}

impl<T> Cell<T> {
    /// Wraps a value.
    pub fn new(value: T) -> Cell<T> { Cell { value } }
    /// A copy of the value.
    #[fact(observes)]
    pub fn get(&self) -> T where T: Copy { *self.as_ptr() }
    /// Stores `value` and drops what was there.
    pub fn set(&self, value: T) { drop(self.replace(value)) }
    /// Stores `value` and returns what was there.
    pub fn replace(&self, value: T) -> T { mem::replace(&mut *self.as_ptr(), value) }
    /// Stores the default value and returns what was there.
    pub fn take(&self) -> T where T: Default { self.replace(T::default()) }
    /// Stores what `f` makes of the value.
    pub fn update<F: FnOnce(T) -> T>(&self, f: F) where T: Copy { self.set(f(self.get())) }
    /// Exchanges the values of two cells.
    pub fn swap(&self, other: &Cell<T>) { mem::swap(&mut *self.as_ptr(), &mut *other.as_ptr()) }
    /// Borrows the value mutably.
    pub fn get_mut(&mut self) -> &mut T { &mut self.value }
    /// Unwraps the value.
    pub fn into_inner(self) -> T { self.value }

    pub(crate) fn as_ptr(&self) -> *mut T { &self.value as *mut T }
}

impl<T: Copy> Clone for Cell<T> {
    fn clone(&self) -> Self { Cell::new(self.get()) }
}

impl<T: Default> Default for Cell<T> {
    fn default() -> Self { Cell::new(T::default()) }
}

impl<T> From<T> for Cell<T> {
    fn from(value: T) -> Self { Cell::new(value) }
}

impl<T: Copy + PartialEq> PartialEq for Cell<T> {
    fn eq(&self, other: &Self) -> bool { self.get() == other.get() }
}

impl<T: Copy + Eq> Eq for Cell<T> {}

impl<T: Copy + Debug> Debug for Cell<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.debug_struct("Cell").field("value", &self.get()).finish() }
}
