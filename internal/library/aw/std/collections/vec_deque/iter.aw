use std::iter::exactly;
use std::slice;

/// The iterator of `VecDeque::iter`.
pub struct Iter<T> {
    front: slice::Iter<T>,
    back: slice::Iter<T>,
}

impl<T> Iter<T> {
    pub(crate) fn new(parts: (*mut [T], *mut [T])) -> Iter<T> { Iter { front: (*parts.0).iter(), back: (*parts.1).iter() } }
}

impl<T> Iterator for Iter<T> {
    type Item = &T;
    fn next(&mut self) -> Option<&T> { if self.front.len() > 0 { self.front.next() } else { self.back.next() } }
    fn size_hint(&self) -> (usize, Option<usize>) { exactly(self.front.len() + self.back.len()) }
}

impl<T> DoubleEndedIterator for Iter<T> {
    fn next_back(&mut self) -> Option<&T> { if self.back.len() > 0 { self.back.next_back() } else { self.front.next_back() } }
}

impl<T> ExactSizeIterator for Iter<T> {}

impl<T> Clone for Iter<T> {
    fn clone(&self) -> Iter<T> { Iter { front: self.front.clone(), back: self.back.clone() } }
}

/// The iterator of `VecDeque::iter_mut`.
pub struct IterMut<T> {
    front: slice::IterMut<T>,
    back: slice::IterMut<T>,
}

impl<T> IterMut<T> {
    pub(crate) fn new(parts: (*mut [T], *mut [T])) -> IterMut<T> { IterMut { front: (*parts.0).iter_mut(), back: (*parts.1).iter_mut() } }
}

impl<T> Iterator for IterMut<T> {
    type Item = &mut T;
    fn next(&mut self) -> Option<&mut T> { if self.front.len() > 0 { self.front.next() } else { self.back.next() } }
    fn size_hint(&self) -> (usize, Option<usize>) { exactly(self.front.len() + self.back.len()) }
}

impl<T> DoubleEndedIterator for IterMut<T> {
    fn next_back(&mut self) -> Option<&mut T> { if self.back.len() > 0 { self.back.next_back() } else { self.front.next_back() } }
}

impl<T> ExactSizeIterator for IterMut<T> {}
