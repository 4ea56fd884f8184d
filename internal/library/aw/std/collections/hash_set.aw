//! The hash set.

use std::borrow::Borrow;
use std::collections::halves::KeysOf;
use std::collections::{HashMap, hash_map};
use std::fmt::{self, Debug, Formatter};
use std::hash::Hash;
use std::ops::{BitAnd, BitOr, BitXor, Sub};

/// A set that finds values by their hash. Its order is unspecified, but the same on every run.
#[derive(Clone)]
#[show(contents = "map")]
pub struct HashSet<T> {
    map: HashMap<T, ()>,
}

/// The iterator of `HashSet::iter`.
pub type Iter<T> = hash_map::Keys<T, ()>;
/// The iterator of `HashSet::into_iter`.
pub type IntoIter<T> = hash_map::IntoKeys<T, ()>;
/// The iterator of `HashSet::drain`.
pub type Drain<T> = IntoIter<T>;

impl<T> HashSet<T> {
    /// An empty set.
    pub const fn new() -> HashSet<T> { HashSet { map: HashMap::new() } }

    /// The number of values.
    pub fn len(&self) -> usize { self.map.len() }

    /// Whether there are no values.
    pub fn is_empty(&self) -> bool { self.map.is_empty() }

    /// Drops all values.
    pub fn clear(&mut self) { self.map.clear() }

    /// Drops the values that fail the test.
    pub fn retain<F: FnMut(&T) -> bool>(&mut self, mut keep: F) { self.map.retain(move |value, _| keep(value)) }

    /// Iterates over references to the values.
    pub fn iter(&self) -> Iter<T> { self.map.keys() }

    /// Takes all values out and iterates over them.
    pub fn drain(&mut self) -> Drain<T> { KeysOf(self.map.drain()) }

    /// An empty set with room for `capacity` values.
    pub fn with_capacity(capacity: usize) -> HashSet<T> { HashSet { map: HashMap::with_capacity(capacity) } }

    /// How many values fit before the set has to grow.
    pub fn capacity(&self) -> usize { self.map.capacity() }

    /// Makes room for at least `additional` more values.
    pub fn reserve(&mut self, additional: usize) { self.map.reserve(additional) }

    /// Gives up the room that is not in use.
    pub fn shrink_to_fit(&mut self) { self.map.shrink_to_fit() }
}

impl<T: Eq + Hash> HashSet<T> {
    /// Adds a value, and tells whether it is new.
    pub fn insert(&mut self, value: T) -> bool { self.map.insert(value, ()).is_none() }

    /// Adds a value, and gives back the equal one that it displaces.
    pub fn replace(&mut self, value: T) -> Option<T> {
        let old = self.take::<T>(&value);
        self.insert(value);
        old
    }

    /// Whether the set has this value.
    pub fn contains<Q: Eq + Hash + ?Sized>(&self, value: &Q) -> bool where T: Borrow<Q> { self.map.contains_key(value) }

    /// The stored value that equals this one.
    pub fn get<Q: Eq + Hash + ?Sized>(&self, value: &Q) -> Option<&T> where T: Borrow<Q> {
        Some(self.map.get_key_value(value)?.0)
    }

    /// Drops a value, and tells whether it was there.
    pub fn remove<Q: Eq + Hash + ?Sized>(&mut self, value: &Q) -> bool where T: Borrow<Q> { self.take(value).is_some() }

    /// Takes out the stored value that equals this one.
    pub fn take<Q: Eq + Hash + ?Sized>(&mut self, value: &Q) -> Option<T> where T: Borrow<Q> {
        Some(self.map.remove_entry(value)?.0)
    }

    /// Whether `other` has every value of this set.
    pub fn is_subset(&self, other: &HashSet<T>) -> bool { self.len() <= other.len() && self.difference(other).next().is_none() }

    /// Whether this set has every value of `other`.
    pub fn is_superset(&self, other: &HashSet<T>) -> bool { other.is_subset(self) }

    /// Whether the sets have no value in common.
    pub fn is_disjoint(&self, other: &HashSet<T>) -> bool { self.intersection(other).next().is_none() }

    /// The values that are in this set and not in `other`.
    pub fn difference(&self, other: &HashSet<T>) -> Selection<impl Iterator<Item = &T> + Clone> {
        Selection(self.iter().filter(move |value| !other.contains::<T>(*value)))
    }

