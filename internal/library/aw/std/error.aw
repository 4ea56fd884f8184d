//! What all errors have in common.

use std::any::{TypeId, concrete};
use std::convert::Infallible;
use std::fmt::{self, Debug, Display, Formatter};

/// A failure that can be shown, and may have been caused by another.
pub trait Error: Debug + Display {
    /// The error that caused this one.
    fn source(&self) -> Option<&(dyn Error + 'static)> { None }
    /// An older way to describe the error; `Display` replaces it.
    fn description(&self) -> &str { "description() is deprecated; use Display" }
    #[doc(hidden)]
    fn concrete_type(&self) -> TypeId { TypeId::of::<Self>() }
}

#[each(D: dyn Error, dyn Error + Send, dyn Error + Send + Sync)]
impl D {
    /// Whether the error is a `T`.
    pub fn is<T: Error>(&self) -> bool { self.concrete_type() == TypeId::of::<T>() }
    /// Borrows the error, if it is a `T`.
    pub fn downcast_ref<T: Error>(&self) -> Option<&T> {
        if self.is::<T>() { Some(&*concrete::<D, T>(self as *mut D)) } else { None }
    }
    /// Borrows the error mutably, if it is a `T`.
    pub fn downcast_mut<T: Error>(&mut self) -> Option<&mut T> {
        if self.is::<T>() { Some(&mut *concrete::<D, T>(self as *mut D)) } else { None }
    }
    /// The box as one of `T`, if the error is that, and otherwise as it was.
    pub fn downcast<T: Error>(self: Box<Self>) -> Result<Box<T>, Box<Self>> {
        if self.is::<T>() { Ok(Box(concrete(Box::into_raw(self)))) } else { Err(self) }
    }
}

#[each(E: !, Infallible, fmt::Error)]
impl Error for E {}

impl<E: Error> Error for Box<E> {
    fn source(&self) -> Option<&(dyn Error + 'static)> { E::source(&**self) }
}

impl<E: Error + ?Sized> Error for &E {
    fn source(&self) -> Option<&(dyn Error + 'static)> { E::source(*self) }
}

impl<E: Error> From<E> for Box<dyn Error> {
    fn from(error: E) -> Self { Box::new(error) }
}

impl<E: Error + Send + Sync> From<E> for Box<dyn Error + Send + Sync> {
    fn from(error: E) -> Self { Box::new(error) }
}

#[each(S: &str, String)]
#[each(D: dyn Error, dyn Error + Send + Sync)]
impl From<S> for Box<D> {
    fn from(message: S) -> Self { Box::new(Message(String::from(message))) }
}

/// An error that is only text.
struct Message(String);

impl Display for Message {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { Display::fmt(&self.0, f) }
}

impl Debug for Message {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { Debug::fmt(&self.0, f) }
}

impl Error for Message {}
