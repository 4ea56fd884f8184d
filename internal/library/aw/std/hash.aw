//! Reducing values to numbers, for hash tables and for sharding.

mod sip;
mod table;

pub use std::hash::sip::DefaultHasher;
pub(crate) use std::hash::table::table_hash;

use std::borrow::{Cow, ToOwned};
use std::cmp::{Ordering, Reverse};
use std::intrinsics::discriminant;
use std::marker::PhantomData;
use std::ops::Range;

/// A value that can be fed to a `Hasher`. Equal values must feed it the same.
pub trait Hash {
    /// Feeds the value to `state`.
    fn hash<H: Hasher>(&self, state: &mut H);

    /// Feeds each element to `state`.
    fn hash_slice<H: Hasher>(items: &[Self], state: &mut H) where Self: Sized {
        for item in items {
            Self::hash(item, state);
        }
    }
}

/// Digests a stream of bytes into a number.
pub trait Hasher {
    /// The digest of what was written so far.
    fn finish(&self) -> u64;
    /// Takes in bytes.
    fn write(&mut self, bytes: &[u8]);
    /// Takes in a `u8`.
    fn write_u8(&mut self, n: u8) { self.write(&[n]) }
    /// Takes in a `u16`.
    fn write_u16(&mut self, n: u16) { self.write(&n.to_le_bytes()) }
    /// Takes in a `u32`.
    fn write_u32(&mut self, n: u32) { self.write(&n.to_le_bytes()) }
    /// Takes in a `u64`.
    fn write_u64(&mut self, n: u64) { self.write(&n.to_le_bytes()) }
    /// Takes in a `u128`.
    fn write_u128(&mut self, n: u128) { self.write(&n.to_le_bytes()) }
    /// Takes in a `usize`.
    fn write_usize(&mut self, n: usize) { self.write(&n.to_le_bytes()) }
    /// Takes in an `i8`.
    fn write_i8(&mut self, n: i8) { self.write_u8(n as u8) }
    /// Takes in an `i16`.
    fn write_i16(&mut self, n: i16) { self.write_u16(n as u16) }
    /// Takes in an `i32`.
    fn write_i32(&mut self, n: i32) { self.write_u32(n as u32) }
    /// Takes in an `i64`.
    fn write_i64(&mut self, n: i64) { self.write_u64(n as u64) }
    /// Takes in an `i128`.
    fn write_i128(&mut self, n: i128) { self.write_u128(n as u128) }
    /// Takes in an `isize`.
    fn write_isize(&mut self, n: isize) { self.write_usize(n as usize) }

    /// Takes in a string, marked off from what follows.
    fn write_str(&mut self, text: &str) {
        self.write(text.as_bytes());
        self.write_u8(0xff);
    }
}

impl Hash for u8 {
    fn hash<H: Hasher>(&self, state: &mut H) { state.write_u8(*self) }
    fn hash_slice<H: Hasher>(items: &[u8], state: &mut H) { state.write(items) }
}

#[each(N: i8, bool)]
impl Hash for N {
    fn hash<H: Hasher>(&self, state: &mut H) { state.write_u8(*self as u8) }
}

#[each(N: u16, i16)]
impl Hash for N {
    fn hash<H: Hasher>(&self, state: &mut H) { state.write_u16(*self as u16) }
}

#[each(N: u32, i32, char)]
impl Hash for N {
    fn hash<H: Hasher>(&self, state: &mut H) { state.write_u32(*self as u32) }
}

#[each(N: u64, i64)]
impl Hash for N {
    fn hash<H: Hasher>(&self, state: &mut H) { state.write_u64(*self as u64) }
}

#[each(N: u128, i128)]
impl Hash for N {
    fn hash<H: Hasher>(&self, state: &mut H) { state.write_u128(*self as u128) }
}

#[each(N: usize, isize)]
impl Hash for N {
    fn hash<H: Hasher>(&self, state: &mut H) { state.write_usize(*self as usize) }
}

impl Hash for str {
    fn hash<H: Hasher>(&self, state: &mut H) { state.write_str(self) }
}

impl Hash for String {
    fn hash<H: Hasher>(&self, state: &mut H) { state.write_str(self.as_str()) }
}

impl<T: Hash> Hash for [T] {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_usize(self.len());
        T::hash_slice(self, state);
    }
}

impl<T: Hash, const N: usize> Hash for [T; N] {
    fn hash<H: Hasher>(&self, state: &mut H) { Hash::hash(self.as_slice(), state) }
}

