//! The double-ended queue.

mod iter;

pub use std::collections::vec_deque::iter::{Iter, IterMut};
pub use std::vec::{Drain, IntoIter};

use std::cmp::Ordering;
use std::fmt::{self, Debug, Formatter};
use std::hash::{Hash, Hasher};
use std::intrinsics::{capacity, element, forget, len, make, subslice, write, zeroed};
use std::ops::{Index, IndexMut, RangeBounds};
use std::slice::bounds;
use std::slice::raw::{append_all, exchange, head, release, take};
use std::vec::checked_sum;

/// A queue in a ring buffer, which grows and shrinks cheaply at both ends.
#[show(deque)]
pub struct VecDeque<T> {
    slots: *mut [T],
    start: usize,
    len: usize,
}

#[drops_parameters]
impl<T> Drop for VecDeque<T> {
    fn drop(&mut self) { self.clear() }
}

impl<T> VecDeque<T> {
    /// An empty queue.
    pub const fn new() -> VecDeque<T> { VecDeque { slots: zeroed(), start: 0, len: 0 } }

    /// An empty queue with room for `capacity` elements.
    pub fn with_capacity(capacity: usize) -> VecDeque<T> { VecDeque::from(Vec::<T>::with_capacity(capacity)) }

    /// The number of elements.
    pub fn len(&self) -> usize { self.len }

    /// Whether there are no elements.
    pub fn is_empty(&self) -> bool { self.len == 0 }

    /// How many elements fit before the queue has to grow.
    pub fn capacity(&self) -> usize { len(&*self.slots) }

    /// Makes room for at least `additional` more elements.
    pub fn reserve(&mut self, additional: usize) {
        if size_of::<T>() > 0 && additional > self.capacity() - self.len { self.grow(checked_sum::<T>(self.len, additional) - self.len); }
    }

    /// Gives up the room that is not in use.
    pub fn shrink_to_fit(&mut self) { self.relocate(self.len) }

    /// Adds an element at the back.
    pub fn push_back(&mut self, value: T) {
        if self.len == self.capacity() { self.grow(1); }
        write(self.place(self.len), value);
        self.len += 1;
    }

    /// Adds an element at the front.
    pub fn push_front(&mut self, value: T) {
        if self.len == self.capacity() { self.grow(1); }
        self.start = self.slot(self.capacity() - 1);
        write(element(self.slots, self.start), value);
        self.len += 1;
    }

    /// Takes the last element out.
    #[fact(takes, tries)]
    pub fn pop_back(&mut self) -> Option<T> { if self.len == 0 { None } else { Some(self.take_back()) } }

    /// Takes the first element out.
    #[fact(takes, tries)]
    pub fn pop_front(&mut self) -> Option<T> { if self.len == 0 { None } else { Some(self.take_front()) } }

    /// The element at `index`, counted from the front.
    pub fn get(&self, index: usize) -> Option<&T> { if index < self.len { Some(&*self.place(index)) } else { None } }

    /// Like `get`, for changing.
    pub fn get_mut(&mut self, index: usize) -> Option<&mut T> {
        if index < self.len { Some(&mut *self.place(index)) } else { None }
    }

    /// The first element.
    pub fn front(&self) -> Option<&T> { self.get(0) }

    /// Like `front`, for changing.
    pub fn front_mut(&mut self) -> Option<&mut T> { self.get_mut(0) }

    /// The last element.
    pub fn back(&self) -> Option<&T> { self.get(self.len - 1) }

    /// Like `back`, for changing.
    pub fn back_mut(&mut self) -> Option<&mut T> { self.get_mut(self.len - 1) }

    /// Exchanges two elements.
    pub fn swap(&mut self, i: usize, j: usize) {
        assert!(i < self.len());
        assert!(j < self.len());
        exchange(self.place(i), self.place(j));
    }

    /// Puts an element at `index`.
    pub fn insert(&mut self, index: usize, value: T) {
        assert!(index <= self.len, "index out of bounds");
        if index < self.len - index {
            self.push_front(value);
            self.carry(0, index);
        } else {
            self.push_back(value);
            self.carry(self.len - 1, index);
        }
    }

