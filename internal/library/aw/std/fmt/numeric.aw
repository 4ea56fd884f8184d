//! The formats of numbers: other bases, and exponents.

use std::fmt::{Arguments, Formatter, Result, appended};

extern "go" {
    #[go = ".Hex"] #[quiet] fn lower_hex(text: Arguments, bits: u64) -> Arguments;
    #[go = ".Hex128"] #[quiet] fn lower_hex128(text: Arguments, bits: u128) -> Arguments;
    #[go = ".UpperHex"] #[quiet] fn upper_hex(text: Arguments, bits: u64) -> Arguments;
    #[go = ".UpperHex128"] #[quiet] fn upper_hex128(text: Arguments, bits: u128) -> Arguments;
    #[go = ".Binary"] #[quiet] fn binary(text: Arguments, bits: u64) -> Arguments;
    #[go = ".Binary128"] #[quiet] fn binary128(text: Arguments, bits: u128) -> Arguments;
    #[go = ".Octal"] #[quiet] fn octal(text: Arguments, bits: u64) -> Arguments;
    #[go = ".Octal128"] #[quiet] fn octal128(text: Arguments, bits: u128) -> Arguments;
    #[go = ".Exp"] #[quiet] fn float_exp(text: Arguments, value: f64, bytes: usize, letter: u8) -> Arguments;
    #[go = ".IntegerExp"] #[quiet] fn integer_exp(text: Arguments, negative: bool, magnitude: u128, letter: u8) -> Arguments;
}

/// The `{:x}` format: hexadecimal with small letters.
#[lang = "lower_hex"]
pub trait LowerHex {
    /// Writes the value.
    fn fmt(&self, f: &mut Formatter) -> Result;
    #[doc(hidden)]
    fn append(text: Arguments, value: &Self) -> Arguments {
        if let Some(call) = text.begin_call() { call.end(<Self as LowerHex>::fmt(value, text.formatter())); }
        text
    }
}

#[each(N: i8, i16, i32, i64, isize, u8, u16, u32, u64, usize)]
impl LowerHex for N {
    fn fmt(&self, f: &mut Formatter) -> Result { appended(LowerHex::append(f.arguments(), self)) }
    fn append(text: Arguments, value: &N) -> Arguments { lower_hex(text, value.zero_extended()) }
}

#[each(N: i128, u128)]
impl LowerHex for N {
    fn fmt(&self, f: &mut Formatter) -> Result { appended(LowerHex::append(f.arguments(), self)) }
    fn append(text: Arguments, value: &N) -> Arguments { lower_hex128(text, *value as u128) }
}

impl<T: LowerHex + ?Sized> LowerHex for &T {
    fn fmt(&self, f: &mut Formatter) -> Result { T::fmt(&**self, f) }
    fn append(text: Arguments, value: &Self) -> Arguments { T::append(text, &**value) }
}

impl<T: LowerHex + ?Sized> LowerHex for &mut T {
    fn fmt(&self, f: &mut Formatter) -> Result { T::fmt(&**self, f) }
    fn append(text: Arguments, value: &Self) -> Arguments { T::append(text, &**value) }
}

/// The `{:X}` format: hexadecimal with capitals.
#[lang = "upper_hex"]
pub trait UpperHex {
    /// Writes the value.
    fn fmt(&self, f: &mut Formatter) -> Result;
    #[doc(hidden)]
    fn append(text: Arguments, value: &Self) -> Arguments {
        if let Some(call) = text.begin_call() { call.end(<Self as UpperHex>::fmt(value, text.formatter())); }
        text
    }
}

#[each(N: i8, i16, i32, i64, isize, u8, u16, u32, u64, usize)]
impl UpperHex for N {
    fn fmt(&self, f: &mut Formatter) -> Result { appended(UpperHex::append(f.arguments(), self)) }
    fn append(text: Arguments, value: &N) -> Arguments { upper_hex(text, value.zero_extended()) }
}

#[each(N: i128, u128)]
impl UpperHex for N {
    fn fmt(&self, f: &mut Formatter) -> Result { appended(UpperHex::append(f.arguments(), self)) }
    fn append(text: Arguments, value: &N) -> Arguments { upper_hex128(text, *value as u128) }
}

impl<T: UpperHex + ?Sized> UpperHex for &T {
    fn fmt(&self, f: &mut Formatter) -> Result { T::fmt(&**self, f) }
    fn append(text: Arguments, value: &Self) -> Arguments { T::append(text, &**value) }
}

impl<T: UpperHex + ?Sized> UpperHex for &mut T {
    fn fmt(&self, f: &mut Formatter) -> Result { T::fmt(&**self, f) }
    fn append(text: Arguments, value: &Self) -> Arguments { T::append(text, &**value) }
}

/// The `{:b}` format: base 2.
#[lang = "binary"]
pub trait Binary {
    /// Writes the value.
    fn fmt(&self, f: &mut Formatter) -> Result;
    #[doc(hidden)]
    fn append(text: Arguments, value: &Self) -> Arguments {
        if let Some(call) = text.begin_call() { call.end(<Self as Binary>::fmt(value, text.formatter())); }
        text
    }
}

#[each(N: i8, i16, i32, i64, isize, u8, u16, u32, u64, usize)]
impl Binary for N {
    fn fmt(&self, f: &mut Formatter) -> Result { appended(Binary::append(f.arguments(), self)) }
    fn append(text: Arguments, value: &N) -> Arguments { binary(text, value.zero_extended()) }
}

