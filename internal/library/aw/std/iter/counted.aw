use std::intrinsics::{element, subslice};
use std::iter::{Copied, Enumerate, Rev, Skip, Step, StepBy, Take, Zip};
use std::iter::step::ShortStep;
use std::ops::{Range, RangeInclusive};
use std::slice::{Iter, IterMut, Windows};

/// An iterator whose items can be had by position, at no cost and with no effect.
/// A `for` loop counts through one, which keeps it in registers and reads like a loop written in Go.
pub(crate) trait Counted: Iterator {
    #[lang = "counted_length"]
    fn length(&self) -> usize;
    #[lang = "counted_item"]
    fn item(&self, i: usize) -> Self::Item;
    fn item_from_back(&self, i: usize) -> Self::Item { self.item(self.length() - 1 - i) }
}

impl<T> Counted for Iter<T> {
    fn length(&self) -> usize { self.0.len() }
    fn item(&self, i: usize) -> &T { &*element(self.0 as *mut [T], i) }
}

impl<T> Counted for IterMut<T> {
    fn length(&self) -> usize { self.0.len() }
    fn item(&self, i: usize) -> &mut T { &mut *element(&*self.0 as *mut [T], i) }
}

impl<T> Counted for Windows<T> {
    fn length(&self) -> usize { self.rest.len().saturating_sub(self.size - 1) }
    fn item(&self, i: usize) -> &[T] { &*subslice(self.rest as *mut [T], i, i + self.size) }
}

impl<N: ShortStep> Counted for Range<N> {
    fn length(&self) -> usize { self.start.steps_to(self.end) }
    fn item(&self, i: usize) -> N { self.start.forward(i) }
    fn item_from_back(&self, i: usize) -> N { self.end.backward(i + 1) }
}

impl<N: ShortStep> Counted for RangeInclusive<N> {
    fn length(&self) -> usize { length_through(self.start, self.end, self.exhausted) }
    fn item(&self, i: usize) -> N { self.start.forward(i) }
    fn item_from_back(&self, i: usize) -> N { self.end.backward(i) }
}

// A range of all 64-bit numbers comes out one short, which no loop lives to see.
fn length_through<N: Step>(start: N, end: N, exhausted: bool) -> usize {
    if exhausted || start > end { 0 } else { start.steps_to(end).saturating_add(1) }
}

impl<I: Counted + DoubleEndedIterator> Counted for Rev<I> {
    fn length(&self) -> usize { self.iter.length() }
    fn item(&self, i: usize) -> I::Item { self.iter.item_from_back(i) }
    fn item_from_back(&self, i: usize) -> I::Item { self.iter.item(i) }
}

impl<I: Counted> Counted for Enumerate<I> {
    fn length(&self) -> usize { self.iter.length() }
    fn item(&self, i: usize) -> (usize, I::Item) { (self.count + i, self.iter.item(i)) }
}

impl<A: Counted, B: Counted> Counted for Zip<A, B> {
    fn length(&self) -> usize { self.a.length().min(self.b.length()) }
    fn item(&self, i: usize) -> (A::Item, B::Item) { (self.a.item(i), self.b.item(i)) }
}

impl<T: Copy, I: Counted + Iterator<Item = &T>> Counted for Copied<I> {
    fn length(&self) -> usize { self.iter.length() }
    fn item(&self, i: usize) -> T { *self.iter.item(i) }
}

impl<I: Counted> Counted for Take<I> {
    fn length(&self) -> usize { self.iter.length().min(self.n) }
    fn item(&self, i: usize) -> I::Item { self.iter.item(i) }
}

impl<I: Counted> Counted for Skip<I> {
    fn length(&self) -> usize { self.iter.length().saturating_sub(self.n) }
    fn item(&self, i: usize) -> I::Item { self.iter.item(self.n + i) }
}

impl<I: Counted> Counted for StepBy<I> {
    fn length(&self) -> usize { self.iter.length().saturating_sub(self.lead).div_ceil(self.gap + 1) }
    fn item(&self, i: usize) -> I::Item { self.iter.item(self.lead + i * (self.gap + 1)) }
}