impl<T: Hash> Hash for Vec<T> {
    fn hash<H: Hasher>(&self, state: &mut H) { Hash::hash(self.as_slice(), state) }
}

#[each(Pointer: &T, &mut T, Box<T>, Rc<T>, Arc<T>)]
impl<T: Hash + ?Sized> Hash for Pointer {
    fn hash<H: Hasher>(&self, state: &mut H) { T::hash(&**self, state) }
}

impl<T: Hash + ToOwned + ?Sized> Hash for Cow<T> {
    fn hash<H: Hasher>(&self, state: &mut H) { T::hash(&**self, state) }
}

impl<T: Hash> Hash for Option<T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_isize(discriminant(self));
        if let Some(value) = self { T::hash(value, state); }
    }
}

impl<T: Hash, E: Hash> Hash for Result<T, E> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_isize(discriminant(self));
        match self {
            Ok(value) => T::hash(value, state),
            Err(error) => E::hash(error, state),
        }
    }
}

impl<T: Hash> Hash for Reverse<T> {
    fn hash<H: Hasher>(&self, state: &mut H) { T::hash(&self.0, state) }
}

impl Hash for Ordering {
    fn hash<H: Hasher>(&self, state: &mut H) { state.write_i8(*self as i8) }
}

impl<T: Hash> Hash for Range<T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        T::hash(&self.start, state);
        T::hash(&self.end, state);
    }
}

impl<T: ?Sized> Hash for PhantomData<T> {
    fn hash<H: Hasher>(&self, _state: &mut H) {}
}

#[each(T: (), !)]
impl Hash for T {
    fn hash<H: Hasher>(&self, _state: &mut H) {}
}

impl<A: Hash> Hash for (A,) {
    fn hash<H: Hasher>(&self, state: &mut H) { A::hash(&self.0, state) }
}

impl<A: Hash, B: Hash> Hash for (A, B) {
    fn hash<H: Hasher>(&self, state: &mut H) {
        A::hash(&self.0, state);
        B::hash(&self.1, state);
    }
}

impl<A: Hash, B: Hash, C: Hash> Hash for (A, B, C) {
    fn hash<H: Hasher>(&self, state: &mut H) {
        A::hash(&self.0, state);
        B::hash(&self.1, state);
        C::hash(&self.2, state);
    }
}

impl<A: Hash, B: Hash, C: Hash, D: Hash> Hash for (A, B, C, D) {
    fn hash<H: Hasher>(&self, state: &mut H) {
        A::hash(&self.0, state);
        B::hash(&self.1, state);
        C::hash(&self.2, state);
        D::hash(&self.3, state);
    }
}

impl<A: Hash, B: Hash, C: Hash, D: Hash, E: Hash> Hash for (A, B, C, D, E) {
    fn hash<H: Hasher>(&self, state: &mut H) {
        A::hash(&self.0, state);
        B::hash(&self.1, state);
        C::hash(&self.2, state);
        D::hash(&self.3, state);
        E::hash(&self.4, state);
    }
}

impl<A: Hash, B: Hash, C: Hash, D: Hash, E: Hash, F: Hash> Hash for (A, B, C, D, E, F) {
    fn hash<H: Hasher>(&self, state: &mut H) {
        A::hash(&self.0, state);
        B::hash(&self.1, state);
        C::hash(&self.2, state);
        D::hash(&self.3, state);
        E::hash(&self.4, state);
        F::hash(&self.5, state);
    }
}

impl<A: Hash, B: Hash, C: Hash, D: Hash, E: Hash, F: Hash, G: Hash> Hash for (A, B, C, D, E, F, G) {
    fn hash<H: Hasher>(&self, state: &mut H) {
        A::hash(&self.0, state);
        B::hash(&self.1, state);
        C::hash(&self.2, state);
        D::hash(&self.3, state);
        E::hash(&self.4, state);
        F::hash(&self.5, state);
        G::hash(&self.6, state);
    }
}

impl<A: Hash, B: Hash, C: Hash, D: Hash, E: Hash, F: Hash, G: Hash, H: Hash> Hash for (A, B, C, D, E, F, G, H) {
    fn hash<S: Hasher>(&self, state: &mut S) {
        A::hash(&self.0, state);
        (&self.1, &self.2, &self.3, &self.4, &self.5, &self.6, &self.7).hash(state);
    }
}
