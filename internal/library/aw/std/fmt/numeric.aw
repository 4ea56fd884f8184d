//! The formats of numbers: other bases, and exponents.

use std::fmt::{Formatter, Result, Text, appended};

extern "go" {
    #[go = ".Hex"] #[quiet] fn lower_hex(text: Text, bits: u64) -> Text;
    #[go = ".Hex128"] #[quiet] fn lower_hex128(text: Text, bits: u128) -> Text;
    #[go = ".UpperHex"] #[quiet] fn upper_hex(text: Text, bits: u64) -> Text;
    #[go = ".UpperHex128"] #[quiet] fn upper_hex128(text: Text, bits: u128) -> Text;
    #[go = ".Binary"] #[quiet] fn binary(text: Text, bits: u64) -> Text;
    #[go = ".Binary128"] #[quiet] fn binary128(text: Text, bits: u128) -> Text;
    #[go = ".Octal"] #[quiet] fn octal(text: Text, bits: u64) -> Text;
    #[go = ".Octal128"] #[quiet] fn octal128(text: Text, bits: u128) -> Text;
    #[go = ".Exp"] #[quiet] fn float_exp(text: Text, value: f64, bytes: usize, letter: u8) -> Text;
    #[go = ".IntegerExp"] #[quiet] fn integer_exp(text: Text, negative: bool, magnitude: u128, letter: u8) -> Text;
}

/// The `{:x}` format: hexadecimal with small letters.
#[lang = "lower_hex"]
pub trait LowerHex {
    /// Writes the value.
    fn fmt(&self, f: &mut Formatter) -> Result;
    #[doc(hidden)]
    fn append(text: Text, value: &Self) -> Text {
        if let Some(call) = text.begin_call() { call.end(<Self as LowerHex>::fmt(value, text.formatter())); }
        text
    }
}

#[each(N: i8, i16, i32, i64, isize, u8, u16, u32, u64, usize)]
impl LowerHex for N {
    fn fmt(&self, f: &mut Formatter) -> Result { appended(LowerHex::append(f.as_text(), self)) }
    fn append(text: Text, value: &N) -> Text { lower_hex(text, value.zero_extended()) }
}

#[each(N: i128, u128)]
impl LowerHex for N {
    fn fmt(&self, f: &mut Formatter) -> Result { appended(LowerHex::append(f.as_text(), self)) }
    fn append(text: Text, value: &N) -> Text { lower_hex128(text, *value as u128) }
}

impl<T: LowerHex + ?Sized> LowerHex for &T {
    fn fmt(&self, f: &mut Formatter) -> Result { T::fmt(&**self, f) }
    fn append(text: Text, value: &Self) -> Text { T::append(text, &**value) }
}

impl<T: LowerHex + ?Sized> LowerHex for &mut T {
    fn fmt(&self, f: &mut Formatter) -> Result { T::fmt(&**self, f) }
    fn append(text: Text, value: &Self) -> Text { T::append(text, &**value) }
}

/// The `{:X}` format: hexadecimal with capitals.
#[lang = "upper_hex"]
pub trait UpperHex {
    /// Writes the value.
    fn fmt(&self, f: &mut Formatter) -> Result;
    #[doc(hidden)]
    fn append(text: Text, value: &Self) -> Text {
        if let Some(call) = text.begin_call() { call.end(<Self as UpperHex>::fmt(value, text.formatter())); }
        text
    }
}

#[each(N: i8, i16, i32, i64, isize, u8, u16, u32, u64, usize)]
impl UpperHex for N {
    fn fmt(&self, f: &mut Formatter) -> Result { appended(UpperHex::append(f.as_text(), self)) }
    fn append(text: Text, value: &N) -> Text { upper_hex(text, value.zero_extended()) }
}

#[each(N: i128, u128)]
impl UpperHex for N {
    fn fmt(&self, f: &mut Formatter) -> Result { appended(UpperHex::append(f.as_text(), self)) }
    fn append(text: Text, value: &N) -> Text { upper_hex128(text, *value as u128) }
}

impl<T: UpperHex + ?Sized> UpperHex for &T {
    fn fmt(&self, f: &mut Formatter) -> Result { T::fmt(&**self, f) }
    fn append(text: Text, value: &Self) -> Text { T::append(text, &**value) }
}

impl<T: UpperHex + ?Sized> UpperHex for &mut T {
    fn fmt(&self, f: &mut Formatter) -> Result { T::fmt(&**self, f) }
    fn append(text: Text, value: &Self) -> Text { T::append(text, &**value) }
}

/// The `{:b}` format: base 2.
#[lang = "binary"]
pub trait Binary {
    /// Writes the value.
    fn fmt(&self, f: &mut Formatter) -> Result;
    #[doc(hidden)]
    fn append(text: Text, value: &Self) -> Text {
        if let Some(call) = text.begin_call() { call.end(<Self as Binary>::fmt(value, text.formatter())); }
        text
    }
}

#[each(N: i8, i16, i32, i64, isize, u8, u16, u32, u64, usize)]
impl Binary for N {
    fn fmt(&self, f: &mut Formatter) -> Result { appended(Binary::append(f.as_text(), self)) }
    fn append(text: Text, value: &N) -> Text { binary(text, value.zero_extended()) }
}

