//! Conversions between types.

use std::fmt::{self, Display, Formatter};

mod fallible;

pub use std::convert::fallible::{TryFrom, TryInto};

/// Types that can be made from a `T`.
#[lang = "from"]
pub trait From<T>: Sized {
    /// Converts `value`.
    fn from(value: T) -> Self;
}

/// The other side of `From`.
pub trait Into<T>: Sized {
    /// Converts `self`.
    fn into(self) -> T;
}

/// Types that can be seen as a `T`.
pub trait AsRef<T: ?Sized> {
    /// Borrows the `T`.
    fn as_ref(&self) -> &T;
}

/// Types that can be changed as a `T`.
pub trait AsMut<T: ?Sized> {
    /// Borrows the `T` mutably.
    fn as_mut(&mut self) -> &mut T;
}

/// The error of what cannot fail. It has no values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Infallible {}

impl Display for Infallible {
    fn fmt(&self, _f: &mut Formatter) -> fmt::Result { match *self {} }
}

/// Returns its argument.
pub fn identity<T>(value: T) -> T { value }

impl<T> From<T> for T {
    fn from(value: T) -> T { value }
}

impl<T, U: From<T>> Into<U> for T {
    fn into(self) -> U { U::from(self) }
}

impl<T: AsRef<U> + ?Sized, U: ?Sized> AsRef<U> for &T {
    fn as_ref(&self) -> &U { T::as_ref(*self) }
}

impl<T: AsRef<U> + ?Sized, U: ?Sized> AsRef<U> for &mut T {
    fn as_ref(&self) -> &U { T::as_ref(&**self) }
}

impl<T: AsMut<U> + ?Sized, U: ?Sized> AsMut<U> for &mut T {
    fn as_mut(&mut self) -> &mut U { T::as_mut(&mut **self) }
}

impl AsRef<str> for str {
    fn as_ref(&self) -> &str { self }
}

impl AsRef<[u8]> for str {
    fn as_ref(&self) -> &[u8] { self.as_bytes() }
}

#[each(N: i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize)]
impl From<bool> for N { fn from(value: bool) -> N { value as N } }
#[each(N: f32, f64)]
impl From<bool> for N { fn from(value: bool) -> N { value as u8 as N } }
#[each(N: i16, i32, i64, i128, isize, u16, u32, u64, u128, usize, f32, f64, char)]
impl From<u8> for N { fn from(value: u8) -> N { value as N } }
#[each(N: i32, i64, i128, u32, u64, u128, usize, f32, f64)]
impl From<u16> for N { fn from(value: u16) -> N { value as N } }
#[each(N: i64, i128, u64, u128, f64)]
impl From<u32> for N { fn from(value: u32) -> N { value as N } }
#[each(N: i128, u128)]
impl From<u64> for N { fn from(value: u64) -> N { value as N } }
#[each(N: i16, i32, i64, i128, isize, f32, f64)]
impl From<i8> for N { fn from(value: i8) -> N { value as N } }
#[each(N: i32, i64, i128, isize, f32, f64)]
impl From<i16> for N { fn from(value: i16) -> N { value as N } }
#[each(N: i64, i128, f64)]
impl From<i32> for N { fn from(value: i32) -> N { value as N } }
#[each(N: u32, u64, u128)]
impl From<char> for N { fn from(value: char) -> N { value as N } }
impl From<i64> for i128 { fn from(value: i64) -> i128 { value as i128 } }
impl From<f32> for f64 { fn from(value: f32) -> f64 { value as f64 } }
