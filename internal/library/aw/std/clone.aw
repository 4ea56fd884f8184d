//! Explicit copies.

use std::marker::PhantomData;

/// Types whose values can be duplicated.
#[lang = "clone"]
pub trait Clone: Sized {
    /// Returns a duplicate.
    #[lang = "clone_method"]
    fn clone(&self) -> Self;
    /// Replaces `self` with a duplicate of `source`.
    fn clone_from(&mut self, source: &Self) { *self = source.clone() }
}

#[each(T: i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize, f32, f64, bool, char, (), !)]
impl Clone for T {
    fn clone(&self) -> T { *self }
}

impl<T: ?Sized> Clone for &T {
    fn clone(&self) -> Self { *self }
}

impl<T: ?Sized> Clone for *mut T {
    fn clone(&self) -> Self { *self }
}

impl<T: ?Sized> Clone for PhantomData<T> {
    fn clone(&self) -> Self { PhantomData }
}

impl<A: Clone> Clone for (A,) {
    fn clone(&self) -> Self { (self.0.clone(),) }
}

impl<A: Clone, B: Clone> Clone for (A, B) {
    fn clone(&self) -> Self { (self.0.clone(), self.1.clone()) }
}

impl<A: Clone, B: Clone, C: Clone> Clone for (A, B, C) {
    fn clone(&self) -> Self { (self.0.clone(), self.1.clone(), self.2.clone()) }
}

impl<A: Clone, B: Clone, C: Clone, D: Clone> Clone for (A, B, C, D) {
    fn clone(&self) -> Self { (self.0.clone(), self.1.clone(), self.2.clone(), self.3.clone()) }
}

impl<A: Clone, B: Clone, C: Clone, D: Clone, E: Clone> Clone for (A, B, C, D, E) {
    fn clone(&self) -> Self { (self.0.clone(), self.1.clone(), self.2.clone(), self.3.clone(), self.4.clone()) }
}

impl<A: Clone, B: Clone, C: Clone, D: Clone, E: Clone, F: Clone> Clone for (A, B, C, D, E, F) {
    fn clone(&self) -> Self { (self.0.clone(), self.1.clone(), self.2.clone(), self.3.clone(), self.4.clone(), self.5.clone()) }
}

impl<A: Clone, B: Clone, C: Clone, D: Clone, E: Clone, F: Clone, G: Clone> Clone for (A, B, C, D, E, F, G) {
    fn clone(&self) -> Self {
        (self.0.clone(), self.1.clone(), self.2.clone(), self.3.clone(), self.4.clone(), self.5.clone(), self.6.clone())
    }
}

impl<A: Clone, B: Clone, C: Clone, D: Clone, E: Clone, F: Clone, G: Clone, H: Clone> Clone for (A, B, C, D, E, F, G, H) {
    fn clone(&self) -> Self {
        (self.0.clone(), self.1.clone(), self.2.clone(), self.3.clone(),
         self.4.clone(), self.5.clone(), self.6.clone(), self.7.clone())
    }
}