    /// Takes the element at `index` out.
    pub fn remove(&mut self, index: usize) -> Option<T> {
        if index >= self.len { return None; }
        if index < self.len - index {
            self.carry(index, 0);
            self.pop_front()
        } else {
            self.carry(index, self.len - 1);
            self.pop_back()
        }
    }

    /// Takes the element at `index` out, and puts the last one in its place.
    pub fn swap_remove_back(&mut self, index: usize) -> Option<T> {
        if index >= self.len { return None; }
        exchange(self.place(index), self.place(self.len - 1));
        self.pop_back()
    }

    /// Takes the element at `index` out, and puts the first one in its place.
    pub fn swap_remove_front(&mut self, index: usize) -> Option<T> {
        if index >= self.len { return None; }
        exchange(self.place(index), self.place(0));
        self.pop_front()
    }

    /// Drops the elements from position `length` on.
    pub fn truncate(&mut self, length: usize) {
        if length >= self.len { return; }
        let (front, back) = self.parts(length, self.len);
        self.len = length;
        // As the fields of one value, the second part is dropped even if the first panics.
        drop((IntoIter(front), IntoIter(back)));
        release(front);
        release(back);
    }

    /// Drops all elements.
    #[fact(takes)]
    pub fn clear(&mut self) {
        self.truncate(0);
        self.start = 0;
    }

    /// Truncates, or adds clones of `value`, to reach `length`.
    pub fn resize(&mut self, length: usize, value: T) where T: Clone {
        if length <= self.len { return self.truncate(length); }
        self.extend(std::iter::repeat_n(value, length - self.len));
    }

    /// Drops the elements that fail the test.
    pub fn retain<F: FnMut(&T) -> bool>(&mut self, mut keep: F) { self.retain_mut(move |item| keep(item)) }

    /// Like `retain`, and the test may change the elements.
    pub fn retain_mut<F: FnMut(&mut T) -> bool>(&mut self, mut keep: F) {
        let mut kept = 0usize;
        for index in 0..self.len {
            if keep(&mut *self.place(index)) {
                exchange(self.place(kept), self.place(index));
                kept += 1;
            }
        }
        self.truncate(kept);
    }

    /// Takes the elements in `range` out and iterates over them.
    #[fact(takes)]
    pub fn drain<R: RangeBounds<usize>>(&mut self, range: R) -> Drain<T> {
        let (from, to) = bounds(range, self.len);
        Drain(self.cut(from, to).into_iter())
    }

    /// Moves the elements from `at` on into a new queue.
    #[fact(takes)]
    pub fn split_off(&mut self, at: usize) -> VecDeque<T> {
        assert!(at <= self.len, "`at` out of bounds");
        VecDeque::from(self.cut(at, self.len))
    }

    /// Moves all elements of `other` to the back.
    pub fn append(&mut self, other: &mut VecDeque<T>) {
        while let Some(item) = other.pop_front() {
            self.push_back(item);
        }
    }

    /// Moves the first `n` elements to the back.
    pub fn rotate_left(&mut self, n: usize) {
        assert!(n <= self.len());
        let leftwards = n <= self.len - n;
        for _ in 0..n.min(self.len - n) {
            let item = if leftwards { self.take_front() } else { self.take_back() };
            if leftwards { self.push_back(item) } else { self.push_front(item) }
        }
    }

    /// Moves the last `n` elements to the front.
    pub fn rotate_right(&mut self, n: usize) {
        assert!(n <= self.len());
        self.rotate_left(self.len - n);
    }

    /// Whether some element equals `value`.
    pub fn contains(&self, value: &T) -> bool where T: PartialEq { self.iter().any(|item| *item == *value) }

    /// Finds `value` in a sorted queue: `Ok` with its position, or `Err` with where it belongs.
    pub fn binary_search(&self, value: &T) -> Result<usize, usize> where T: Ord {
        self.binary_search_by(|item| T::cmp(item, value))
    }

    /// Like `binary_search`; `compare` says how an element stands to the one sought.
    pub fn binary_search_by<F: FnMut(&T) -> Ordering>(&self, mut compare: F) -> Result<usize, usize> {
        let (front, back) = self.as_slices();
        match back.first().map(&mut compare) {
            Some(Ordering::Less) => back.binary_search_by(compare).map(|at| front.len() + at).map_err(|at| front.len() + at),
            Some(Ordering::Equal) => Ok(front.len()),
            _ => front.binary_search_by(compare),
        }
    }