#[each(N: i128, u128)]
impl Binary for N {
    fn fmt(&self, f: &mut Formatter) -> Result { appended(Binary::append(f.as_text(), self)) }
    fn append(text: Text, value: &N) -> Text { binary128(text, *value as u128) }
}

impl<T: Binary + ?Sized> Binary for &T {
    fn fmt(&self, f: &mut Formatter) -> Result { T::fmt(&**self, f) }
    fn append(text: Text, value: &Self) -> Text { T::append(text, &**value) }
}

impl<T: Binary + ?Sized> Binary for &mut T {
    fn fmt(&self, f: &mut Formatter) -> Result { T::fmt(&**self, f) }
    fn append(text: Text, value: &Self) -> Text { T::append(text, &**value) }
}

/// The `{:o}` format: base 8.
#[lang = "octal"]
pub trait Octal {
    /// Writes the value.
    fn fmt(&self, f: &mut Formatter) -> Result;
    #[doc(hidden)]
    fn append(text: Text, value: &Self) -> Text {
        if let Some(call) = text.begin_call() { call.end(<Self as Octal>::fmt(value, text.formatter())); }
        text
    }
}

#[each(N: i8, i16, i32, i64, isize, u8, u16, u32, u64, usize)]
impl Octal for N {
    fn fmt(&self, f: &mut Formatter) -> Result { appended(Octal::append(f.as_text(), self)) }
    fn append(text: Text, value: &N) -> Text { octal(text, value.zero_extended()) }
}

#[each(N: i128, u128)]
impl Octal for N {
    fn fmt(&self, f: &mut Formatter) -> Result { appended(Octal::append(f.as_text(), self)) }
    fn append(text: Text, value: &N) -> Text { octal128(text, *value as u128) }
}

impl<T: Octal + ?Sized> Octal for &T {
    fn fmt(&self, f: &mut Formatter) -> Result { T::fmt(&**self, f) }
    fn append(text: Text, value: &Self) -> Text { T::append(text, &**value) }
}

impl<T: Octal + ?Sized> Octal for &mut T {
    fn fmt(&self, f: &mut Formatter) -> Result { T::fmt(&**self, f) }
    fn append(text: Text, value: &Self) -> Text { T::append(text, &**value) }
}

/// The `{:e}` format: scientific notation.
#[lang = "lower_exp"]
pub trait LowerExp {
    /// Writes the value.
    fn fmt(&self, f: &mut Formatter) -> Result;
    #[doc(hidden)]
    fn append(text: Text, value: &Self) -> Text {
        if let Some(call) = text.begin_call() { call.end(<Self as LowerExp>::fmt(value, text.formatter())); }
        text
    }
}

#[each(N: i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize)]
impl LowerExp for N {
    fn fmt(&self, f: &mut Formatter) -> Result { appended(LowerExp::append(f.as_text(), self)) }
    fn append(text: Text, value: &N) -> Text { integer_exp(text, *value < 0, value.abs_diff(0) as u128, b'e') }
}

#[each(N: f32, f64)]
impl LowerExp for N {
    fn fmt(&self, f: &mut Formatter) -> Result { appended(LowerExp::append(f.as_text(), self)) }
    fn append(text: Text, value: &N) -> Text { float_exp(text, *value as f64, size_of::<N>(), b'e') }
}

impl<T: LowerExp + ?Sized> LowerExp for &T {
    fn fmt(&self, f: &mut Formatter) -> Result { T::fmt(&**self, f) }
    fn append(text: Text, value: &Self) -> Text { T::append(text, &**value) }
}

impl<T: LowerExp + ?Sized> LowerExp for &mut T {
    fn fmt(&self, f: &mut Formatter) -> Result { T::fmt(&**self, f) }
    fn append(text: Text, value: &Self) -> Text { T::append(text, &**value) }
}

/// The `{:E}` format: scientific notation with a capital.
#[lang = "upper_exp"]
pub trait UpperExp {
    /// Writes the value.
    fn fmt(&self, f: &mut Formatter) -> Result;
    #[doc(hidden)]
    fn append(text: Text, value: &Self) -> Text {
        if let Some(call) = text.begin_call() { call.end(<Self as UpperExp>::fmt(value, text.formatter())); }
        text
    }
}

#[each(N: i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize)]
impl UpperExp for N {
    fn fmt(&self, f: &mut Formatter) -> Result { appended(UpperExp::append(f.as_text(), self)) }
    fn append(text: Text, value: &N) -> Text { integer_exp(text, *value < 0, value.abs_diff(0) as u128, b'E') }
}

#[each(N: f32, f64)]
impl UpperExp for N {
    fn fmt(&self, f: &mut Formatter) -> Result { appended(UpperExp::append(f.as_text(), self)) }
    fn append(text: Text, value: &N) -> Text { float_exp(text, *value as f64, size_of::<N>(), b'E') }
}

impl<T: UpperExp + ?Sized> UpperExp for &T {
    fn fmt(&self, f: &mut Formatter) -> Result { T::fmt(&**self, f) }
    fn append(text: Text, value: &Self) -> Text { T::append(text, &**value) }
}

impl<T: UpperExp + ?Sized> UpperExp for &mut T {
    fn fmt(&self, f: &mut Formatter) -> Result { T::fmt(&**self, f) }
    fn append(text: Text, value: &Self) -> Text { T::append(text, &**value) }
}
