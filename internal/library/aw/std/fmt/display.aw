//! The `{}` format.

use std::fmt::{Arguments, Error, Formatter, Result, appended, begin};
use std::intrinsics::{Site, site};

extern "go" {
    #[go = ".Int"] #[quiet] fn int(text: Arguments, value: i64) -> Arguments;
    #[go = ".Uint"] #[quiet] fn uint(text: Arguments, value: u64) -> Arguments;
    #[go = ".Int128"] #[quiet] fn int128(text: Arguments, value: i128) -> Arguments;
    #[go = ".Uint128"] #[quiet] fn uint128(text: Arguments, value: u128) -> Arguments;
    #[go = ".Float"] #[quiet] fn float(text: Arguments, value: f64, bytes: usize) -> Arguments;
    #[go = ".Bool"] #[quiet] fn boolean(text: Arguments, value: bool) -> Arguments;
    #[go = ".Char"] #[quiet] fn character(text: Arguments, value: char) -> Arguments;
    #[go = ".Str"] #[quiet] fn string(text: Arguments, value: &str) -> Arguments;
    #[go = ".Displayed"] #[quiet] fn finish(text: Arguments, at: Site) -> String;
}

/// The `{}` format: text for a program's users.
#[lang = "display"]
pub trait Display {
    /// Writes the value.
    fn fmt(&self, f: &mut Formatter) -> Result;
    #[doc(hidden)]
    fn append(text: Arguments, value: &Self) -> Arguments {
        if let Some(call) = text.begin_call() { call.end(<Self as Display>::fmt(value, text.formatter())); }
        text
    }
    /// What `to_string` calls. Strings override it by a plain copy.
    #[doc(hidden)]
    fn displayed(value: &Self) -> String { finish(<Self as Display>::append(begin(), value), site()) }
}

#[each(N: i8, i16, i32, i64, isize)]
impl Display for N {
    fn fmt(&self, f: &mut Formatter) -> Result { appended(Display::append(f.arguments(), self)) }
    fn append(text: Arguments, value: &N) -> Arguments { int(text, *value as i64) }
}

#[each(N: u8, u16, u32, u64, usize)]
impl Display for N {
    fn fmt(&self, f: &mut Formatter) -> Result { appended(Display::append(f.arguments(), self)) }
    fn append(text: Arguments, value: &N) -> Arguments { uint(text, *value as u64) }
}

impl Display for i128 {
    fn fmt(&self, f: &mut Formatter) -> Result { appended(int128(f.arguments(), *self)) }
    fn append(text: Arguments, value: &i128) -> Arguments { int128(text, *value) }
}

impl Display for u128 {
    fn fmt(&self, f: &mut Formatter) -> Result { appended(uint128(f.arguments(), *self)) }
    fn append(text: Arguments, value: &u128) -> Arguments { uint128(text, *value) }
}

#[each(N: f32, f64)]
impl Display for N {
    fn fmt(&self, f: &mut Formatter) -> Result { appended(Display::append(f.arguments(), self)) }
    fn append(text: Arguments, value: &N) -> Arguments { float(text, *value as f64, size_of::<N>()) }
}

impl Display for bool {
    fn fmt(&self, f: &mut Formatter) -> Result { appended(boolean(f.arguments(), *self)) }
    fn append(text: Arguments, value: &bool) -> Arguments { boolean(text, *value) }
}

impl Display for char {
    fn fmt(&self, f: &mut Formatter) -> Result { appended(character(f.arguments(), *self)) }
    fn append(text: Arguments, value: &char) -> Arguments { character(text, *value) }
}

impl Display for str {
    fn fmt(&self, f: &mut Formatter) -> Result { appended(string(f.arguments(), self)) }
    fn append(text: Arguments, value: &str) -> Arguments { string(text, value) }
    fn displayed(value: &str) -> String { String::from(value) }
}

impl<T: Display + ?Sized> Display for &T {
    fn fmt(&self, f: &mut Formatter) -> Result { T::fmt(*self, f) }
    fn append(text: Arguments, value: &Self) -> Arguments { T::append(text, *value) }
    fn displayed(value: &Self) -> String { T::displayed(*value) }
}

impl<T: Display + ?Sized> Display for &mut T {
    fn fmt(&self, f: &mut Formatter) -> Result { T::fmt(&**self, f) }
    fn append(text: Arguments, value: &Self) -> Arguments { T::append(text, &**value) }
    fn displayed(value: &Self) -> String { T::displayed(&**value) }
}

impl Display for ! {
    fn fmt(&self, _f: &mut Formatter) -> Result { *self }
}

impl Display for Arguments {
    fn fmt(&self, f: &mut Formatter) -> Result {
        let result = self.outcome();
        f.write_str(self.text()).and(result)
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut Formatter) -> Result { f.pad("an error occurred when formatting an argument") }
}
