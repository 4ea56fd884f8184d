//! Values that may be absent.

use std::mem;
use std::ops::{Deref, DerefMut};

/// A value, or none.
#[lang = "option"]
#[derive(Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Option<T> {
    None,
    Some(T),
}

impl<T: Clone> Clone for Option<T> {
    fn clone(&self) -> Self { match self { None => None, Some(value) => Some(T::clone(value)) } }

    fn clone_from(&mut self, source: &Self) {
        if let Some(value) = self && let Some(new) = source { T::clone_from(value, new) } else { *self = source.clone() }
    }
}

impl<T> Option<T> {
    /// Whether there is a value.
    pub fn is_some(&self) -> bool { matches!(*self, Some(_)) }
    /// Whether there is no value.
    pub fn is_none(&self) -> bool { matches!(*self, None) }
    /// Whether there is a value and it passes `test`.
    pub fn is_some_and<F: FnOnce(T) -> bool>(self, test: F) -> bool { match self { Some(value) => test(value), None => false } }
    /// Whether there is no value or it passes `test`.
    pub fn is_none_or<F: FnOnce(T) -> bool>(self, test: F) -> bool { match self { Some(value) => test(value), None => true } }

    /// Borrows the value.
    pub fn as_ref(&self) -> Option<&T> { match self { Some(value) => Some(value), None => None } }
    /// Borrows the value mutably.
    pub fn as_mut(&mut self) -> Option<&mut T> { match self { Some(value) => Some(value), None => None } }
    /// Borrows what the value leads to.
    pub fn as_deref(&self) -> Option<&T::Target> where T: Deref {
        match self { Some(value) => Some(T::deref(value)), None => None }
    }
    /// Borrows what the value leads to, mutably.
    pub fn as_deref_mut(&mut self) -> Option<&mut T::Target> where T: DerefMut {
        match self { Some(value) => Some(T::deref_mut(value)), None => None }
    }
    /// Reaches the value of a pinned option, which stays pinned.
    pub fn as_pin_mut(self: Pin<&mut Self>) -> Option<Pin<&mut T>> {
        match self.get_unchecked_mut() { Some(value) => Some(Pin::new_unchecked(value)), None => None }
    }

    /// The value. Panics if there is none.
    pub fn unwrap(self) -> T {
        match self { Some(value) => value, None => panic!("called `Option::unwrap()` on a `None` value") }
    }
    /// The value. Panics with `message` if there is none.
    pub fn expect(self, message: &str) -> T { match self { Some(value) => value, None => panic!("{}", message) } }
    /// The value, or `default`.
    pub fn unwrap_or(self, default: T) -> T { match self { Some(value) => value, None => default } }
    /// The value, or the result of `default`.
    pub fn unwrap_or_else<F: FnOnce() -> T>(self, default: F) -> T { match self { Some(value) => value, None => default() } }
    /// The value, or its type's default.
    pub fn unwrap_or_default(self) -> T where T: Default { match self { Some(value) => value, None => T::default() } }

    /// Passes the value through `f`.
    pub fn map<U, F: FnOnce(T) -> U>(self, f: F) -> Option<U> { match self { Some(value) => Some(f(value)), None => None } }
    /// The result of `f` for the value, or `default`.
    pub fn map_or<U, F: FnOnce(T) -> U>(self, default: U, f: F) -> U { match self { Some(value) => f(value), None => default } }
    /// The result of `f` for the value, or that of `default`.
    pub fn map_or_else<U, D: FnOnce() -> U, F: FnOnce(T) -> U>(self, default: D, f: F) -> U {
        match self { Some(value) => f(value), None => default() }
    }
    /// Shows the value to `f`.
    pub fn inspect<F: FnOnce(&T)>(self, f: F) -> Self {
        if let Some(value) = &self { f(value); }
        self
    }
    /// Turns absence into `Err(error)`.
    pub fn ok_or<E>(self, error: E) -> Result<T, E> { match self { Some(value) => Ok(value), None => Err(error) } }
    /// Turns absence into the error that `error` makes.
    pub fn ok_or_else<E, F: FnOnce() -> E>(self, error: F) -> Result<T, E> {
        match self { Some(value) => Ok(value), None => Err(error()) }
    }

    /// `other`, if there is a value.
    pub fn and<U>(self, other: Option<U>) -> Option<U> { match self { Some(_) => other, None => None } }
    /// Passes the value to a step that may give none.
    pub fn and_then<U, F: FnOnce(T) -> Option<U>>(self, f: F) -> Option<U> {
        match self { Some(value) => f(value), None => None }
    }
    /// Keeps the value only if it passes `test`.
    pub fn filter<F: FnOnce(&T) -> bool>(self, test: F) -> Self {
        match self { Some(value) => if test(&value) { Some(value) } else { None }, None => None }
    }
    /// `other`, if there is no value.
    pub fn or(self, other: Self) -> Self { match self { Some(value) => Some(value), None => other } }
    /// The result of `f`, if there is no value.
    pub fn or_else<F: FnOnce() -> Option<T>>(self, f: F) -> Self { match self { Some(value) => Some(value), None => f() } }
    /// The value, if just one of the two has one.
    pub fn xor(self, other: Self) -> Self {
        match (self, other) { (Some(value), None) | (None, Some(value)) => Some(value), _ => None }
    }
    /// Both values, if there are two.
    pub fn zip<U>(self, other: Option<U>) -> Option<(T, U)> {
        match (self, other) { (Some(a), Some(b)) => Some((a, b)), _ => None }
    }

