//! The ordered map.

mod entry;
mod iter;

pub use std::collections::btree_map::entry::{Entry, OccupiedEntry, VacantEntry};
pub use std::collections::btree_map::iter::{IntoIter, IntoKeys, IntoValues, Iter, IterMut};
pub use std::collections::btree_map::iter::{Keys, Range, RangeMut, Values, ValuesMut};

use std::borrow::Borrow;
use std::cmp::Ordering;
use std::collections::btree::{Item, Tree};
use std::collections::halves::{KeysOf, ValuesOf};
use std::fmt::{self, Debug, Formatter};
use std::hash::{Hash, Hasher};
use std::mem::{forget, replace, swap, take};
use std::ops::{Bound, Index, RangeBounds};

/// A map that keeps its keys in ascending order.
#[show(map = "tree")]
pub struct BTreeMap<K, V> {
    pub(crate) tree: Tree<K, V>,
}

impl<K, V> BTreeMap<K, V> {
    /// An empty map.
    pub const fn new() -> BTreeMap<K, V> { BTreeMap { tree: Tree::new() } }

    /// The number of entries.
    pub fn len(&self) -> usize { self.tree.len }

    /// Whether there are no entries.
    pub fn is_empty(&self) -> bool { self.tree.len == 0 }

    /// Drops all entries.
    pub fn clear(&mut self) { drop(take(self)) }

    /// Drops the entries that fail the test.
    pub fn retain<F: FnMut(&K, &mut V) -> bool>(&mut self, mut keep: F) {
        let mut sieve = Sieve { unseen: take(self).into_iter(), kept: self };
        while let Some(item) = sieve.unseen.span.first() {
            let stays = keep(&item.pair().0, &mut item.pair().1);
            if let Some(pair) = sieve.unseen.next() && stays { sieve.kept.push_last(pair.0, pair.1); }
        }
    }

    /// The least key and its value.
    pub fn first_key_value(&self) -> Option<(&K, &V)> { Some(self.tree.first()?.by_ref()) }

    /// The greatest key and its value.
    pub fn last_key_value(&self) -> Option<(&K, &V)> { Some(self.tree.last()?.by_ref()) }

    /// The place of the least key.
    pub fn first_entry(&mut self) -> Option<OccupiedEntry<K, V>> { Some(OccupiedEntry { item: self.tree.first()?, map: self }) }

    /// The place of the greatest key.
    pub fn last_entry(&mut self) -> Option<OccupiedEntry<K, V>> { Some(OccupiedEntry { item: self.tree.last()?, map: self }) }

    /// Takes the least key and its value out.
    #[fact(takes, tries)]
    pub fn pop_first(&mut self) -> Option<(K, V)> { Some(self.first_entry()?.remove_entry()) }

    /// Takes the greatest key and its value out.
    #[fact(takes, tries)]
    pub fn pop_last(&mut self) -> Option<(K, V)> { Some(self.last_entry()?.remove_entry()) }

    /// Iterates over the keys and values, by reference.
    pub fn iter(&self) -> Iter<K, V> { Iter { range: Range(self.tree.all()), left: self.len() } }

    /// Like `iter`, for changing the values.
    pub fn iter_mut(&mut self) -> IterMut<K, V> { IterMut { range: RangeMut(self.tree.all()), left: self.len() } }

    /// Iterates over the keys.
    pub fn keys(&self) -> Keys<K, V> { KeysOf(self.iter()) }

    /// Iterates over the values, in the order of their keys.
    pub fn values(&self) -> Values<K, V> { ValuesOf(self.iter()) }

    /// Like `values`, for changing.
    pub fn values_mut(&mut self) -> ValuesMut<K, V> { ValuesOf(self.iter_mut()) }

    /// Turns the map into an iterator over its keys.
    pub fn into_keys(self) -> IntoKeys<K, V> { KeysOf(self.into_iter()) }

    /// Turns the map into an iterator over its values.
    pub fn into_values(self) -> IntoValues<K, V> { ValuesOf(self.into_iter()) }

    // The key is greater than all others.
    fn push_last(&mut self, key: K, value: V) { self.tree.insert(self.tree.last_gap(), key, value); }
}

// A map in the middle of `retain`. After a panic it gets back the entries that have not been judged.
struct Sieve<K, V> {
    kept: &mut BTreeMap<K, V>,
    unseen: IntoIter<K, V>,
}

