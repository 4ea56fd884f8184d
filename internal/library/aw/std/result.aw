//! Outcomes that may be errors.

use std::fmt::Debug;
use std::ops::Deref;
use std::option::IntoIter;

/// A value, or the error that prevented it.
#[lang = "result"]
#[derive(Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Result<T, E> {
    Ok(T),
    Err(E),
}

impl<T: Clone, E: Clone> Clone for Result<T, E> {
    fn clone(&self) -> Self { match self { Ok(value) => Ok(T::clone(value)), Err(error) => Err(E::clone(error)) } }

    fn clone_from(&mut self, source: &Self) {
        if let Ok(value) = self && let Ok(new) = source { return T::clone_from(value, new); }
        if let Err(error) = self && let Err(new) = source { return E::clone_from(error, new); }
        *self = source.clone();
    }
}

impl<T, E> Result<T, E> {
    /// Whether it is a value.
    pub fn is_ok(&self) -> bool { matches!(*self, Ok(_)) }
    /// Whether it is an error.
    pub fn is_err(&self) -> bool { matches!(*self, Err(_)) }
    /// Whether it is a value that passes `test`.
    pub fn is_ok_and<F: FnOnce(T) -> bool>(self, test: F) -> bool { match self { Ok(value) => test(value), Err(_) => false } }
    /// Whether it is an error that passes `test`.
    pub fn is_err_and<F: FnOnce(E) -> bool>(self, test: F) -> bool { match self { Ok(_) => false, Err(error) => test(error) } }
    /// The value, if it is one.
    pub fn ok(self) -> Option<T> { match self { Ok(value) => Some(value), Err(_) => None } }
    /// The error, if it is one.
    pub fn err(self) -> Option<E> { match self { Ok(_) => None, Err(error) => Some(error) } }

    /// Borrows the value or the error.
    pub fn as_ref(&self) -> Result<&T, &E> { match self { Ok(value) => Ok(value), Err(error) => Err(error) } }
    /// Borrows the value or the error mutably.
    pub fn as_mut(&mut self) -> Result<&mut T, &mut E> { match self { Ok(value) => Ok(value), Err(error) => Err(error) } }
    /// Borrows what the value leads to, or the error.
    pub fn as_deref(&self) -> Result<&T::Target, &E> where T: Deref {
        match self { Ok(value) => Ok(T::deref(value)), Err(error) => Err(error) }
    }

    /// The value. Panics on an error.
    pub fn unwrap(self) -> T where E: Debug {
        match self { Ok(value) => value, Err(error) => refuse("called `Result::unwrap()` on an `Err` value", error) }
    }
    /// The value. Panics with `message` on an error.
    pub fn expect(self, message: &str) -> T where E: Debug {
        match self { Ok(value) => value, Err(error) => refuse(message, error) }
    }
    /// The error. Panics on a value.
    pub fn unwrap_err(self) -> E where T: Debug {
        match self { Ok(value) => refuse("called `Result::unwrap_err()` on an `Ok` value", value), Err(error) => error }
    }
    /// The error. Panics with `message` on a value.
    pub fn expect_err(self, message: &str) -> E where T: Debug {
        match self { Ok(value) => refuse(message, value), Err(error) => error }
    }
    /// The value, or `default`.
    pub fn unwrap_or(self, default: T) -> T { match self { Ok(value) => value, Err(_) => default } }
    /// The value, or what `f` makes of the error.
    pub fn unwrap_or_else<F: FnOnce(E) -> T>(self, f: F) -> T { match self { Ok(value) => value, Err(error) => f(error) } }
    /// The value, or its type's default.
    pub fn unwrap_or_default(self) -> T where T: Default { match self { Ok(value) => value, Err(_) => T::default() } }

    /// Passes the value through `f`.
    pub fn map<U, F: FnOnce(T) -> U>(self, f: F) -> Result<U, E> {
        match self { Ok(value) => Ok(f(value)), Err(error) => Err(error) }
    }
    /// Passes the error through `f`.
    pub fn map_err<U, F: FnOnce(E) -> U>(self, f: F) -> Result<T, U> {
        match self { Ok(value) => Ok(value), Err(error) => Err(f(error)) }
    }
    /// The result of `f` for the value, or `default`.
    pub fn map_or<U, F: FnOnce(T) -> U>(self, default: U, f: F) -> U { match self { Ok(value) => f(value), Err(_) => default } }
    /// The result of `f` for the value, or that of `default` for the error.
    pub fn map_or_else<U, D: FnOnce(E) -> U, F: FnOnce(T) -> U>(self, default: D, f: F) -> U {
        match self { Ok(value) => f(value), Err(error) => default(error) }
    }
    /// Shows the value to `f`.
    pub fn inspect<F: FnOnce(&T)>(self, f: F) -> Self {
        if let Ok(value) = &self { f(value); }
        self
    }
    /// Shows the error to `f`.
    pub fn inspect_err<F: FnOnce(&E)>(self, f: F) -> Self {
        if let Err(error) = &self { f(error); }
        self
    }

    /// `other`, unless this is an error.
    pub fn and<U>(self, other: Result<U, E>) -> Result<U, E> { match self { Ok(_) => other, Err(error) => Err(error) } }
    /// Passes the value to a step that may fail.
    pub fn and_then<U, F: FnOnce(T) -> Result<U, E>>(self, f: F) -> Result<U, E> {
        match self { Ok(value) => f(value), Err(error) => Err(error) }
    }
    /// `other`, if this is an error.
    pub fn or<U>(self, other: Result<T, U>) -> Result<T, U> { match self { Ok(value) => Ok(value), Err(_) => other } }
    /// Passes the error to a step that may recover.
    pub fn or_else<U, F: FnOnce(E) -> Result<T, U>>(self, f: F) -> Result<T, U> {
        match self { Ok(value) => Ok(value), Err(error) => f(error) }
    }

    /// Yields a reference to the value, if any.
    pub fn iter(&self) -> IntoIter<&T> { self.as_ref().ok().into_iter() }
}

impl<T, E> Result<&T, E> {
    /// Copies the value behind the reference.
    pub fn copied(self) -> Result<T, E> where T: Copy { self.map(|value| *value) }
    /// Clones the value behind the reference.
    pub fn cloned(self) -> Result<T, E> where T: Clone { self.map(T::clone) }
}

impl<T, E> Result<Option<T>, E> {
    /// Moves the absence to the outside.
    pub fn transpose(self) -> Option<Result<T, E>> {
        match self { Ok(Some(value)) => Some(Ok(value)), Ok(None) => None, Err(error) => Some(Err(error)) }
    }
}

impl<T, E> Result<Result<T, E>, E> {
    /// Removes one level of nesting.
    pub fn flatten(self) -> Result<T, E> { match self { Ok(inner) => inner, Err(error) => Err(error) } }
}

impl<T, E> IntoIterator for Result<T, E> {
    type Item = T;
    type IntoIter = IntoIter<T>;
    fn into_iter(self) -> IntoIter<T> { self.ok().into_iter() }
}

impl<'a, T, E> IntoIterator for &'a Result<T, E> {
    type Item = &'a T;
    type IntoIter = IntoIter<&'a T>;
    fn into_iter(self) -> IntoIter<&'a T> { self.iter() }
}

#[cold]
fn refuse<T: Debug>(message: &str, found: T) -> ! { panic!("{}: {:?}", message, found) }
