// Adapters that produce one item for each that they take.

/// The iterator of `Iterator::map`.
#[derive(Clone)]
pub struct Map<I, F> {
    pub(crate) iter: I,
    pub(crate) f: F,
}

impl<B, I: Iterator, F: FnMut(I::Item) -> B> Iterator for Map<I, F> {
    type Item = B;

    fn next(&mut self) -> Option<B> { Some((self.f)(self.iter.next()?)) }
    fn size_hint(&self) -> (usize, Option<usize>) { self.iter.size_hint() }

    fn fold<R, G: FnMut(R, B) -> R>(self, init: R, mut g: G) -> R {
        let mut f = self.f;
        self.iter.fold(init, move |result, item| g(result, f(item)))
    }
}

impl<B, I: DoubleEndedIterator, F: FnMut(I::Item) -> B> DoubleEndedIterator for Map<I, F> {
    fn next_back(&mut self) -> Option<B> { Some((self.f)(self.iter.next_back()?)) }
}

impl<B, I: ExactSizeIterator, F: FnMut(I::Item) -> B> ExactSizeIterator for Map<I, F> {
    fn len(&self) -> usize { self.iter.len() }
}

/// The iterator of `Iterator::inspect`.
#[derive(Clone)]
pub struct Inspect<I, F> {
    pub(crate) iter: I,
    pub(crate) f: F,
}

impl<I: Iterator, F: FnMut(&I::Item)> Iterator for Inspect<I, F> {
    type Item = I::Item;

    fn next(&mut self) -> Option<I::Item> {
        let item = self.iter.next()?;
        (self.f)(&item);
        Some(item)
    }

    fn size_hint(&self) -> (usize, Option<usize>) { self.iter.size_hint() }
}

impl<I: DoubleEndedIterator, F: FnMut(&I::Item)> DoubleEndedIterator for Inspect<I, F> {
    fn next_back(&mut self) -> Option<I::Item> {
        let item = self.iter.next_back()?;
        (self.f)(&item);
        Some(item)
    }
}

impl<I: ExactSizeIterator, F: FnMut(&I::Item)> ExactSizeIterator for Inspect<I, F> {}

/// The iterator of `Iterator::copied`.
#[derive(Clone)]
pub struct Copied<I> {
    pub(crate) iter: I,
}

impl<T: Copy, I: Iterator<Item = &T>> Iterator for Copied<I> {
    type Item = T;

    fn next(&mut self) -> Option<T> { Some(*self.iter.next()?) }
    fn size_hint(&self) -> (usize, Option<usize>) { self.iter.size_hint() }
    fn nth(&mut self, n: usize) -> Option<T> { Some(*self.iter.nth(n)?) }
    fn fold<R, G: FnMut(R, T) -> R>(self, init: R, mut g: G) -> R { self.iter.fold(init, move |result, item| g(result, *item)) }
}

impl<T: Copy, I: DoubleEndedIterator<Item = &T>> DoubleEndedIterator for Copied<I> {
    fn next_back(&mut self) -> Option<T> { Some(*self.iter.next_back()?) }
}

impl<T: Copy, I: ExactSizeIterator<Item = &T>> ExactSizeIterator for Copied<I> {}

/// The iterator of `Iterator::cloned`.
#[derive(Clone)]
pub struct Cloned<I> {
    pub(crate) iter: I,
}

impl<T: Clone, I: Iterator<Item = &T>> Iterator for Cloned<I> {
    type Item = T;

    fn next(&mut self) -> Option<T> { Some(T::clone(self.iter.next()?)) }
    fn size_hint(&self) -> (usize, Option<usize>) { self.iter.size_hint() }

    fn fold<R, G: FnMut(R, T) -> R>(self, init: R, mut g: G) -> R {
        self.iter.fold(init, move |result, item| g(result, T::clone(item)))
    }
}

impl<T: Clone, I: DoubleEndedIterator<Item = &T>> DoubleEndedIterator for Cloned<I> {
    fn next_back(&mut self) -> Option<T> { Some(T::clone(self.iter.next_back()?)) }
}

impl<T: Clone, I: ExactSizeIterator<Item = &T>> ExactSizeIterator for Cloned<I> {}
