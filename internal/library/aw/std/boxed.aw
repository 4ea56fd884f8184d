//! Values on the heap.

use std::borrow::Borrow;
use std::cmp::Ordering;
use std::fmt::{self, Debug, Display, Formatter};
use std::intrinsics::{alloc, forget};
use std::ops::{Deref, DerefMut};

/// Owns a value on the heap.
#[lang = "box"]
#[repr(transparent)]
#[coerce_unsized]
pub struct Box<T: ?Sized>(pub(crate) *mut T);

impl<T> Box<T> {
    /// Moves a value to the heap.
    pub fn new(value: T) -> Box<T> { Box(alloc(value)) }
    /// Moves a value to the heap and pins it there.
    #[lang = "box_pin"]
    pub fn pin(value: T) -> Pin<Box<T>> { Pin::new_unchecked(Box::new(value)) }
}

impl<T: ?Sized> Box<T> {
    /// Pins the value where it is.
    pub fn into_pin(boxed: Self) -> Pin<Self> { Pin::new_unchecked(boxed) }
    /// Gives up ownership, so that the value is never dropped.
    pub fn leak(boxed: Self) -> &'static mut T { &mut *Box::into_raw(boxed) }

    pub(crate) fn into_raw(boxed: Self) -> *mut T {
        let pointer = boxed.0;
        forget(boxed);
        pointer
    }
}

impl<T: ?Sized> Deref for Box<T> {
    type Target = T;
    fn deref(&self) -> &T { &*self.0 }
}

impl<T: ?Sized> DerefMut for Box<T> {
    fn deref_mut(&mut self) -> &mut T { &mut *self.0 }
}

impl<T: ?Sized> AsRef<T> for Box<T> {
    fn as_ref(&self) -> &T { &*self.0 }
}

impl<T: ?Sized> AsMut<T> for Box<T> {
    fn as_mut(&mut self) -> &mut T { &mut *self.0 }
}

impl<T: ?Sized> Borrow<T> for Box<T> {
    fn borrow(&self) -> &T { &*self.0 }
}

impl<T: Clone> Clone for Box<T> {
    fn clone(&self) -> Self { Box::new(T::clone(&**self)) }
    fn clone_from(&mut self, source: &Self) { T::clone_from(&mut **self, &**source) }
}

impl<T: Default> Default for Box<T> {
    fn default() -> Self { Box::new(T::default()) }
}

impl<T> From<T> for Box<T> {
    fn from(value: T) -> Self { Box::new(value) }
}

impl<T: ?Sized> From<Box<T>> for Pin<Box<T>> {
    fn from(boxed: Box<T>) -> Self { Box::into_pin(boxed) }
}

// Nothing changes a `str`, so boxes may share one.
impl Clone for Box<str> {
    fn clone(&self) -> Self { Box(self.0) }
}

impl Default for Box<str> {
    fn default() -> Self { Box("" as *mut str) }
}

impl From<&str> for Box<str> {
    fn from(text: &str) -> Self { String::from(text).into_boxed_str() }
}

impl<T: PartialEq + ?Sized> PartialEq for Box<T> {
    fn eq(&self, other: &Self) -> bool { **self == **other }
}

impl<T: Eq + ?Sized> Eq for Box<T> {}

impl<T: PartialOrd + ?Sized> PartialOrd for Box<T> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> { T::partial_cmp(&**self, &**other) }
}

impl<T: Ord + ?Sized> Ord for Box<T> {
    fn cmp(&self, other: &Self) -> Ordering { T::cmp(&**self, &**other) }
}

impl<T: Display + ?Sized> Display for Box<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { T::fmt(&**self, f) }
}

impl<T: Debug + ?Sized> Debug for Box<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { T::fmt(&**self, f) }
}

// The call takes over the value behind the pointer, whose size may be unknown.
impl<A, F: FnOnce<A> + ?Sized> FnOnce<A> for Box<F> {
    type Output = F::Output;
    fn call_once(self, args: A) -> F::Output { F::call_once(*self, args) }
}

impl<A, F: FnMut<A> + ?Sized> FnMut<A> for Box<F> {
    fn call_mut(&mut self, args: A) -> F::Output { F::call_mut(&mut **self, args) }
}

impl<A, F: Fn<A> + ?Sized> Fn<A> for Box<F> {
    fn call(&self, args: A) -> F::Output { F::call(&**self, args) }
}
