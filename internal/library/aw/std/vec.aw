//! The growable array.

mod drain;
mod into_iter;

pub use std::vec::drain::{Drain, Splice};
pub use std::vec::into_iter::IntoIter;

use std::borrow::Borrow;
use std::cmp::Ordering;
use std::fmt::{self, Debug, Formatter};
use std::intrinsics::{self, Site, alloc, drop_in_place, element, forget, len, make, needs_drop, site, subslice, write, zeroed};
use std::ops::{Deref, DerefMut, Index, IndexMut, RangeBounds};
use std::slice::raw::{append_all, append_copy, checked_capacity, copy, duplicate, grow, head, is_scalar, release, repeat_bits, spare, tail, take};
use std::slice::{Iter, IterMut, SliceIndex, bounds};

extern "go" {
    #[go = "rt/std.Room"] #[quiet] fn room(count: usize, element_size: usize, at: Site) -> usize;
}

/// A growable array. It has the methods of slices too.
#[lang = "vec"]
#[repr(transparent)]
pub struct Vec<T>(pub(crate) *mut [T]);

#[drops_parameters]
impl<T> Drop for Vec<T> {
    fn drop(&mut self) { drop_in_place(self.0) }
}

#[lang = "vec_repeat"]
pub(crate) fn repeat<T: Clone>(value: T, count: usize) -> Vec<T> {
    if is_scalar::<T>() { return Vec(repeat_bits(value, checked_capacity::<T>(count))); }
    let mut vec = Vec::with_capacity(count);
    vec.pad(count, value);
    vec
}

/// Like `checked_capacity`, for elements that are added to others.
pub(crate) fn checked_sum<T>(length: usize, additional: usize) -> usize { checked_capacity::<T>(length.saturating_add(additional)) }

impl<T> Vec<T> {
    /// An empty vector.
    pub const fn new() -> Vec<T> { Vec(zeroed()) }

    /// An empty vector with room for `capacity` elements.
    pub fn with_capacity(capacity: usize) -> Vec<T> { Vec(make(0, room(capacity, size_of::<T>(), site()))) }

    /// The number of elements.
    pub fn len(&self) -> usize { len(&*self.0) }

    /// Whether there are no elements.
    pub fn is_empty(&self) -> bool { len(&*self.0) == 0 }

    /// How many elements fit before the vector has to grow.
    pub fn capacity(&self) -> usize { if size_of::<T>() == 0 { usize::MAX } else { intrinsics::capacity(self.0) } }

    /// Makes room for at least `additional` more elements.
    pub fn reserve(&mut self, additional: usize) {
        if additional > self.capacity() - self.len() { self.0 = grow(self.0, checked_sum::<T>(self.len(), additional) - self.len()); }
    }

    /// Like `reserve`, without room to spare.
    pub fn reserve_exact(&mut self, additional: usize) {
        if additional > self.capacity() - self.len() { self.0 = append_all(make(0, checked_sum::<T>(self.len(), additional)), self.0); }
    }

    /// Gives up the room that is not in use.
    pub fn shrink_to_fit(&mut self) { if spare(self.0) > 0 { self.0 = duplicate(self.0); } }

    /// The elements as a slice.
    pub fn as_slice(&self) -> &[T] { &*self.0 }

    /// Like `as_slice`, for changing.
    pub fn as_mut_slice(&mut self) -> &mut [T] { &mut *self.0 }

    /// Turns the vector into a boxed slice.
    pub fn into_boxed_slice(self) -> Box<[T]> { Box(self.into_slots()) }

    /// Turns the vector into a slice whose elements are never dropped.
    pub fn leak(self) -> &mut [T] { &mut *self.into_slots() }

    /// Adds an element at the end.
    pub fn push(&mut self, value: T) { self.0 = intrinsics::append(self.0, value) }

    /// Takes the last element out.
    #[fact(takes, tries)]
    pub fn pop(&mut self) -> Option<T> { if self.is_empty() { None } else { Some(self.take_last()) } }

    /// Takes the last element out if it passes the test.
    pub fn pop_if(&mut self, test: impl FnOnce(&mut T) -> bool) -> Option<T> {
        if test(self.last_mut()?) { self.pop() } else { None }
    }

    /// Puts an element at `index`, moving the later ones up.
    pub fn insert(&mut self, index: usize, value: T) {
        assert!(index <= self.len(), "insertion index (is {index}) should be <= len (is {})", self.len());
        self.put_at(index, value);
    }

    /// Takes the element at `index` out, moving the later ones down.
    #[fact(takes)]
    pub fn remove(&mut self, index: usize) -> T {
        assert!(index < self.len(), "removal index (is {index}) should be < len (is {})", self.len());
        self.take_at(index)
    }

