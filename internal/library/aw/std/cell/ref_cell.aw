//! Borrows that are checked while the program runs.

use std::cell::Cell;
use std::error::Error;
use std::fmt::{self, Debug, Display, Formatter};
use std::intrinsics::site;
use std::mem;
use std::ops::{Deref, DerefMut};
use std::panic::raise_string;

/// Lends its value to many readers or to one writer, and panics on a conflict.
#[show(wrapper = "value")]
pub struct RefCell<T: ?Sized> {
    /// The number of readers, or -1 for a writer.
    borrows: Cell<isize>,
    value: T,
}

/// A reader's share in the count of a `RefCell`.
struct Loan<'a> {
    borrows: &'a Cell<isize>,
}

impl Drop for Loan<'_> {
    #[fact(sealed)]
    fn drop(&mut self) { *self.borrows.as_ptr() -= 1 }
}

/// A writer's hold on that count.
struct SoleLoan<'a> {
    borrows: &'a Cell<isize>,
}

impl Drop for SoleLoan<'_> {
    #[fact(sealed)]
    fn drop(&mut self) { *self.borrows.as_ptr() = 0 }
}

/// A shared borrow of a `RefCell`, which lasts until it is dropped.
#[fact(guard)]
#[show(contents = "value")]
pub struct Ref<'a, T: ?Sized> {
    value: &'a T,
    loan: Loan<'a>,
}

/// A mutable borrow of a `RefCell`, which lasts until it is dropped.
#[fact(guard)]
#[show(contents = "value")]
pub struct RefMut<'a, T: ?Sized> {
    value: &'a mut T,
    loan: SoleLoan<'a>,
}

/// The error of `try_borrow`.
#[derive(Debug)]
pub struct BorrowError;

/// The error of `try_borrow_mut`.
#[derive(Debug)]
pub struct BorrowMutError;

impl<T> RefCell<T> {
    /// Wraps a value.
    pub fn new(value: T) -> RefCell<T> { RefCell { borrows: Cell::new(0), value } }
    /// Unwraps the value.
    pub fn into_inner(self) -> T { self.value }
    /// Stores `value` and returns what was there.
    pub fn replace(&self, value: T) -> T { mem::replace(&mut *self.borrow_mut(), value) }
    /// Stores what `f` makes of the value, and returns what was there.
    pub fn replace_with<F: FnOnce(&mut T) -> T>(&self, f: F) -> T {
        let mut old = self.borrow_mut();
        let value = f(&mut *old);
        mem::replace(&mut *old, value)
    }
    /// Stores the default value and returns what was there.
    pub fn take(&self) -> T where T: Default { self.replace(T::default()) }
    /// Exchanges the values of two cells.
    pub fn swap(&self, other: &Self) { mem::swap(&mut *self.borrow_mut(), &mut *other.borrow_mut()) }
}

impl<T: ?Sized> RefCell<T> {
    /// Borrows the value. Panics if it is borrowed mutably.
    #[fact(opens)]
    pub fn borrow(&self) -> Ref<'_, T> {
        if self.borrows.get() < 0 { raise_string("RefCell already mutably borrowed", site()); }
        *self.borrows.as_ptr() += 1;
        Ref { value: &self.value, loan: Loan { borrows: &self.borrows } }
    }
    /// Borrows the value mutably. Panics if it is borrowed.
    #[fact(opens)]
    pub fn borrow_mut(&self) -> RefMut<'_, T> {
        if self.borrows.get() != 0 { raise_string("RefCell already borrowed", site()); }
        *self.borrows.as_ptr() = -1;
        RefMut { value: &mut *(&self.value as *mut T), loan: SoleLoan { borrows: &self.borrows } }
    }
    /// Borrows the value, unless it is borrowed mutably.
    #[fact(opens, tries)]
    pub fn try_borrow(&self) -> Result<Ref<'_, T>, BorrowError> {
        if self.borrows.get() < 0 { Err(BorrowError) } else { Ok(self.borrow()) }
    }
    /// Borrows the value mutably, unless it is borrowed.
    #[fact(opens, tries)]
    pub fn try_borrow_mut(&self) -> Result<RefMut<'_, T>, BorrowMutError> {
        if self.borrows.get() != 0 { Err(BorrowMutError) } else { Ok(self.borrow_mut()) }
    }
    /// Borrows the value mutably, with no need for a check.
    pub fn get_mut(&mut self) -> &mut T { &mut self.value }
}

impl<'a, T: ?Sized> Ref<'a, T> {
    /// Narrows the borrow to a part of the value.
    pub fn map<U: ?Sized, F: FnOnce(&T) -> &U>(this: Self, f: F) -> Ref<'a, U> { Ref { value: f(this.value), loan: this.loan } }
}

impl<'a, T: ?Sized> RefMut<'a, T> {
    /// Narrows the borrow to a part of the value.
    pub fn map<U: ?Sized, F: FnOnce(&mut T) -> &mut U>(this: Self, f: F) -> RefMut<'a, U> {
        RefMut { value: f(this.value), loan: this.loan }
    }
}

impl<T: ?Sized> Deref for Ref<'_, T> {
    type Target = T;
    fn deref(&self) -> &T { self.value }
}

impl<T: ?Sized> Deref for RefMut<'_, T> {
    type Target = T;
    fn deref(&self) -> &T { &*self.value }
}

impl<T: ?Sized> DerefMut for RefMut<'_, T> {
    fn deref_mut(&mut self) -> &mut T { &mut *self.value }
}

impl<T: Display + ?Sized> Display for Ref<'_, T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { T::fmt(&**self, f) }
}

impl<T: Display + ?Sized> Display for RefMut<'_, T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { T::fmt(&**self, f) }
}

impl<T: Debug + ?Sized> Debug for Ref<'_, T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { T::fmt(&**self, f) }
}

impl<T: Debug + ?Sized> Debug for RefMut<'_, T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { T::fmt(&**self, f) }
}

impl<T: Debug + ?Sized> Debug for RefCell<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self.try_borrow() {
            Ok(value) => f.debug_struct("RefCell").field("value", &value).finish(),
            Err(_) => f.debug_struct("RefCell").field("value", &format_args!("<borrowed>")).finish(),
        }
    }
}

impl<T: Clone> Clone for RefCell<T> {
    fn clone(&self) -> Self { RefCell::new(T::clone(&*self.borrow())) }
    fn clone_from(&mut self, source: &Self) { T::clone_from(self.get_mut(), &*source.borrow()) }
}

impl<T: Default> Default for RefCell<T> {
    fn default() -> Self { RefCell::new(T::default()) }
}

impl<T> From<T> for RefCell<T> {
    fn from(value: T) -> Self { RefCell::new(value) }
}

impl<T: PartialEq + ?Sized> PartialEq for RefCell<T> {
    fn eq(&self, other: &Self) -> bool { *self.borrow() == *other.borrow() }
}

impl<T: Eq + ?Sized> Eq for RefCell<T> {}

impl Display for BorrowError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.pad("RefCell already mutably borrowed") }
}

impl Display for BorrowMutError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.pad("RefCell already borrowed") }
}

#[each(E: BorrowError, BorrowMutError)]
impl Error for E {}