    /// The values that are in both sets.
    pub fn intersection(&self, other: &HashSet<T>) -> Selection<impl Iterator<Item = &T> + Clone> {
        let (smaller, larger) = if self.len() <= other.len() { (self, other) } else { (other, self) };
        Selection(smaller.iter().filter(move |value| larger.contains::<T>(*value)))
    }

    /// The values that are in either set.
    pub fn union(&self, other: &HashSet<T>) -> Selection<impl Iterator<Item = &T> + Clone> {
        let (larger, smaller) = if self.len() >= other.len() { (self, other) } else { (other, self) };
        Selection(larger.iter().chain(smaller.difference(larger)))
    }

    /// The values that are in exactly one of the sets.
    pub fn symmetric_difference(&self, other: &HashSet<T>) -> Selection<impl Iterator<Item = &T> + Clone> {
        Selection(self.difference(other).chain(other.difference(self)))
    }
}

/// The iterator of `difference`, `intersection`, `union` and `symmetric_difference`.
#[derive(Clone)]
pub struct Selection<I>(I);

impl<I: Iterator> Iterator for Selection<I> {
    type Item = I::Item;
    fn next(&mut self) -> Option<I::Item> { self.0.next() }
    fn size_hint(&self) -> (usize, Option<usize>) { self.0.size_hint() }
}

impl<T: Debug, I: Iterator<Item = T> + Clone> Debug for Selection<I> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.debug_list().entries(self.clone()).finish() }
}

impl<T> IntoIterator for HashSet<T> {
    type Item = T;
    type IntoIter = IntoIter<T>;
    fn into_iter(self) -> IntoIter<T> { self.map.into_keys() }
}

impl<T> IntoIterator for &HashSet<T> {
    type Item = &T;
    type IntoIter = Iter<T>;
    fn into_iter(self) -> Iter<T> { self.iter() }
}

impl<T: Eq + Hash> Extend<T> for HashSet<T> {
    fn extend<I: IntoIterator<Item = T>>(&mut self, iter: I) { self.map.extend(iter.into_iter().map(|value| (value, ()))) }
}

impl<T: Eq + Hash + Copy> Extend<&T> for HashSet<T> {
    fn extend<I: IntoIterator<Item = &T>>(&mut self, iter: I) { self.extend(iter.into_iter().copied()) }
}

impl<T: Eq + Hash> FromIterator<T> for HashSet<T> {
    fn from_iter<I: IntoIterator<Item = T>>(iter: I) -> HashSet<T> {
        let mut set = HashSet::<T>::new();
        set.extend(iter);
        set
    }
}

impl<T: Eq + Hash, const N: usize> From<[T; N]> for HashSet<T> {
    fn from(values: [T; N]) -> HashSet<T> { HashSet::from_iter(values) }
}

impl<T> Default for HashSet<T> {
    fn default() -> HashSet<T> { HashSet::new() }
}

impl<T: Debug> Debug for HashSet<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.debug_set().entries(self).finish() }
}

impl<T: Eq + Hash> PartialEq for HashSet<T> {
    fn eq(&self, other: &HashSet<T>) -> bool { self.len() == other.len() && self.is_subset(other) }
}

impl<T: Eq + Hash> Eq for HashSet<T> {}

impl<T: Eq + Hash + Clone> BitOr<&HashSet<T>> for &HashSet<T> {
    type Output = HashSet<T>;
    fn bitor(self, other: &HashSet<T>) -> HashSet<T> { self.union(other).cloned().collect() }
}

impl<T: Eq + Hash + Clone> BitAnd<&HashSet<T>> for &HashSet<T> {
    type Output = HashSet<T>;
    fn bitand(self, other: &HashSet<T>) -> HashSet<T> { self.intersection(other).cloned().collect() }
}

impl<T: Eq + Hash + Clone> BitXor<&HashSet<T>> for &HashSet<T> {
    type Output = HashSet<T>;
    fn bitxor(self, other: &HashSet<T>) -> HashSet<T> { self.symmetric_difference(other).cloned().collect() }
}

impl<T: Eq + Hash + Clone> Sub<&HashSet<T>> for &HashSet<T> {
    type Output = HashSet<T>;
    fn sub(self, other: &HashSet<T>) -> HashSet<T> { self.difference(other).cloned().collect() }
}
