// Consumers go through `fold` where they can. Adapters pass it inwards, so a whole chain runs as one loop over its source.

use std::cmp::Ordering;
use std::iter::{Chain, Cloned, Copied, Cycle, Enumerate, Filter, FilterMap, FlatMap, Flatten, Fuse, Inspect, Map, MapWhile};
use std::iter::{Peekable, Product, Rev, Scan, Skip, SkipWhile, Step, StepBy, Sum, Take, TakeWhile, Try, Zip, exactly};
use std::mem::replace;
use std::ops::{Range, RangeFrom, RangeInclusive};

/// A sequence that produces its items on demand.
#[lang = "iterator"]
pub trait Iterator {
    /// What the sequence is made of.
    type Item;

    /// Produces the next item, or `None` at the end.
    #[lang = "iterator_next"]
    fn next(&mut self) -> Option<Self::Item>;

    /// The least and the most items that may be left.
    fn size_hint(&self) -> (usize, Option<usize>) { (0, None) }

    /// Discards `n` items and produces the one after them.
    fn nth(&mut self, mut n: usize) -> Option<Self::Item> {
        while n > 0 {
            self.next()?;
            n -= 1;
        }
        self.next()
    }

    /// Borrows the iterator, so that it can go on after an adapter has used part of it.
    fn by_ref(&mut self) -> &mut Self where Self: Sized { self }

    /// Passes each item through `f`.
    fn map<B, F: FnMut(Self::Item) -> B>(self, f: F) -> Map<Self, F> where Self: Sized { Map { iter: self, f } }

    /// Shows each item to `f` as it goes by.
    fn inspect<F: FnMut(&Self::Item)>(self, f: F) -> Inspect<Self, F> where Self: Sized { Inspect { iter: self, f } }

    /// Turns references into copies.
    fn copied<T: Copy>(self) -> Copied<Self> where Self: Sized + Iterator<Item = &T> { Copied { iter: self } }

    /// Turns references into clones.
    fn cloned<T: Clone>(self) -> Cloned<Self> where Self: Sized + Iterator<Item = &T> { Cloned { iter: self } }

    /// Keeps the items that pass the test.
    fn filter<P: FnMut(&Self::Item) -> bool>(self, predicate: P) -> Filter<Self, P> where Self: Sized {
        Filter { iter: self, predicate }
    }

    /// Passes each item through `f` and keeps what comes back in a `Some`.
    fn filter_map<B, F: FnMut(Self::Item) -> Option<B>>(self, f: F) -> FilterMap<Self, F> where Self: Sized {
        FilterMap { iter: self, f }
    }

    /// Pairs each item with its position, counted from 0.
    fn enumerate(self) -> Enumerate<Self> where Self: Sized { Enumerate { iter: self, count: 0 } }

    /// Pairs the items with those of `other`, until either runs out.
    fn zip<U: IntoIterator>(self, other: U) -> Zip<Self, U::IntoIter> where Self: Sized {
        Zip { a: self, b: other.into_iter() }
    }

    /// Goes on with `other` when this one ends.
    fn chain<U: IntoIterator<Item = Self::Item>>(self, other: U) -> Chain<Self, U::IntoIter> where Self: Sized {
        Chain { a: self.fuse(), b: other.into_iter().fuse() }
    }

    /// Starts over whenever the end is reached.
    fn cycle(self) -> Cycle<Self> where Self: Sized + Clone { Cycle { start: self.clone(), iter: self } }

    /// Stays ended after the first `None`.
    fn fuse(self) -> Fuse<Self> where Self: Sized { Fuse { iter: Some(self) } }

    /// Runs from the back to the front.
    fn rev(self) -> Rev<Self> where Self: Sized + DoubleEndedIterator { Rev { iter: self } }

    /// Allows a look at the next item without taking it.
    fn peekable(self) -> Peekable<Self> where Self: Sized { Peekable { iter: self, peeked: None } }

    /// Ends after `n` items.
    fn take(self, n: usize) -> Take<Self> where Self: Sized { Take { iter: self, n } }

    /// Leaves out the first `n` items.
    fn skip(self, n: usize) -> Skip<Self> where Self: Sized { Skip { iter: self, n } }

    /// Keeps the first item and every `step`th after it. Panics if `step` is 0.
    fn step_by(self, step: usize) -> StepBy<Self> where Self: Sized {
        assert!(step != 0);
        StepBy { iter: self, lead: 0, gap: step - 1 }
    }

    /// Ends at the first item that fails the test, which is lost.
    fn take_while<P: FnMut(&Self::Item) -> bool>(self, predicate: P) -> TakeWhile<Self, P> where Self: Sized {
        TakeWhile { iter: self, done: false, predicate }
    }

