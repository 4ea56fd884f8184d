//! The relation between owned values and their borrowed forms.

mod cow;

pub use std::borrow::cow::Cow;

/// Types that act, in comparisons and hashes, as the `T` that they lend.
pub trait Borrow<T: ?Sized> {
    /// Lends the `T`.
    fn borrow(&self) -> &T;
}

/// `Borrow` for mutable references.
pub trait BorrowMut<T: ?Sized>: Borrow<T> {
    /// Lends the `T` mutably.
    fn borrow_mut(&mut self) -> &mut T;
}

/// Borrowed forms from which an owned value can be made.
pub trait ToOwned {
    /// The owned form.
    type Owned: Borrow<Self>;
    /// Makes an owned copy.
    fn to_owned(&self) -> Self::Owned;
}

impl<T: ?Sized> Borrow<T> for T {
    fn borrow(&self) -> &T { self }
}

impl<T: ?Sized> Borrow<T> for &T {
    fn borrow(&self) -> &T { *self }
}

impl<T: ?Sized> Borrow<T> for &mut T {
    fn borrow(&self) -> &T { &**self }
}

impl<T: ?Sized> BorrowMut<T> for T {
    fn borrow_mut(&mut self) -> &mut T { self }
}

impl<T: Clone> ToOwned for T {
    type Owned = T;
    fn to_owned(&self) -> T { T::clone(self) }
}

impl ToOwned for str {
    type Owned = String;
    fn to_owned(&self) -> String { String::from(self) }
}
