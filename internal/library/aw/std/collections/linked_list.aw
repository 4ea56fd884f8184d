//! A list that grows at both ends. Nothing can reach its links, so it is kept as a ring buffer.

pub use std::collections::vec_deque::{IntoIter, Iter, IterMut};

use std::collections::VecDeque;
use std::fmt::{self, Debug, Formatter};

/// A list that grows at both ends. Unlike Rust's, `append` takes time for each element that it moves.
#[derive(PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct LinkedList<T>(VecDeque<T>);

impl<T> LinkedList<T> {
    /// An empty list.
    pub const fn new() -> Self { LinkedList(VecDeque::new()) }
    /// The number of elements.
    pub fn len(&self) -> usize { self.0.len() }
    /// Whether there are no elements.
    pub fn is_empty(&self) -> bool { self.0.is_empty() }
    /// Adds an element at the front.
    pub fn push_front(&mut self, value: T) { self.0.push_front(value) }
    /// Removes the element at the front.
    pub fn pop_front(&mut self) -> Option<T> { self.0.pop_front() }
    /// The element at the front.
    pub fn front(&self) -> Option<&T> { self.0.front() }
    /// Like `front`, for changing.
    pub fn front_mut(&mut self) -> Option<&mut T> { self.0.front_mut() }
    /// Adds an element at the back.
    pub fn push_back(&mut self, value: T) { self.0.push_back(value) }
    /// Removes the element at the back.
    pub fn pop_back(&mut self) -> Option<T> { self.0.pop_back() }
    /// The element at the back.
    pub fn back(&self) -> Option<&T> { self.0.back() }
    /// Like `back`, for changing.
    pub fn back_mut(&mut self) -> Option<&mut T> { self.0.back_mut() }
    /// Drops every element.
    pub fn clear(&mut self) { self.0.clear() }
    /// Moves the elements of `other` to the back.
    pub fn append(&mut self, other: &mut Self) { self.0.append(&mut other.0) }
    /// Whether an element equals `value`.
    pub fn contains(&self, value: &T) -> bool where T: PartialEq { self.0.contains(value) }
    /// Iterates from front to back.
    pub fn iter(&self) -> Iter<T> { self.0.iter() }
    /// Like `iter`, for changing.
    pub fn iter_mut(&mut self) -> IterMut<T> { self.0.iter_mut() }
    /// Removes the elements from `at` on, and returns them.
    pub fn split_off(&mut self, at: usize) -> Self {
        assert!(at <= self.len(), "Cannot split off at a nonexistent index");
        LinkedList(self.0.split_off(at))
    }
}

impl<T> IntoIterator for LinkedList<T> {
    type Item = T;
    type IntoIter = IntoIter<T>;
    fn into_iter(self) -> IntoIter<T> { self.0.into_iter() }
}

impl<T> IntoIterator for &LinkedList<T> {
    type Item = &T;
    type IntoIter = Iter<T>;
    fn into_iter(self) -> Iter<T> { self.0.iter() }
}

impl<T> IntoIterator for &mut LinkedList<T> {
    type Item = &mut T;
    type IntoIter = IterMut<T>;
    fn into_iter(self) -> IterMut<T> { self.0.iter_mut() }
}

impl<T> Extend<T> for LinkedList<T> {
    fn extend<I: IntoIterator<Item = T>>(&mut self, iter: I) { self.0.extend(iter) }
}

impl<T> FromIterator<T> for LinkedList<T> {
    fn from_iter<I: IntoIterator<Item = T>>(iter: I) -> Self { LinkedList(VecDeque::from_iter(iter)) }
}

impl<T, const N: usize> From<[T; N]> for LinkedList<T> {
    fn from(array: [T; N]) -> Self { LinkedList(VecDeque::from(array)) }
}

impl<T: Clone> Clone for LinkedList<T> {
    fn clone(&self) -> Self { LinkedList(self.0.clone()) }

    fn clone_from(&mut self, source: &Self) {
        self.0.truncate(source.len());
        let mut values = source.iter();
        for (value, new) in self.iter_mut().zip(&mut values) {
            T::clone_from(value, new);
        }
        self.0.extend(values.cloned());
    }
}

impl<T> Default for LinkedList<T> {
    fn default() -> Self { LinkedList::new() }
}

impl<T: Debug> Debug for LinkedList<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { Debug::fmt(&self.0, f) }
}
