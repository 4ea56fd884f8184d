use std::collections::HashMap;
use std::intrinsics::{drop_in_place, element, forget, subslice, type_id, write, zeroed};
use std::mem::replace;

/// The place of one key in a `HashMap`.
pub enum Entry<K, V> {
    /// The key has a value.
    Occupied(OccupiedEntry<K, V>),
    /// The key has none.
    Vacant(VacantEntry<K, V>),
}

impl<K, V> Entry<K, V> {
    /// The key.
    pub fn key(&self) -> &K {
        match self {
            Entry::Occupied(entry) => entry.key(),
            Entry::Vacant(entry) => entry.key(),
        }
    }

    /// The value, which is set to `default` if there is none.
    pub fn or_insert(self, default: V) -> &mut V {
        match self {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => entry.insert(default),
        }
    }

    /// Like `or_insert`, making the value only if it is needed.
    pub fn or_insert_with<F: FnOnce() -> V>(self, make: F) -> &mut V {
        match self {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => entry.insert(make()),
        }
    }

    /// Like `or_insert_with`, and `make` sees the key.
    pub fn or_insert_with_key<F: FnOnce(&K) -> V>(self, make: F) -> &mut V {
        match self {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => {
                let value = make(entry.key());
                entry.insert(value)
            }
        }
    }

    /// Like `or_insert`, with the type's default value.
    pub fn or_default(self) -> &mut V where V: Default { self.or_insert_with(|| V::default()) }

    /// Passes the value to `change`, if there is one.
    pub fn and_modify<F: FnOnce(&mut V)>(mut self, change: F) -> Entry<K, V> {
        if let Entry::Occupied(entry) = &mut self { change(entry.get_mut()); }
        self
    }
}

/// The place of a key that has a value.
pub struct OccupiedEntry<K, V> {
    pub(crate) map: &mut HashMap<K, V>,
}

impl<K, V> OccupiedEntry<K, V> {
    /// The key.
    pub fn key(&self) -> &K { &self.map.entries.at(self.map.occupied).0 }

    /// The value.
    pub fn get(&self) -> &V { &self.map.entries.at(self.map.occupied).1 }

    /// Like `get`, for changing.
    pub fn get_mut(&mut self) -> &mut V { &mut self.map.entries.at_mut(self.map.occupied).1 }

    /// Like `get_mut`, giving up the entry.
    pub fn into_mut(self) -> &mut V { &mut self.map.entries.at_mut(self.map.occupied).1 }

    /// Sets the value, and gives back the old one.
    pub fn insert(&mut self, value: V) -> V { replace(self.get_mut(), value) }

    /// Takes the value out of the map.
    pub fn remove(self) -> V { self.remove_entry().1 }

    /// Like `remove`, with the key.
    pub fn remove_entry(self) -> (K, V) { self.map.remove_at(self.map.occupied) }
}

/// The place of a key that has no value.
pub struct VacantEntry<K, V> {
    pub(crate) map: &mut HashMap<K, V>,
    pub(crate) key: Parked<K>,
}

// A key that waits in the spare room after a map's entries, so that an Entry fits Go's registers whatever its key.
#[repr(transparent)]
pub(crate) struct Parked<K>(*mut K);

impl<K> Parked<K> {
    pub(crate) fn new<V>(key: K, entries: &mut Vec<(K, V)>) -> Parked<K> {
        entries.make_room(1);
        let spare = element(subslice(entries.0, 0, entries.len() + 1), entries.len());
        let place = &mut (*spare).0 as *mut K;
        if type_id::<K>() == type_id::<String>() {
            // With a copy, Go sees that the key does not outlive `entry`, and makes a short one on the caller's stack.
            // Then `entry(word.to_string())` allocates only for a new word.
            write(place as *mut String, String::clone(&*(&key as *mut K as *mut String)));
        } else {
            write(place, key);
        }
        Parked(place)
    }

    fn take(self) -> K {
        let place = self.0;
        forget(self);
        replace(&mut *place, zeroed())
    }
}

#[drops_parameters]
impl<K> Drop for Parked<K> {
    fn drop(&mut self) { drop_in_place(self.0) }
}

impl<K, V> VacantEntry<K, V> {
    /// The key.
    pub fn key(&self) -> &K { &*self.key.0 }

    /// Gives the key back.
    pub fn into_key(self) -> K { self.key.take() }

    /// Stores the key with this value.
    pub fn insert(self, value: V) -> &mut V {
        let position = self.map.len();
        self.map.push(self.map.vacant, self.key.take(), value);
        #[cfg(simulated)] let position = self.map.scatter();
        &mut self.map.entries.at_mut(position).1
    }
}
