//! The hash map.

mod entry;
mod iter;

pub use std::collections::hash_map::entry::{Entry, OccupiedEntry, VacantEntry};
pub use std::collections::hash_map::iter::{Drain, IntoIter, IntoKeys, IntoValues, Iter, IterMut, Keys, Values, ValuesMut};
pub use std::hash::DefaultHasher;

use std::borrow::Borrow;
use std::collections::halves::{KeysOf, ValuesOf};
use std::collections::hash_index::HashIndex;
use std::collections::hash_map::entry::Parked;
use std::fmt::{self, Debug, Formatter};
use std::hash::{Hash, table_hash};
use std::intrinsics::{drop_in_place, needs_drop};
use std::mem::replace;
use std::ops::Index;
use std::slice::raw::{head, release};

/// A map that finds keys by their hash. Its order is unspecified, but the same on every run.
#[derive(Clone)]
#[show(map = "entries")]
pub struct HashMap<K, V> {
    pub(crate) entries: Vec<(K, V)>,
    index: HashIndex,
    // The position or the hash that the latest `entry` found. An Entry that held them would not fit Go's registers,
    // which makes counting in a large map several times slower.
    pub(crate) occupied: usize,
    pub(crate) vacant: u32,
}

#[drops_parameters]
impl<K, V> Drop for HashMap<K, V> {
    fn drop(&mut self) { drop_entries(self.take_entries()) }
}

/// Unlike a vector, Rust's hash map leaks the remaining entries when a destructor panics. So a second cannot abort the program.
pub(crate) fn drop_entries<K, V>(entries: *mut [(K, V)]) {
    if needs_drop::<(K, V)>() { for entry in &mut *entries { drop_in_place(entry as *mut (K, V)); } }
}

impl<K, V> HashMap<K, V> {
    /// An empty map.
    pub const fn new() -> HashMap<K, V> { HashMap { entries: Vec::new(), index: HashIndex::new(), occupied: 0, vacant: 0 } }

    /// An empty map with room for `capacity` entries.
    pub fn with_capacity(capacity: usize) -> HashMap<K, V> {
        let mut map = HashMap::new();
        map.reserve(capacity);
        map
    }

    /// The number of entries.
    pub fn len(&self) -> usize { self.entries.len() }

    /// Whether there are no entries.
    pub fn is_empty(&self) -> bool { self.entries.is_empty() }

    /// How many entries fit before the map has to grow.
    pub fn capacity(&self) -> usize { self.index.capacity() }

    /// Makes room for at least `additional` more entries.
    pub fn reserve(&mut self, additional: usize) {
        // Rust's table has an eighth of its places free, a power of two of them, and a byte of its own for each.
        let places = (self.len().saturating_add(additional).saturating_mul(8) / 7).next_power_of_two();
        assert!(places <= isize::MAX as usize / (size_of::<(K, V)>() + 1) && places < 1 << 60, "Hash table capacity overflow");
        self.entries.reserve(additional);
        self.index.reserve(additional);
    }

    /// Gives up the room that is not in use.
    pub fn shrink_to_fit(&mut self) {
        self.entries.shrink_to_fit();
        self.index.rebuild(self.entries.len());
    }

    /// Drops all entries.
    pub fn clear(&mut self) {
        self.index.clear();
        let entries = self.entries.0;
        self.entries.0 = head(entries, 0);
        drop_entries(entries);
        release(entries);
    }

    /// Takes all entries out and iterates over them.
    pub fn drain(&mut self) -> Drain<K, V> {
        self.index.clear();
        IntoIter(self.take_entries())
    }

    /// Drops the entries that fail the test.
    pub fn retain<F: FnMut(&K, &mut V) -> bool>(&mut self, mut keep: F) {
        let mut position = 0usize;
        while position < self.len() {
            let (key, value) = self.entries.at_mut(position);
            if keep(key, value) { position += 1; } else { self.remove_at(position); }
        }
    }

    /// Iterates over the keys and values, by reference.
    pub fn iter(&self) -> Iter<K, V> { Iter(self.entries.iter()) }

    /// Like `iter`, for changing the values.
    pub fn iter_mut(&mut self) -> IterMut<K, V> { IterMut(self.entries.iter_mut()) }

    /// Iterates over the keys.
    pub fn keys(&self) -> Keys<K, V> { KeysOf(self.iter()) }

    /// Iterates over the values.
    pub fn values(&self) -> Values<K, V> { ValuesOf(self.iter()) }

    /// Like `values`, for changing.
    pub fn values_mut(&mut self) -> ValuesMut<K, V> { ValuesOf(self.iter_mut()) }

    /// Turns the map into an iterator over its keys.
    pub fn into_keys(self) -> IntoKeys<K, V> { KeysOf(self.into_iter()) }

    /// Turns the map into an iterator over its values.
    pub fn into_values(self) -> IntoValues<K, V> { ValuesOf(self.into_iter()) }

    fn take_entries(&mut self) -> *mut [(K, V)] { replace(&mut self.entries, Vec::new()).into_slots() }

    pub(crate) fn push(&mut self, hash: u32, key: K, value: V) {
        self.index.push(hash);
        self.entries.push((key, value));
    }

    /// Moves the last entry to a position that the seed chooses, and returns that.
    #[cfg(simulated)]
    pub(crate) fn scatter(&mut self) -> usize {
        let last = self.entries.len() - 1;
        let position = asyncc::simulation::position(last);
        self.index.swap(position, last);
        self.entries.swap(position, last);
        position
    }

    pub(crate) fn remove_at(&mut self, position: usize) -> (K, V) {
        self.index.swap_remove(position);
        self.entries.swap_out(position)
    }
}

