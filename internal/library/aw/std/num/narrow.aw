//! What depends on the width of an integer, up to 64 bits.

use std::intrinsics::zeroed;
use std::num::ParseIntError;
use std::num::parse::parse_integer;

extern "go" {
    #[go = "math/bits.OnesCount64"] #[quiet] fn ones(bits: u64) -> isize;
    #[go = "math/bits.Len64"] #[quiet] fn bit_length(bits: u64) -> isize;
    #[go = "math/bits.TrailingZeros64"] #[quiet] fn low_zeros(bits: u64) -> isize;
    #[go = "math/bits.Reverse64"] #[quiet] fn reversed_bits(bits: u64) -> u64;
    #[go = "math/bits.ReverseBytes64"] #[quiet] fn reversed_bytes(bits: u64) -> u64;
    #[go = "rt/std.IntegerSqrt"] #[quiet] fn integer_sqrt(n: u64) -> u64;
}

#[each(N: i8, i16, i32, i64, isize, u8, u16, u32, u64, usize)]
impl N {
    /// The square root, rounded down.
    pub fn isqrt(self) -> N {
        assert!(self >= 0, "argument of integer square root cannot be negative");
        integer_sqrt(self as u64) as N
    }
    /// How many bits are set.
    pub fn count_ones(self) -> u32 { ones(self.zero_extended()) as u32 }
    /// How many clear bits lie above the highest set one.
    pub fn leading_zeros(self) -> u32 { N::BITS - bit_length(self.zero_extended()) as u32 }
    /// How many clear bits lie below the lowest set one.
    pub fn trailing_zeros(self) -> u32 { if self == 0 { N::BITS } else { low_zeros(self as u64) as u32 } }
    /// Shifts left, bringing the lost bits in at the right.
    pub fn rotate_left(self, n: u32) -> N { (self << n) | (self.zero_extended() >> ((N::BITS - n) % N::BITS)) as N }
    /// Reverses the order of the bits.
    pub fn reverse_bits(self) -> N { (reversed_bits(self as u64) >> (64 - N::BITS)) as N }
    /// Reverses the order of the bytes.
    pub fn swap_bytes(self) -> N { (reversed_bytes(self as u64) >> (64 - N::BITS)) as N }

    /// Reads a number in a base from 2 to 36, with an optional sign.
    pub fn from_str_radix(text: &str, radix: u32) -> Result<N, ParseIntError> {
        match parse_integer(text, radix, 0 - N::MIN as u64, N::MAX as u64) {
            Ok(bits) => Ok(bits as N),
            Err(kind) => Err(ParseIntError { kind }),
        }
    }
}

impl i8 {
    /// The least value.
    pub const MIN: i8 = -128;
    /// The greatest value.
    pub const MAX: i8 = 127;
    /// The distance from zero.
    pub fn unsigned_abs(self) -> u8 { self.abs() as u8 }
}

impl u8 {
    /// The greatest value.
    pub const MAX: u8 = 255;
    /// Adds a signed number, unless the result does not fit.
    pub fn checked_add_signed(self, n: i8) -> Option<u8> { (((self + n as u8) < self) == (n < 0)).then_some(self + n as u8) }
    /// Adds a signed number, wrapping around.
    pub fn wrapping_add_signed(self, n: i8) -> u8 { self + n as u8 }
    /// Adds a signed number, stopping at the limits.
    pub fn saturating_add_signed(self, n: i8) -> u8 { self.checked_add_signed(n).unwrap_or(if n < 0 { 0 } else { u8::MAX }) }
}

#[each(N: i8, u8)]
impl N {
    /// The size in bits.
    pub const BITS: u32 = 8;
    /// The distance between two numbers.
    pub fn abs_diff(self, other: N) -> u8 { (if self < other { other - self } else { self - other }) as u8 }
    /// The bytes, least significant first.
    pub fn to_le_bytes(self) -> [u8; 1] { little_endian(self as u64) }
    /// The bytes, most significant first.
    pub fn to_be_bytes(self) -> [u8; 1] { self.swap_bytes().to_le_bytes() }
    /// Reads bytes, least significant first.
    pub fn from_le_bytes(bytes: [u8; 1]) -> N { from_little_endian(&bytes) as N }
    /// Reads bytes, most significant first.
    pub fn from_be_bytes(bytes: [u8; 1]) -> N { N::from_le_bytes(bytes).swap_bytes() }

