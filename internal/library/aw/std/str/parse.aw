//! Reading values from text.

use std::convert::Infallible;
use std::error::Error;
use std::fmt::{self, Display, Formatter};
use std::num::{ParseFloatError, ParseIntError};

extern "go" {
    #[go = "rt/std.ParseFloat"] #[quiet] fn parse_float(text: &str, bytes: usize) -> (f64, bool);
}

/// Types that `str::parse` can read.
pub trait FromStr: Sized {
    /// Why text cannot be read.
    type Err;
    /// Reads a value from the whole of `text`.
    fn from_str(text: &str) -> Result<Self, Self::Err>;
}

#[each(N: i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize)]
impl FromStr for N {
    type Err = ParseIntError;
    fn from_str(text: &str) -> Result<N, ParseIntError> { N::from_str_radix(text, 10) }
}

#[each(N: f32, f64)]
impl FromStr for N {
    type Err = ParseFloatError;
    fn from_str(text: &str) -> Result<N, ParseFloatError> {
        let (value, valid) = parse_float(text, size_of::<N>());
        if valid { Ok(value as N) } else { Err(ParseFloatError::of(text)) }
    }
}

impl FromStr for String {
    type Err = Infallible;
    fn from_str(text: &str) -> Result<String, Infallible> { Ok(String::from(text)) }
}

/// The error of reading a `bool`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseBoolError;

impl Display for ParseBoolError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.pad("provided string was not `true` or `false`") }
}

impl FromStr for bool {
    type Err = ParseBoolError;
    fn from_str(text: &str) -> Result<bool, ParseBoolError> {
        match text { "true" => Ok(true), "false" => Ok(false), _ => Err(ParseBoolError) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum CharErrorKind {
    EmptyString,
    TooManyChars,
}

/// The error of reading a `char`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseCharError {
    kind: CharErrorKind,
}

impl Display for ParseCharError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.pad(match self.kind {
            CharErrorKind::EmptyString => "cannot parse char from empty string",
            CharErrorKind::TooManyChars => "too many characters in string",
        })
    }
}

impl FromStr for char {
    type Err = ParseCharError;
    fn from_str(text: &str) -> Result<char, ParseCharError> {
        match text.chars().next() {
            Some(c) if c.len_utf8() == text.len() => Ok(c),
            Some(_) => Err(ParseCharError { kind: CharErrorKind::TooManyChars }),
            None => Err(ParseCharError { kind: CharErrorKind::EmptyString }),
        }
    }
}

#[each(E: ParseBoolError, ParseCharError)]
impl Error for E {}
