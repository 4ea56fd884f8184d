//! The `{:?}` format.

use std::fmt::{Display, Formatter, Result, Text, appended};
use std::intrinsics::type_name;
use std::marker::PhantomData;

extern "go" {
    #[go = ".DebugInt"] #[quiet] fn int(text: Text, value: i64, bytes: usize) -> Text;
    #[go = ".DebugUint"] #[quiet] fn uint(text: Text, value: u64) -> Text;
    #[go = ".DebugInt128"] #[quiet] fn int128(text: Text, value: i128) -> Text;
    #[go = ".DebugUint128"] #[quiet] fn uint128(text: Text, value: u128) -> Text;
    #[go = ".DebugFloat"] #[quiet] fn float(text: Text, value: f64, bytes: usize) -> Text;
    #[go = ".DebugChar"] #[quiet] fn character(text: Text, value: char) -> Text;
    #[go = ".DebugStr"] #[quiet] fn string(text: Text, value: &str) -> Text;
}

/// The `{:?}` format: text for programmers.
#[lang = "debug"]
pub trait Debug {
    /// Writes the value.
    fn fmt(&self, f: &mut Formatter) -> Result;
    #[doc(hidden)]
    fn append(text: Text, value: &Self) -> Text {
        if let Some(call) = text.begin_call() { call.end(<Self as Debug>::fmt(value, text.formatter())); }
        text
    }
}

#[each(N: i8, i16, i32, i64, isize)]
impl Debug for N {
    fn fmt(&self, f: &mut Formatter) -> Result { appended(Debug::append(f.as_text(), self)) }
    fn append(text: Text, value: &N) -> Text { int(text, *value as i64, size_of::<N>()) }
}

#[each(N: u8, u16, u32, u64, usize)]
impl Debug for N {
    fn fmt(&self, f: &mut Formatter) -> Result { appended(Debug::append(f.as_text(), self)) }
    fn append(text: Text, value: &N) -> Text { uint(text, *value as u64) }
}

impl Debug for i128 {
    fn fmt(&self, f: &mut Formatter) -> Result { appended(int128(f.as_text(), *self)) }
    fn append(text: Text, value: &i128) -> Text { int128(text, *value) }
}

impl Debug for u128 {
    fn fmt(&self, f: &mut Formatter) -> Result { appended(uint128(f.as_text(), *self)) }
    fn append(text: Text, value: &u128) -> Text { uint128(text, *value) }
}

#[each(N: f32, f64)]
impl Debug for N {
    fn fmt(&self, f: &mut Formatter) -> Result { appended(Debug::append(f.as_text(), self)) }
    fn append(text: Text, value: &N) -> Text { float(text, *value as f64, size_of::<N>()) }
}

#[each(T: bool, !)]
impl Debug for T {
    fn fmt(&self, f: &mut Formatter) -> Result { Display::fmt(self, f) }
    fn append(text: Text, value: &T) -> Text { Display::append(text, value) }
}

impl Debug for char {
    fn fmt(&self, f: &mut Formatter) -> Result { appended(character(f.as_text(), *self)) }
    fn append(text: Text, value: &char) -> Text { character(text, *value) }
}

impl Debug for str {
    fn fmt(&self, f: &mut Formatter) -> Result { appended(string(f.as_text(), self)) }
    fn append(text: Text, value: &str) -> Text { string(text, value) }
}

impl<T: Debug + ?Sized> Debug for &T {
    fn fmt(&self, f: &mut Formatter) -> Result { T::fmt(*self, f) }
    fn append(text: Text, value: &Self) -> Text { T::append(text, *value) }
}

impl<T: Debug + ?Sized> Debug for &mut T {
    fn fmt(&self, f: &mut Formatter) -> Result { T::fmt(&**self, f) }
    fn append(text: Text, value: &Self) -> Text { T::append(text, &**value) }
}

impl<T: ?Sized> Debug for PhantomData<T> {
    fn fmt(&self, f: &mut Formatter) -> Result { write!(f, "PhantomData<{}>", type_name::<T>()) }
}

impl Debug for () {
    fn fmt(&self, f: &mut Formatter) -> Result { f.pad("()") }
}

impl<A: Debug> Debug for (A,) {
    fn fmt(&self, f: &mut Formatter) -> Result { f.debug_tuple("").field(&self.0).finish() }
}

impl<A: Debug, B: Debug> Debug for (A, B) {
    fn fmt(&self, f: &mut Formatter) -> Result { f.debug_tuple("").field(&self.0).field(&self.1).finish() }
}

impl<A: Debug, B: Debug, C: Debug> Debug for (A, B, C) {
    fn fmt(&self, f: &mut Formatter) -> Result { f.debug_tuple("").field(&self.0).field(&self.1).field(&self.2).finish() }
}

impl<A: Debug, B: Debug, C: Debug, D: Debug> Debug for (A, B, C, D) {
    fn fmt(&self, f: &mut Formatter) -> Result {
        f.debug_tuple("").field(&self.0).field(&self.1).field(&self.2).field(&self.3).finish()
    }
}

impl<A: Debug, B: Debug, C: Debug, D: Debug, E: Debug> Debug for (A, B, C, D, E) {
    fn fmt(&self, f: &mut Formatter) -> Result {
        f.debug_tuple("").field(&self.0).field(&self.1).field(&self.2).field(&self.3).field(&self.4).finish()
    }
}

impl<A: Debug, B: Debug, C: Debug, D: Debug, E: Debug, F: Debug> Debug for (A, B, C, D, E, F) {
    fn fmt(&self, f: &mut Formatter) -> Result {
        f.debug_tuple("").field(&self.0).field(&self.1).field(&self.2).field(&self.3).field(&self.4).field(&self.5).finish()
    }
}

impl<A: Debug, B: Debug, C: Debug, D: Debug, E: Debug, F: Debug, G: Debug> Debug for (A, B, C, D, E, F, G) {
    fn fmt(&self, f: &mut Formatter) -> Result {
        f.debug_tuple("").field(&self.0).field(&self.1).field(&self.2).field(&self.3)
            .field(&self.4).field(&self.5).field(&self.6).finish()
    }
}

impl<A: Debug, B: Debug, C: Debug, D: Debug, E: Debug, F: Debug, G: Debug, H: Debug> Debug for (A, B, C, D, E, F, G, H) {
    fn fmt(&self, f: &mut Formatter) -> Result {
        f.debug_tuple("").field(&self.0).field(&self.1).field(&self.2).field(&self.3)
            .field(&self.4).field(&self.5).field(&self.6).field(&self.7).finish()
    }
}
