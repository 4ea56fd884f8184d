//! Values that are copied only when they must change.

use std::borrow::Borrow;
use std::cmp::Ordering;
use std::fmt::{self, Debug, Display, Formatter};
use std::ops::Deref;

/// A borrowed value or an owned one.
pub enum Cow<'a, B: ToOwned + ?Sized> {
    Borrowed(&'a B),
    Owned(B::Owned),
}

impl<B: ToOwned + ?Sized> Cow<'_, B> {
    /// The owned value, copied now if it was borrowed.
    pub fn into_owned(self) -> B::Owned { match self { Cow::Borrowed(value) => B::to_owned(value), Cow::Owned(value) => value } }
    /// Borrows the owned value mutably, first copying it if it was borrowed.
    pub fn to_mut(&mut self) -> &mut B::Owned {
        if let Cow::Borrowed(value) = *self { *self = Cow::Owned(B::to_owned(value)); }
        match self { Cow::Owned(value) => value, Cow::Borrowed(_) => unreachable!() }
    }
}

impl<B: ToOwned + ?Sized> Deref for Cow<'_, B> {
    type Target = B;
    fn deref(&self) -> &B {
        match self { Cow::Borrowed(value) => *value, Cow::Owned(value) => <B::Owned as Borrow<B>>::borrow(value) }
    }
}

impl<B: ToOwned + ?Sized> AsRef<B> for Cow<'_, B> {
    fn as_ref(&self) -> &B { &**self }
}

impl<B: ToOwned + ?Sized> Borrow<B> for Cow<'_, B> {
    fn borrow(&self) -> &B { &**self }
}

impl<B: ToOwned + ?Sized> Clone for Cow<'_, B> {
    fn clone(&self) -> Self {
        match self { Cow::Borrowed(value) => Cow::Borrowed(*value), Cow::Owned(_) => Cow::Owned(B::to_owned(&**self)) }
    }
}

impl<B: ToOwned + Display + ?Sized> Display for Cow<'_, B> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { B::fmt(&**self, f) }
}

impl<B: ToOwned + Debug + ?Sized> Debug for Cow<'_, B> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { B::fmt(&**self, f) }
}

impl<B: ToOwned + PartialEq + ?Sized> PartialEq for Cow<'_, B> {
    fn eq(&self, other: &Self) -> bool { **self == **other }
}

impl<B: ToOwned + Eq + ?Sized> Eq for Cow<'_, B> {}

impl<B: ToOwned + PartialOrd + ?Sized> PartialOrd for Cow<'_, B> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> { B::partial_cmp(&**self, &**other) }
}

impl<B: ToOwned + Ord + ?Sized> Ord for Cow<'_, B> {
    fn cmp(&self, other: &Self) -> Ordering { B::cmp(&**self, &**other) }
}

#[each(S: str, &str, String)]
impl PartialEq<S> for Cow<'_, str> {
    fn eq(&self, other: &S) -> bool { **self == other[..] }
}

#[each(S: str, &str, String)]
impl PartialEq<Cow<'_, str>> for S {
    fn eq(&self, other: &Cow<'_, str>) -> bool { self[..] == **other }
}

impl<'a> From<&'a str> for Cow<'a, str> {
    fn from(text: &'a str) -> Self { Cow::Borrowed(text) }
}

impl From<String> for Cow<'_, str> {
    fn from(text: String) -> Self { Cow::Owned(text) }
}

impl From<Cow<'_, str>> for String {
    fn from(text: Cow<'_, str>) -> String { text.into_owned() }
}

impl<'a, T: Clone> From<&'a [T]> for Cow<'a, [T]> {
    fn from(items: &'a [T]) -> Self { Cow::Borrowed(items) }
}

impl<T: Clone> From<Vec<T>> for Cow<'_, [T]> {
    fn from(items: Vec<T>) -> Self { Cow::Owned(items) }
}
