//! The formats of numbers: other bases, and exponents.

use std::fmt::{Arguments, Formatter, Result, appended};

extern "go" {
    #[go = ".Hex"] #[quiet] fn lower_hex(text: Arguments, bits: u64) -> Arguments;
    #[go = ".UpperHex"] #[quiet] fn upper_hex(text: Arguments, bits: u64) -> Arguments;
    #[go = ".Binary"] #[quiet] fn binary(text: Arguments, bits: u64) -> Arguments;
    #[go = ".Octal"] #[quiet] fn octal(text: Arguments, bits: u64) -> Arguments;
    #[go = ".Exp"] #[quiet] fn lower_exp(text: Arguments, value: f64, bytes: usize) -> Arguments;
}

/// The `{:x}` format: hexadecimal with small letters.
#[lang = "lower_hex"]
pub trait LowerHex {
    /// Writes the value.
    fn fmt(&self, f: &mut Formatter) -> Result;
    #[doc(hidden)]
    fn append(text: Arguments, value: &Self) -> Arguments {
        text.formatter().note(<Self as LowerHex>::fmt(value, text.formatter()));
        text
    }
}

#[each(N: i8, i16, i32, i64, isize, u8, u16, u32, u64, usize)]
impl LowerHex for N {
    fn fmt(&self, f: &mut Formatter) -> Result { appended(LowerHex::append(f.arguments(), self)) }
    fn append(text: Arguments, value: &N) -> Arguments { lower_hex(text, value.zero_extended()) }
}

impl<T: LowerHex + ?Sized> LowerHex for &T {
    fn fmt(&self, f: &mut Formatter) -> Result { T::fmt(*self, f) }
    fn append(text: Arguments, value: &Self) -> Arguments { T::append(text, *value) }
}

/// The `{:X}` format: hexadecimal with capitals.
#[lang = "upper_hex"]
pub trait UpperHex {
    /// Writes the value.
    fn fmt(&self, f: &mut Formatter) -> Result;
    #[doc(hidden)]
    fn append(text: Arguments, value: &Self) -> Arguments {
        text.formatter().note(<Self as UpperHex>::fmt(value, text.formatter()));
        text
    }
}

#[each(N: i8, i16, i32, i64, isize, u8, u16, u32, u64, usize)]
impl UpperHex for N {
    fn fmt(&self, f: &mut Formatter) -> Result { appended(UpperHex::append(f.arguments(), self)) }
    fn append(text: Arguments, value: &N) -> Arguments { upper_hex(text, value.zero_extended()) }
}

impl<T: UpperHex + ?Sized> UpperHex for &T {
    fn fmt(&self, f: &mut Formatter) -> Result { T::fmt(*self, f) }
    fn append(text: Arguments, value: &Self) -> Arguments { T::append(text, *value) }
}

/// The `{:b}` format: base 2.
#[lang = "binary"]
pub trait Binary {
    /// Writes the value.
    fn fmt(&self, f: &mut Formatter) -> Result;
    #[doc(hidden)]
    fn append(text: Arguments, value: &Self) -> Arguments {
        text.formatter().note(<Self as Binary>::fmt(value, text.formatter()));
        text
    }
}

#[each(N: i8, i16, i32, i64, isize, u8, u16, u32, u64, usize)]
impl Binary for N {
    fn fmt(&self, f: &mut Formatter) -> Result { appended(Binary::append(f.arguments(), self)) }
    fn append(text: Arguments, value: &N) -> Arguments { binary(text, value.zero_extended()) }
}

impl<T: Binary + ?Sized> Binary for &T {
    fn fmt(&self, f: &mut Formatter) -> Result { T::fmt(*self, f) }
    fn append(text: Arguments, value: &Self) -> Arguments { T::append(text, *value) }
}

/// The `{:o}` format: base 8.
#[lang = "octal"]
pub trait Octal {
    /// Writes the value.
    fn fmt(&self, f: &mut Formatter) -> Result;
    #[doc(hidden)]
    fn append(text: Arguments, value: &Self) -> Arguments {
        text.formatter().note(<Self as Octal>::fmt(value, text.formatter()));
        text
    }
}

#[each(N: i8, i16, i32, i64, isize, u8, u16, u32, u64, usize)]
impl Octal for N {
    fn fmt(&self, f: &mut Formatter) -> Result { appended(Octal::append(f.arguments(), self)) }
    fn append(text: Arguments, value: &N) -> Arguments { octal(text, value.zero_extended()) }
}

impl<T: Octal + ?Sized> Octal for &T {
    fn fmt(&self, f: &mut Formatter) -> Result { T::fmt(*self, f) }
    fn append(text: Arguments, value: &Self) -> Arguments { T::append(text, *value) }
}

/// The `{:e}` format: scientific notation.
#[lang = "lower_exp"]
pub trait LowerExp {
    /// Writes the value.
    fn fmt(&self, f: &mut Formatter) -> Result;
    #[doc(hidden)]
    fn append(text: Arguments, value: &Self) -> Arguments {
        text.formatter().note(<Self as LowerExp>::fmt(value, text.formatter()));
        text
    }
}

#[each(N: f32, f64)]
impl LowerExp for N {
    fn fmt(&self, f: &mut Formatter) -> Result { appended(LowerExp::append(f.arguments(), self)) }
    fn append(text: Arguments, value: &N) -> Arguments { lower_exp(text, *value as f64, size_of::<N>()) }
}

impl<T: LowerExp + ?Sized> LowerExp for &T {
    fn fmt(&self, f: &mut Formatter) -> Result { T::fmt(*self, f) }
    fn append(text: Arguments, value: &Self) -> Arguments { T::append(text, *value) }
}