    /// Takes the element at `index` out, and puts the last one in its place.
    #[fact(takes)]
    pub fn swap_remove(&mut self, index: usize) -> T {
        assert!(index < self.len(), "swap_remove index (is {index}) should be < len (is {})", self.len());
        self.swap_out(index)
    }

    /// Drops the elements from position `length` on.
    pub fn truncate(&mut self, length: usize) {
        if length >= self.len() { return; }
        let removed = tail(self.0, length);
        self.0 = head(self.0, length);
        if needs_drop::<T>() { drop_in_place(removed); }
        release(removed);
    }

    /// Drops all elements.
    #[fact(takes)]
    pub fn clear(&mut self) { self.truncate(0) }

    /// Truncates, or adds clones of `value`, to reach `length`.
    pub fn resize(&mut self, length: usize, value: T) where T: Clone {
        if length <= self.len() { return self.truncate(length); }
        self.reserve(length - self.len());
        self.pad(length, value);
    }

    /// Truncates, or adds results of `make`, to reach `length`.
    pub fn resize_with<F: FnMut() -> T>(&mut self, length: usize, mut make: F) {
        self.truncate(length);
        self.reserve(length - self.len());
        while self.len() < length {
            self.push(make());
        }
    }

    /// Adds clones of the slice's elements at the end.
    pub fn extend_from_slice(&mut self, other: &[T]) where T: Clone {
        if is_scalar::<T>() {
            self.0 = append_copy(self.0, other);
        } else {
            self.make_room(other.len());
            for item in other {
                self.push(T::clone(item));
            }
        }
    }

    /// Adds clones of the vector's own elements in `range` at the end.
    pub fn extend_from_within<R: RangeBounds<usize>>(&mut self, range: R) where T: Clone {
        let (from, to) = bounds(range, self.len());
        self.make_room(to - from);
        self.extend_from_slice(&*subslice(self.0, from, to));
    }

    /// Moves all elements of `other` to the end.
    pub fn append(&mut self, other: &mut Vec<T>) {
        if size_of::<T>() == 0 { checked_sum::<T>(self.len(), other.len()); }
        self.0 = append_all(self.0, other.0);
        other.close_gap(0, other.len());
    }

    /// Moves the elements from `at` on into a new vector.
    #[fact(takes)]
    pub fn split_off(&mut self, at: usize) -> Vec<T> {
        assert!(at <= self.len(), "`at` split index (is {at}) should be <= len (is {})", self.len());
        Vec(self.cut(at, self.len()))
    }

    /// Takes the elements in `range` out and iterates over them.
    #[fact(takes)]
    pub fn drain<R: RangeBounds<usize>>(&mut self, range: R) -> Drain<T> {
        let (from, to) = bounds(range, self.len());
        Drain(IntoIter(self.cut(from, to)))
    }

    /// Like `drain`, and puts `replacement` in their place when the result is dropped.
    pub fn splice<R: RangeBounds<usize>, I: IntoIterator<Item = T>>(&mut self, range: R, replacement: I) -> Splice<I::IntoIter> {
        let (from, to) = bounds(range, self.len());
        Splice { removed: self.drain(from..to), replacement: replacement.into_iter(), vec: self, from, to }
    }

    /// Drops the elements that fail the test.
    pub fn retain<F: FnMut(&T) -> bool>(&mut self, mut keep: F) { self.retain_mut(move |item| keep(item)) }

    /// Like `retain`, and the test may change the elements.
    pub fn retain_mut<F: FnMut(&mut T) -> bool>(&mut self, mut keep: F) {
        let mut sieve = Sieve { vec: self, kept: 0, seen: 0 };
        while sieve.seen < sieve.vec.len() {
            let stays = keep(sieve.vec.at_mut(sieve.seen));
            sieve.pass(stays);
        }
    }

    /// Drops each element that equals the one before it.
    pub fn dedup(&mut self) where T: PartialEq { self.dedup_by(|item, previous| *item == *previous) }

    /// Drops each element whose key equals that of the one before it.
    pub fn dedup_by_key<F: FnMut(&mut T) -> K, K: PartialEq>(&mut self, mut key: F) {
        self.dedup_by(move |item, previous| key(item) == key(previous))
    }

    /// Drops each element for which `same(element, the last one kept)` holds.
    pub fn dedup_by<F: FnMut(&mut T, &mut T) -> bool>(&mut self, mut same: F) {
        let mut sieve = Sieve { vec: self, kept: 0, seen: 0 };
        while sieve.seen < sieve.vec.len() {
            let stays = sieve.kept == 0 || !same(sieve.vec.at_mut(sieve.seen), sieve.vec.at_mut(sieve.kept - 1));
            sieve.pass(stays);
        }
    }
}

