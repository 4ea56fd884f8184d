// Adapters that keep a part of a sequence: its start, its end or every nth item.

use std::mem::replace;

/// The iterator of `Iterator::take`.
#[derive(Clone)]
pub struct Take<I> {
    pub(crate) iter: I,
    pub(crate) n: usize,
}

impl<I: Iterator> Iterator for Take<I> {
    type Item = I::Item;

    fn next(&mut self) -> Option<I::Item> {
        if self.n == 0 { return None; }
        self.n -= 1;
        self.iter.next()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let (least, most) = self.iter.size_hint();
        (least.min(self.n), Some(most.unwrap_or(self.n).min(self.n)))
    }

    fn nth(&mut self, n: usize) -> Option<I::Item> {
        let left = self.n;
        self.n -= left.min(n.saturating_add(1));
        if n < left { return self.iter.nth(n); }
        self.iter.nth(left.checked_sub(1)?);
        None
    }
}

impl<I: DoubleEndedIterator + ExactSizeIterator> DoubleEndedIterator for Take<I> {
    fn next_back(&mut self) -> Option<I::Item> {
        if self.n == 0 { return None; }
        let beyond = self.iter.len().saturating_sub(self.n);
        self.n -= 1;
        self.iter.nth_back(beyond)
    }
}

impl<I: ExactSizeIterator> ExactSizeIterator for Take<I> {}

/// The iterator of `Iterator::skip`.
#[derive(Clone)]
pub struct Skip<I> {
    pub(crate) iter: I,
    pub(crate) n: usize,
}

impl<I: Iterator> Iterator for Skip<I> {
    type Item = I::Item;

    fn next(&mut self) -> Option<I::Item> { if self.n == 0 { self.iter.next() } else { self.iter.nth(replace(&mut self.n, 0)) } }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let (least, most) = self.iter.size_hint();
        (least.saturating_sub(self.n), most.map(|most| most.saturating_sub(self.n)))
    }

    fn nth(&mut self, n: usize) -> Option<I::Item> { if self.skip_now() { self.iter.nth(n) } else { None } }
    fn count(mut self) -> usize { if self.skip_now() { self.iter.count() } else { 0 } }
    fn last(mut self) -> Option<I::Item> { if self.skip_now() { self.iter.last() } else { None } }
}

impl<I: Iterator> Skip<I> {
    // Discards the items that are still to be skipped, and tells whether there were that many.
    fn skip_now(&mut self) -> bool { self.n == 0 || self.iter.nth(replace(&mut self.n, 0) - 1).is_some() }
}

impl<I: DoubleEndedIterator + ExactSizeIterator> DoubleEndedIterator for Skip<I> {
    fn next_back(&mut self) -> Option<I::Item> { if self.iter.len() > self.n { self.iter.next_back() } else { None } }
}

impl<I: ExactSizeIterator> ExactSizeIterator for Skip<I> {}

/// The iterator of `Iterator::step_by`.
#[derive(Clone)]
pub struct StepBy<I> {
    pub(crate) iter: I,
    // How many items are discarded before the next one that is kept, and before each one after that.
    pub(crate) lead: usize,
    pub(crate) gap: usize,
}

impl<I> StepBy<I> {
    fn kept_of(&self, count: usize) -> usize { count.saturating_sub(self.lead).div_ceil(self.gap + 1) }
}

impl<I: Iterator> Iterator for StepBy<I> {
    type Item = I::Item;

    fn next(&mut self) -> Option<I::Item> {
        let lead = self.lead;
        self.lead = self.gap;
        self.iter.nth(lead)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let (least, most) = self.iter.size_hint();
        (self.kept_of(least), most.map(|most| self.kept_of(most)))
    }

    fn nth(&mut self, mut n: usize) -> Option<I::Item> {
        loop {
            // Passes as many steps at once as a usize can count.
            let steps = n.min((usize::MAX - self.lead) / (self.gap + 1));
            let item = self.iter.nth(replace(&mut self.lead, self.gap) + steps * (self.gap + 1))?;
            if steps == n { return Some(item); }
            n -= steps + 1;
        }
    }
}

impl<I: DoubleEndedIterator + ExactSizeIterator> DoubleEndedIterator for StepBy<I> {
    fn next_back(&mut self) -> Option<I::Item> {
        let after_next = self.iter.len().checked_sub(self.lead + 1)?;
        self.iter.nth_back(after_next % (self.gap + 1))
    }
}

impl<I: ExactSizeIterator> ExactSizeIterator for StepBy<I> {}

/// The iterator of `Iterator::take_while`.
#[derive(Clone)]
pub struct TakeWhile<I, P> {
    pub(crate) iter: I,
    pub(crate) done: bool,
    pub(crate) predicate: P,
}

impl<I: Iterator, P: FnMut(&I::Item) -> bool> Iterator for TakeWhile<I, P> {
    type Item = I::Item;

    fn next(&mut self) -> Option<I::Item> {
        if self.done { return None; }
        let item = self.iter.next()?;
        if (self.predicate)(&item) { return Some(item); }
        self.done = true;
        None
    }

    fn size_hint(&self) -> (usize, Option<usize>) { (0, if self.done { Some(0) } else { self.iter.size_hint().1 }) }

    fn fold<R, G: FnMut(R, I::Item) -> R>(mut self, init: R, mut g: G) -> R {
        let mut result = init;
        if self.done { return result; }
        for item in self.iter {
            if !(self.predicate)(&item) { break; }
            result = g(result, item);
        }
        result
    }
}

/// The iterator of `Iterator::skip_while`.
#[derive(Clone)]
pub struct SkipWhile<I, P> {
    pub(crate) iter: I,
    pub(crate) started: bool,
    pub(crate) predicate: P,
}

impl<I: Iterator, P: FnMut(&I::Item) -> bool> Iterator for SkipWhile<I, P> {
    type Item = I::Item;

    fn next(&mut self) -> Option<I::Item> {
        loop {
            let item = self.iter.next()?;
            if self.started || !(self.predicate)(&item) {
                self.started = true;
                return Some(item);
            }
        }
    }

    fn size_hint(&self) -> (usize, Option<usize>) { (0, self.iter.size_hint().1) }
}

/// The iterator of `Iterator::map_while`.
#[derive(Clone)]
pub struct MapWhile<I, F> {
    pub(crate) iter: I,
    pub(crate) f: F,
}

impl<B, I: Iterator, F: FnMut(I::Item) -> Option<B>> Iterator for MapWhile<I, F> {
    type Item = B;
    fn next(&mut self) -> Option<B> { (self.f)(self.iter.next()?) }
    fn size_hint(&self) -> (usize, Option<usize>) { (0, self.iter.size_hint().1) }
}

/// The iterator of `Iterator::scan`.
#[derive(Clone)]
pub struct Scan<I, S, F> {
    pub(crate) iter: I,
    pub(crate) f: F,
    pub(crate) state: S,
}

impl<B, I: Iterator, S, F: FnMut(&mut S, I::Item) -> Option<B>> Iterator for Scan<I, S, F> {
    type Item = B;
    fn next(&mut self) -> Option<B> { (self.f)(&mut self.state, self.iter.next()?) }
    fn size_hint(&self) -> (usize, Option<usize>) { (0, self.iter.size_hint().1) }
}