    /// Starts at the first item that fails the test.
    fn skip_while<P: FnMut(&Self::Item) -> bool>(self, predicate: P) -> SkipWhile<Self, P> where Self: Sized {
        SkipWhile { iter: self, started: false, predicate }
    }

    /// Passes each item through `f`, and ends when that gives `None`.
    fn map_while<B, F: FnMut(Self::Item) -> Option<B>>(self, f: F) -> MapWhile<Self, F> where Self: Sized {
        MapWhile { iter: self, f }
    }

    /// Like `map_while`, with a state that `f` may change.
    fn scan<S, B, F: FnMut(&mut S, Self::Item) -> Option<B>>(self, state: S, f: F) -> Scan<Self, S, F> where Self: Sized {
        Scan { iter: self, f, state }
    }

    /// Produces the items of each item in turn.
    fn flatten(self) -> Flatten<Self> where Self: Sized, Self::Item: IntoIterator {
        Flatten { iter: self.fuse(), front: None, back: None }
    }

    /// Turns each item into a sequence, and produces the items of those.
    fn flat_map<U: IntoIterator, F: FnMut(Self::Item) -> U>(self, f: F) -> FlatMap<Self, U, F> where Self: Sized {
        FlatMap { iter: self.map(f).flatten() }
    }

    /// Combines all items into one value, starting from `init`.
    fn fold<B, F: FnMut(B, Self::Item) -> B>(self, init: B, mut f: F) -> B where Self: Sized {
        let mut result = init;
        for item in self {
            result = f(result, item);
        }
        result
    }

    /// Like `fold`, but stops at the first `Err` or `None` from `f`.
    fn try_fold<B, F: FnMut(B, Self::Item) -> R, R: Try<Output = B>>(&mut self, init: B, mut f: F) -> R where Self: Sized {
        let mut result = init;
        while let Some(item) = self.next() {
            match f(result, item).branch() {
                Ok(value) => result = value,
                Err(failure) => return failure,
            }
        }
        R::from_output(result)
    }

    /// Like `fold`, starting from the first item.
    fn reduce<F: FnMut(Self::Item, Self::Item) -> Self::Item>(mut self, f: F) -> Option<Self::Item> where Self: Sized {
        let first = self.next()?;
        Some(self.fold(first, f))
    }

    /// Calls `f` with each item.
    fn for_each<F: FnMut(Self::Item)>(self, mut f: F) where Self: Sized { self.fold((), move |_, item| f(item)) }

    /// Calls `f` with each item, up to the first `Err` or `None`.
    fn try_for_each<F: FnMut(Self::Item) -> R, R: Try<Output = ()>>(&mut self, mut f: F) -> R where Self: Sized {
        self.try_fold((), move |_, item| f(item))
    }

    /// Gathers the items into a collection.
    fn collect<B: FromIterator<Self::Item>>(self) -> B where Self: Sized { B::from_iter(self) }

    /// Gathers the items that pass the test into one collection, and the others into a second.
    fn partition<B: Default + Extend<Self::Item>, F: FnMut(&Self::Item) -> bool>(self, mut f: F) -> (B, B) where Self: Sized {
        let mut passed = B::default();
        let mut failed = B::default();
        for item in self {
            if f(&item) { passed.extend_one(item) } else { failed.extend_one(item) }
        }
        (passed, failed)
    }

    /// Gathers the two halves of pairs into two collections.
    fn unzip<A, B, FromA, FromB>(self) -> (FromA, FromB)
    where FromA: Default + Extend<A>, FromB: Default + Extend<B>, Self: Sized + Iterator<Item = (A, B)> {
        self.collect()
    }

    /// Counts the items.
    fn count(self) -> usize where Self: Sized { self.fold(0usize, |count, _| count + 1) }

    /// The final item.
    fn last(self) -> Option<Self::Item> where Self: Sized { self.fold(None, |_, item| Some(item)) }

    /// Adds the items up.
    fn sum<S: Sum<Self::Item>>(self) -> S where Self: Sized { S::sum(self) }

    /// Multiplies the items together.
    fn product<P: Product<Self::Item>>(self) -> P where Self: Sized { P::product(self) }

    /// Whether every item passes the test. Stops at the first that fails.
    fn all<F: FnMut(Self::Item) -> bool>(&mut self, mut f: F) -> bool where Self: Sized {
        while let Some(item) = self.next() {
            if !f(item) { return false; }
        }
        true
    }

    /// Whether some item passes the test. Stops at the first that does.
    fn any<F: FnMut(Self::Item) -> bool>(&mut self, mut f: F) -> bool where Self: Sized {
        while let Some(item) = self.next() {
            if f(item) { return true; }
        }
        false
    }

    /// The first item that passes the test.
    fn find<P: FnMut(&Self::Item) -> bool>(&mut self, mut predicate: P) -> Option<Self::Item> where Self: Sized {
        while let Some(item) = self.next() {
            if predicate(&item) { return Some(item); }
        }
        None
    }

