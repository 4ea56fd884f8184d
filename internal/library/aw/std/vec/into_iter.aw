use std::fmt::{self, Debug, Formatter};
use std::intrinsics::{drop_in_place, len};
use std::iter::exactly;
use std::slice::raw::{head, tail, take};

/// An iterator that owns the elements of a vector or an array, and drops those that are left.
#[repr(transparent)]
pub struct IntoIter<T>(pub(crate) *mut [T]);

impl<T> IntoIter<T> {
    /// The elements that are left.
    pub fn as_slice(&self) -> &[T] { &*self.0 }
}

#[drops_parameters]
impl<T> Drop for IntoIter<T> {
    fn drop(&mut self) { drop_in_place(self.0) }
}

impl<T> Iterator for IntoIter<T> {
    type Item = T;

    fn next(&mut self) -> Option<T> {
        if len(&*self.0) == 0 { return None; }
        let item = take(self.0, 0);
        self.0 = tail(self.0, 1);
        Some(item)
    }

    fn size_hint(&self) -> (usize, Option<usize>) { exactly(len(&*self.0)) }

    fn nth(&mut self, n: usize) -> Option<T> {
        let (all, skipped) = (self.0, n.min(len(&*self.0)));
        self.0 = tail(all, skipped);
        drop(IntoIter(head(all, skipped)));
        self.next()
    }
}

impl<T> DoubleEndedIterator for IntoIter<T> {
    fn next_back(&mut self) -> Option<T> {
        let rest = self.0;
        if len(&*rest) == 0 { return None; }
        self.0 = head(rest, len(&*rest) - 1);
        Some(take(rest, len(&*rest) - 1))
    }

    // The skipped elements are dropped from first to last, as in Rust.
    fn nth_back(&mut self, n: usize) -> Option<T> {
        let (all, kept) = (self.0, len(&*self.0).saturating_sub(n));
        self.0 = head(all, kept);
        drop(IntoIter(tail(all, kept)));
        self.next_back()
    }
}

impl<T> ExactSizeIterator for IntoIter<T> {
    fn len(&self) -> usize { len(&*self.0) }
}

impl<T: Clone> Clone for IntoIter<T> {
    fn clone(&self) -> IntoIter<T> { self.as_slice().to_vec().into_iter() }
}

impl<T: Debug> Debug for IntoIter<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.debug_tuple("IntoIter").field(&self.as_slice()).finish() }
}