#[each(N: i128, u128)]
impl Binary for N {
    fn fmt(&self, f: &mut Formatter) -> Result { appended(Binary::append(f.arguments(), self)) }
    fn append(text: Arguments, value: &N) -> Arguments { binary128(text, *value as u128) }
}

impl<T: Binary + ?Sized> Binary for &T {
    fn fmt(&self, f: &mut Formatter) -> Result { T::fmt(&**self, f) }
    fn append(text: Arguments, value: &Self) -> Arguments { T::append(text, &**value) }
}

impl<T: Binary + ?Sized> Binary for &mut T {
    fn fmt(&self, f: &mut Formatter) -> Result { T::fmt(&**self, f) }
    fn append(text: Arguments, value: &Self) -> Arguments { T::append(text, &**value) }
}

/// The `{:o}` format: base 8.
#[lang = "octal"]
pub trait Octal {
    /// Writes the value.
    fn fmt(&self, f: &mut Formatter) -> Result;
    #[doc(hidden)]
    fn append(text: Arguments, value: &Self) -> Arguments {
        if let Some(call) = text.begin_call() { call.end(<Self as Octal>::fmt(value, text.formatter())); }
        text
    }
}

#[each(N: i8, i16, i32, i64, isize, u8, u16, u32, u64, usize)]
impl Octal for N {
    fn fmt(&self, f: &mut Formatter) -> Result { appended(Octal::append(f.arguments(), self)) }
    fn append(text: Arguments, value: &N) -> Arguments { octal(text, value.zero_extended()) }
}

#[each(N: i128, u128)]
impl Octal for N {
    fn fmt(&self, f: &mut Formatter) -> Result { appended(Octal::append(f.arguments(), self)) }
    fn append(text: Arguments, value: &N) -> Arguments { octal128(text, *value as u128) }
}

impl<T: Octal + ?Sized> Octal for &T {
    fn fmt(&self, f: &mut Formatter) -> Result { T::fmt(&**self, f) }
    fn append(text: Arguments, value: &Self) -> Arguments { T::append(text, &**value) }
}

impl<T: Octal + ?Sized> Octal for &mut T {
    fn fmt(&self, f: &mut Formatter) -> Result { T::fmt(&**self, f) }
    fn append(text: Arguments, value: &Self) -> Arguments { T::append(text, &**value) }
}

/// The `{:e}` format: scientific notation.
#[lang = "lower_exp"]
pub trait LowerExp {
    /// Writes the value.
    fn fmt(&self, f: &mut Formatter) -> Result;
    #[doc(hidden)]
    fn append(text: Arguments, value: &Self) -> Arguments {
        if let Some(call) = text.begin_call() { call.end(<Self as LowerExp>::fmt(value, text.formatter())); }
        text
    }
}

#[each(N: i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize)]
impl LowerExp for N {
    fn fmt(&self, f: &mut Formatter) -> Result { appended(LowerExp::append(f.arguments(), self)) }
    fn append(text: Arguments, value: &N) -> Arguments { integer_exp(text, *value < 0, value.abs_diff(0) as u128, b'e') }
}

#[each(N: f32, f64)]
impl LowerExp for N {
    fn fmt(&self, f: &mut Formatter) -> Result { appended(LowerExp::append(f.arguments(), self)) }
    fn append(text: Arguments, value: &N) -> Arguments { float_exp(text, *value as f64, size_of::<N>(), b'e') }
}

impl<T: LowerExp + ?Sized> LowerExp for &T {
    fn fmt(&self, f: &mut Formatter) -> Result { T::fmt(&**self, f) }
    fn append(text: Arguments, value: &Self) -> Arguments { T::append(text, &**value) }
}

impl<T: LowerExp + ?Sized> LowerExp for &mut T {
    fn fmt(&self, f: &mut Formatter) -> Result { T::fmt(&**self, f) }
    fn append(text: Arguments, value: &Self) -> Arguments { T::append(text, &**value) }
}

/// The `{:E}` format: scientific notation with a capital.
#[lang = "upper_exp"]
pub trait UpperExp {
    /// Writes the value.
    fn fmt(&self, f: &mut Formatter) -> Result;
    #[doc(hidden)]
    fn append(text: Arguments, value: &Self) -> Arguments {
        if let Some(call) = text.begin_call() { call.end(<Self as UpperExp>::fmt(value, text.formatter())); }
        text
    }
}

#[each(N: i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize)]
impl UpperExp for N {
    fn fmt(&self, f: &mut Formatter) -> Result { appended(UpperExp::append(f.arguments(), self)) }
    fn append(text: Arguments, value: &N) -> Arguments { integer_exp(text, *value < 0, value.abs_diff(0) as u128, b'E') }
}

#[each(N: f32, f64)]
impl UpperExp for N {
    fn fmt(&self, f: &mut Formatter) -> Result { appended(UpperExp::append(f.arguments(), self)) }
    fn append(text: Arguments, value: &N) -> Arguments { float_exp(text, *value as f64, size_of::<N>(), b'E') }
}

impl<T: UpperExp + ?Sized> UpperExp for &T {
    fn fmt(&self, f: &mut Formatter) -> Result { T::fmt(&**self, f) }
    fn append(text: Arguments, value: &Self) -> Arguments { T::append(text, &**value) }
}

impl<T: UpperExp + ?Sized> UpperExp for &mut T {
    fn fmt(&self, f: &mut Formatter) -> Result { T::fmt(&**self, f) }
    fn append(text: Arguments, value: &Self) -> Arguments { T::append(text, &**value) }
}
