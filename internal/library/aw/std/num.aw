//! Integers. Their operators wrap, so the checked methods look at a wrapped result to see whether it overflowed.

mod narrow;
mod nonzero;
mod parse;
mod wide;
mod wrapping;

pub use std::num::nonzero::{NonZero, NonZeroI8, NonZeroI16, NonZeroI32, NonZeroI64, NonZeroI128, NonZeroIsize};
pub use std::num::nonzero::{NonZeroU8, NonZeroU16, NonZeroU32, NonZeroU64, NonZeroU128, NonZeroUsize};
pub use std::num::parse::{IntErrorKind, ParseFloatError, ParseIntError, TryFromIntError};
pub use std::num::wrapping::Wrapping;

#[each(N: i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize)]
impl N {
    /// Adds, wrapping around.
    pub fn wrapping_add(self, other: N) -> N { self + other }
    /// Subtracts, wrapping around.
    pub fn wrapping_sub(self, other: N) -> N { self - other }
    /// Multiplies, wrapping around.
    pub fn wrapping_mul(self, other: N) -> N { self * other }
    /// Divides, wrapping around.
    pub fn wrapping_div(self, other: N) -> N { if self.quotient_overflows(other) { self } else { self / other } }
    /// The remainder, which is 0 where the division wraps.
    pub fn wrapping_rem(self, other: N) -> N { if self.quotient_overflows(other) { 0 } else { self % other } }
    /// Negates, wrapping around.
    pub fn wrapping_neg(self) -> N { 0 - self }
    /// Raises to a power, wrapping around.
    pub fn wrapping_pow(self, exponent: u32) -> N { self.pow(exponent) }
    /// Shifts left by `n` modulo `BITS`.
    pub fn wrapping_shl(self, n: u32) -> N { self << n }
    /// Shifts right by `n` modulo `BITS`.
    pub fn wrapping_shr(self, n: u32) -> N { self >> n }

    /// The wrapped sum, and whether it overflowed.
    pub fn overflowing_add(self, other: N) -> (N, bool) { (self + other, self.sum_overflows(other)) }
    /// The wrapped difference, and whether it overflowed.
    pub fn overflowing_sub(self, other: N) -> (N, bool) { (self - other, self.difference_overflows(other)) }
    /// The wrapped product, and whether it overflowed.
    pub fn overflowing_mul(self, other: N) -> (N, bool) { (self * other, self.product_overflows(other)) }
    /// The wrapped power, and whether it overflowed.
    pub fn overflowing_pow(self, exponent: u32) -> (N, bool) { (self.pow(exponent), self.checked_pow(exponent).is_none()) }

    /// Adds, unless the result does not fit.
    pub fn checked_add(self, other: N) -> Option<N> { if self.sum_overflows(other) { None } else { Some(self + other) } }
    /// Subtracts, unless the result does not fit.
    pub fn checked_sub(self, other: N) -> Option<N> { if self.difference_overflows(other) { None } else { Some(self - other) } }
    /// Multiplies, unless the result does not fit.
    pub fn checked_mul(self, other: N) -> Option<N> { if self.product_overflows(other) { None } else { Some(self * other) } }
    /// Divides, unless that would panic.
    pub fn checked_div(self, other: N) -> Option<N> { if self.division_fails(other) { None } else { Some(self / other) } }
    /// The remainder, unless that would panic.
    pub fn checked_rem(self, other: N) -> Option<N> { if self.division_fails(other) { None } else { Some(self % other) } }
    /// Negates, unless the result does not fit.
    pub fn checked_neg(self) -> Option<N> { N::checked_sub(0, self) }
    /// Shifts left, unless `n` is `BITS` or more.
    pub fn checked_shl(self, n: u32) -> Option<N> { if n < N::BITS { Some(self << n) } else { None } }
    /// Shifts right, unless `n` is `BITS` or more.
    pub fn checked_shr(self, n: u32) -> Option<N> { if n < N::BITS { Some(self >> n) } else { None } }
    /// Raises to a power, unless the result does not fit.
    pub fn checked_pow(self, mut exponent: u32) -> Option<N> {
        let mut base = self;
        let mut power: N = 1;
        loop {
            if exponent & 1 == 1 { power = power.checked_mul(base)?; }
            exponent >>= 1;
            if exponent == 0 { return Some(power); }
            base = base.checked_mul(base)?;
        }
    }