// The caller checks the bounds.
impl<T> Vec<T> {
    pub(crate) fn into_slots(self) -> *mut [T] {
        let slots = self.0;
        forget(self);
        slots
    }

    /// Like `reserve`, for no more elements than are in memory already, so that it cannot panic.
    pub(crate) fn make_room(&mut self, additional: usize) { if additional > spare(self.0) { self.0 = grow(self.0, additional); } }

    pub(crate) fn put_at(&mut self, index: usize, value: T) {
        self.push(zeroed());
        copy(tail(self.0, index + 1), tail(self.0, index));
        write(element(self.0, index), value);
    }

    pub(crate) fn take_at(&mut self, index: usize) -> T {
        let value = take(self.0, index);
        self.close_gap(index, index + 1);
        value
    }

    pub(crate) fn take_last(&mut self) -> T {
        let slots = self.0;
        self.0 = head(slots, len(&*slots) - 1);
        take(slots, len(&*slots) - 1)
    }

    pub(crate) fn swap_out(&mut self, index: usize) -> T {
        let last = self.take_last();
        if index == self.len() { last } else { std::mem::replace(self.at_mut(index), last) }
    }

    /// Moves the elements in `from..to` to a new array.
    pub(crate) fn cut(&mut self, from: usize, to: usize) -> *mut [T] {
        let removed = duplicate(subslice(self.0, from, to));
        self.close_gap(from, to);
        removed
    }

    /// Removes the slots `from..to`, whose values are gone.
    pub(crate) fn close_gap(&mut self, from: usize, to: usize) {
        let length = self.len() - (to - from);
        copy(tail(self.0, from), tail(self.0, to));
        release(tail(self.0, length));
        self.0 = head(self.0, length);
    }

    // Adds clones of the value, and then the value itself, to reach `length`.
    fn pad(&mut self, length: usize, value: T) where T: Clone {
        if length == self.len() { return; }
        for _ in self.len() + 1..checked_capacity::<T>(length) {
            self.push(value.clone());
        }
        self.push(value);
    }

    fn push_all<I: Iterator<Item = T>>(&mut self, items: I) {
        self.reserve(items.size_hint().0);
        items.for_each(move |item| self.push(item));
    }
}

// A vector in the middle of `retain` or `dedup`. The slots `kept..seen` are empty until the sieve is dropped, also by a panic.
struct Sieve<T> {
    vec: &mut Vec<T>,
    kept: usize,
    seen: usize,
}

impl<T> Sieve<T> {
    fn pass(&mut self, stays: bool) {
        let item = intrinsics::read(element(self.vec.0, self.seen));
        self.seen += 1;
        if stays {
            write(element(self.vec.0, self.kept), item);
            self.kept += 1;
        }
    }
}

impl<T> Drop for Sieve<T> {
    fn drop(&mut self) { self.vec.close_gap(self.kept, self.seen) }
}

impl<T> Deref for Vec<T> {
    type Target = [T];
    fn deref(&self) -> &[T] { &*self.0 }
}

impl<T> DerefMut for Vec<T> {
    fn deref_mut(&mut self) -> &mut [T] { &mut *self.0 }
}

impl<T, I: SliceIndex<[T]>> Index<I> for Vec<T> {
    type Output = I::Output;
    fn index(&self, index: I) -> &I::Output { &*index.select(self.0) }
}

impl<T, I: SliceIndex<[T]>> IndexMut<I> for Vec<T> {
    fn index_mut(&mut self, index: I) -> &mut I::Output { &mut *index.select(self.0) }
}

impl<T> IntoIterator for Vec<T> {
    type Item = T;
    type IntoIter = IntoIter<T>;
    fn into_iter(self) -> IntoIter<T> { IntoIter(self.into_slots()) }
}

impl<T> IntoIterator for &Vec<T> {
    type Item = &T;
    type IntoIter = Iter<T>;
    fn into_iter(self) -> Iter<T> { Iter(&*self.0) }
}

impl<T> IntoIterator for &mut Vec<T> {
    type Item = &mut T;
    type IntoIter = IterMut<T>;
    fn into_iter(self) -> IterMut<T> { IterMut(&mut *self.0) }
}

// Where the number of items is not known, starting at a few saves growing through 1 and 2.
fn first_capacity((least, most): (usize, Option<usize>)) -> usize { least.max(most.unwrap_or(4).min(4)) }

impl<T> FromIterator<T> for Vec<T> {
    fn from_iter<I: IntoIterator<Item = T>>(iter: I) -> Vec<T> {
        let items = iter.into_iter();
        let mut vec = Vec::with_capacity(first_capacity(items.size_hint()));
        items.for_each(|item| vec.push(item));
        vec
    }
}

impl<T> Extend<T> for Vec<T> {
    fn extend<I: IntoIterator<Item = T>>(&mut self, iter: I) { self.push_all(iter.into_iter()) }
    fn extend_one(&mut self, item: T) { self.push(item) }
}

