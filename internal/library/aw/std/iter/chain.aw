// Adapters that decide what happens at the end of a sequence.

use std::iter::exactly;

/// Promises that an iterator stays ended after its first `None`.
pub trait FusedIterator: Iterator {}

/// The iterator of `Iterator::fuse`.
#[derive(Clone)]
pub struct Fuse<I> {
    pub(crate) iter: Option<I>,
}

impl<I: Iterator> Iterator for Fuse<I> {
    type Item = I::Item;

    fn next(&mut self) -> Option<I::Item> {
        let item = self.iter.as_mut()?.next();
        if item.is_none() { self.iter = None; }
        item
    }

    fn size_hint(&self) -> (usize, Option<usize>) { hint_of(&self.iter) }

    fn nth(&mut self, n: usize) -> Option<I::Item> {
        let item = self.iter.as_mut()?.nth(n);
        if item.is_none() { self.iter = None; }
        item
    }

    fn count(self) -> usize { self.iter.map_or(0, Iterator::count) }
    fn last(self) -> Option<I::Item> { self.iter?.last() }
}

impl<I: DoubleEndedIterator> DoubleEndedIterator for Fuse<I> {
    fn next_back(&mut self) -> Option<I::Item> {
        let item = self.iter.as_mut()?.next_back();
        if item.is_none() { self.iter = None; }
        item
    }
}

impl<I: ExactSizeIterator> ExactSizeIterator for Fuse<I> {}
impl<I: Iterator> FusedIterator for Fuse<I> {}

/// The iterator of `Iterator::chain`.
#[derive(Clone)]
pub struct Chain<A, B> {
    pub(crate) a: Fuse<A>,
    pub(crate) b: Fuse<B>,
}

// Only the half that is asked first is dropped when it ends. The other is asked again each time.
impl<A: Iterator, B: Iterator<Item = A::Item>> Iterator for Chain<A, B> {
    type Item = A::Item;

    fn next(&mut self) -> Option<A::Item> {
        if let Some(item) = self.a.next() { return Some(item); }
        self.b.iter.as_mut()?.next()
    }

    fn size_hint(&self) -> (usize, Option<usize>) { add_hints(self.a.size_hint(), self.b.size_hint()) }

    fn count(self) -> usize { self.a.count() + self.b.count() }

    fn last(self) -> Option<A::Item> {
        let in_a = self.a.last();
        self.b.last().or(in_a)
    }

    fn fold<R, G: FnMut(R, A::Item) -> R>(self, init: R, mut g: G) -> R {
        let result = fold_some(self.a.iter, init, &mut g);
        fold_some(self.b.iter, result, &mut g)
    }
}

impl<A: DoubleEndedIterator, B: DoubleEndedIterator<Item = A::Item>> DoubleEndedIterator for Chain<A, B> {
    fn next_back(&mut self) -> Option<A::Item> {
        if let Some(item) = self.b.next_back() { return Some(item); }
        self.a.iter.as_mut()?.next_back()
    }
}

/// The iterator of `Iterator::cycle`.
#[derive(Clone)]
pub struct Cycle<I> {
    pub(crate) start: I,
    pub(crate) iter: I,
}

impl<I: Iterator + Clone> Iterator for Cycle<I> {
    type Item = I::Item;

    fn next(&mut self) -> Option<I::Item> {
        if let Some(item) = self.iter.next() { return Some(item); }
        self.iter = self.start.clone();
        self.iter.next()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        match self.start.size_hint() {
            (0, Some(0)) => exactly(0),
            (0, _) => (0, None),
            _ => (usize::MAX, None),
        }
    }
}

pub(crate) fn fold_some<I: Iterator, R, G: FnMut(R, I::Item) -> R>(iter: Option<I>, init: R, g: &mut G) -> R {
    match iter {
        Some(iter) => iter.fold(init, move |result, item| g(result, item)),
        None => init,
    }
}

pub(crate) fn hint_of<I: Iterator>(iter: &Option<I>) -> (usize, Option<usize>) {
    match iter {
        Some(iter) => iter.size_hint(),
        None => exactly(0),
    }
}

pub(crate) fn add_hints(a: (usize, Option<usize>), b: (usize, Option<usize>)) -> (usize, Option<usize>) {
    let most = match (a.1, b.1) {
        (Some(a), Some(b)) => a.checked_add(b),
        _ => None,
    };
    (a.0.saturating_add(b.0), most)
}