    /// Adds, stopping at the type's limits.
    pub fn saturating_add(self, other: N) -> N { if self.sum_overflows(other) { N::limit(other < 0) } else { self + other } }
    /// Subtracts, stopping at the type's limits.
    pub fn saturating_sub(self, other: N) -> N {
        if self.difference_overflows(other) { N::limit(other > 0) } else { self - other }
    }
    /// Multiplies, stopping at the type's limits.
    pub fn saturating_mul(self, other: N) -> N {
        if self.product_overflows(other) { N::limit((self ^ other) < 0) } else { self * other }
    }
    /// Raises to a power, stopping at the type's limits.
    pub fn saturating_pow(self, exponent: u32) -> N {
        self.checked_pow(exponent).unwrap_or(N::limit(self < 0 && exponent & 1 == 1))
    }

    /// Raises to a power.
    pub fn pow(self, mut exponent: u32) -> N {
        if exponent == 2 { return self * self; } // Go settles this where it inlines the call.
        let mut base = self;
        let mut power: N = 1;
        while exponent > 0 {
            if exponent & 1 == 1 { power *= base; }
            base *= base;
            exponent >>= 1;
        }
        power
    }
    /// The logarithm to `base`, rounded down.
    pub fn ilog(self, base: N) -> u32 {
        assert!(base >= 2, "base of integer logarithm must be at least 2");
        assert!(self > 0, "argument of integer logarithm must be positive");
        let (mut rest, mut logarithm) = (self, 0);
        while rest >= base {
            rest /= base;
            logarithm += 1;
        }
        logarithm
    }
    /// The logarithm to base 2, rounded down.
    pub fn ilog2(self) -> u32 {
        assert!(self > 0, "argument of integer logarithm must be positive");
        N::BITS - 1 - self.leading_zeros()
    }
    /// The logarithm to base 10, rounded down.
    pub fn ilog10(self) -> u32 { self.ilog(10) }
    /// The logarithm to `base`, rounded down, if there is one.
    pub fn checked_ilog(self, base: N) -> Option<u32> { if self > 0 && base >= 2 { Some(self.ilog(base)) } else { None } }
    /// The logarithm to base 2, rounded down, if the number is positive.
    pub fn checked_ilog2(self) -> Option<u32> { if self > 0 { Some(self.ilog2()) } else { None } }
    /// The logarithm to base 10, rounded down, if the number is positive.
    pub fn checked_ilog10(self) -> Option<u32> { if self > 0 { Some(self.ilog(10)) } else { None } }
    /// Divides so that the remainder is not negative.
    pub fn div_euclid(self, other: N) -> N {
        let quotient = self / other;
        if self % other >= 0 { quotient } else if other > 0 { quotient - 1 } else { quotient + 1 }
    }
    /// The remainder that is not negative.
    pub fn rem_euclid(self, other: N) -> N {
        let remainder = self % other;
        if remainder >= 0 { remainder } else if other > 0 { remainder + other } else { remainder - other }
    }
    /// `div_euclid`, unless the divisor is zero or the quotient overflows.
    pub fn checked_div_euclid(self, other: N) -> Option<N> { if self.division_fails(other) { None } else { Some(self.div_euclid(other)) } }
    /// `rem_euclid`, unless the divisor is zero or the quotient overflows.
    pub fn checked_rem_euclid(self, other: N) -> Option<N> { if self.division_fails(other) { None } else { Some(self.rem_euclid(other)) } }

    /// How many bits are clear.
    pub fn count_zeros(self) -> u32 { (!self).count_ones() }
    /// How many set bits lie above the highest clear one.
    pub fn leading_ones(self) -> u32 { (!self).leading_zeros() }
    /// How many set bits lie below the lowest clear one.
    pub fn trailing_ones(self) -> u32 { (!self).trailing_zeros() }
    /// Shifts right, bringing the lost bits in at the left.
    pub fn rotate_right(self, n: u32) -> N { self.rotate_left(N::BITS - n) }

    fn sum_overflows(self, other: N) -> bool { (self + other < self) != (other < 0) }
    fn difference_overflows(self, other: N) -> bool { (self - other > self) != (other < 0) }
    fn product_overflows(self, other: N) -> bool {
        other != 0 && (self.quotient_overflows(other) || self * other / other != self)
    }
    fn quotient_overflows(self, other: N) -> bool { N::MIN != 0 && self == N::MIN && other == !0 }
    fn division_fails(self, other: N) -> bool { other == 0 || self.quotient_overflows(other) }
    fn limit(lower: bool) -> N { if lower { N::MIN } else { N::MAX } }
}

#[each(N: i8, i16, i32, i64, i128, isize)]
impl N {
    /// The number without its sign.
    pub fn abs(self) -> N { if self < 0 { -self } else { self } }
    /// The number without its sign; `MIN` stays `MIN`.
    pub fn wrapping_abs(self) -> N { self.abs() }
    /// The number without its sign, unless it is `MIN`.
    pub fn checked_abs(self) -> Option<N> { if self == N::MIN { None } else { Some(self.abs()) } }
    /// The number without its sign; `MIN` becomes `MAX`.
    pub fn saturating_abs(self) -> N { if self == N::MIN { N::MAX } else { self.abs() } }
    /// Negates; `MIN` becomes `MAX`.
    pub fn saturating_neg(self) -> N { N::saturating_sub(0, self) }
    /// -1, 0 or 1, by the sign.
    pub fn signum(self) -> N { (self > 0) as N - (self < 0) as N }
    /// Whether it is above zero.
    pub fn is_positive(self) -> bool { self > 0 }
    /// Whether it is below zero.
    pub fn is_negative(self) -> bool { self < 0 }
}

