//! Integers whose arithmetic says that it wraps.

use std::fmt::{self, Debug, Display, Formatter};
use std::ops::{Add, AddAssign, BitAnd, BitOr, BitXor, BitXorAssign, Mul, MulAssign, Shl, Shr, Sub, SubAssign};

/// An integer whose operators wrap around in every build of Rust, as all of them do in .aw.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
#[show(fields)]
pub struct Wrapping<T>(pub T);

impl<T: Debug> Debug for Wrapping<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { T::fmt(&self.0, f) }
}

impl<T: Display> Display for Wrapping<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { T::fmt(&self.0, f) }
}

impl<T: fmt::Binary> fmt::Binary for Wrapping<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { T::fmt(&self.0, f) }
}

impl<T: fmt::Octal> fmt::Octal for Wrapping<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { T::fmt(&self.0, f) }
}

impl<T: fmt::LowerHex> fmt::LowerHex for Wrapping<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { T::fmt(&self.0, f) }
}

impl<T: fmt::UpperHex> fmt::UpperHex for Wrapping<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { T::fmt(&self.0, f) }
}

impl<T: Add<Output = T>> Add for Wrapping<T> {
    type Output = Self;
    fn add(self, rhs: Self) -> Self { Wrapping(self.0 + rhs.0) }
}

impl<T: Sub<Output = T>> Sub for Wrapping<T> {
    type Output = Self;
    fn sub(self, rhs: Self) -> Self { Wrapping(self.0 - rhs.0) }
}

impl<T: Mul<Output = T>> Mul for Wrapping<T> {
    type Output = Self;
    fn mul(self, rhs: Self) -> Self { Wrapping(self.0 * rhs.0) }
}

impl<T: BitAnd<Output = T>> BitAnd for Wrapping<T> {
    type Output = Self;
    fn bitand(self, rhs: Self) -> Self { Wrapping(self.0 & rhs.0) }
}

impl<T: BitOr<Output = T>> BitOr for Wrapping<T> {
    type Output = Self;
    fn bitor(self, rhs: Self) -> Self { Wrapping(self.0 | rhs.0) }
}

impl<T: BitXor<Output = T>> BitXor for Wrapping<T> {
    type Output = Self;
    fn bitxor(self, rhs: Self) -> Self { Wrapping(self.0 ^ rhs.0) }
}

impl<T: Shl<usize, Output = T>> Shl<usize> for Wrapping<T> {
    type Output = Self;
    fn shl(self, rhs: usize) -> Self { Wrapping(self.0 << rhs) }
}

impl<T: Shr<usize, Output = T>> Shr<usize> for Wrapping<T> {
    type Output = Self;
    fn shr(self, rhs: usize) -> Self { Wrapping(self.0 >> rhs) }
}

impl<T: AddAssign> AddAssign for Wrapping<T> {
    fn add_assign(&mut self, rhs: Self) { self.0 += rhs.0 }
}

impl<T: SubAssign> SubAssign for Wrapping<T> {
    fn sub_assign(&mut self, rhs: Self) { self.0 -= rhs.0 }
}

impl<T: MulAssign> MulAssign for Wrapping<T> {
    fn mul_assign(&mut self, rhs: Self) { self.0 *= rhs.0 }
}

impl<T: BitXorAssign> BitXorAssign for Wrapping<T> {
    fn bitxor_assign(&mut self, rhs: Self) { self.0 ^= rhs.0 }
}