    /// The first `Some` that `f` gives.
    fn find_map<B, F: FnMut(Self::Item) -> Option<B>>(&mut self, mut f: F) -> Option<B> where Self: Sized {
        while let Some(item) = self.next() {
            if let Some(found) = f(item) { return Some(found); }
        }
        None
    }

    /// The position of the first item that passes the test.
    fn position<P: FnMut(Self::Item) -> bool>(&mut self, mut predicate: P) -> Option<usize> where Self: Sized {
        let mut index = 0usize;
        while let Some(item) = self.next() {
            if predicate(item) { return Some(index); }
            index += 1;
        }
        None
    }

    /// The position of the last item that passes the test, searching from the back.
    fn rposition<P: FnMut(Self::Item) -> bool>(&mut self, mut predicate: P) -> Option<usize>
    where Self: Sized + ExactSizeIterator + DoubleEndedIterator {
        let mut index = self.len();
        while let Some(item) = self.next_back() {
            index -= 1;
            if predicate(item) { return Some(index); }
        }
        None
    }

    /// The greatest item; of several, the last.
    fn max(self) -> Option<Self::Item> where Self: Sized, Self::Item: Ord { self.max_by(|a, b| Ord::cmp(a, b)) }

    /// The least item; of several, the first.
    fn min(self) -> Option<Self::Item> where Self: Sized, Self::Item: Ord { self.min_by(|a, b| Ord::cmp(a, b)) }

    /// The last of the items that are greatest by `compare`.
    fn max_by<F: FnMut(&Self::Item, &Self::Item) -> Ordering>(self, mut compare: F) -> Option<Self::Item> where Self: Sized {
        self.reduce(move |best, item| if compare(&best, &item).is_gt() { best } else { item })
    }

    /// The first of the items that are least by `compare`.
    fn min_by<F: FnMut(&Self::Item, &Self::Item) -> Ordering>(self, mut compare: F) -> Option<Self::Item> where Self: Sized {
        self.reduce(move |best, item| if compare(&best, &item).is_gt() { item } else { best })
    }

    /// The last of the items with the greatest key.
    fn max_by_key<B: Ord, F: FnMut(&Self::Item) -> B>(self, mut f: F) -> Option<Self::Item> where Self: Sized {
        Some(self.map(move |item| (f(&item), item)).max_by(|a, b| B::cmp(&a.0, &b.0))?.1)
    }

    /// The first of the items with the least key.
    fn min_by_key<B: Ord, F: FnMut(&Self::Item) -> B>(self, mut f: F) -> Option<Self::Item> where Self: Sized {
        Some(self.map(move |item| (f(&item), item)).min_by(|a, b| B::cmp(&a.0, &b.0))?.1)
    }

    /// Whether both sequences have equal items and the same length.
    fn eq<I: IntoIterator>(self, other: I) -> bool where Self: Sized, Self::Item: PartialEq<I::Item> {
        let order = compare(self, other.into_iter(), |mine, theirs| if mine == theirs { Some(Ordering::Equal) } else { None });
        order.is_some_and(Ordering::is_eq)
    }

    /// Whether the sequences differ in an item or in length.
    fn ne<I: IntoIterator>(self, other: I) -> bool where Self: Sized, Self::Item: PartialEq<I::Item> {
        !Iterator::eq(self, other)
    }

    /// Orders two sequences as a dictionary does.
    fn cmp<I: IntoIterator<Item = Self::Item>>(self, other: I) -> Ordering where Self: Sized, Self::Item: Ord {
        compare(self, other.into_iter(), |mine, theirs| Some(Ord::cmp(&mine, &theirs))).unwrap_or(Ordering::Equal)
    }

    /// Like `cmp`, but `None` if the deciding items have no order.
    fn partial_cmp<I: IntoIterator>(self, other: I) -> Option<Ordering> where Self: Sized, Self::Item: PartialOrd<I::Item> {
        compare(self, other.into_iter(), |mine, theirs| PartialOrd::partial_cmp(&mine, &theirs))
    }

    /// Whether no item is greater than the next.
    fn is_sorted(self) -> bool where Self: Sized, Self::Item: PartialOrd { self.is_sorted_by(|a, b| *a <= *b) }

    /// Whether the sequence comes before `other`, item by item.
    fn lt<I: IntoIterator>(self, other: I) -> bool where Self: Sized, Self::Item: PartialOrd<I::Item> {
        Iterator::partial_cmp(self, other).is_some_and(Ordering::is_lt)
    }

    /// Whether the sequence comes no later than `other`, item by item.
    fn le<I: IntoIterator>(self, other: I) -> bool where Self: Sized, Self::Item: PartialOrd<I::Item> {
        Iterator::partial_cmp(self, other).is_some_and(Ordering::is_le)
    }