#[each(N: u8, u16, u32, u64, u128, usize)]
impl N {
    /// The least value.
    pub const MIN: N = 0;
    /// Divides, rounding up.
    pub fn div_ceil(self, other: N) -> N { self / other + (self % other != 0) as N }
    /// Whether `other` divides it.
    pub fn is_multiple_of(self, other: N) -> bool { if other == 0 { self == 0 } else { self % other == 0 } }
    /// Rounds up to a multiple of `other`.
    pub fn next_multiple_of(self, other: N) -> N { if self % other == 0 { self } else { self + (other - self % other) } }
    /// Whether just one bit is set.
    pub fn is_power_of_two(self) -> bool { self.count_ones() == 1 }
    /// Rounds up to a power of two.
    pub fn next_power_of_two(self) -> N { if self <= 1 { 1 } else { (N::MAX >> (self - 1).leading_zeros()) + 1 } }
    /// Rounds up to a power of two, if that fits.
    pub fn checked_next_power_of_two(self) -> Option<N> { if self > N::MAX / 2 + 1 { None } else { Some(self.next_power_of_two()) } }
    /// The number halfway to `other`, rounded down.
    pub fn midpoint(self, other: N) -> N { (self & other) + ((self ^ other) >> 1) }
}

impl u8 {
    /// The bytes that write it in a byte string.
    pub fn escape_ascii(self) -> std::ascii::EscapeDefault { std::ascii::escape_default(self) }
    /// Whether it is in ASCII.
    pub fn is_ascii(&self) -> bool { (*self as u32) < 128 }
    /// Whether it is a decimal digit.
    pub fn is_ascii_digit(&self) -> bool { matches!(*self, b'0'..=b'9') }
    /// Whether it is a hexadecimal digit.
    pub fn is_ascii_hexdigit(&self) -> bool { matches!(*self, b'0'..=b'9' | b'a'..=b'f' | b'A'..=b'F') }
    /// Whether it is a small ASCII letter.
    pub fn is_ascii_lowercase(&self) -> bool { matches!(*self, b'a'..=b'z') }
    /// Whether it is an ASCII capital.
    pub fn is_ascii_uppercase(&self) -> bool { matches!(*self, b'A'..=b'Z') }
    /// Whether it is an ASCII letter.
    pub fn is_ascii_alphabetic(&self) -> bool { matches!(*self, b'a'..=b'z' | b'A'..=b'Z') }
    /// Whether it is an ASCII letter or digit.
    pub fn is_ascii_alphanumeric(&self) -> bool { matches!(*self, b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9') }
    /// Whether it is a visible ASCII character.
    pub fn is_ascii_graphic(&self) -> bool { matches!(*self, b'!'..=b'~') }
    /// Whether it is visible ASCII, and neither letter nor digit.
    pub fn is_ascii_punctuation(&self) -> bool { self.is_ascii_graphic() && !self.is_ascii_alphanumeric() }
    /// Whether it is a space, tab, line feed, form feed or carriage return.
    pub fn is_ascii_whitespace(&self) -> bool { matches!(*self, b' ' | b'\t' | b'\n' | b'\x0c' | b'\r') }
    /// Whether it is an ASCII control code.
    pub fn is_ascii_control(&self) -> bool { matches!(*self, b'\0'..=b'\x1f' | b'\x7f') }
    /// Turns an ASCII capital into its small letter.
    pub fn to_ascii_lowercase(&self) -> u8 { if self.is_ascii_uppercase() { *self + 32 } else { *self } }
    /// Turns a small ASCII letter into its capital.
    pub fn to_ascii_uppercase(&self) -> u8 { if self.is_ascii_lowercase() { *self - 32 } else { *self } }
    /// Does `to_ascii_lowercase` in place.
    pub fn make_ascii_lowercase(&mut self) { *self = self.to_ascii_lowercase() }
    /// Does `to_ascii_uppercase` in place.
    pub fn make_ascii_uppercase(&mut self) { *self = self.to_ascii_uppercase() }
    /// Compares, taking an ASCII capital for its small letter.
    pub fn eq_ignore_ascii_case(&self, other: &u8) -> bool { self.to_ascii_lowercase() == other.to_ascii_lowercase() }
}
