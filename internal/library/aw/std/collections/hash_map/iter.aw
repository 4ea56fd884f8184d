use std::collections::halves::{Entries, KeysOf, ValuesOf};
use std::collections::hash_map::drop_entries;
use std::fmt::{self, Debug, Formatter};
use std::iter::exactly;
use std::slice::raw::{tail, take};

/// The iterator of `HashMap::drain`.
pub type Drain<K, V> = IntoIter<K, V>;
/// The iterator of `HashMap::keys`.
pub type Keys<K, V> = KeysOf<Iter<K, V>>;
/// The iterator of `HashMap::values`.
pub type Values<K, V> = ValuesOf<Iter<K, V>>;
/// The iterator of `HashMap::values_mut`.
pub type ValuesMut<K, V> = ValuesOf<IterMut<K, V>>;
/// The iterator of `HashMap::into_keys`.
pub type IntoKeys<K, V> = KeysOf<IntoIter<K, V>>;
/// The iterator of `HashMap::into_values`.
pub type IntoValues<K, V> = ValuesOf<IntoIter<K, V>>;

/// The iterator of `HashMap::iter`.
pub struct Iter<K, V>(pub(crate) std::slice::Iter<(K, V)>);

impl<K, V> Iterator for Iter<K, V> {
    type Item = (&K, &V);

    fn next(&mut self) -> Option<(&K, &V)> {
        let (key, value) = self.0.next()?;
        Some((key, value))
    }

    fn size_hint(&self) -> (usize, Option<usize>) { self.0.size_hint() }
}

impl<K, V> ExactSizeIterator for Iter<K, V> {}

impl<K, V> Clone for Iter<K, V> {
    fn clone(&self) -> Iter<K, V> { Iter(self.0.clone()) }
}

impl<K: Debug, V: Debug> Debug for Iter<K, V> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.debug_list().entries(self.clone()).finish() }
}

/// The iterator of `HashMap::iter_mut`.
pub struct IterMut<K, V>(pub(crate) std::slice::IterMut<(K, V)>);

impl<K, V> Iterator for IterMut<K, V> {
    type Item = (&K, &mut V);

    fn next(&mut self) -> Option<(&K, &mut V)> {
        let entry = self.0.next()?;
        Some((&entry.0, &mut entry.1))
    }

    fn size_hint(&self) -> (usize, Option<usize>) { self.0.size_hint() }
}

impl<K, V> ExactSizeIterator for IterMut<K, V> {}

/// The iterator of `HashMap::into_iter`.
#[repr(transparent)]
pub struct IntoIter<K, V>(pub(crate) *mut [(K, V)]);

#[drops_parameters]
impl<K, V> Drop for IntoIter<K, V> {
    fn drop(&mut self) { drop_entries(self.0) }
}

impl<K, V> Iterator for IntoIter<K, V> {
    type Item = (K, V);

    fn next(&mut self) -> Option<(K, V)> {
        if (*self.0).is_empty() { return None; }
        let entry = take(self.0, 0);
        self.0 = tail(self.0, 1);
        Some(entry)
    }

    fn size_hint(&self) -> (usize, Option<usize>) { exactly((*self.0).len()) }
}

impl<K, V> ExactSizeIterator for IntoIter<K, V> {}

impl<K: Debug, V: Debug> Debug for IntoIter<K, V> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { Debug::fmt(&*self.0, f) }
}

#[each(Pairs: Iter<K, V>, IterMut<K, V>, IntoIter<K, V>)]
impl<K, V> Entries for Pairs {}
