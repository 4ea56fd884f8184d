use std::iter::Step;
use std::ops::{Range, RangeInclusive};

/// An iterator that can also produce items from its back.
pub trait DoubleEndedIterator: Iterator {
    /// Produces the last item that is left.
    fn next_back(&mut self) -> Option<Self::Item>;

    /// Discards `n` items from the back and produces the one before them.
    fn nth_back(&mut self, mut n: usize) -> Option<Self::Item> {
        while n > 0 {
            self.next_back()?;
            n -= 1;
        }
        self.next_back()
    }

    /// Like `fold`, from the back.
    fn rfold<B, F: FnMut(B, Self::Item) -> B>(mut self, init: B, mut f: F) -> B where Self: Sized {
        let mut result = init;
        while let Some(item) = self.next_back() {
            result = f(result, item);
        }
        result
    }

    /// The last item that passes the test.
    fn rfind<P: FnMut(&Self::Item) -> bool>(&mut self, mut predicate: P) -> Option<Self::Item> where Self: Sized {
        while let Some(item) = self.next_back() {
            if predicate(&item) { return Some(item); }
        }
        None
    }
}

/// An iterator whose size hint is exact.
pub trait ExactSizeIterator: Iterator {
    /// How many items are left.
    fn len(&self) -> usize {
        let (least, most) = self.size_hint();
        assert_eq!(most, Some(least));
        least
    }
}

impl<I: DoubleEndedIterator + ?Sized> DoubleEndedIterator for &mut I {
    fn next_back(&mut self) -> Option<I::Item> { I::next_back(&mut **self) }
    fn nth_back(&mut self, n: usize) -> Option<I::Item> { I::nth_back(&mut **self, n) }
}

impl<I: DoubleEndedIterator + ?Sized> DoubleEndedIterator for Box<I> {
    fn next_back(&mut self) -> Option<I::Item> { I::next_back(&mut **self) }
    fn nth_back(&mut self, n: usize) -> Option<I::Item> { I::nth_back(&mut **self, n) }
}

impl<A: Step> DoubleEndedIterator for Range<A> {
    fn next_back(&mut self) -> Option<A> {
        if self.start >= self.end { return None; }
        self.end = self.end.backward(1);
        Some(self.end)
    }

    fn nth_back(&mut self, n: usize) -> Option<A> {
        self.end = self.end.backward(n.min(self.start.steps_to(self.end)));
        self.next_back()
    }
}

impl<A: Step> DoubleEndedIterator for RangeInclusive<A> {
    fn next_back(&mut self) -> Option<A> {
        let item = self.end;
        if self.exhausted || self.start > item { return None; }
        if self.start < item { self.end = item.backward(1) } else { self.exhausted = true }
        Some(item)
    }

    fn nth_back(&mut self, n: usize) -> Option<A> {
        let steps = self.start.steps_to(self.end);
        self.end = self.end.backward(n.min(steps));
        if n > steps { self.exhausted = true; }
        self.next_back()
    }
}

impl<I: ExactSizeIterator + ?Sized> ExactSizeIterator for &mut I {
    fn len(&self) -> usize { I::len(&**self) }
}

impl<I: ExactSizeIterator + ?Sized> ExactSizeIterator for Box<I> {
    fn len(&self) -> usize { I::len(&**self) }
}

// Rust leaves out the ranges whose length might not fit a `usize` on some platform.
#[each(N: i8, i16, i32, isize, u8, u16, u32, usize)]
impl ExactSizeIterator for Range<N> {
    fn len(&self) -> usize { self.size_hint().0 }
}

#[each(N: i8, i16, u8, u16)]
impl ExactSizeIterator for RangeInclusive<N> {
    fn len(&self) -> usize { self.size_hint().0 }
}
