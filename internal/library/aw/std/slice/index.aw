use std::intrinsics::{Site, element, len, site, subslice};
use std::ops::{Bound, Range, RangeBounds, RangeFrom, RangeFull, RangeInclusive, RangeTo, RangeToInclusive};
use std::slice::raw::{head, tail};

extern "go" {
    #[go = "rt/std.Index"] #[quiet] fn check_index(index: usize, length: usize, at: Site) -> usize;
    #[go = "rt/std.RangeStart"] #[quiet] fn check_start(from: usize, length: usize, at: Site) -> usize;
    #[go = "rt/std.RangeEnd"] #[quiet] fn check_end(from: usize, to: usize, length: usize, at: Site) -> usize;
    #[go = "rt/std.RangeAfter"] #[quiet] fn check_after(before: usize, to: usize, length: usize, at: Site) -> usize;
    #[go = "rt/std.RangeThrough"] #[quiet] fn check_through(from: usize, last: usize, length: usize, at: Site) -> usize;
}

/// What may stand between a slice's brackets: a position or a range.
pub trait SliceIndex<T: ?Sized> {
    /// An element or a slice.
    type Output: ?Sized;
    /// Whether the index lies within `length` elements.
    fn fits(&self, length: usize) -> bool;
    /// The indexed part. Panics if the index does not fit.
    fn select(self, slice: *mut T) -> *mut Self::Output;
}

impl<T> SliceIndex<[T]> for usize {
    type Output = T;
    fn fits(&self, length: usize) -> bool { *self < length }
    fn select(self, slice: *mut [T]) -> *mut T { element(slice, check_index(self, len(&*slice), site())) }
}

impl<T> SliceIndex<[T]> for Range<usize> {
    type Output = [T];
    fn fits(&self, length: usize) -> bool { self.start <= self.end && self.end <= length }
    fn select(self, slice: *mut [T]) -> *mut [T] {
        subslice(slice, self.start, check_end(self.start, self.end, len(&*slice), site()))
    }
}

impl<T> SliceIndex<[T]> for RangeFrom<usize> {
    type Output = [T];
    fn fits(&self, length: usize) -> bool { self.start <= length }
    fn select(self, slice: *mut [T]) -> *mut [T] { tail(slice, check_start(self.start, len(&*slice), site())) }
}

impl<T> SliceIndex<[T]> for RangeTo<usize> {
    type Output = [T];
    fn fits(&self, length: usize) -> bool { self.end <= length }
    fn select(self, slice: *mut [T]) -> *mut [T] { head(slice, check_end(0, self.end, len(&*slice), site())) }
}

impl<T> SliceIndex<[T]> for RangeInclusive<usize> {
    type Output = [T];
    fn fits(&self, length: usize) -> bool { self.end < length && self.start <= self.end + 1 }
    fn select(self, slice: *mut [T]) -> *mut [T] {
        subslice(slice, self.start + self.exhausted as usize, check_through(self.start, self.end, len(&*slice), site()))
    }
}

impl<T> SliceIndex<[T]> for RangeToInclusive<usize> {
    type Output = [T];
    fn fits(&self, length: usize) -> bool { self.end < length }
    fn select(self, slice: *mut [T]) -> *mut [T] { head(slice, check_through(0, self.end, len(&*slice), site())) }
}

impl<T> SliceIndex<[T]> for RangeFull {
    type Output = [T];
    fn fits(&self, _length: usize) -> bool { true }
    fn select(self, slice: *mut [T]) -> *mut [T] { slice }
}

/// The first position in a range and the one after its last. Panics if the range does not lie within `length` elements.
pub(crate) fn bounds(range: impl RangeBounds<usize>, length: usize) -> (usize, usize) {
    let to = match range.end_bound() {
        Bound::Included(last) => check_through(0, *last, length, site()),
        Bound::Excluded(to) => check_end(0, *to, length, site()),
        Bound::Unbounded => length,
    };
    let from = match range.start_bound() {
        Bound::Included(from) => *from,
        Bound::Excluded(before) => check_after(*before, to, length, site()),
        Bound::Unbounded => 0,
    };
    (from, check_end(from, to, length, site()))
}