    /// How many elements pass the test, given that those come first.
    pub fn partition_point<P: FnMut(&T) -> bool>(&self, mut predicate: P) -> usize {
        let (front, back) = self.as_slices();
        front.partition_point(&mut predicate) + back.partition_point(&mut predicate)
    }

    /// The elements in order, as the parts before and after the ring wraps around.
    pub fn as_slices(&self) -> (&[T], &[T]) {
        let (front, back) = self.parts(0, self.len);
        (&*front, &*back)
    }

    /// Like `as_slices`, for changing.
    pub fn as_mut_slices(&mut self) -> (&mut [T], &mut [T]) {
        let (front, back) = self.parts(0, self.len);
        (&mut *front, &mut *back)
    }

    /// Arranges the elements in one slice.
    pub fn make_contiguous(&mut self) -> &mut [T] {
        if self.start + self.len > self.capacity() { self.relocate(self.capacity()); }
        &mut *subslice(self.slots, self.start, self.start + self.len)
    }

    /// Iterates over references to the elements, front to back.
    pub fn iter(&self) -> Iter<T> { Iter::new(self.parts(0, self.len)) }

    /// Like `iter`, for changing.
    pub fn iter_mut(&mut self) -> IterMut<T> { IterMut::new(self.parts(0, self.len)) }

    /// Like `iter`, over the positions in `range`.
    pub fn range<R: RangeBounds<usize>>(&self, range: R) -> Iter<T> {
        let (from, to) = bounds(range, self.len);
        Iter::new(self.parts(from, to))
    }

    /// Like `range`, for changing.
    pub fn range_mut<R: RangeBounds<usize>>(&mut self, range: R) -> IterMut<T> {
        let (from, to) = bounds(range, self.len);
        IterMut::new(self.parts(from, to))
    }
}

// The ring itself. The caller checks the bounds.
impl<T> VecDeque<T> {
    fn slot(&self, index: usize) -> usize {
        let unwrapped = self.start + index;
        if unwrapped < self.capacity() { unwrapped } else { unwrapped - self.capacity() }
    }

    fn place(&self, index: usize) -> *mut T { element(self.slots, self.slot(index)) }

    fn parts(&self, from: usize, to: usize) -> (*mut [T], *mut [T]) {
        let first = self.slot(from);
        let end = first + (to - from);
        (subslice(self.slots, first, end.min(self.capacity())), head(self.slots, end.saturating_sub(self.capacity())))
    }

    pub(crate) fn take_front(&mut self) -> T {
        let first = self.start;
        self.start = self.slot(1);
        self.len -= 1;
        take(self.slots, first)
    }

    fn take_back(&mut self) -> T {
        self.len -= 1;
        take(self.slots, self.slot(self.len))
    }

    // Moves one element to another position, past those in between.
    fn carry(&mut self, from: usize, to: usize) {
        for index in from..to { exchange(self.place(index), self.place(index + 1)); }
        for index in (to..from).rev() { exchange(self.place(index), self.place(index + 1)); }
    }

    // Moves the elements in `from..to` out, and closes the hole from the nearer end.
    fn cut(&mut self, from: usize, to: usize) -> Vec<T> {
        let count = to - from;
        let mut removed = Vec(make(0, count));
        for index in from..to { removed.push(take(self.slots, self.slot(index))); }
        if from < self.len - to {
            for index in (0..from).rev() { exchange(self.place(index), self.place(index + count)); }
            self.start = self.slot(count);
        } else {
            for index in to..self.len { exchange(self.place(index), self.place(index - count)); }
        }
        self.len -= count;
        removed
    }

    #[cold]
    fn grow(&mut self, additional: usize) { self.relocate((self.len + additional).max(2 * self.capacity()).max(4)) }

    fn relocate(&mut self, capacity: usize) {
        let (front, back) = self.parts(0, self.len);
        self.slots = head(append_all(append_all(make(0, capacity), front), back), capacity);
        self.start = 0;
    }
}

impl<T> Index<usize> for VecDeque<T> {
    type Output = T;
    fn index(&self, index: usize) -> &T { self.get(index).expect("Out of bounds access") }
}

impl<T> IndexMut<usize> for VecDeque<T> {
    fn index_mut(&mut self, index: usize) -> &mut T { self.get_mut(index).expect("Out of bounds access") }
}

