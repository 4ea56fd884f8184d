// The elements leave the vector when the iterator is made. Nothing can look at the vector until it is dropped.

use std::fmt::{self, Debug, Formatter};
use std::vec::IntoIter;

/// The iterator of `Vec::drain`.
#[repr(transparent)]
pub struct Drain<T>(pub(crate) IntoIter<T>);

impl<T> Drain<T> {
    /// The elements that are left.
    pub fn as_slice(&self) -> &[T] { self.0.as_slice() }
}

impl<T> Iterator for Drain<T> {
    type Item = T;
    fn next(&mut self) -> Option<T> { self.0.next() }
    fn size_hint(&self) -> (usize, Option<usize>) { self.0.size_hint() }
}

impl<T> DoubleEndedIterator for Drain<T> {
    fn next_back(&mut self) -> Option<T> { self.0.next_back() }
}

impl<T> ExactSizeIterator for Drain<T> {}

impl<T: Debug> Debug for Drain<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.debug_tuple("Drain").field(&self.as_slice()).finish() }
}

/// The iterator of `Vec::splice`.
pub struct Splice<I: Iterator> {
    pub(crate) removed: Drain<I::Item>,
    pub(crate) replacement: I,
    pub(crate) vec: &mut Vec<I::Item>,
    pub(crate) from: usize,
    pub(crate) to: usize,
}

impl<I: Iterator> Iterator for Splice<I> {
    type Item = I::Item;
    fn next(&mut self) -> Option<I::Item> { self.removed.next() }
    fn size_hint(&self) -> (usize, Option<usize>) { self.removed.size_hint() }
}

impl<I: Iterator> DoubleEndedIterator for Splice<I> {
    fn next_back(&mut self) -> Option<I::Item> { self.removed.next_back() }
}

impl<I: Iterator> ExactSizeIterator for Splice<I> {}

impl<I: Iterator> Drop for Splice<I> {
    // If the replacement panics, the vector keeps what Rust's would: the items that fit the range or that the iterator promised.
    fn drop(&mut self) {
        for _ in &mut self.removed {}
        let mut gap = Gap { after: self.vec.split_off(self.from), before: &mut *self.vec };
        let items = &mut self.replacement;
        if gap.after.is_empty() {
            gap.before.extend(items);
        } else if gap.fill(self.to - self.from, items) && gap.fill(items.size_hint().0, items) {
            gap.before.append(&mut Vec::from_iter(items));
        }
    }
}

// A vector that is cut in two until this is dropped, also by a panic.
struct Gap<T> {
    before: &mut Vec<T>,
    after: Vec<T>,
}

impl<T> Gap<T> {
    // Adds `count` items, and tells whether there were that many.
    fn fill<I: Iterator<Item = T>>(&mut self, count: usize, items: &mut I) -> bool {
        self.before.reserve(count);
        for _ in 0..count {
            let Some(item) = items.next() else { return false };
            self.before.push(item);
        }
        true
    }
}

impl<T> Drop for Gap<T> {
    fn drop(&mut self) { self.before.append(&mut self.after) }
}
