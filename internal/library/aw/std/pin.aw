//! Pointers to values that must not move.

use std::fmt::{self, Debug, Display, Formatter};
use std::ops::{Deref, DerefMut};

/// A pointer whose target stays where it is, unless the target is `Unpin`.
#[lang = "pin"]
#[repr(transparent)]
#[coerce_unsized]
#[derive(Clone, Copy)]
pub struct Pin<P> {
    pub(crate) pointer: P,
}

impl<P> Pin<P> {
    pub(crate) fn new_unchecked(pointer: P) -> Self { Pin { pointer } }
}

impl<P: Deref> Pin<P> {
    /// Pins a target that does not mind moving.
    pub fn new(pointer: P) -> Self where P::Target: Unpin { Pin { pointer } }
    /// Returns the pointer to a target that does not mind moving.
    pub fn into_inner(pin: Self) -> P where P::Target: Unpin { pin.pointer }
    /// Borrows the target, still pinned.
    pub fn as_ref(&self) -> Pin<&P::Target> { Pin { pointer: P::deref(&self.pointer) } }
}

impl<P: DerefMut> Pin<P> {
    /// Borrows the target mutably, still pinned.
    pub fn as_mut(&mut self) -> Pin<&mut P::Target> { Pin { pointer: P::deref_mut(&mut self.pointer) } }
    /// Drops the target and puts `value` in its place.
    pub fn set(&mut self, value: P::Target) where P::Target: Sized { *P::deref_mut(&mut self.pointer) = value }
}

impl<T: ?Sized> Pin<&T> {
    /// The plain reference.
    pub fn get_ref(self) -> &T { self.pointer }
}

impl<T: ?Sized> Pin<&mut T> {
    /// The plain reference to a target that does not mind moving.
    pub fn get_mut(self) -> &mut T where T: Unpin { self.pointer }
    /// Makes the reference a shared one.
    pub fn into_ref(self) -> Pin<&T> { Pin { pointer: &*self.pointer } }

    pub(crate) fn get_unchecked_mut(self) -> &mut T { self.pointer }
}

impl<P: Deref> Deref for Pin<P> {
    type Target = P::Target;
    fn deref(&self) -> &P::Target { P::deref(&self.pointer) }
}

impl<P: DerefMut> DerefMut for Pin<P> where P::Target: Unpin {
    fn deref_mut(&mut self) -> &mut P::Target { P::deref_mut(&mut self.pointer) }
}

impl<P: Display> Display for Pin<P> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { P::fmt(&self.pointer, f) }
}

impl<P: Debug> Debug for Pin<P> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { P::fmt(&self.pointer, f) }
}
