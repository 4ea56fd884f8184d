//! The ordered set.

mod iter;
mod operations;

pub use std::collections::btree_set::iter::{IntoIter, Iter, Range};
pub use std::collections::btree_set::operations::{Difference, Intersection, SymmetricDifference, Union};

use std::borrow::Borrow;
use std::collections::btree_set::operations::Merge;
use std::collections::{BTreeMap, btree_map};
use std::fmt::{self, Debug, Formatter};
use std::ops::{BitAnd, BitOr, BitXor, RangeBounds, Sub};

/// A set that keeps its values in ascending order.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[show(contents = "map")]
pub struct BTreeSet<T> {
    map: BTreeMap<T, ()>,
}

impl<T> BTreeSet<T> {
    /// An empty set.
    pub const fn new() -> BTreeSet<T> { BTreeSet { map: BTreeMap::new() } }

    /// The number of values.
    pub fn len(&self) -> usize { self.map.len() }

    /// Whether there are no values.
    pub fn is_empty(&self) -> bool { self.map.is_empty() }

    /// Drops all values.
    pub fn clear(&mut self) { self.map.clear() }

    /// Drops the values that fail the test.
    pub fn retain<F: FnMut(&T) -> bool>(&mut self, mut keep: F) { self.map.retain(move |value, _| keep(value)) }

    /// Iterates over references to the values.
    pub fn iter(&self) -> Iter<T> { Iter(self.map.iter()) }

    /// The least value.
    pub fn first(&self) -> Option<&T> { Some(self.map.first_key_value()?.0) }

    /// The greatest value.
    pub fn last(&self) -> Option<&T> { Some(self.map.last_key_value()?.0) }

    /// Takes the least value out.
    pub fn pop_first(&mut self) -> Option<T> { Some(self.map.pop_first()?.0) }

    /// Takes the greatest value out.
    pub fn pop_last(&mut self) -> Option<T> { Some(self.map.pop_last()?.0) }
}

impl<T: Ord> BTreeSet<T> {
    /// Adds a value, and tells whether it is new.
    pub fn insert(&mut self, value: T) -> bool { self.map.insert(value, ()).is_none() }

    /// Adds a value, and gives back the equal one that it displaces.
    pub fn replace(&mut self, value: T) -> Option<T> {
        match self.map.tree.search::<T>(&value) {
            Ok(item) => Some(std::mem::replace(&mut item.pair().0, value)),
            Err(gap) => {
                self.map.tree.insert(gap, value, ());
                None
            }
        }
    }

    /// Whether the set has this value.
    pub fn contains<Q: Ord + ?Sized>(&self, value: &Q) -> bool where T: Borrow<Q> { self.map.contains_key(value) }

    /// The stored value that equals this one.
    pub fn get<Q: Ord + ?Sized>(&self, value: &Q) -> Option<&T> where T: Borrow<Q> { Some(self.map.get_key_value(value)?.0) }

    /// Drops a value, and tells whether it was there.
    pub fn remove<Q: Ord + ?Sized>(&mut self, value: &Q) -> bool where T: Borrow<Q> { self.take(value).is_some() }

    /// Takes out the stored value that equals this one.
    pub fn take<Q: Ord + ?Sized>(&mut self, value: &Q) -> Option<T> where T: Borrow<Q> { Some(self.map.remove_entry(value)?.0) }

    /// Whether `other` has every value of this set.
    pub fn is_subset(&self, other: &BTreeSet<T>) -> bool { self.len() <= other.len() && self.difference(other).next().is_none() }

    /// Whether this set has every value of `other`.
    pub fn is_superset(&self, other: &BTreeSet<T>) -> bool { other.is_subset(self) }

    /// Whether the sets have no value in common.
    pub fn is_disjoint(&self, other: &BTreeSet<T>) -> bool { self.intersection(other).next().is_none() }

    /// The values that are in this set and not in `other`.
    pub fn difference(&self, other: &BTreeSet<T>) -> Difference<T> { Difference { values: self.iter(), other } }