    /// Whether the sequence comes after `other`, item by item.
    fn gt<I: IntoIterator>(self, other: I) -> bool where Self: Sized, Self::Item: PartialOrd<I::Item> {
        Iterator::partial_cmp(self, other).is_some_and(Ordering::is_gt)
    }

    /// Whether the sequence comes no earlier than `other`, item by item.
    fn ge<I: IntoIterator>(self, other: I) -> bool where Self: Sized, Self::Item: PartialOrd<I::Item> {
        Iterator::partial_cmp(self, other).is_some_and(Ordering::is_ge)
    }

    /// Whether the keys of the items never decrease.
    fn is_sorted_by_key<F: FnMut(Self::Item) -> K, K: PartialOrd>(self, key: F) -> bool where Self: Sized {
        self.map(key).is_sorted()
    }

    /// Whether `in_order` holds for each item and the next.
    fn is_sorted_by<F: FnMut(&Self::Item, &Self::Item) -> bool>(mut self, mut in_order: F) -> bool where Self: Sized {
        let Some(mut previous) = self.next() else { return true };
        while let Some(item) = self.next() {
            if !in_order(&previous, &item) { return false; }
            previous = item;
        }
        true
    }
}

// The order of the first items that are not equal, or else of the lengths. As in Rust, `b` is dropped before `a`.
fn compare<A: Iterator, B: Iterator, F>(mut a: A, mut b: B, mut order_of: F) -> Option<Ordering>
where F: FnMut(A::Item, B::Item) -> Option<Ordering> {
    while let Some(from_a) = a.next() {
        let Some(from_b) = b.next() else { return Some(Ordering::Greater) };
        let order = order_of(from_a, from_b)?;
        if order.is_ne() { return Some(order); }
    }
    Some(if b.next().is_some() { Ordering::Less } else { Ordering::Equal })
}

impl<I: Iterator + ?Sized> Iterator for &mut I {
    type Item = I::Item;
    fn next(&mut self) -> Option<I::Item> { I::next(&mut **self) }
    fn size_hint(&self) -> (usize, Option<usize>) { I::size_hint(&**self) }
    fn nth(&mut self, n: usize) -> Option<I::Item> { I::nth(&mut **self, n) }
}

impl<I: Iterator + ?Sized> Iterator for Box<I> {
    type Item = I::Item;
    fn next(&mut self) -> Option<I::Item> { I::next(&mut **self) }
    fn size_hint(&self) -> (usize, Option<usize>) { I::size_hint(&**self) }
    fn nth(&mut self, n: usize) -> Option<I::Item> { I::nth(&mut **self, n) }
}

impl<A: Step> Iterator for Range<A> {
    type Item = A;

    fn next(&mut self) -> Option<A> {
        if self.start >= self.end { return None; }
        let item = self.start;
        self.start = item.forward(1);
        Some(item)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        if self.start.is_far_below(self.end) { (usize::MAX, None) } else { exactly(self.start.steps_to(self.end)) }
    }

    fn nth(&mut self, n: usize) -> Option<A> {
        let left = self.start.steps_to(self.end);
        if n >= left && !self.start.is_far_below(self.end) {
            self.start = self.start.forward(left);
            return None;
        }
        let item = self.start.forward(n);
        self.start = item.forward(1);
        Some(item)
    }

    fn count(self) -> usize { self.size_hint().1.expect("count overflowed usize") }
    fn last(mut self) -> Option<A> { self.next_back() }
}

impl<A: Step> Iterator for RangeInclusive<A> {
    type Item = A;

    fn next(&mut self) -> Option<A> {
        let item = self.start;
        if self.exhausted || item > self.end { return None; }
        if item < self.end { self.start = item.forward(1) } else { self.exhausted = true }
        Some(item)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        if self.exhausted || self.start > self.end { return exactly(0); }
        let steps = self.start.steps_to(self.end);
        (steps.saturating_add(1), steps.checked_add(1))
    }

    fn nth(&mut self, n: usize) -> Option<A> {
        let steps = self.start.steps_to(self.end);
        self.start = self.start.forward(n.min(steps));
        if n > steps { self.exhausted = true; }
        self.next()
    }

    fn count(self) -> usize { self.size_hint().1.expect("count overflowed usize") }
    fn last(mut self) -> Option<A> { self.next_back() }
}

impl<A: Step> Iterator for RangeFrom<A> {
    type Item = A;

    fn next(&mut self) -> Option<A> {
        let after = self.start.forward(1);
        Some(replace(&mut self.start, after))
    }

    fn size_hint(&self) -> (usize, Option<usize>) { (usize::MAX, None) }

    fn nth(&mut self, n: usize) -> Option<A> {
        self.start = self.start.forward(n);
        self.next()
    }
}
