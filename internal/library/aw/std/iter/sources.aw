// Iterators that start from a value or a function.

use std::iter::exactly;
use std::marker::PhantomData;

/// No items.
pub fn empty<T>() -> Empty<T> { Empty { item: PhantomData } }

/// One item.
pub fn once<T>(value: T) -> Once<T> { Once { item: Some(value) } }

/// One item, made when it is asked for.
pub fn once_with<T, F: FnOnce() -> T>(make: F) -> OnceWith<F> { OnceWith { make: Some(make) } }

/// Clones of a value, without end.
pub fn repeat<T: Clone>(value: T) -> Repeat<T> { Repeat { value } }

/// A value `count` times: clones, and then the value itself.
pub fn repeat_n<T: Clone>(value: T, count: usize) -> RepeatN<T> {
    RepeatN { value: if count > 0 { Some(value) } else { None }, count }
}

/// The results of calling `make`, without end.
pub fn repeat_with<T, F: FnMut() -> T>(make: F) -> RepeatWith<F> { RepeatWith { make } }

/// An iterator whose `next` is `f`.
pub fn from_fn<T, F: FnMut() -> Option<T>>(f: F) -> FromFn<F> { FromFn { f } }

/// Starts at `first` and computes each item from the one before, up to the first `None`.
pub fn successors<T, F: FnMut(&T) -> Option<T>>(first: Option<T>, after: F) -> Successors<T, F> {
    Successors { upcoming: first, after }
}

/// The iterator of `empty`.
pub struct Empty<T> {
    item: PhantomData<T>,
}

impl<T> Iterator for Empty<T> {
    type Item = T;
    fn next(&mut self) -> Option<T> { None }
    fn size_hint(&self) -> (usize, Option<usize>) { exactly(0) }
}

impl<T> DoubleEndedIterator for Empty<T> {
    fn next_back(&mut self) -> Option<T> { None }
}

impl<T> ExactSizeIterator for Empty<T> {}

impl<T> Clone for Empty<T> {
    fn clone(&self) -> Empty<T> { empty() }
}

/// The iterator of `once`.
#[derive(Clone)]
pub struct Once<T> {
    item: Option<T>,
}

impl<T> Iterator for Once<T> {
    type Item = T;
    fn next(&mut self) -> Option<T> { self.item.take() }
    fn size_hint(&self) -> (usize, Option<usize>) { exactly(self.item.is_some() as usize) }
}

impl<T> DoubleEndedIterator for Once<T> {
    fn next_back(&mut self) -> Option<T> { self.item.take() }
}

impl<T> ExactSizeIterator for Once<T> {}

/// The iterator of `once_with`.
#[derive(Clone)]
pub struct OnceWith<F> {
    make: Option<F>,
}

impl<T, F: FnOnce() -> T> Iterator for OnceWith<F> {
    type Item = T;
    fn next(&mut self) -> Option<T> { Some(self.make.take()?()) }
    fn size_hint(&self) -> (usize, Option<usize>) { exactly(self.make.is_some() as usize) }
}

/// The iterator of `repeat`.
#[derive(Clone)]
pub struct Repeat<T> {
    value: T,
}

impl<T: Clone> Iterator for Repeat<T> {
    type Item = T;
    fn next(&mut self) -> Option<T> { Some(self.value.clone()) }
    fn size_hint(&self) -> (usize, Option<usize>) { (usize::MAX, None) }
    fn nth(&mut self, _n: usize) -> Option<T> { self.next() }
    fn count(self) -> usize { panic!("iterator is infinite") }
    fn last(self) -> Option<T> { panic!("iterator is infinite") }
}

impl<T: Clone> DoubleEndedIterator for Repeat<T> {
    fn next_back(&mut self) -> Option<T> { self.next() }
}

/// The iterator of `repeat_n`.
#[derive(Clone)]
pub struct RepeatN<T> {
    value: Option<T>,
    count: usize,
}

impl<T: Clone> Iterator for RepeatN<T> {
    type Item = T;

    fn next(&mut self) -> Option<T> {
        self.count = self.count.checked_sub(1)?;
        if self.count == 0 { self.value.take() } else { self.value.clone() }
    }

    fn size_hint(&self) -> (usize, Option<usize>) { exactly(self.count) }

    fn nth(&mut self, n: usize) -> Option<T> {
        self.count = self.count.saturating_sub(n);
        if self.count == 0 { self.value = None; }
        self.next()
    }

    fn count(self) -> usize { self.count }
    fn last(self) -> Option<T> { self.value }
}

impl<T: Clone> DoubleEndedIterator for RepeatN<T> {
    fn next_back(&mut self) -> Option<T> { self.next() }
}

impl<T: Clone> ExactSizeIterator for RepeatN<T> {}

/// The iterator of `repeat_with`.
#[derive(Clone)]
pub struct RepeatWith<F> {
    make: F,
}

impl<T, F: FnMut() -> T> Iterator for RepeatWith<F> {
    type Item = T;
    fn next(&mut self) -> Option<T> { Some((self.make)()) }
    fn size_hint(&self) -> (usize, Option<usize>) { (usize::MAX, None) }
}

/// The iterator of `from_fn`.
#[derive(Clone)]
pub struct FromFn<F> {
    f: F,
}

impl<T, F: FnMut() -> Option<T>> Iterator for FromFn<F> {
    type Item = T;
    fn next(&mut self) -> Option<T> { (self.f)() }
}

/// The iterator of `successors`.
#[derive(Clone)]
pub struct Successors<T, F> {
    upcoming: Option<T>,
    after: F,
}

impl<T, F: FnMut(&T) -> Option<T>> Iterator for Successors<T, F> {
    type Item = T;

    fn next(&mut self) -> Option<T> {
        let item = self.upcoming.take()?;
        self.upcoming = (self.after)(&item);
        Some(item)
    }

    fn size_hint(&self) -> (usize, Option<usize>) { if self.upcoming.is_some() { (1, None) } else { exactly(0) } }
}