impl<K: Eq + Hash, V> HashMap<K, V> {
    /// Sets the value for `key`, and gives back the one it had.
    pub fn insert(&mut self, key: K, value: V) -> Option<V> {
        let hash = table_hash(&key);
        if let Some(position) = self.find::<K>(hash, &key) { return Some(replace(&mut self.entries.at_mut(position).1, value)); }
        self.push(hash, key, value);
        #[cfg(simulated)] self.scatter();
        None
    }

    /// The place of `key`, to read, fill or empty with one search.
    pub fn entry(&mut self, key: K) -> Entry<K, V> {
        let hash = table_hash(&key);
        match self.find::<K>(hash, &key) {
            Some(position) => {
                self.occupied = position;
                Entry::Occupied(OccupiedEntry { map: self })
            }
            None => {
                self.vacant = hash;
                let key = Parked::new(key, &mut self.entries);
                Entry::Vacant(VacantEntry { map: self, key })
            }
        }
    }

    /// The value for `key`.
    pub fn get<Q: Eq + Hash + ?Sized>(&self, key: &Q) -> Option<&V> where K: Borrow<Q> {
        Some(&self.entries.at(self.position(key)?).1)
    }

    /// Like `get`, for changing.
    pub fn get_mut<Q: Eq + Hash + ?Sized>(&mut self, key: &Q) -> Option<&mut V> where K: Borrow<Q> {
        let position = self.position(key)?;
        Some(&mut self.entries.at_mut(position).1)
    }

    /// Like `get`, with the stored key.
    pub fn get_key_value<Q: Eq + Hash + ?Sized>(&self, key: &Q) -> Option<(&K, &V)> where K: Borrow<Q> {
        let (key, value) = self.entries.at(self.position(key)?);
        Some((key, value))
    }

    /// Whether `key` has a value.
    pub fn contains_key<Q: Eq + Hash + ?Sized>(&self, key: &Q) -> bool where K: Borrow<Q> { self.position(key).is_some() }

    /// Takes the value for `key` out.
    #[fact(takes, tries)]
    pub fn remove<Q: Eq + Hash + ?Sized>(&mut self, key: &Q) -> Option<V> where K: Borrow<Q> { Some(self.remove_entry(key)?.1) }

    /// Like `remove`, with the stored key.
    pub fn remove_entry<Q: Eq + Hash + ?Sized>(&mut self, key: &Q) -> Option<(K, V)> where K: Borrow<Q> {
        let position = self.position(key)?;
        Some(self.remove_at(position))
    }

    fn position<Q: Eq + Hash + ?Sized>(&self, key: &Q) -> Option<usize> where K: Borrow<Q> { self.find(table_hash(key), key) }

    fn find<Q: Eq + ?Sized>(&self, hash: u32, key: &Q) -> Option<usize> where K: Borrow<Q> {
        self.index.find(hash, move |position| *key == *<K as Borrow<Q>>::borrow(&self.entries.at(position).0))
    }
}

impl<K: Eq + Hash + Borrow<Q>, Q: Eq + Hash + ?Sized, V> Index<&Q> for HashMap<K, V> {
    type Output = V;
    fn index(&self, key: &Q) -> &V { self.get(key).expect("no entry found for key") }
}

impl<K, V> IntoIterator for HashMap<K, V> {
    type Item = (K, V);
    type IntoIter = IntoIter<K, V>;
    fn into_iter(mut self) -> IntoIter<K, V> { IntoIter(self.take_entries()) }
}

impl<K, V> IntoIterator for &HashMap<K, V> {
    type Item = (&K, &V);
    type IntoIter = Iter<K, V>;
    fn into_iter(self) -> Iter<K, V> { self.iter() }
}

impl<K, V> IntoIterator for &mut HashMap<K, V> {
    type Item = (&K, &mut V);
    type IntoIter = IterMut<K, V>;
    fn into_iter(self) -> IterMut<K, V> { self.iter_mut() }
}

impl<K: Eq + Hash, V> Extend<(K, V)> for HashMap<K, V> {
    fn extend<I: IntoIterator<Item = (K, V)>>(&mut self, iter: I) {
        let entries = iter.into_iter();
        // Some keys may be in the map already.
        let expected = if self.is_empty() { entries.size_hint().0 } else { entries.size_hint().0 / 2 };
        if expected > self.capacity() - self.len() { self.reserve(expected); }
        for (key, value) in entries {
            self.insert(key, value);
        }
    }
}

impl<K: Eq + Hash + Copy, V: Copy> Extend<(&K, &V)> for HashMap<K, V> {
    fn extend<I: IntoIterator<Item = (&K, &V)>>(&mut self, iter: I) { self.extend(iter.into_iter().map(|(key, value)| (*key, *value))) }
}

impl<K: Eq + Hash, V> FromIterator<(K, V)> for HashMap<K, V> {
    fn from_iter<I: IntoIterator<Item = (K, V)>>(iter: I) -> HashMap<K, V> {
        let mut map = HashMap::<K, V>::new();
        map.extend(iter);
        map
    }
}

impl<K: Eq + Hash, V, const N: usize> From<[(K, V); N]> for HashMap<K, V> {
    fn from(entries: [(K, V); N]) -> HashMap<K, V> { HashMap::from_iter(entries) }
}

impl<K, V> Default for HashMap<K, V> {
    fn default() -> HashMap<K, V> { HashMap::new() }
}

impl<K: Debug, V: Debug> Debug for HashMap<K, V> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.debug_map().entries(self).finish() }
}

impl<K: Eq + Hash, V: PartialEq> PartialEq for HashMap<K, V> {
    fn eq(&self, other: &HashMap<K, V>) -> bool {
        self.len() == other.len() && self.iter().all(|(key, value)| other.get::<K>(key) == Some(value))
    }
}

impl<K: Eq + Hash, V: Eq> Eq for HashMap<K, V> {}
