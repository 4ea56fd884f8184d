use std::iter::chain::add_hints;
use std::iter::exactly;

/// The iterator of `Iterator::peekable`.
pub struct Peekable<I: Iterator> {
    pub(crate) iter: I,
    // `Some(None)` remembers that the end was seen.
    pub(crate) peeked: Option<Option<I::Item>>,
}

impl<I: Iterator> Peekable<I> {
    /// The next item, which stays in the iterator.
    pub fn peek(&mut self) -> Option<&I::Item> { self.look_ahead().as_ref() }

    /// Like `peek`, and the item may be changed.
    pub fn peek_mut(&mut self) -> Option<&mut I::Item> { self.look_ahead().as_mut() }

    /// Takes the next item only if it passes the test.
    pub fn next_if(&mut self, test: impl FnOnce(&I::Item) -> bool) -> Option<I::Item> {
        let item = self.next();
        if item.as_ref().is_some_and(test) { return item; }
        self.peeked = Some(item);
        None
    }

    /// Takes the next item only if it equals `expected`.
    pub fn next_if_eq<T: ?Sized>(&mut self, expected: &T) -> Option<I::Item> where I::Item: PartialEq<T> {
        self.next_if(|item| *item == *expected)
    }

    fn look_ahead(&mut self) -> &mut Option<I::Item> {
        let iter = &mut self.iter;
        self.peeked.get_or_insert_with(move || iter.next())
    }
}

impl<I: Iterator> Iterator for Peekable<I> {
    type Item = I::Item;

    fn next(&mut self) -> Option<I::Item> {
        match self.peeked.take() {
            Some(peeked) => peeked,
            None => self.iter.next(),
        }
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        match &self.peeked {
            Some(None) => exactly(0),
            Some(Some(_)) => add_hints(exactly(1), self.iter.size_hint()),
            None => self.iter.size_hint(),
        }
    }

    fn nth(&mut self, n: usize) -> Option<I::Item> {
        match self.peeked.take() {
            Some(Some(_)) if n > 0 => self.iter.nth(n - 1),
            Some(peeked) => peeked,
            None => self.iter.nth(n),
        }
    }

    fn count(mut self) -> usize {
        match self.peeked.take() {
            Some(Some(_)) => self.iter.count() + 1,
            Some(None) => 0,
            None => self.iter.count(),
        }
    }

    fn last(self) -> Option<I::Item> {
        match self.peeked {
            Some(None) => None,
            peeked => self.iter.last().or(peeked.flatten()),
        }
    }
}

impl<I: DoubleEndedIterator> DoubleEndedIterator for Peekable<I> {
    fn next_back(&mut self) -> Option<I::Item> {
        if let Some(None) = self.peeked { return None; }
        if let Some(item) = self.iter.next_back() { return Some(item); }
        self.peeked.take()?
    }
}

impl<I: ExactSizeIterator> ExactSizeIterator for Peekable<I> {}

impl<I: Iterator + Clone> Clone for Peekable<I> where I::Item: Clone {
    fn clone(&self) -> Self { Peekable { iter: self.iter.clone(), peeked: self.peeked.clone() } }
}
