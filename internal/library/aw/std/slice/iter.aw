use std::fmt::{self, Debug, Formatter};
use std::iter::exactly;
use std::slice::raw::{head, tail};

/// The iterator of a slice's `iter`.
#[lang = "slice_iter"]
#[repr(transparent)]
pub struct Iter<T>(pub(crate) &[T]);

impl<T> Iter<T> {
    /// The elements that are left.
    pub fn as_slice(&self) -> &[T] { self.0 }
}

impl<T> Iterator for Iter<T> {
    type Item = &T;

    fn next(&mut self) -> Option<&T> {
        if self.0.is_empty() { return None; }
        let item = self.0.at(0);
        self.0 = &*tail(self.0.slots(), 1);
        Some(item)
    }

    fn size_hint(&self) -> (usize, Option<usize>) { exactly(self.0.len()) }

    fn nth(&mut self, n: usize) -> Option<&T> {
        self.0 = &*tail(self.0.slots(), n.min(self.0.len()));
        self.next()
    }

    fn count(self) -> usize { self.0.len() }
    fn last(self) -> Option<&T> { self.0.last() }
}

impl<T> DoubleEndedIterator for Iter<T> {
    fn next_back(&mut self) -> Option<&T> {
        let rest = self.0;
        if rest.is_empty() { return None; }
        self.0 = &*head(rest.slots(), rest.len() - 1);
        Some(rest.at(rest.len() - 1))
    }

    fn nth_back(&mut self, n: usize) -> Option<&T> {
        self.0 = &*head(self.0.slots(), self.0.len().saturating_sub(n));
        self.next_back()
    }
}

impl<T> ExactSizeIterator for Iter<T> {
    fn len(&self) -> usize { self.0.len() }
}

impl<T> Clone for Iter<T> {
    fn clone(&self) -> Iter<T> { Iter(self.0) }
}

impl<T: Debug> Debug for Iter<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.debug_tuple("Iter").field(&self.0).finish() }
}

/// The iterator of a slice's `iter_mut`.
#[lang = "slice_iter_mut"]
#[repr(transparent)]
pub struct IterMut<T>(pub(crate) &mut [T]);

impl<T> IterMut<T> {
    /// The elements that are left.
    pub fn into_slice(self) -> &mut [T] { self.0 }
}

impl<T> Iterator for IterMut<T> {
    type Item = &mut T;

    fn next(&mut self) -> Option<&mut T> {
        if self.0.is_empty() { return None; }
        let item = self.0.at_mut(0);
        self.0 = &mut *tail(self.0.slots(), 1);
        Some(item)
    }

    fn size_hint(&self) -> (usize, Option<usize>) { exactly(self.0.len()) }

    fn nth(&mut self, n: usize) -> Option<&mut T> {
        self.0 = &mut *tail(self.0.slots(), n.min(self.0.len()));
        self.next()
    }
}

impl<T> DoubleEndedIterator for IterMut<T> {
    fn next_back(&mut self) -> Option<&mut T> {
        let rest = &mut *self.0;
        if rest.is_empty() { return None; }
        self.0 = &mut *head(rest.slots(), rest.len() - 1);
        Some(rest.at_mut(rest.len() - 1))
    }
}

impl<T> ExactSizeIterator for IterMut<T> {
    fn len(&self) -> usize { self.0.len() }
}
