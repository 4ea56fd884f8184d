//! What depends on the width of an integer, for 128 bits. Most of it works on the two halves.

use std::char::digit_value;
use std::num::parse::split_sign;
use std::num::{IntErrorKind, ParseIntError};

impl i128 {
    /// The least value.
    pub const MIN: i128 = 1 << 127;
    /// The greatest value.
    pub const MAX: i128 = !i128::MIN;
    /// The distance from zero.
    pub fn unsigned_abs(self) -> u128 { self.abs() as u128 }
}

impl u128 {
    /// The greatest value.
    pub const MAX: u128 = !0;
    /// Adds a signed number, unless the result does not fit.
    pub fn checked_add_signed(self, n: i128) -> Option<u128> { (((self + n as u128) < self) == (n < 0)).then_some(self + n as u128) }
    /// Adds a signed number, wrapping around.
    pub fn wrapping_add_signed(self, n: i128) -> u128 { self + n as u128 }
    /// Adds a signed number, stopping at the limits.
    pub fn saturating_add_signed(self, n: i128) -> u128 { self.checked_add_signed(n).unwrap_or(if n < 0 { 0 } else { u128::MAX }) }
}

#[each(N: i128, u128)]
impl N {
    /// The size in bits.
    pub const BITS: u32 = 128;
    /// The distance between two numbers.
    pub fn abs_diff(self, other: N) -> u128 { (if self < other { other - self } else { self - other }) as u128 }
    /// The square root, rounded down.
    pub fn isqrt(self) -> N {
        assert!(self >= 0, "argument of integer square root cannot be negative");
        if self.high() == 0 { return self.low().isqrt() as N; }
        // Newton's steps descend to the root from any start above it.
        let mut root: N = 2 << (self.ilog2() / 2);
        loop {
            let next = (root + self / root) >> 1;
            if next >= root { return root; }
            root = next;
        }
    }

    /// How many bits are set.
    pub fn count_ones(self) -> u32 { self.high().count_ones() + self.low().count_ones() }
    /// How many clear bits lie above the highest set one.
    pub fn leading_zeros(self) -> u32 { if self.high() == 0 { 64 + self.low().leading_zeros() } else { self.high().leading_zeros() } }
    /// How many clear bits lie below the lowest set one.
    pub fn trailing_zeros(self) -> u32 { if self.low() == 0 { 64 + self.high().trailing_zeros() } else { self.low().trailing_zeros() } }
    /// Shifts left, bringing the lost bits in at the right.
    pub fn rotate_left(self, n: u32) -> N { (self << n) | (self as u128 >> (128 - n)) as N }
    /// Reverses the order of the bits.
    pub fn reverse_bits(self) -> N { N::of_halves(self.low().reverse_bits(), self.high().reverse_bits()) }
    /// Reverses the order of the bytes.
    pub fn swap_bytes(self) -> N { N::of_halves(self.low().swap_bytes(), self.high().swap_bytes()) }

    /// The bytes, least significant first.
    pub fn to_le_bytes(self) -> [u8; 16] { std::array::from_fn(|i| (self >> (8 * i)) as u8) }
    /// The bytes, most significant first.
    pub fn to_be_bytes(self) -> [u8; 16] { self.swap_bytes().to_le_bytes() }
    /// Reads bytes, least significant first.
    pub fn from_le_bytes(bytes: [u8; 16]) -> N { N::from_be_bytes(bytes).swap_bytes() }
    /// Reads bytes, most significant first.
    pub fn from_be_bytes(bytes: [u8; 16]) -> N { bytes.iter().fold(0, |n: N, byte| n << 8 | *byte as N) }

    /// Reads a number in a base from 2 to 36, with an optional sign.
    pub fn from_str_radix(text: &str, radix: u32) -> Result<N, ParseIntError> {
        let (negative, digits) = split_sign(text, radix, N::MIN != 0).map_err(|kind| ParseIntError { kind })?;
        let overflow = if negative { IntErrorKind::NegOverflow } else { IntErrorKind::PosOverflow };
        let mut value: N = 0;
        for byte in digits {
            let digit = digit_value(*byte as char);
            if digit >= radix { return Err(ParseIntError { kind: IntErrorKind::InvalidDigit }); }
            let extend = |shifted: N| if negative { shifted.checked_sub(digit as N) } else { shifted.checked_add(digit as N) };
            value = value.checked_mul(radix as N).and_then(extend).ok_or(ParseIntError { kind: overflow })?;
        }
        Ok(value)
    }

    fn high(self) -> u64 { (self >> 64) as u64 }
    fn low(self) -> u64 { self as u64 }
    fn of_halves(high: u64, low: u64) -> N { (high as N) << 64 | low as N }
}
