// Adapters that leave items out by a test.

/// The iterator of `Iterator::filter`.
#[derive(Clone)]
pub struct Filter<I, P> {
    pub(crate) iter: I,
    pub(crate) predicate: P,
}

impl<I: Iterator, P: FnMut(&I::Item) -> bool> Iterator for Filter<I, P> {
    type Item = I::Item;

    fn next(&mut self) -> Option<I::Item> {
        loop {
            let item = self.iter.next()?;
            if (self.predicate)(&item) { return Some(item); }
        }
    }

    fn size_hint(&self) -> (usize, Option<usize>) { (0, self.iter.size_hint().1) }

    fn fold<R, G: FnMut(R, I::Item) -> R>(self, init: R, mut g: G) -> R {
        let mut predicate = self.predicate;
        self.iter.fold(init, move |result, item| if predicate(&item) { g(result, item) } else { result })
    }
}

impl<I: DoubleEndedIterator, P: FnMut(&I::Item) -> bool> DoubleEndedIterator for Filter<I, P> {
    fn next_back(&mut self) -> Option<I::Item> {
        loop {
            let item = self.iter.next_back()?;
            if (self.predicate)(&item) { return Some(item); }
        }
    }
}

/// The iterator of `Iterator::filter_map`.
#[derive(Clone)]
pub struct FilterMap<I, F> {
    pub(crate) iter: I,
    pub(crate) f: F,
}

impl<B, I: Iterator, F: FnMut(I::Item) -> Option<B>> Iterator for FilterMap<I, F> {
    type Item = B;

    fn next(&mut self) -> Option<B> {
        loop {
            if let Some(kept) = (self.f)(self.iter.next()?) { return Some(kept); }
        }
    }

    fn size_hint(&self) -> (usize, Option<usize>) { (0, self.iter.size_hint().1) }

    fn fold<R, G: FnMut(R, B) -> R>(self, init: R, mut g: G) -> R {
        let mut f = self.f;
        self.iter.fold(init, move |result, item| if let Some(kept) = f(item) { g(result, kept) } else { result })
    }
}

impl<B, I: DoubleEndedIterator, F: FnMut(I::Item) -> Option<B>> DoubleEndedIterator for FilterMap<I, F> {
    fn next_back(&mut self) -> Option<B> {
        loop {
            if let Some(kept) = (self.f)(self.iter.next_back()?) { return Some(kept); }
        }
    }
}
