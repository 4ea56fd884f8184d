//! Integers that are never zero.

use std::fmt::{self, Debug, Display, Formatter};
use std::num::{IntErrorKind, ParseIntError, TryFromIntError};
use std::ops::{Div, Rem};
use std::str::FromStr;

/// The types that `NonZero` can hold.
pub trait Integer: Copy + Default + PartialEq {}

#[each(N: i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize)]
impl Integer for N {}

/// An integer that is not zero.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct NonZero<T>(T);

/// A nonzero `i8`.
pub type NonZeroI8 = NonZero<i8>;
/// A nonzero `i16`.
pub type NonZeroI16 = NonZero<i16>;
/// A nonzero `i32`.
pub type NonZeroI32 = NonZero<i32>;
/// A nonzero `i64`.
pub type NonZeroI64 = NonZero<i64>;
/// A nonzero `i128`.
pub type NonZeroI128 = NonZero<i128>;
/// A nonzero `isize`.
pub type NonZeroIsize = NonZero<isize>;
/// A nonzero `u8`.
pub type NonZeroU8 = NonZero<u8>;
/// A nonzero `u16`.
pub type NonZeroU16 = NonZero<u16>;
/// A nonzero `u32`.
pub type NonZeroU32 = NonZero<u32>;
/// A nonzero `u64`.
pub type NonZeroU64 = NonZero<u64>;
/// A nonzero `u128`.
pub type NonZeroU128 = NonZero<u128>;
/// A nonzero `usize`.
pub type NonZeroUsize = NonZero<usize>;

impl<T: Integer> NonZero<T> {
    /// Wraps `n`, unless it is zero.
    pub const fn new(n: T) -> Option<Self> { if n == T::default() { None } else { Some(NonZero(n)) } }
    /// The integer.
    pub const fn get(self) -> T { self.0 }
}

#[each(N: i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize)]
impl NonZero<N> {
    /// The least value.
    pub const MIN: Self = NonZero(if <N>::MIN == 0 { 1 } else { <N>::MIN });
    /// The greatest value.
    pub const MAX: Self = NonZero(<N>::MAX);

    /// Multiplies, unless the result does not fit.
    pub fn checked_mul(self, other: Self) -> Option<Self> { self.0.checked_mul(other.0).map(NonZero) }
    /// Multiplies, stopping at the limits.
    pub fn saturating_mul(self, other: Self) -> Self { NonZero(self.0.saturating_mul(other.0)) }
}

#[each(N: u8, u16, u32, u64, u128, usize)]
impl NonZero<N> {
    /// Adds, unless the result does not fit.
    pub fn checked_add(self, other: N) -> Option<Self> { self.0.checked_add(other).map(NonZero) }
    /// Adds, stopping at `MAX`.
    pub fn saturating_add(self, other: N) -> Self { NonZero(self.0.saturating_add(other)) }
    /// Whether exactly one bit is set.
    pub fn is_power_of_two(self) -> bool { self.0.is_power_of_two() }
}

impl<T: Debug> Debug for NonZero<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { T::fmt(&self.0, f) }
}

impl<T: Display> Display for NonZero<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { T::fmt(&self.0, f) }
}

impl<T: fmt::Binary> fmt::Binary for NonZero<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { T::fmt(&self.0, f) }
}

impl<T: fmt::Octal> fmt::Octal for NonZero<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { T::fmt(&self.0, f) }
}

impl<T: fmt::LowerHex> fmt::LowerHex for NonZero<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { T::fmt(&self.0, f) }
}

impl<T: fmt::UpperHex> fmt::UpperHex for NonZero<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { T::fmt(&self.0, f) }
}

impl<T: fmt::LowerExp> fmt::LowerExp for NonZero<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { T::fmt(&self.0, f) }
}

impl<T: fmt::UpperExp> fmt::UpperExp for NonZero<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { T::fmt(&self.0, f) }
}

#[each(N: i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize)]
impl From<NonZero<N>> for N {
    fn from(n: NonZero<N>) -> N { n.0 }
}

#[each(N: i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize)]
impl TryFrom<N> for NonZero<N> {
    type Error = TryFromIntError;
    fn try_from(n: N) -> Result<Self, TryFromIntError> { Self::new(n).ok_or(TryFromIntError(())) }
}

#[each(N: i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize)]
impl FromStr for NonZero<N> {
    type Err = ParseIntError;
    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        Self::new(text.parse::<N>()?).ok_or(ParseIntError { kind: IntErrorKind::Zero })
    }
}

#[each(N: u8, u16, u32, u64, u128, usize)]
impl Div<NonZero<N>> for N {
    type Output = N;
    fn div(self, rhs: NonZero<N>) -> N { self / rhs.0 }
}

#[each(N: u8, u16, u32, u64, u128, usize)]
impl Rem<NonZero<N>> for N {
    type Output = N;
    fn rem(self, rhs: NonZero<N>) -> N { self % rhs.0 }
}
