//! Moving values in and out of places.

use std::intrinsics::{self, read, write};
use std::marker::PhantomData;
use std::ops::{Deref, DerefMut};

/// Ends a value now, running its destructors.
pub fn drop<T>(_value: T) {}

/// Ends a value without running its destructors.
pub fn forget<T>(value: T) { intrinsics::forget(value) }

/// Stores `value` and returns what was there.
pub fn replace<T>(place: &mut T, value: T) -> T {
    let old = read(place as *mut T);
    write(place as *mut T, value);
    old
}

/// Stores the default value and returns what was there.
#[fact(takes)]
pub fn take<T: Default>(place: &mut T) -> T { replace(place, T::default()) }

/// Exchanges two values.
pub fn swap<T>(a: &mut T, b: &mut T) {
    let old = read(a as *mut T);
    write(a as *mut T, read(b as *mut T));
    write(b as *mut T, old);
}

/// The size of a type in bytes, in asyncc's layout.
pub fn size_of<T>() -> usize { intrinsics::size_of::<T>() }

/// The size of a value in bytes, in asyncc's layout.
pub fn size_of_val<T: ?Sized>(value: &T) -> usize { intrinsics::size_of_val(value) }

/// Whether dropping a `T` runs a destructor or gives up memory.
pub fn needs_drop<T: ?Sized>() -> bool { intrinsics::owns_memory::<T>() || intrinsics::needs_drop::<T>() }

/// Identifies a variant of the enum `T`.
pub struct Discriminant<T>(isize, PhantomData<T>);

/// Identifies the variant of an enum's value.
pub fn discriminant<T>(value: &T) -> Discriminant<T> { Discriminant(intrinsics::discriminant(value), PhantomData) }

impl<T> PartialEq for Discriminant<T> {
    fn eq(&self, other: &Self) -> bool { self.0 == other.0 }
}

impl<T> Eq for Discriminant<T> {}

impl<T> Copy for Discriminant<T> {}

impl<T> Clone for Discriminant<T> {
    fn clone(&self) -> Self { *self }
}

impl<T> std::fmt::Debug for Discriminant<T> {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result { f.debug_tuple("Discriminant").field(&self.0).finish() }
}

/// Holds a value whose destructors do not run.
#[lang = "manually_drop"]
#[repr(transparent)]
pub struct ManuallyDrop<T> {
    value: T,
}

impl<T> ManuallyDrop<T> {
    /// Wraps a value.
    pub fn new(value: T) -> Self { ManuallyDrop { value } }
    /// Unwraps the value, which will be dropped as usual.
    pub fn into_inner(slot: Self) -> T { read(&slot.value as *mut T) }
}

impl<T> Deref for ManuallyDrop<T> {
    type Target = T;
    fn deref(&self) -> &T { &self.value }
}

impl<T> DerefMut for ManuallyDrop<T> {
    fn deref_mut(&mut self) -> &mut T { &mut self.value }
}
