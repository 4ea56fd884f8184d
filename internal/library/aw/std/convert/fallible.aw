//! Conversions that can fail.

use std::convert::Infallible;
use std::num::TryFromIntError;

/// Types that can be made from some values of `T`.
pub trait TryFrom<T>: Sized {
    /// Why a value cannot be converted.
    type Error;
    /// Converts `value`, if it can.
    fn try_from(value: T) -> Result<Self, Self::Error>;
}

/// The other side of `TryFrom`.
pub trait TryInto<T>: Sized {
    /// Why a value cannot be converted.
    type Error;
    /// Converts `self`, if it can.
    fn try_into(self) -> Result<T, Self::Error>;
}

impl<T, U: TryFrom<T>> TryInto<U> for T {
    type Error = U::Error;
    fn try_into(self) -> Result<U, U::Error> { U::try_from(self) }
}

impl<T, U: Into<T>> TryFrom<U> for T {
    type Error = Infallible;
    fn try_from(value: U) -> Result<T, Infallible> { Ok(U::into(value)) }
}

fn fitted<T>(value: T, fits: bool) -> Result<T, TryFromIntError> { if fits { Ok(value) } else { Err(TryFromIntError(())) } }

// These are the pairs of integers that `From` leaves out. A value fits if it keeps its sign and survives the way back.

#[each(N: u8, u16, u32, u64, u128, usize)]
impl TryFrom<i8> for N {
    type Error = TryFromIntError;
    fn try_from(value: i8) -> Result<N, TryFromIntError> {
        fitted(value as N, value as N as i8 == value && (value as N >= 0) == (value >= 0))
    }
}

#[each(N: i8, u8, u16, u32, u64, u128, usize)]
impl TryFrom<i16> for N {
    type Error = TryFromIntError;
    fn try_from(value: i16) -> Result<N, TryFromIntError> {
        fitted(value as N, value as N as i16 == value && (value as N >= 0) == (value >= 0))
    }
}

#[each(N: i8, i16, isize, u8, u16, u32, u64, u128, usize)]
impl TryFrom<i32> for N {
    type Error = TryFromIntError;
    fn try_from(value: i32) -> Result<N, TryFromIntError> {
        fitted(value as N, value as N as i32 == value && (value as N >= 0) == (value >= 0))
    }
}

#[each(N: i8, i16, i32, isize, u8, u16, u32, u64, u128, usize)]
impl TryFrom<i64> for N {
    type Error = TryFromIntError;
    fn try_from(value: i64) -> Result<N, TryFromIntError> {
        fitted(value as N, value as N as i64 == value && (value as N >= 0) == (value >= 0))
    }
}

#[each(N: i8, i16, i32, i64, i128, u8, u16, u32, u64, u128, usize)]
impl TryFrom<isize> for N {
    type Error = TryFromIntError;
    fn try_from(value: isize) -> Result<N, TryFromIntError> {
        fitted(value as N, value as N as isize == value && (value as N >= 0) == (value >= 0))
    }
}

#[each(N: i8)]
impl TryFrom<u8> for N {
    type Error = TryFromIntError;
    fn try_from(value: u8) -> Result<N, TryFromIntError> {
        fitted(value as N, value as N as u8 == value && value as N >= 0)
    }
}

#[each(N: i8, i16, isize, u8)]
impl TryFrom<u16> for N {
    type Error = TryFromIntError;
    fn try_from(value: u16) -> Result<N, TryFromIntError> {
        fitted(value as N, value as N as u16 == value && value as N >= 0)
    }
}

#[each(N: i8, i16, i32, isize, u8, u16, usize)]
impl TryFrom<u32> for N {
    type Error = TryFromIntError;
    fn try_from(value: u32) -> Result<N, TryFromIntError> {
        fitted(value as N, value as N as u32 == value && value as N >= 0)
    }
}

#[each(N: i8, i16, i32, i64, isize, u8, u16, u32, usize)]
impl TryFrom<u64> for N {
    type Error = TryFromIntError;
    fn try_from(value: u64) -> Result<N, TryFromIntError> {
        fitted(value as N, value as N as u64 == value && value as N >= 0)
    }
}

#[each(N: i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128)]
impl TryFrom<usize> for N {
    type Error = TryFromIntError;
    fn try_from(value: usize) -> Result<N, TryFromIntError> {
        fitted(value as N, value as N as usize == value && value as N >= 0)
    }
}

#[each(N: i8, i16, i32, i64, isize, u8, u16, u32, u64, u128, usize)]
impl TryFrom<i128> for N {
    type Error = TryFromIntError;
    fn try_from(value: i128) -> Result<N, TryFromIntError> {
        fitted(value as N, value as N as i128 == value && (value as N >= 0) == (value >= 0))
    }
}

#[each(N: i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, usize)]
impl TryFrom<u128> for N {
    type Error = TryFromIntError;
    fn try_from(value: u128) -> Result<N, TryFromIntError> {
        fitted(value as N, value as N as u128 == value && value as N >= 0)
    }
}