    /// Moves the value out, leaving none.
    #[fact(takes, tries)]
    pub fn take(&mut self) -> Self { mem::replace(self, None) }
    /// Moves the value out if it passes `test`.
    pub fn take_if<F: FnOnce(&mut T) -> bool>(&mut self, test: F) -> Self {
        if self.as_mut().is_some_and(test) { self.take() } else { None }
    }
    /// Stores `value` and returns what was there.
    pub fn replace(&mut self, value: T) -> Self { mem::replace(self, Some(value)) }
    /// Stores `value` and borrows it.
    pub fn insert(&mut self, value: T) -> &mut T {
        *self = Some(value);
        self.as_mut().unwrap()
    }
    /// Borrows the value, first storing `value` if there is none.
    pub fn get_or_insert(&mut self, value: T) -> &mut T { self.get_or_insert_with(|| value) }
    /// Borrows the value, first storing the default if there is none.
    pub fn get_or_insert_default(&mut self) -> &mut T where T: Default { self.get_or_insert_with(T::default) }
    /// Borrows the value, first storing the result of `f` if there is none.
    pub fn get_or_insert_with<F: FnOnce() -> T>(&mut self, f: F) -> &mut T {
        if self.is_none() { *self = Some(f()); }
        self.as_mut().unwrap()
    }

    /// Yields a reference to the value, if any.
    pub fn iter(&self) -> IntoIter<&T> { IntoIter(self.as_ref()) }
    /// Yields a mutable reference to the value, if any.
    pub fn iter_mut(&mut self) -> IntoIter<&mut T> { IntoIter(self.as_mut()) }
}

impl<T> Option<&T> {
    /// Copies the value behind the reference.
    pub fn copied(self) -> Option<T> where T: Copy { match self { Some(value) => Some(*value), None => None } }
    /// Clones the value behind the reference.
    pub fn cloned(self) -> Option<T> where T: Clone { match self { Some(value) => Some(T::clone(value)), None => None } }
}

impl<T> Option<&mut T> {
    /// Copies the value behind the reference.
    pub fn copied(self) -> Option<T> where T: Copy { match self { Some(value) => Some(*value), None => None } }
    /// Clones the value behind the reference.
    pub fn cloned(self) -> Option<T> where T: Clone { match self { Some(value) => Some(T::clone(value)), None => None } }
}

impl<T> Option<Option<T>> {
    /// Removes one level of nesting.
    pub fn flatten(self) -> Option<T> { match self { Some(inner) => inner, None => None } }
}

impl<A, B> Option<(A, B)> {
    /// Splits a pair.
    pub fn unzip(self) -> (Option<A>, Option<B>) { match self { Some((a, b)) => (Some(a), Some(b)), None => (None, None) } }
}

impl<T, E> Option<Result<T, E>> {
    /// Moves the error to the outside.
    pub fn transpose(self) -> Result<Option<T>, E> {
        match self { Some(Ok(value)) => Ok(Some(value)), Some(Err(error)) => Err(error), None => Ok(None) }
    }
}

impl<T> Default for Option<T> {
    fn default() -> Self { None }
}

impl<T> From<T> for Option<T> {
    fn from(value: T) -> Self { Some(value) }
}

/// Yields one value at most.
#[derive(Clone)]
pub struct IntoIter<T>(Option<T>);

impl<T> Iterator for IntoIter<T> {
    type Item = T;
    fn next(&mut self) -> Option<T> { self.0.take() }
    fn size_hint(&self) -> (usize, Option<usize>) { if self.0.is_some() { (1, Some(1)) } else { (0, Some(0)) } }
}

impl<T> DoubleEndedIterator for IntoIter<T> {
    fn next_back(&mut self) -> Option<T> { self.0.take() }
}

impl<T> ExactSizeIterator for IntoIter<T> {}

impl<T> IntoIterator for Option<T> {
    type Item = T;
    type IntoIter = IntoIter<T>;
    fn into_iter(self) -> IntoIter<T> { IntoIter(self) }
}

impl<'a, T> IntoIterator for &'a Option<T> {
    type Item = &'a T;
    type IntoIter = IntoIter<&'a T>;
    fn into_iter(self) -> IntoIter<&'a T> { self.iter() }
}

impl<'a, T> IntoIterator for &'a mut Option<T> {
    type Item = &'a mut T;
    type IntoIter = IntoIter<&'a mut T>;
    fn into_iter(self) -> IntoIter<&'a mut T> { self.iter_mut() }
}