impl<K, V> Drop for Sieve<K, V> {
    fn drop(&mut self) { for (key, value) in &mut self.unseen { self.kept.push_last(key, value); } }
}

impl<K: Ord, V> BTreeMap<K, V> {
    /// Sets the value for `key`, and gives back the one it had.
    pub fn insert(&mut self, key: K, value: V) -> Option<V> {
        match self.tree.search::<K>(&key) {
            Ok(item) => {
                drop(key); // If its destructor panics, the map keeps the old value.
                Some(replace(&mut item.pair().1, value))
            }
            Err(gap) => {
                self.tree.insert(gap, key, value);
                None
            }
        }
    }

    /// The place of `key`, to read, fill or empty with one search.
    pub fn entry(&mut self, key: K) -> Entry<K, V> {
        match self.tree.search::<K>(&key) {
            Ok(item) => Entry::Occupied(OccupiedEntry { map: self, item }),
            Err(gap) => Entry::Vacant(VacantEntry { map: self, gap, key }),
        }
    }

    /// The value for `key`.
    pub fn get<Q: Ord + ?Sized>(&self, key: &Q) -> Option<&V> where K: Borrow<Q> { Some(&self.find(key)?.pair().1) }

    /// Like `get`, for changing.
    pub fn get_mut<Q: Ord + ?Sized>(&mut self, key: &Q) -> Option<&mut V> where K: Borrow<Q> {
        Some(&mut self.find(key)?.pair().1)
    }

    /// Like `get`, with the stored key.
    pub fn get_key_value<Q: Ord + ?Sized>(&self, key: &Q) -> Option<(&K, &V)> where K: Borrow<Q> {
        Some(self.find(key)?.by_ref())
    }

    /// Whether `key` has a value.
    pub fn contains_key<Q: Ord + ?Sized>(&self, key: &Q) -> bool where K: Borrow<Q> { self.tree.search(key).is_ok() }

    /// Takes the value for `key` out.
    #[fact(takes, tries)]
    pub fn remove<Q: Ord + ?Sized>(&mut self, key: &Q) -> Option<V> where K: Borrow<Q> { Some(self.remove_entry(key)?.1) }

    /// Like `remove`, with the stored key.
    pub fn remove_entry<Q: Ord + ?Sized>(&mut self, key: &Q) -> Option<(K, V)> where K: Borrow<Q> {
        let item = self.find(key)?;
        Some(self.tree.remove(item))
    }

    /// Iterates over the entries whose keys are within `range`.
    pub fn range<Q: Ord + ?Sized, R: RangeBounds<Q>>(&self, range: R) -> Range<K, V> where K: Borrow<Q> {
        Range(self.tree.between(range.start_bound(), range.end_bound(), false))
    }

    /// Like `range`, for changing the values.
    pub fn range_mut<Q: Ord + ?Sized, R: RangeBounds<Q>>(&mut self, range: R) -> RangeMut<K, V> where K: Borrow<Q> {
        RangeMut(self.range::<Q, R>(range).0)
    }

    /// Moves all entries of `other` into this map. Where both have a key, this map's key stays, with the other's value.
    pub fn append(&mut self, other: &mut BTreeMap<K, V>) {
        if self.is_empty() { return swap(self, other); }
        for (key, value) in take(other) {
            match self.tree.search::<K>(&key) {
                Ok(item) => item.pair().1 = value,
                Err(gap) => { self.tree.insert(gap, key, value); }
            }
        }
    }

    /// Moves the entries from `key` on into a new map.
    pub fn split_off<Q: Ord + ?Sized>(&mut self, key: &Q) -> BTreeMap<K, V> where K: Borrow<Q> {
        // All comparisons come first, so that one that panics loses no entry.
        let count = Range(self.tree.between(Bound::Included(key), Bound::Unbounded, false)).count();
        let mut upper = Tree::new();
        while upper.len < count && let Some((key, value)) = self.pop_last() {
            upper.insert(upper.first_gap(), key, value);
        }
        BTreeMap { tree: upper }
    }

