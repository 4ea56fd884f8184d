// Iterators that combine two ordered sets.

use std::cmp::Ordering;
use std::collections::BTreeSet;
use std::collections::btree_set::Iter;
use std::iter::Peekable;

/// The iterator of `BTreeSet::difference`.
pub struct Difference<T> {
    pub(crate) values: Iter<T>,
    pub(crate) other: &BTreeSet<T>,
}

impl<T: Ord> Iterator for Difference<T> {
    type Item = &T;
    fn next(&mut self) -> Option<&T> { self.values.find(|value| !self.other.contains::<T>(*value)) }
    fn size_hint(&self) -> (usize, Option<usize>) { (self.values.len().saturating_sub(self.other.len()), Some(self.values.len())) }
}

/// The iterator of `BTreeSet::intersection`.
pub struct Intersection<T> {
    pub(crate) values: Iter<T>,
    pub(crate) other: &BTreeSet<T>,
}

impl<T: Ord> Iterator for Intersection<T> {
    type Item = &T;
    fn next(&mut self) -> Option<&T> { self.values.find(|value| self.other.contains::<T>(*value)) }
    fn size_hint(&self) -> (usize, Option<usize>) { (0, Some(self.values.len().min(self.other.len()))) }
}

#[each(Filtered: Difference<T>, Intersection<T>)]
impl<T> Clone for Filtered {
    fn clone(&self) -> Self { Self { values: self.values.clone(), other: self.other } }
}

/// Walks two sets in step.
pub(crate) struct Merge<T>(Peekable<Iter<T>>, Peekable<Iter<T>>);

impl<T: Ord> Merge<T> {
    pub(crate) fn new(a: &BTreeSet<T>, b: &BTreeSet<T>) -> Self { Merge(a.iter().peekable(), b.iter().peekable()) }

    // The least value that is left, and whether both sets have it.
    fn next(&mut self) -> Option<(&T, bool)> {
        let order = match (self.0.peek(), self.1.peek()) {
            (Some(a), Some(b)) => T::cmp(*a, *b),
            (Some(_), None) => Ordering::Less,
            (None, _) => Ordering::Greater,
        };
        if order.is_eq() { self.1.next(); }
        Some((if order.is_gt() { self.1.next()? } else { self.0.next()? }, order.is_eq()))
    }
}

/// The iterator of `BTreeSet::union`.
pub struct Union<T>(pub(crate) Merge<T>);

impl<T: Ord> Iterator for Union<T> {
    type Item = &T;
    fn next(&mut self) -> Option<&T> { Some(self.0.next()?.0) }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let (a, b) = (self.0.0.len(), self.0.1.len());
        (a.max(b), Some(a + b))
    }
}

/// The iterator of `BTreeSet::symmetric_difference`.
pub struct SymmetricDifference<T>(pub(crate) Merge<T>);

impl<T: Ord> Iterator for SymmetricDifference<T> {
    type Item = &T;

    fn next(&mut self) -> Option<&T> {
        loop {
            if let (value, false) = self.0.next()? { return Some(value); }
        }
    }

    fn size_hint(&self) -> (usize, Option<usize>) { (0, Some(self.0.0.len() + self.0.1.len())) }
}

#[each(Merged: Union<T>, SymmetricDifference<T>)]
impl<T> Clone for Merged {
    fn clone(&self) -> Self { Self(Merge(self.0.0.clone(), self.0.1.clone())) }
}
