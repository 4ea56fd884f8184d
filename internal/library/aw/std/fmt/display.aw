//! The `{}` format.

use std::fmt::{Error, Formatter, Result, Text, appended, begin};
use std::intrinsics::{Site, site};

extern "go" {
    #[go = ".Int"] #[quiet] fn int(text: Text, value: i64) -> Text;
    #[go = ".Uint"] #[quiet] fn uint(text: Text, value: u64) -> Text;
    #[go = ".Int128"] #[quiet] fn int128(text: Text, value: i128) -> Text;
    #[go = ".Uint128"] #[quiet] fn uint128(text: Text, value: u128) -> Text;
    #[go = ".Float"] #[quiet] fn float(text: Text, value: f64, bytes: usize) -> Text;
    #[go = ".Bool"] #[quiet] fn boolean(text: Text, value: bool) -> Text;
    #[go = ".Char"] #[quiet] fn character(text: Text, value: char) -> Text;
    #[go = ".Str"] #[quiet] fn string(text: Text, value: &str) -> Text;
    #[go = ".Displayed"] #[quiet] fn finish(text: Text, at: Site) -> String;
}

/// The `{}` format: text for a program's users.
#[lang = "display"]
pub trait Display {
    /// Writes the value.
    fn fmt(&self, f: &mut Formatter) -> Result;
    #[doc(hidden)]
    fn append(text: Text, value: &Self) -> Text {
        if let Some(call) = text.begin_call() { call.end(<Self as Display>::fmt(value, text.formatter())); }
        text
    }
    /// What `to_string` calls. Strings override it by a plain copy.
    #[doc(hidden)]
    fn displayed(value: &Self) -> String { finish(<Self as Display>::append(begin(), value), site()) }
}

#[each(N: i8, i16, i32, i64, isize)]
impl Display for N {
    fn fmt(&self, f: &mut Formatter) -> Result { appended(Display::append(f.as_text(), self)) }
    fn append(text: Text, value: &N) -> Text { int(text, *value as i64) }
}

#[each(N: u8, u16, u32, u64, usize)]
impl Display for N {
    fn fmt(&self, f: &mut Formatter) -> Result { appended(Display::append(f.as_text(), self)) }
    fn append(text: Text, value: &N) -> Text { uint(text, *value as u64) }
}

impl Display for i128 {
    fn fmt(&self, f: &mut Formatter) -> Result { appended(int128(f.as_text(), *self)) }
    fn append(text: Text, value: &i128) -> Text { int128(text, *value) }
}

impl Display for u128 {
    fn fmt(&self, f: &mut Formatter) -> Result { appended(uint128(f.as_text(), *self)) }
    fn append(text: Text, value: &u128) -> Text { uint128(text, *value) }
}

#[each(N: f32, f64)]
impl Display for N {
    fn fmt(&self, f: &mut Formatter) -> Result { appended(Display::append(f.as_text(), self)) }
    fn append(text: Text, value: &N) -> Text { float(text, *value as f64, size_of::<N>()) }
}

impl Display for bool {
    fn fmt(&self, f: &mut Formatter) -> Result { appended(boolean(f.as_text(), *self)) }
    fn append(text: Text, value: &bool) -> Text { boolean(text, *value) }
}

impl Display for char {
    fn fmt(&self, f: &mut Formatter) -> Result { appended(character(f.as_text(), *self)) }
    fn append(text: Text, value: &char) -> Text { character(text, *value) }
}

impl Display for str {
    fn fmt(&self, f: &mut Formatter) -> Result { appended(string(f.as_text(), self)) }
    fn append(text: Text, value: &str) -> Text { string(text, value) }
    fn displayed(value: &str) -> String { String::from(value) }
}

impl<T: Display + ?Sized> Display for &T {
    fn fmt(&self, f: &mut Formatter) -> Result { T::fmt(*self, f) }
    fn append(text: Text, value: &Self) -> Text { T::append(text, *value) }
    fn displayed(value: &Self) -> String { T::displayed(*value) }
}

impl<T: Display + ?Sized> Display for &mut T {
    fn fmt(&self, f: &mut Formatter) -> Result { T::fmt(&**self, f) }
    fn append(text: Text, value: &Self) -> Text { T::append(text, &**value) }
    fn displayed(value: &Self) -> String { T::displayed(&**value) }
}

impl Display for ! {
    fn fmt(&self, _f: &mut Formatter) -> Result { *self }
}

impl Display for Text {
    fn fmt(&self, f: &mut Formatter) -> Result {
        let result = self.outcome();
        f.write_str(self.text()).and(result)
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut Formatter) -> Result { f.pad("an error occurred when formatting an argument") }
}
