use std::collections::btree::Span;
use std::collections::halves::{Entries, KeysOf, ValuesOf};
use std::fmt::{self, Debug, Formatter};
use std::iter::exactly;

/// The iterator of `BTreeMap::keys`.
pub type Keys<K, V> = KeysOf<Iter<K, V>>;
/// The iterator of `BTreeMap::values`.
pub type Values<K, V> = ValuesOf<Iter<K, V>>;
/// The iterator of `BTreeMap::values_mut`.
pub type ValuesMut<K, V> = ValuesOf<IterMut<K, V>>;
/// The iterator of `BTreeMap::into_keys`.
pub type IntoKeys<K, V> = KeysOf<IntoIter<K, V>>;
/// The iterator of `BTreeMap::into_values`.
pub type IntoValues<K, V> = ValuesOf<IntoIter<K, V>>;

/// The iterator of `BTreeMap::range`.
pub struct Range<K, V>(pub(crate) Span<K, V>);

impl<K, V> Iterator for Range<K, V> {
    type Item = (&K, &V);
    fn next(&mut self) -> Option<(&K, &V)> { Some(self.0.pop_front()?.by_ref()) }
    fn last(mut self) -> Option<(&K, &V)> { self.next_back() }
}

impl<K, V> DoubleEndedIterator for Range<K, V> {
    fn next_back(&mut self) -> Option<(&K, &V)> { Some(self.0.pop_back()?.by_ref()) }
}

impl<K, V> Clone for Range<K, V> {
    fn clone(&self) -> Range<K, V> { Range(self.0) }
}

/// The iterator of `BTreeMap::range_mut`.
pub struct RangeMut<K, V>(pub(crate) Span<K, V>);

impl<K, V> Iterator for RangeMut<K, V> {
    type Item = (&K, &mut V);
    fn next(&mut self) -> Option<(&K, &mut V)> { Some(self.0.pop_front()?.by_mut()) }
    fn last(mut self) -> Option<(&K, &mut V)> { self.next_back() }
}

impl<K, V> DoubleEndedIterator for RangeMut<K, V> {
    fn next_back(&mut self) -> Option<(&K, &mut V)> { Some(self.0.pop_back()?.by_mut()) }
}

/// The iterator of `BTreeMap::iter`.
pub struct Iter<K, V> {
    pub(crate) range: Range<K, V>,
    pub(crate) left: usize,
}

impl<K, V> Iterator for Iter<K, V> {
    type Item = (&K, &V);

    fn next(&mut self) -> Option<(&K, &V)> {
        self.left = self.left.checked_sub(1)?;
        self.range.next()
    }

    fn size_hint(&self) -> (usize, Option<usize>) { exactly(self.left) }
    fn last(mut self) -> Option<(&K, &V)> { self.next_back() }
}

impl<K, V> DoubleEndedIterator for Iter<K, V> {
    fn next_back(&mut self) -> Option<(&K, &V)> {
        self.left = self.left.checked_sub(1)?;
        self.range.next_back()
    }
}

impl<K, V> Clone for Iter<K, V> {
    fn clone(&self) -> Iter<K, V> { Iter { range: self.range.clone(), left: self.left } }
}

#[each(Pairs: Iter<K, V>, Range<K, V>)]
impl<K: Debug, V: Debug> Debug for Pairs {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.debug_list().entries(self.clone()).finish() }
}

/// The iterator of `BTreeMap::iter_mut`.
pub struct IterMut<K, V> {
    pub(crate) range: RangeMut<K, V>,
    pub(crate) left: usize,
}

impl<K, V> Iterator for IterMut<K, V> {
    type Item = (&K, &mut V);

    fn next(&mut self) -> Option<(&K, &mut V)> {
        self.left = self.left.checked_sub(1)?;
        self.range.next()
    }

    fn size_hint(&self) -> (usize, Option<usize>) { exactly(self.left) }
}

impl<K, V> DoubleEndedIterator for IterMut<K, V> {
    fn next_back(&mut self) -> Option<(&K, &mut V)> {
        self.left = self.left.checked_sub(1)?;
        self.range.next_back()
    }
}

/// The iterator of `BTreeMap::into_iter`.
pub struct IntoIter<K, V> {
    pub(crate) span: Span<K, V>,
    pub(crate) left: usize,
}

#[drops_parameters]
impl<K, V> Drop for IntoIter<K, V> {
    fn drop(&mut self) { self.span.drop_pairs() }
}

impl<K, V> Iterator for IntoIter<K, V> {
    type Item = (K, V);

    fn next(&mut self) -> Option<(K, V)> {
        self.left = self.left.checked_sub(1)?;
        Some(self.span.pop_front()?.by_value())
    }

    fn size_hint(&self) -> (usize, Option<usize>) { exactly(self.left) }
}

impl<K, V> DoubleEndedIterator for IntoIter<K, V> {
    fn next_back(&mut self) -> Option<(K, V)> {
        self.left = self.left.checked_sub(1)?;
        Some(self.span.pop_back()?.by_value())
    }
}

#[each(Pairs: Iter<K, V>, IterMut<K, V>, IntoIter<K, V>)]
impl<K, V> ExactSizeIterator for Pairs {}

#[each(Pairs: Iter<K, V>, IterMut<K, V>, IntoIter<K, V>, Range<K, V>)]
impl<K, V> Entries for Pairs {
    fn jump_to_last(&mut self) -> Option<Self::Item> { self.next_back() }
}
