//! Sequences of a fixed length. They have the methods of slices too.

mod convert;

pub use std::array::convert::TryFromSliceError;
pub use std::vec::IntoIter;

use std::borrow::Borrow;
use std::cmp::Ordering;
use std::fmt::{self, Debug, Formatter};
use std::intrinsics::{alloc, read, zeroed};
use std::ops::{Index, IndexMut};
use std::slice::raw::head;
use std::slice::{Iter, IterMut, SliceIndex};

/// An array whose element at each position is `f` of that position.
pub fn from_fn<T, const N: usize, F: FnMut(usize) -> T>(mut f: F) -> [T; N] {
    let array = alloc::<[T; N]>(zeroed());
    // A vector over the array's memory owns the finished elements, in case `f` panics.
    let mut finished = Vec(head((*array).slots(), 0));
    for index in 0..(*array).len() {
        finished.push(f(index));
    }
    finished.into_slots();
    read(array)
}

impl<T, const N: usize> [T; N] {
    /// The elements as a slice.
    pub fn as_slice(&self) -> &[T] { self }

    /// Like `as_slice`, for changing.
    pub fn as_mut_slice(&mut self) -> &mut [T] { self }

    /// An array of the results of `f` for each element.
    pub fn map<F: FnMut(T) -> U, U>(self, mut f: F) -> [U; N] {
        let mut items = self.into_iter();
        from_fn(|_| f(items.next().unwrap()))
    }

    /// An array of references to the elements.
    pub fn each_ref(&self) -> [&T; N] { from_fn(|index| self.at(index)) }
}

impl<T, I: SliceIndex<[T]>, const N: usize> Index<I> for [T; N] {
    type Output = I::Output;
    fn index(&self, index: I) -> &I::Output { &*index.select(self.slots()) }
}

impl<T, I: SliceIndex<[T]>, const N: usize> IndexMut<I> for [T; N] {
    fn index_mut(&mut self, index: I) -> &mut I::Output { &mut *index.select(self.slots()) }
}

impl<T, const N: usize> IntoIterator for [T; N] {
    type Item = T;
    type IntoIter = IntoIter<T>;
    fn into_iter(self) -> IntoIter<T> { IntoIter((*alloc(self)).slots()) }
}

impl<T, const N: usize> IntoIterator for &[T; N] {
    type Item = &T;
    type IntoIter = Iter<T>;
    fn into_iter(self) -> Iter<T> { self.iter() }
}

impl<T, const N: usize> IntoIterator for &mut [T; N] {
    type Item = &mut T;
    type IntoIter = IterMut<T>;
    fn into_iter(self) -> IterMut<T> { self.iter_mut() }
}

impl<T: Copy, const N: usize> Copy for [T; N] {}

impl<T: Clone, const N: usize> Clone for [T; N] {
    fn clone(&self) -> [T; N] { from_fn(|index| T::clone(self.at(index))) }
    fn clone_from(&mut self, source: &[T; N]) { self.clone_from_slice(source) }
}

impl<T: Default, const N: usize> Default for [T; N] {
    fn default() -> [T; N] { from_fn(|_| T::default()) }
}

impl<T: Debug, const N: usize> Debug for [T; N] {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { Debug::fmt(self.as_slice(), f) }
}

impl<T: PartialEq<U>, U, const N: usize> PartialEq<[U; N]> for [T; N] {
    fn eq(&self, other: &[U; N]) -> bool { *self.as_slice() == *other.as_slice() }
}

impl<T: PartialEq<U>, U, const N: usize> PartialEq<[U]> for [T; N] {
    fn eq(&self, other: &[U]) -> bool { *self.as_slice() == *other }
}

impl<T: PartialEq<U>, U, const N: usize> PartialEq<&[U]> for [T; N] {
    fn eq(&self, other: &&[U]) -> bool { *self.as_slice() == **other }
}

impl<T: PartialEq<U>, U, const N: usize> PartialEq<[U; N]> for [T] {
    fn eq(&self, other: &[U; N]) -> bool { *self == *other.as_slice() }
}

impl<T: PartialEq<U>, U, const N: usize> PartialEq<[U; N]> for &[T] {
    fn eq(&self, other: &[U; N]) -> bool { **self == *other.as_slice() }
}

impl<T: PartialEq<U>, U, const N: usize> PartialEq<[U; N]> for &mut [T] {
    fn eq(&self, other: &[U; N]) -> bool { **self == *other.as_slice() }
}

impl<T: Eq, const N: usize> Eq for [T; N] {}

impl<T: PartialOrd, const N: usize> PartialOrd for [T; N] {
    fn partial_cmp(&self, other: &[T; N]) -> Option<Ordering> { PartialOrd::partial_cmp(self.as_slice(), other.as_slice()) }
}

impl<T: Ord, const N: usize> Ord for [T; N] {
    fn cmp(&self, other: &[T; N]) -> Ordering { Ord::cmp(self.as_slice(), other.as_slice()) }
}

impl<T, const N: usize> AsRef<[T]> for [T; N] {
    fn as_ref(&self) -> &[T] { self }
}

impl<T, const N: usize> AsMut<[T]> for [T; N] {
    fn as_mut(&mut self) -> &mut [T] { self }
}

impl<T, const N: usize> Borrow<[T]> for [T; N] {
    fn borrow(&self) -> &[T] { self }
}

impl<T, const N: usize> From<[T; N]> for Box<[T]> {
    fn from(array: [T; N]) -> Box<[T]> { Box((*alloc(array)).slots()) }
}

impl<T: Copy, const N: usize> TryFrom<&[T]> for [T; N] {
    type Error = TryFromSliceError;
    fn try_from(slice: &[T]) -> Result<[T; N], TryFromSliceError> { Ok(*convert::view::<T, N>(slice)?) }
}

impl<T: Copy, const N: usize> TryFrom<&mut [T]> for [T; N] {
    type Error = TryFromSliceError;
    fn try_from(slice: &mut [T]) -> Result<[T; N], TryFromSliceError> { Ok(*convert::view::<T, N>(slice)?) }
}

impl<T, const N: usize> TryFrom<&[T]> for &[T; N] {
    type Error = TryFromSliceError;
    fn try_from(slice: &[T]) -> Result<&[T; N], TryFromSliceError> { Ok(&*convert::view::<T, N>(slice)?) }
}

impl<T, const N: usize> TryFrom<Vec<T>> for [T; N] {
    type Error = Vec<T>;

    fn try_from(vec: Vec<T>) -> Result<[T; N], Vec<T>> {
        let Ok(array) = convert::view::<T, N>(&vec) else { return Err(vec) };
        vec.into_slots();
        Ok(read(array))
    }
}

impl<T: PartialEq<U>, U, const N: usize> PartialEq<&mut [U]> for [T; N] {
    fn eq(&self, other: &&mut [U]) -> bool { *self.as_slice() == **other }
}
