//! Reading numbers from text, and the errors of numbers.

use std::char::digit_value;
use std::error::Error;
use std::fmt::{self, Display, Formatter};

/// Why text is not an integer of the type asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IntErrorKind {
    Empty,
    InvalidDigit,
    PosOverflow,
    NegOverflow,
    Zero,
}

/// The error of reading an integer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseIntError {
    pub(crate) kind: IntErrorKind,
}

impl ParseIntError {
    /// What was wrong.
    pub fn kind(&self) -> &IntErrorKind { &self.kind }
}

impl Display for ParseIntError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.pad(match self.kind {
            IntErrorKind::Empty => "cannot parse integer from empty string",
            IntErrorKind::InvalidDigit => "invalid digit found in string",
            IntErrorKind::PosOverflow => "number too large to fit in target type",
            IntErrorKind::NegOverflow => "number too small to fit in target type",
            IntErrorKind::Zero => "number would be zero for non-zero type",
        })
    }
}

/// Returns whether an integer's text has a minus sign, and what should be its digits.
pub(crate) fn split_sign(text: &str, radix: u32, may_be_negative: bool) -> Result<(bool, &[u8]), IntErrorKind> {
    assert!(radix >= 2 && radix <= 36, "from_ascii_radix: radix must lie in the range `[2, 36]` - found {}", radix);
    match text.as_bytes() {
        [] => Err(IntErrorKind::Empty),
        [b'+', digits @ ..] if digits.len() > 0 => Ok((false, digits)),
        [b'-', digits @ ..] if digits.len() > 0 && may_be_negative => Ok((true, digits)),
        digits => Ok((false, digits)),
    }
}

/// Reads an integer from `-most_negative` to `most_positive`, and returns its two's complement.
pub(crate) fn parse_integer(text: &str, radix: u32, most_negative: u64, most_positive: u64) -> Result<u64, IntErrorKind> {
    let (negative, digits) = split_sign(text, radix, most_negative != 0)?;
    let limit = if negative { most_negative } else { most_positive };
    let overflow = if negative { IntErrorKind::NegOverflow } else { IntErrorKind::PosOverflow };
    let mut magnitude: u64 = 0;
    for byte in digits {
        let digit = digit_value(*byte as char);
        if digit >= radix { return Err(IntErrorKind::InvalidDigit); }
        // Below 2^58 the next step cannot wrap, which spares most digits a division.
        if magnitude >> 58 != 0 && magnitude > (limit - digit as u64) / radix as u64 { return Err(overflow); }
        magnitude = magnitude * radix as u64 + digit as u64;
        if magnitude > limit { return Err(overflow); }
    }
    Ok(if negative { 0 - magnitude } else { magnitude })
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum FloatErrorKind {
    Empty,
    Invalid,
}

/// The error of reading a float.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseFloatError {
    kind: FloatErrorKind,
}

impl ParseFloatError {
    pub(crate) fn of(text: &str) -> Self {
        ParseFloatError { kind: if text.is_empty() { FloatErrorKind::Empty } else { FloatErrorKind::Invalid } }
    }
}

impl Display for ParseFloatError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.pad(match self.kind {
            FloatErrorKind::Empty => "cannot parse float from empty string",
            FloatErrorKind::Invalid => "invalid float literal",
        })
    }
}

/// The error of converting an integer to a type that it does not fit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TryFromIntError(pub(crate) ());

impl Display for TryFromIntError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.pad("out of range integral type conversion attempted") }
}

#[each(E: ParseIntError, ParseFloatError, TryFromIntError)]
impl Error for E {}
