//! The `==` and `!=` operators.

use std::intrinsics::str_eq;
use std::marker::PhantomData;

/// The `==` and `!=` operators.
#[lang = "partial_eq"]
pub trait PartialEq<Rhs: ?Sized = Self> {
    /// Computes `self == other`.
    fn eq(&self, other: &Rhs) -> bool;
    /// Computes `self != other`.
    fn ne(&self, other: &Rhs) -> bool { !<Self as PartialEq<Rhs>>::eq(self, other) }
}

/// Types whose every value equals itself.
pub trait Eq: PartialEq {}

#[each(T: i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize, f32, f64, bool, char)]
impl PartialEq for T {
    fn eq(&self, other: &T) -> bool { *self == *other }
    fn ne(&self, other: &T) -> bool { *self != *other }
}

#[each(T: i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize, bool, char, str, (), !)]
impl Eq for T {}

impl PartialEq for str {
    fn eq(&self, other: &str) -> bool { str_eq(self, other) }
}

#[each(T: (), !)]
impl PartialEq for T {
    fn eq(&self, _other: &T) -> bool { true }
}

impl<T: ?Sized> PartialEq for PhantomData<T> {
    fn eq(&self, _other: &Self) -> bool { true }
}

impl<A: PartialEq<B> + ?Sized, B: ?Sized> PartialEq<&B> for &A {
    fn eq(&self, other: &&B) -> bool { **self == **other }
    fn ne(&self, other: &&B) -> bool { **self != **other }
}

impl<A: PartialEq<B> + ?Sized, B: ?Sized> PartialEq<&mut B> for &A {
    fn eq(&self, other: &&mut B) -> bool { **self == **other }
}

impl<A: PartialEq<B> + ?Sized, B: ?Sized> PartialEq<&B> for &mut A {
    fn eq(&self, other: &&B) -> bool { **self == **other }
}

impl<A: PartialEq<B> + ?Sized, B: ?Sized> PartialEq<&mut B> for &mut A {
    fn eq(&self, other: &&mut B) -> bool { **self == **other }
}

impl<T: Eq + ?Sized> Eq for &T {}
impl<T: Eq + ?Sized> Eq for &mut T {}
impl<T: ?Sized> Eq for PhantomData<T> {}

impl<A: PartialEq> PartialEq for (A,) {
    fn eq(&self, other: &Self) -> bool { self.0 == other.0 }
    fn ne(&self, other: &Self) -> bool { self.0 != other.0 }
}

impl<A: PartialEq, B: PartialEq> PartialEq for (A, B) {
    fn eq(&self, other: &Self) -> bool { self.0 == other.0 && self.1 == other.1 }
    fn ne(&self, other: &Self) -> bool { self.0 != other.0 || self.1 != other.1 }
}

impl<A: PartialEq, B: PartialEq, C: PartialEq> PartialEq for (A, B, C) {
    fn eq(&self, other: &Self) -> bool { self.0 == other.0 && self.1 == other.1 && self.2 == other.2 }
    fn ne(&self, other: &Self) -> bool { self.0 != other.0 || self.1 != other.1 || self.2 != other.2 }
}

impl<A: PartialEq, B: PartialEq, C: PartialEq, D: PartialEq> PartialEq for (A, B, C, D) {
    fn eq(&self, other: &Self) -> bool { self.0 == other.0 && self.1 == other.1 && self.2 == other.2 && self.3 == other.3 }
    fn ne(&self, other: &Self) -> bool { self.0 != other.0 || self.1 != other.1 || self.2 != other.2 || self.3 != other.3 }
}

impl<A: PartialEq, B: PartialEq, C: PartialEq, D: PartialEq, E: PartialEq> PartialEq for (A, B, C, D, E) {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0 && self.1 == other.1 && self.2 == other.2 && self.3 == other.3 && self.4 == other.4
    }
    fn ne(&self, other: &Self) -> bool {
        self.0 != other.0 || self.1 != other.1 || self.2 != other.2 || self.3 != other.3 || self.4 != other.4
    }
}

impl<A: PartialEq, B: PartialEq, C: PartialEq, D: PartialEq, E: PartialEq, F: PartialEq> PartialEq for (A, B, C, D, E, F) {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0 && self.1 == other.1 && self.2 == other.2
            && self.3 == other.3 && self.4 == other.4 && self.5 == other.5
    }
    fn ne(&self, other: &Self) -> bool {
        self.0 != other.0 || self.1 != other.1 || self.2 != other.2 || self.3 != other.3
            || self.4 != other.4 || self.5 != other.5
    }
}

impl<A: PartialEq, B: PartialEq, C: PartialEq, D: PartialEq, E: PartialEq, F: PartialEq, G: PartialEq>
    PartialEq for (A, B, C, D, E, F, G) {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0 && self.1 == other.1 && self.2 == other.2 && self.3 == other.3
            && self.4 == other.4 && self.5 == other.5 && self.6 == other.6
    }
    fn ne(&self, other: &Self) -> bool {
        self.0 != other.0 || self.1 != other.1 || self.2 != other.2 || self.3 != other.3
            || self.4 != other.4 || self.5 != other.5 || self.6 != other.6
    }
}

impl<A: PartialEq, B: PartialEq, C: PartialEq, D: PartialEq, E: PartialEq, F: PartialEq, G: PartialEq, H: PartialEq>
    PartialEq for (A, B, C, D, E, F, G, H) {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0 && self.1 == other.1 && self.2 == other.2 && self.3 == other.3
            && self.4 == other.4 && self.5 == other.5 && self.6 == other.6 && self.7 == other.7
    }
    fn ne(&self, other: &Self) -> bool {
        self.0 != other.0 || self.1 != other.1 || self.2 != other.2 || self.3 != other.3
            || self.4 != other.4 || self.5 != other.5 || self.6 != other.6 || self.7 != other.7
    }
}

impl<A: Eq> Eq for (A,) {}
impl<A: Eq, B: Eq> Eq for (A, B) {}
impl<A: Eq, B: Eq, C: Eq> Eq for (A, B, C) {}
impl<A: Eq, B: Eq, C: Eq, D: Eq> Eq for (A, B, C, D) {}
impl<A: Eq, B: Eq, C: Eq, D: Eq, E: Eq> Eq for (A, B, C, D, E) {}
impl<A: Eq, B: Eq, C: Eq, D: Eq, E: Eq, F: Eq> Eq for (A, B, C, D, E, F) {}
impl<A: Eq, B: Eq, C: Eq, D: Eq, E: Eq, F: Eq, G: Eq> Eq for (A, B, C, D, E, F, G) {}
impl<A: Eq, B: Eq, C: Eq, D: Eq, E: Eq, F: Eq, G: Eq, H: Eq> Eq for (A, B, C, D, E, F, G, H) {}