    pub(crate) fn zero_extended(self) -> u64 { self as u8 as u64 }
}

impl i16 {
    /// The least value.
    pub const MIN: i16 = -32_768;
    /// The greatest value.
    pub const MAX: i16 = 32_767;
    /// The distance from zero.
    pub fn unsigned_abs(self) -> u16 { self.abs() as u16 }
}

impl u16 {
    /// The greatest value.
    pub const MAX: u16 = 65_535;
    /// Adds a signed number, unless the result does not fit.
    pub fn checked_add_signed(self, n: i16) -> Option<u16> { (((self + n as u16) < self) == (n < 0)).then_some(self + n as u16) }
    /// Adds a signed number, wrapping around.
    pub fn wrapping_add_signed(self, n: i16) -> u16 { self + n as u16 }
    /// Adds a signed number, stopping at the limits.
    pub fn saturating_add_signed(self, n: i16) -> u16 { self.checked_add_signed(n).unwrap_or(if n < 0 { 0 } else { u16::MAX }) }
}

#[each(N: i16, u16)]
impl N {
    /// The size in bits.
    pub const BITS: u32 = 16;
    /// The distance between two numbers.
    pub fn abs_diff(self, other: N) -> u16 { (if self < other { other - self } else { self - other }) as u16 }
    /// The bytes, least significant first.
    pub fn to_le_bytes(self) -> [u8; 2] { little_endian(self as u64) }
    /// The bytes, most significant first.
    pub fn to_be_bytes(self) -> [u8; 2] { self.swap_bytes().to_le_bytes() }
    /// Reads bytes, least significant first.
    pub fn from_le_bytes(bytes: [u8; 2]) -> N { from_little_endian(&bytes) as N }
    /// Reads bytes, most significant first.
    pub fn from_be_bytes(bytes: [u8; 2]) -> N { N::from_le_bytes(bytes).swap_bytes() }

    pub(crate) fn zero_extended(self) -> u64 { self as u16 as u64 }
}

impl i32 {
    /// The least value.
    pub const MIN: i32 = -2_147_483_648;
    /// The greatest value.
    pub const MAX: i32 = 2_147_483_647;
    /// The distance from zero.
    pub fn unsigned_abs(self) -> u32 { self.abs() as u32 }
}

impl u32 {
    /// The greatest value.
    pub const MAX: u32 = 4_294_967_295;
    /// Adds a signed number, unless the result does not fit.
    pub fn checked_add_signed(self, n: i32) -> Option<u32> { (((self + n as u32) < self) == (n < 0)).then_some(self + n as u32) }
    /// Adds a signed number, wrapping around.
    pub fn wrapping_add_signed(self, n: i32) -> u32 { self + n as u32 }
    /// Adds a signed number, stopping at the limits.
    pub fn saturating_add_signed(self, n: i32) -> u32 { self.checked_add_signed(n).unwrap_or(if n < 0 { 0 } else { u32::MAX }) }
}

#[each(N: i32, u32)]
impl N {
    /// The size in bits.
    pub const BITS: u32 = 32;
    /// The distance between two numbers.
    pub fn abs_diff(self, other: N) -> u32 { (if self < other { other - self } else { self - other }) as u32 }
    /// The bytes, least significant first.
    pub fn to_le_bytes(self) -> [u8; 4] { little_endian(self as u64) }
    /// The bytes, most significant first.
    pub fn to_be_bytes(self) -> [u8; 4] { self.swap_bytes().to_le_bytes() }
    /// Reads bytes, least significant first.
    pub fn from_le_bytes(bytes: [u8; 4]) -> N { from_little_endian(&bytes) as N }
    /// Reads bytes, most significant first.
    pub fn from_be_bytes(bytes: [u8; 4]) -> N { N::from_le_bytes(bytes).swap_bytes() }

    pub(crate) fn zero_extended(self) -> u64 { self as u32 as u64 }
}