    /// Of entries with equal keys the last is kept, key and all.
    pub(crate) fn from_sorted<I: Iterator<Item = (K, V)>>(pairs: I) -> BTreeMap<K, V> {
        let (mut map, mut pairs) = (BTreeMap::new(), pairs.peekable());
        while let Some(pair) = pairs.next() {
            if pairs.peek().is_none_or(|next| pair.0 != next.0) { map.push_last(pair.0, pair.1); }
        }
        map
    }

    fn find<Q: Ord + ?Sized>(&self, key: &Q) -> Option<Item<K, V>> where K: Borrow<Q> { self.tree.search(key).ok() }
}

impl<K: Ord + Borrow<Q>, Q: Ord + ?Sized, V> Index<&Q> for BTreeMap<K, V> {
    type Output = V;
    fn index(&self, key: &Q) -> &V { self.get(key).expect("no entry found for key") }
}

impl<K, V> IntoIterator for BTreeMap<K, V> {
    type Item = (K, V);
    type IntoIter = IntoIter<K, V>;

    fn into_iter(self) -> IntoIter<K, V> {
        let iter = IntoIter { span: self.tree.all(), left: self.len() };
        forget(self);
        iter
    }
}

impl<K, V> IntoIterator for &BTreeMap<K, V> {
    type Item = (&K, &V);
    type IntoIter = Iter<K, V>;
    fn into_iter(self) -> Iter<K, V> { self.iter() }
}

impl<K, V> IntoIterator for &mut BTreeMap<K, V> {
    type Item = (&K, &mut V);
    type IntoIter = IterMut<K, V>;
    fn into_iter(self) -> IterMut<K, V> { self.iter_mut() }
}

impl<K: Ord, V> Extend<(K, V)> for BTreeMap<K, V> {
    fn extend<I: IntoIterator<Item = (K, V)>>(&mut self, iter: I) {
        for (key, value) in iter {
            self.insert(key, value);
        }
    }
}

impl<K: Ord + Copy, V: Copy> Extend<(&K, &V)> for BTreeMap<K, V> {
    fn extend<I: IntoIterator<Item = (&K, &V)>>(&mut self, iter: I) {
        for (key, value) in iter {
            self.insert(*key, *value);
        }
    }
}

impl<K: Ord, V> FromIterator<(K, V)> for BTreeMap<K, V> {
    fn from_iter<I: IntoIterator<Item = (K, V)>>(iter: I) -> BTreeMap<K, V> {
        let mut pairs = Vec::from_iter(iter);
        pairs.sort_by(|a, b| K::cmp(&a.0, &b.0));
        BTreeMap::from_sorted(pairs.into_iter())
    }
}

impl<K: Ord, V, const N: usize> From<[(K, V); N]> for BTreeMap<K, V> {
    fn from(entries: [(K, V); N]) -> BTreeMap<K, V> { BTreeMap::from_iter(entries) }
}

impl<K: Clone, V: Clone> Clone for BTreeMap<K, V> {
    fn clone(&self) -> BTreeMap<K, V> {
        let mut copy = BTreeMap::new();
        for (key, value) in self {
            copy.push_last(K::clone(key), V::clone(value));
        }
        copy
    }
}

impl<K, V> Default for BTreeMap<K, V> {
    fn default() -> BTreeMap<K, V> { BTreeMap::new() }
}

impl<K: Debug, V: Debug> Debug for BTreeMap<K, V> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.debug_map().entries(self).finish() }
}

impl<K: PartialEq, V: PartialEq> PartialEq for BTreeMap<K, V> {
    fn eq(&self, other: &BTreeMap<K, V>) -> bool { self.len() == other.len() && Iterator::eq(self.iter(), other) }
}

impl<K: Eq, V: Eq> Eq for BTreeMap<K, V> {}

impl<K: PartialOrd, V: PartialOrd> PartialOrd for BTreeMap<K, V> {
    fn partial_cmp(&self, other: &BTreeMap<K, V>) -> Option<Ordering> { Iterator::partial_cmp(self.iter(), other) }
}

impl<K: Ord, V: Ord> Ord for BTreeMap<K, V> {
    fn cmp(&self, other: &BTreeMap<K, V>) -> Ordering { Iterator::cmp(self.iter(), other) }
}

impl<K: Hash, V: Hash> Hash for BTreeMap<K, V> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_usize(self.len());
        for pair in self {
            pair.hash(state);
        }
    }
}
