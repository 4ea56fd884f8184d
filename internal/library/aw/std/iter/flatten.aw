use std::iter::chain::{add_hints, fold_some, hint_of};
use std::iter::{Fuse, Map};

/// The iterator of `Iterator::flatten`.
pub struct Flatten<I: Iterator> where I::Item: IntoIterator {
    pub(crate) iter: Fuse<I>,
    pub(crate) front: Option<<I::Item as IntoIterator>::IntoIter>,
    pub(crate) back: Option<<I::Item as IntoIterator>::IntoIter>,
}

impl<U: IntoIterator, I: Iterator<Item = U>> Iterator for Flatten<I> {
    type Item = U::Item;

    fn next(&mut self) -> Option<U::Item> {
        loop {
            if let Some(front) = &mut self.front && let Some(item) = front.next() { return Some(item); }
            self.front = None;
            match self.iter.next() {
                Some(inner) => self.front = Some(inner.into_iter()),
                None => break,
            }
        }
        let item = self.back.as_mut()?.next();
        if item.is_none() { self.back = None; }
        item
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let (least, most) = add_hints(hint_of(&self.front), hint_of(&self.back));
        (least, if let (_, Some(0)) = self.iter.size_hint() { most } else { None })
    }

    fn fold<R, G: FnMut(R, U::Item) -> R>(self, init: R, mut g: G) -> R {
        let result = fold_some(self.front, init, &mut g);
        let result = fold_some(self.iter.iter, result, &mut |result, inner: U| fold_some(Some(inner.into_iter()), result, &mut g));
        fold_some(self.back, result, &mut g)
    }

    fn count(self) -> usize { self.parts().fold(0usize, |count, part| count + part.count()) }
    fn last(self) -> Option<U::Item> { self.parts().fold(None, |last, part| part.last().or(last)) }
}

impl<U: IntoIterator, I: Iterator<Item = U>> Flatten<I> {
    fn parts(self) -> impl Iterator<Item = U::IntoIter> { self.front.into_iter().chain(self.iter.map(U::into_iter)).chain(self.back) }
}

impl<U: IntoIterator, I: DoubleEndedIterator<Item = U>> DoubleEndedIterator for Flatten<I>
where U::IntoIter: DoubleEndedIterator {
    fn next_back(&mut self) -> Option<U::Item> {
        loop {
            if let Some(back) = &mut self.back && let Some(item) = back.next_back() { return Some(item); }
            self.back = None;
            match self.iter.next_back() {
                Some(inner) => self.back = Some(inner.into_iter()),
                None => break,
            }
        }
        let item = self.front.as_mut()?.next_back();
        if item.is_none() { self.front = None; }
        item
    }
}

impl<U: IntoIterator, I: Iterator<Item = U> + Clone> Clone for Flatten<I> where U::IntoIter: Clone {
    fn clone(&self) -> Self { Flatten { iter: self.iter.clone(), front: self.front.clone(), back: self.back.clone() } }
}

/// The iterator of `Iterator::flat_map`.
pub struct FlatMap<I: Iterator, U: IntoIterator, F: FnMut(I::Item) -> U> {
    pub(crate) iter: Flatten<Map<I, F>>,
}

impl<I: Iterator, U: IntoIterator, F: FnMut(I::Item) -> U> Iterator for FlatMap<I, U, F> {
    type Item = U::Item;
    fn next(&mut self) -> Option<U::Item> { self.iter.next() }
    fn size_hint(&self) -> (usize, Option<usize>) { self.iter.size_hint() }
    fn fold<R, G: FnMut(R, U::Item) -> R>(self, init: R, g: G) -> R { self.iter.fold(init, g) }
    fn count(self) -> usize { self.iter.count() }
    fn last(self) -> Option<U::Item> { self.iter.last() }
}

impl<I: DoubleEndedIterator, U: IntoIterator, F: FnMut(I::Item) -> U> DoubleEndedIterator for FlatMap<I, U, F>
where U::IntoIter: DoubleEndedIterator {
    fn next_back(&mut self) -> Option<U::Item> { self.iter.next_back() }
}

impl<I: Iterator + Clone, U: IntoIterator, F: Clone + FnMut(I::Item) -> U> Clone for FlatMap<I, U, F> where U::IntoIter: Clone {
    fn clone(&self) -> Self { FlatMap { iter: self.iter.clone() } }
}