impl i64 {
    /// The least value.
    pub const MIN: i64 = -9_223_372_036_854_775_808;
    /// The greatest value.
    pub const MAX: i64 = 9_223_372_036_854_775_807;
    /// The distance from zero.
    pub fn unsigned_abs(self) -> u64 { self.abs() as u64 }
}

impl u64 {
    /// The greatest value.
    pub const MAX: u64 = 18_446_744_073_709_551_615;
    /// Adds a signed number, unless the result does not fit.
    pub fn checked_add_signed(self, n: i64) -> Option<u64> { (((self + n as u64) < self) == (n < 0)).then_some(self + n as u64) }
    /// Adds a signed number, wrapping around.
    pub fn wrapping_add_signed(self, n: i64) -> u64 { self + n as u64 }
    /// Adds a signed number, stopping at the limits.
    pub fn saturating_add_signed(self, n: i64) -> u64 { self.checked_add_signed(n).unwrap_or(if n < 0 { 0 } else { u64::MAX }) }
}

#[each(N: i64, u64)]
impl N {
    /// The size in bits.
    pub const BITS: u32 = 64;
    /// The distance between two numbers.
    pub fn abs_diff(self, other: N) -> u64 { (if self < other { other - self } else { self - other }) as u64 }
    /// The bytes, least significant first.
    pub fn to_le_bytes(self) -> [u8; 8] { little_endian(self as u64) }
    /// The bytes, most significant first.
    pub fn to_be_bytes(self) -> [u8; 8] { self.swap_bytes().to_le_bytes() }
    /// Reads bytes, least significant first.
    pub fn from_le_bytes(bytes: [u8; 8]) -> N { from_little_endian(&bytes) as N }
    /// Reads bytes, most significant first.
    pub fn from_be_bytes(bytes: [u8; 8]) -> N { N::from_le_bytes(bytes).swap_bytes() }

    pub(crate) fn zero_extended(self) -> u64 { self as u64 as u64 }
}

impl isize {
    /// The least value.
    pub const MIN: isize = -9_223_372_036_854_775_808;
    /// The greatest value.
    pub const MAX: isize = 9_223_372_036_854_775_807;
    /// The distance from zero.
    pub fn unsigned_abs(self) -> usize { self.abs() as usize }
}

impl usize {
    /// The greatest value.
    pub const MAX: usize = 18_446_744_073_709_551_615;
    /// Adds a signed number, unless the result does not fit.
    pub fn checked_add_signed(self, n: isize) -> Option<usize> {
        (((self + n as usize) < self) == (n < 0)).then_some(self + n as usize)
    }
    /// Adds a signed number, wrapping around.
    pub fn wrapping_add_signed(self, n: isize) -> usize { self + n as usize }
    /// Adds a signed number, stopping at the limits.
    pub fn saturating_add_signed(self, n: isize) -> usize { self.checked_add_signed(n).unwrap_or(if n < 0 { 0 } else { usize::MAX }) }
}

#[each(N: isize, usize)]
impl N {
    /// The size in bits.
    pub const BITS: u32 = 64;
    /// The distance between two numbers.
    pub fn abs_diff(self, other: N) -> usize { (if self < other { other - self } else { self - other }) as usize }
    /// The bytes, least significant first.
    pub fn to_le_bytes(self) -> [u8; 8] { little_endian(self as u64) }
    /// The bytes, most significant first.
    pub fn to_be_bytes(self) -> [u8; 8] { self.swap_bytes().to_le_bytes() }
    /// Reads bytes, least significant first.
    pub fn from_le_bytes(bytes: [u8; 8]) -> N { from_little_endian(&bytes) as N }
    /// Reads bytes, most significant first.
    pub fn from_be_bytes(bytes: [u8; 8]) -> N { N::from_le_bytes(bytes).swap_bytes() }

    pub(crate) fn zero_extended(self) -> u64 { self as usize as u64 }
}

fn little_endian<const LEN: usize>(bits: u64) -> [u8; LEN] {
    let mut bytes: [u8; LEN] = zeroed();
    for i in 0..bytes.len() { bytes[i] = (bits >> (8 * i)) as u8; }
    bytes
}

fn from_little_endian(bytes: &[u8]) -> u64 {
    let mut bits: u64 = 0;
    for i in 0..bytes.len() { bits |= (bytes[i] as u64) << (8 * i); }
    bits
}
