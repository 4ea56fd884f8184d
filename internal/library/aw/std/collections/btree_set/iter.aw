use std::collections::btree_map;
use std::fmt::{self, Debug, Formatter};

/// The iterator of `BTreeSet::iter`.
pub struct Iter<T>(pub(crate) btree_map::Iter<T, ()>);

/// The iterator of `BTreeSet::range`.
pub struct Range<T>(pub(crate) btree_map::Range<T, ()>);

#[each(Values: Iter<T>, Range<T>)]
impl<T> Iterator for Values {
    type Item = &T;
    fn next(&mut self) -> Option<&T> { Some(self.0.next()?.0) }
    fn size_hint(&self) -> (usize, Option<usize>) { self.0.size_hint() }
    fn last(mut self) -> Option<&T> { self.next_back() }
}

#[each(Values: Iter<T>, Range<T>)]
impl<T> DoubleEndedIterator for Values {
    fn next_back(&mut self) -> Option<&T> { Some(self.0.next_back()?.0) }
}

#[each(Values: Iter<T>, Range<T>)]
impl<T> Clone for Values {
    fn clone(&self) -> Self { Self(self.0.clone()) }
}

impl<T> ExactSizeIterator for Iter<T> {}

impl<T: Debug> Debug for Iter<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.debug_tuple("Iter").field(&Vec::from_iter(self.clone())).finish() }
}

// What Rust shows for the values of the map inside a set.
#[derive(Debug)]
struct SetValZST;

impl<T: Debug> Debug for Range<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.debug_struct("Range").field("iter", &Vec::from_iter(self.clone().map(|value| (value, SetValZST)))).finish()
    }
}

/// The iterator of `BTreeSet::into_iter`.
pub struct IntoIter<T>(pub(crate) btree_map::IntoIter<T, ()>);

impl<T> Iterator for IntoIter<T> {
    type Item = T;
    fn next(&mut self) -> Option<T> { Some(self.0.next()?.0) }
    fn size_hint(&self) -> (usize, Option<usize>) { self.0.size_hint() }
}

impl<T> DoubleEndedIterator for IntoIter<T> {
    fn next_back(&mut self) -> Option<T> { Some(self.0.next_back()?.0) }
}

impl<T> ExactSizeIterator for IntoIter<T> {}