    /// The values that are in both sets.
    pub fn intersection(&self, other: &BTreeSet<T>) -> Intersection<T> {
        // As in Rust, the values come from `other` only if that is far smaller, and the sets share more than an end.
        let from_other = other.len() <= self.len() / 16 && self.first() != other.last() && self.last() != other.first();
        let (walked, searched) = if from_other { (other, self) } else { (self, other) };
        Intersection { values: walked.iter(), other: searched }
    }

    /// The values that are in either set.
    pub fn union(&self, other: &BTreeSet<T>) -> Union<T> { Union(Merge::new(self, other)) }

    /// The values that are in exactly one of the sets.
    pub fn symmetric_difference(&self, other: &BTreeSet<T>) -> SymmetricDifference<T> { SymmetricDifference(Merge::new(self, other)) }

    /// Iterates over the values within `range`.
    pub fn range<Q: Ord + ?Sized, R: RangeBounds<Q>>(&self, range: R) -> Range<T> where T: Borrow<Q> {
        Range(btree_map::Range(self.map.tree.between(range.start_bound(), range.end_bound(), true)))
    }

    /// Moves all values of `other` into this set.
    pub fn append(&mut self, other: &mut BTreeSet<T>) { self.map.append(&mut other.map) }

    /// Moves the values from `value` on into a new set.
    pub fn split_off<Q: Ord + ?Sized>(&mut self, value: &Q) -> BTreeSet<T> where T: Borrow<Q> {
        BTreeSet { map: self.map.split_off(value) }
    }
}

impl<T> IntoIterator for BTreeSet<T> {
    type Item = T;
    type IntoIter = IntoIter<T>;
    fn into_iter(self) -> IntoIter<T> { IntoIter(self.map.into_iter()) }
}

impl<T> IntoIterator for &BTreeSet<T> {
    type Item = &T;
    type IntoIter = Iter<T>;
    fn into_iter(self) -> Iter<T> { self.iter() }
}

impl<T: Ord> Extend<T> for BTreeSet<T> {
    fn extend<I: IntoIterator<Item = T>>(&mut self, iter: I) { for value in iter { self.insert(value); } }
}

impl<T: Ord + Copy> Extend<&T> for BTreeSet<T> {
    fn extend<I: IntoIterator<Item = &T>>(&mut self, iter: I) { for value in iter { self.insert(*value); } }
}

impl<T: Ord> FromIterator<T> for BTreeSet<T> {
    fn from_iter<I: IntoIterator<Item = T>>(iter: I) -> BTreeSet<T> {
        let mut values = Vec::from_iter(iter);
        values.sort();
        BTreeSet { map: BTreeMap::from_sorted(values.into_iter().map(|value| (value, ()))) }
    }
}

impl<T: Ord, const N: usize> From<[T; N]> for BTreeSet<T> {
    fn from(values: [T; N]) -> BTreeSet<T> { BTreeSet::from_iter(values) }
}

impl<T> Default for BTreeSet<T> {
    fn default() -> BTreeSet<T> { BTreeSet::new() }
}

impl<T: Debug> Debug for BTreeSet<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.debug_set().entries(self).finish() }
}

impl<T: Ord + Clone> BitOr<&BTreeSet<T>> for &BTreeSet<T> {
    type Output = BTreeSet<T>;
    fn bitor(self, other: &BTreeSet<T>) -> BTreeSet<T> { self.union(other).cloned().collect() }
}

impl<T: Ord + Clone> BitAnd<&BTreeSet<T>> for &BTreeSet<T> {
    type Output = BTreeSet<T>;
    fn bitand(self, other: &BTreeSet<T>) -> BTreeSet<T> { self.intersection(other).cloned().collect() }
}

impl<T: Ord + Clone> BitXor<&BTreeSet<T>> for &BTreeSet<T> {
    type Output = BTreeSet<T>;
    fn bitxor(self, other: &BTreeSet<T>) -> BTreeSet<T> { self.symmetric_difference(other).cloned().collect() }
}

impl<T: Ord + Clone> Sub<&BTreeSet<T>> for &BTreeSet<T> {
    type Output = BTreeSet<T>;
    fn sub(self, other: &BTreeSet<T>) -> BTreeSet<T> { self.difference(other).cloned().collect() }
}