impl<T> IntoIterator for VecDeque<T> {
    type Item = T;
    type IntoIter = IntoIter<T>;
    fn into_iter(self) -> IntoIter<T> { Vec::<T>::from(self).into_iter() }
}

impl<T> IntoIterator for &VecDeque<T> {
    type Item = &T;
    type IntoIter = Iter<T>;
    fn into_iter(self) -> Iter<T> { self.iter() }
}

impl<T> IntoIterator for &mut VecDeque<T> {
    type Item = &mut T;
    type IntoIter = IterMut<T>;
    fn into_iter(self) -> IterMut<T> { self.iter_mut() }
}

impl<T> Extend<T> for VecDeque<T> {
    fn extend<I: IntoIterator<Item = T>>(&mut self, iter: I) {
        let items = iter.into_iter();
        self.reserve(items.size_hint().0);
        for item in items { self.push_back(item); }
    }
}

impl<T: Copy> Extend<&T> for VecDeque<T> {
    fn extend<I: IntoIterator<Item = &T>>(&mut self, iter: I) { self.extend(iter.into_iter().copied()) }
}

impl<T> FromIterator<T> for VecDeque<T> {
    fn from_iter<I: IntoIterator<Item = T>>(iter: I) -> VecDeque<T> { VecDeque::from(Vec::<T>::from_iter(iter)) }
}

impl<T> From<Vec<T>> for VecDeque<T> {
    fn from(vec: Vec<T>) -> VecDeque<T> {
        let slots = vec.into_slots();
        VecDeque { slots: head(slots, capacity(slots)), start: 0, len: len(&*slots) }
    }
}

impl<T, const N: usize> From<[T; N]> for VecDeque<T> {
    fn from(array: [T; N]) -> VecDeque<T> { VecDeque::from(Vec::<T>::from(array)) }
}

impl<T> From<VecDeque<T>> for Vec<T> {
    fn from(mut deque: VecDeque<T>) -> Vec<T> {
        let vec = Vec(deque.make_contiguous().slots());
        forget(deque);
        vec
    }
}

impl<T: Clone> Clone for VecDeque<T> {
    fn clone(&self) -> VecDeque<T> { self.iter().cloned().collect() }

    fn clone_from(&mut self, source: &VecDeque<T>) {
        self.clear();
        self.extend(source.iter().cloned());
    }
}

impl<T> Default for VecDeque<T> {
    fn default() -> VecDeque<T> { VecDeque::new() }
}

impl<T: Debug> Debug for VecDeque<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.debug_list().entries(self).finish() }
}

impl<T: PartialEq> PartialEq for VecDeque<T> {
    fn eq(&self, other: &VecDeque<T>) -> bool { self.len == other.len && Iterator::eq(self.iter(), other) }
}

impl<T: PartialEq<U>, U> PartialEq<Vec<U>> for VecDeque<T> {
    fn eq(&self, other: &Vec<U>) -> bool { Iterator::eq(self.iter(), other) }
}

impl<T: PartialEq<U>, U, const N: usize> PartialEq<[U; N]> for VecDeque<T> {
    fn eq(&self, other: &[U; N]) -> bool { Iterator::eq(self.iter(), other) }
}

impl<T: Eq> Eq for VecDeque<T> {}

impl<T: PartialOrd> PartialOrd for VecDeque<T> {
    fn partial_cmp(&self, other: &VecDeque<T>) -> Option<Ordering> { Iterator::partial_cmp(self.iter(), other) }
}

impl<T: Ord> Ord for VecDeque<T> {
    fn cmp(&self, other: &VecDeque<T>) -> Ordering { Iterator::cmp(self.iter(), other) }
}

impl<T: Hash> Hash for VecDeque<T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_usize(self.len);
        for item in self {
            T::hash(item, state);
        }
    }
}

#[each(Slice: &[U], &mut [U])]
impl<T: PartialEq<U>, U> PartialEq<Slice> for VecDeque<T> {
    fn eq(&self, other: &Slice) -> bool { self.len == other.len() && self.iter().eq(other.iter()) }
}

impl<T: PartialEq<U>, U, const N: usize> PartialEq<&[U; N]> for VecDeque<T> {
    fn eq(&self, other: &&[U; N]) -> bool { *self == other.as_slice() }
}
