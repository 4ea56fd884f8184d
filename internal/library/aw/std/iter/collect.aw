use std::iter::fallible::until_error;

/// A value that `for` can loop over.
#[lang = "into_iterator"]
pub trait IntoIterator {
    /// What the loop receives.
    type Item;
    /// The iterator that produces it.
    type IntoIter: Iterator<Item = Self::Item>;

    /// Makes the iterator.
    #[lang = "into_iter"]
    fn into_iter(self) -> Self::IntoIter;
}

/// A collection that `collect` can build.
pub trait FromIterator<A>: Sized {
    /// Builds the collection from the items.
    fn from_iter<I: IntoIterator<Item = A>>(iter: I) -> Self;
}

/// A collection that can take in more items.
pub trait Extend<A> {
    /// Adds all the items.
    fn extend<I: IntoIterator<Item = A>>(&mut self, iter: I);

    /// Adds one item.
    fn extend_one(&mut self, item: A) { self.extend(Some(item)) }
}

impl<I: Iterator> IntoIterator for I {
    type Item = I::Item;
    type IntoIter = I;
    fn into_iter(self) -> I { self }
}

impl FromIterator<()> for () {
    fn from_iter<I: IntoIterator<Item = ()>>(iter: I) { for _ in iter {} }
}

impl<A, E, C: FromIterator<A>> FromIterator<Result<A, E>> for Result<C, E> {
    fn from_iter<I: IntoIterator<Item = Result<A, E>>>(iter: I) -> Result<C, E> {
        until_error(iter.into_iter(), |values| C::from_iter(values))
    }
}

impl<A, C: FromIterator<A>> FromIterator<Option<A>> for Option<C> {
    fn from_iter<I: IntoIterator<Item = Option<A>>>(iter: I) -> Option<C> {
        until_error(iter.into_iter().map(|item| item.ok_or(())), |values| C::from_iter(values)).ok()
    }
}

impl<A, B, FromA: Default + Extend<A>, FromB: Default + Extend<B>> FromIterator<(A, B)> for (FromA, FromB) {
    fn from_iter<I: IntoIterator<Item = (A, B)>>(iter: I) -> (FromA, FromB) {
        let mut both = (FromA::default(), FromB::default());
        both.extend(iter);
        both
    }
}

impl<A, B, FromA: Extend<A>, FromB: Extend<B>> Extend<(A, B)> for (FromA, FromB) {
    fn extend<I: IntoIterator<Item = (A, B)>>(&mut self, iter: I) {
        for (a, b) in iter {
            self.0.extend_one(a);
            self.1.extend_one(b);
        }
    }
}
