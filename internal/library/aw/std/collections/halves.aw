// The keys or the values of any map's iterator.

use std::fmt::{self, Debug, Formatter};

/// An iterator over the entries of a map.
pub(crate) trait Entries: Iterator {
    /// Takes the last entry, if that can be done without passing the others.
    fn jump_to_last(&mut self) -> Option<Self::Item> { None }
}

/// The first half of each pair.
#[derive(Clone)]
pub struct KeysOf<I>(pub(crate) I);

impl<K, V, I: Entries<Item = (K, V)>> Iterator for KeysOf<I> {
    type Item = K;
    fn next(&mut self) -> Option<K> { Some(self.0.next()?.0) }
    fn size_hint(&self) -> (usize, Option<usize>) { self.0.size_hint() }

    fn last(mut self) -> Option<K> {
        let key = self.0.jump_to_last().map(|(key, _)| key);
        if key.is_some() { key } else { self.fold(None, |_, key| Some(key)) }
    }
}

impl<K, V, I: Entries<Item = (K, V)> + DoubleEndedIterator> DoubleEndedIterator for KeysOf<I> {
    fn next_back(&mut self) -> Option<K> { Some(self.0.next_back()?.0) }
}

impl<K, V, I: Entries<Item = (K, V)> + ExactSizeIterator> ExactSizeIterator for KeysOf<I> {}

impl<K: Debug, V, I: Entries<Item = (K, V)> + Clone> Debug for KeysOf<I> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.debug_list().entries(self.clone()).finish() }
}

/// The second half of each pair.
#[derive(Clone)]
pub struct ValuesOf<I>(pub(crate) I);

impl<K, V, I: Entries<Item = (K, V)>> Iterator for ValuesOf<I> {
    type Item = V;
    fn next(&mut self) -> Option<V> { Some(self.0.next()?.1) }
    fn size_hint(&self) -> (usize, Option<usize>) { self.0.size_hint() }

    fn last(mut self) -> Option<V> {
        let value = self.0.jump_to_last().map(|(_, value)| value);
        if value.is_some() { value } else { self.fold(None, |_, value| Some(value)) }
    }
}

impl<K, V, I: Entries<Item = (K, V)> + DoubleEndedIterator> DoubleEndedIterator for ValuesOf<I> {
    fn next_back(&mut self) -> Option<V> { Some(self.0.next_back()?.1) }
}

impl<K, V, I: Entries<Item = (K, V)> + ExactSizeIterator> ExactSizeIterator for ValuesOf<I> {}

impl<K, V: Debug, I: Entries<Item = (K, V)> + Clone> Debug for ValuesOf<I> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.debug_list().entries(self.clone()).finish() }
}
