// The keys or the values of any map's iterator.

use std::fmt::{self, Debug, Formatter};

/// The first half of each pair.
#[derive(Clone)]
pub struct KeysOf<I>(pub(crate) I);

impl<K, V, I: Iterator<Item = (K, V)>> Iterator for KeysOf<I> {
    type Item = K;
    fn next(&mut self) -> Option<K> { Some(self.0.next()?.0) }
    fn last(self) -> Option<K> { Some(self.0.last()?.0) }
    fn size_hint(&self) -> (usize, Option<usize>) { self.0.size_hint() }
}

impl<K, V, I: DoubleEndedIterator<Item = (K, V)>> DoubleEndedIterator for KeysOf<I> {
    fn next_back(&mut self) -> Option<K> { Some(self.0.next_back()?.0) }
}

impl<K, V, I: ExactSizeIterator<Item = (K, V)>> ExactSizeIterator for KeysOf<I> {}

impl<K: Debug, V, I: Iterator<Item = (K, V)> + Clone> Debug for KeysOf<I> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.debug_list().entries(self.clone()).finish() }
}

/// The second half of each pair.
#[derive(Clone)]
pub struct ValuesOf<I>(pub(crate) I);

impl<K, V, I: Iterator<Item = (K, V)>> Iterator for ValuesOf<I> {
    type Item = V;
    fn next(&mut self) -> Option<V> { Some(self.0.next()?.1) }
    fn last(self) -> Option<V> { Some(self.0.last()?.1) }
    fn size_hint(&self) -> (usize, Option<usize>) { self.0.size_hint() }
}

impl<K, V, I: DoubleEndedIterator<Item = (K, V)>> DoubleEndedIterator for ValuesOf<I> {
    fn next_back(&mut self) -> Option<V> { Some(self.0.next_back()?.1) }
}

impl<K, V, I: ExactSizeIterator<Item = (K, V)>> ExactSizeIterator for ValuesOf<I> {}

impl<K, V: Debug, I: Iterator<Item = (K, V)> + Clone> Debug for ValuesOf<I> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.debug_list().entries(self.clone()).finish() }
}
