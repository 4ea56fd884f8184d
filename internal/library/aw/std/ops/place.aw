//! The traits that reach a place, and the one that ends its value.

/// Types that run code when a value goes away.
#[lang = "drop"]
pub trait Drop {
    /// The destructor, which runs before those of the fields.
    fn drop(&mut self);
}

/// The `*` operator, for reading.
#[lang = "deref"]
pub trait Deref {
    /// What the value leads to.
    type Target: ?Sized;
    /// Borrows the target.
    fn deref(&self) -> &Self::Target;
}

/// The `*` operator, for writing.
#[lang = "deref_mut"]
pub trait DerefMut: Deref {
    /// Borrows the target mutably.
    fn deref_mut(&mut self) -> &mut Self::Target;
}

/// The `[]` operator, for reading.
#[lang = "index"]
pub trait Index<Idx: ?Sized> {
    /// What an index leads to.
    type Output: ?Sized;
    /// Borrows `self[index]`.
    fn index(&self, index: Idx) -> &Self::Output;
}

/// The `[]` operator, for writing.
#[lang = "index_mut"]
pub trait IndexMut<Idx: ?Sized>: Index<Idx> {
    /// Borrows `self[index]` mutably.
    fn index_mut(&mut self, index: Idx) -> &mut Self::Output;
}

impl<T: ?Sized> Deref for &T {
    type Target = T;
    fn deref(&self) -> &T { *self }
}

impl<T: ?Sized> Deref for &mut T {
    type Target = T;
    fn deref(&self) -> &T { &**self }
}

impl<T: ?Sized> DerefMut for &mut T {
    fn deref_mut(&mut self) -> &mut T { &mut **self }
}