impl<T: Copy> Extend<&T> for Vec<T> {
    fn extend<I: IntoIterator<Item = &T>>(&mut self, iter: I) { self.push_all(iter.into_iter().copied()) }
    fn extend_one(&mut self, item: &T) { self.push(*item) }
}

impl<T: Clone> Clone for Vec<T> {
    fn clone(&self) -> Vec<T> { self.to_vec() }

    fn clone_from(&mut self, source: &Vec<T>) {
        self.truncate(source.len());
        let (overwritten, added) = source.split_at(self.len());
        self.clone_from_slice(overwritten);
        self.extend_from_slice(added);
    }
}

impl<T> Default for Vec<T> {
    fn default() -> Vec<T> { Vec::new() }
}

impl<T: Debug> Debug for Vec<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { Debug::fmt(&*self.0, f) }
}

impl<T: PartialEq<U>, U> PartialEq<Vec<U>> for Vec<T> {
    fn eq(&self, other: &Vec<U>) -> bool { *self.0 == *other.0 }
}

impl<T: PartialEq<U>, U> PartialEq<[U]> for Vec<T> {
    fn eq(&self, other: &[U]) -> bool { *self.0 == *other }
}

impl<T: PartialEq<U>, U> PartialEq<&[U]> for Vec<T> {
    fn eq(&self, other: &&[U]) -> bool { *self.0 == **other }
}

impl<T: PartialEq<U>, U, const N: usize> PartialEq<[U; N]> for Vec<T> {
    fn eq(&self, other: &[U; N]) -> bool { *self.0 == *other.as_slice() }
}

impl<T: PartialEq<U>, U, const N: usize> PartialEq<&[U; N]> for Vec<T> {
    fn eq(&self, other: &&[U; N]) -> bool { *self.0 == *other.as_slice() }
}

impl<T: PartialEq<U>, U> PartialEq<Vec<U>> for [T] {
    fn eq(&self, other: &Vec<U>) -> bool { *self == *other.0 }
}

impl<T: PartialEq<U>, U> PartialEq<Vec<U>> for &[T] {
    fn eq(&self, other: &Vec<U>) -> bool { **self == *other.0 }
}

impl<T: PartialEq<U>, U> PartialEq<&mut [U]> for Vec<T> {
    fn eq(&self, other: &&mut [U]) -> bool { *self.0 == **other }
}

impl<T: PartialEq<U>, U> PartialEq<Vec<U>> for &mut [T] {
    fn eq(&self, other: &Vec<U>) -> bool { **self == *other.0 }
}

impl<T: Eq> Eq for Vec<T> {}

impl<T: PartialOrd> PartialOrd for Vec<T> {
    fn partial_cmp(&self, other: &Vec<T>) -> Option<Ordering> { PartialOrd::partial_cmp(&*self.0, &*other.0) }
}

impl<T: Ord> Ord for Vec<T> {
    fn cmp(&self, other: &Vec<T>) -> Ordering { Ord::cmp(&*self.0, &*other.0) }
}

impl<T> AsRef<[T]> for Vec<T> {
    fn as_ref(&self) -> &[T] { &*self.0 }
}

impl<T> AsRef<Vec<T>> for Vec<T> {
    fn as_ref(&self) -> &Vec<T> { self }
}

impl<T> AsMut<[T]> for Vec<T> {
    fn as_mut(&mut self) -> &mut [T] { &mut *self.0 }
}

impl<T> Borrow<[T]> for Vec<T> {
    fn borrow(&self) -> &[T] { &*self.0 }
}

impl<T: Clone> From<&[T]> for Vec<T> {
    fn from(slice: &[T]) -> Vec<T> { slice.to_vec() }
}

impl<T: Clone> From<&mut [T]> for Vec<T> {
    fn from(slice: &mut [T]) -> Vec<T> { slice.to_vec() }
}

impl<T: Clone, const N: usize> From<&[T; N]> for Vec<T> {
    fn from(array: &[T; N]) -> Vec<T> { array.to_vec() }
}

impl<T, const N: usize> From<[T; N]> for Vec<T> {
    fn from(array: [T; N]) -> Vec<T> { Vec((*alloc(array)).slots()) }
}

impl From<&str> for Vec<u8> {
    fn from(text: &str) -> Vec<u8> { text.as_bytes().to_vec() }
}

impl<T> From<Box<[T]>> for Vec<T> {
    fn from(boxed: Box<[T]>) -> Vec<T> { boxed.into_vec() }
}

impl<T> From<Vec<T>> for Box<[T]> {
    fn from(vec: Vec<T>) -> Box<[T]> { vec.into_boxed_slice() }
}
