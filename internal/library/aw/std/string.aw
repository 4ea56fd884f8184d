//! Owned text.

use std::borrow::{Borrow, Cow};
use std::cmp::Ordering;
use std::error::Error;
use std::fmt::{self, Debug, Display, Formatter, Text};
use std::intrinsics::subslice;
use std::ops::{Add, AddAssign, Deref, Index, RangeBounds};
use std::str::{Chars, Utf8Error};

extern "go" {
    #[go = "rt/std.Str"] #[quiet] fn view(bytes: *mut [u8]) -> &'static str;
    #[go = "rt/std.NewString"] #[quiet] fn copy_of(text: &str) -> String;
    #[go = "rt/std.AppendStr"] fn append_str(bytes: *mut [u8], text: &str) -> *mut [u8];
    #[go = "unicode/utf8.AppendRune"] fn append_char(bytes: *mut [u8], c: char) -> *mut [u8];
    #[go = "rt/std.Splice"] fn splice(bytes: *mut [u8], from: usize, to: usize, text: &str) -> *mut [u8];
}

/// Text that can grow. It has the methods of `str` too.
#[lang = "string"]
#[repr(transparent)]
pub struct String(pub(crate) Vec<u8>);

impl String {
    /// An empty string.
    pub fn new() -> String { String(Vec::new()) }
    /// An empty string with room for `capacity` bytes.
    pub fn with_capacity(capacity: usize) -> String { String(Vec::with_capacity(capacity)) }
    /// The bytes as text, if they are valid UTF-8.
    pub fn from_utf8(bytes: Vec<u8>) -> Result<String, FromUtf8Error> {
        match std::str::from_utf8(&bytes) { Ok(_) => Ok(String(bytes)), Err(error) => Err(FromUtf8Error { bytes, error }) }
    }
    /// The bytes as text, with U+FFFD for each faulty sequence.
    pub fn from_utf8_lossy(mut bytes: &[u8]) -> Cow<'_, str> {
        let mut mended = String::new();
        loop {
            match std::str::from_utf8(bytes) {
                Ok(text) => return if mended.is_empty() { Cow::Borrowed(text) } else { Cow::Owned(mended + text) },
                Err(error) => {
                    let (valid, rest) = bytes.split_at(error.valid_up_to());
                    mended = mended + std::str::view(valid) + "\u{fffd}";
                    bytes = &rest[error.error_len().unwrap_or(rest.len())..];
                }
            }
        }
    }

    /// Borrows the text.
    pub fn as_str(&self) -> &str { view(self.0.0) }
    /// Borrows the bytes.
    pub fn as_bytes(&self) -> &[u8] { &*self.0.0 }
    /// Gives up the bytes.
    pub fn into_bytes(self) -> Vec<u8> { self.0 }
    /// Gives up the text as a box.
    pub fn into_boxed_str(self) -> Box<str> { Box(self.leak() as *mut str) }
    /// Gives up the text for good.
    pub fn leak(self) -> &'static str { view(self.0.0) }
    /// The length in bytes.
    pub fn len(&self) -> usize { self.0.len() }
    /// Whether there is no text.
    pub fn is_empty(&self) -> bool { self.0.len() == 0 }
    /// How many bytes fit before it must grow.
    pub fn capacity(&self) -> usize { self.0.capacity() }
    /// Makes room for `additional` more bytes.
    pub fn reserve(&mut self, additional: usize) { self.0.reserve(additional) }
    /// Gives back the room that is not used.
    pub fn shrink_to_fit(&mut self) { *self = self.clone() }

    /// Adds a character at the end.
    pub fn push(&mut self, c: char) { self.0.0 = append_char(self.0.0, c) }
    /// Adds text at the end.
    pub fn push_str(&mut self, text: &str) { self.0.0 = append_str(self.0.0, text) }
    /// Adds a character at a position.
    pub fn insert(&mut self, position: usize, c: char) { self.insert_str(position, &String::from(c)) }
    /// Adds text at a position.
    pub fn insert_str(&mut self, position: usize, text: &str) {
        assert!(self.is_char_boundary(position), "assertion failed: self.is_char_boundary(idx)");
        self.0.0 = splice(self.0.0, position, position, text);
    }
    /// Puts `text` in place of a range.
    pub fn replace_range<R: RangeBounds<usize>>(&mut self, range: R, text: &str) {
        let (from, to) = std::slice::bounds(range, self.len());
        assert!(self.is_char_boundary(from), "start of range should be a character boundary");
        assert!(self.is_char_boundary(to), "end of range should be a character boundary");
        self.0.0 = splice(self.0.0, from, to, text);
    }

    /// Removes the last character.
    pub fn pop(&mut self) -> Option<char> {
        let c = self.chars().next_back()?;
        self.0.truncate(self.len() - c.len_utf8());
        Some(c)
    }
    /// Removes the character at a position.
    pub fn remove(&mut self, position: usize) -> char {
        let Some(c) = self[position..].chars().next() else { panic!("cannot remove a char from the end of a string") };
        self.0.0 = splice(self.0.0, position, position + c.len_utf8(), "");
        c
    }
    /// Removes a range, and yields its characters.
    #[fact(takes)]
    pub fn drain<R: RangeBounds<usize>>(&mut self, range: R) -> Drain<'_> {
        let (from, to) = std::slice::bounds(range, self.len());
        assert!(self.is_char_boundary(from), "assertion failed: self.is_char_boundary(start)");
        assert!(self.is_char_boundary(to), "assertion failed: self.is_char_boundary(end)");
        let removed = String::from(&self[from..to]);
        self.0.0 = splice(self.0.0, from, to, "");
        Drain(removed.leak().chars())
    }
    /// Keeps only the characters that pass `test`.
    pub fn retain<F: FnMut(char) -> bool>(&mut self, mut test: F) {
        // The characters that stay are written over those that have been read.
        let unread = view(self.0.0);
        self.0.0 = subslice(self.0.0, 0, 0);
        for c in unread.chars() { if test(c) { self.push(c); } }
    }
    /// Keeps at most `len` bytes.
    pub fn truncate(&mut self, len: usize) {
        assert!(len > self.len() || self.is_char_boundary(len), "assertion failed: self.is_char_boundary(new_len)");
        self.0.truncate(len);
    }
    /// Removes and returns the text from a position on.
    #[fact(takes)]
    pub fn split_off(&mut self, position: usize) -> String {
        assert!(self.is_char_boundary(position), "assertion failed: self.is_char_boundary(at)");
        String(self.0.split_off(position))
    }
    /// Removes all the text.
    #[fact(takes)]
    pub fn clear(&mut self) { self.0.clear() }

    /// Makes the ASCII letters small.
    pub fn make_ascii_lowercase(&mut self) { for byte in self.0.iter_mut() { byte.make_ascii_lowercase(); } }
    /// Makes the ASCII letters capitals.
    pub fn make_ascii_uppercase(&mut self) { for byte in self.0.iter_mut() { byte.make_ascii_uppercase(); } }
}

/// The iterator of `String::drain`.
pub struct Drain<'a>(Chars<'a>);

impl Drain<'_> {
    /// The text that is left.
    pub fn as_str(&self) -> &str { self.0.as_str() }
}

impl Iterator for Drain<'_> {
    type Item = char;
    fn next(&mut self) -> Option<char> { self.0.next() }
    fn size_hint(&self) -> (usize, Option<usize>) { self.0.size_hint() }
}

impl DoubleEndedIterator for Drain<'_> {
    fn next_back(&mut self) -> Option<char> { self.0.next_back() }
}

impl Debug for Drain<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.debug_tuple("Drain").field(&self.as_str()).finish() }
}

/// Turns whatever has `Display` into a `String`.
pub trait ToString {
    /// The text that `{}` gives.
    fn to_string(&self) -> String;
}

impl<T: Display + ?Sized> ToString for T {
    fn to_string(&self) -> String { T::displayed(self) }
}

/// The error of `String::from_utf8`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FromUtf8Error {
    bytes: Vec<u8>,
    error: Utf8Error,
}

impl FromUtf8Error {
    /// Gives back the bytes.
    pub fn into_bytes(self) -> Vec<u8> { self.bytes }
    /// Where they stop being UTF-8.
    pub fn utf8_error(&self) -> Utf8Error { self.error }
}

impl Display for FromUtf8Error {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { Display::fmt(&self.error, f) }
}

impl Error for FromUtf8Error {}

impl Deref for String {
    type Target = str;
    fn deref(&self) -> &str { self.as_str() }
}

impl<R> Index<R> for String where str: Index<R, Output = str> {
    type Output = str;
    fn index(&self, range: R) -> &str { &self.as_str()[range] }
}

impl Clone for String {
    fn clone(&self) -> String { copy_of(self.as_str()) }
}

impl Default for String {
    fn default() -> String { String::new() }
}

impl Display for String {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { Display::fmt(self.as_str(), f) }
    fn append(text: Text, value: &String) -> Text { Display::append(text, value.as_str()) }
    fn displayed(value: &String) -> String { value.clone() }
}

impl Debug for String {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { Debug::fmt(self.as_str(), f) }
    fn append(text: Text, value: &String) -> Text { Debug::append(text, value.as_str()) }
}

impl fmt::Write for String {
    fn write_str(&mut self, text: &str) -> fmt::Result { Ok(self.push_str(text)) }
    fn write_char(&mut self, c: char) -> fmt::Result { Ok(self.push(c)) }
}

impl Add<&str> for String {
    type Output = String;
    fn add(mut self, text: &str) -> String {
        self.push_str(text);
        self
    }
}

impl AddAssign<&str> for String {
    fn add_assign(&mut self, text: &str) { self.push_str(text) }
}

impl PartialEq for String {
    fn eq(&self, other: &String) -> bool { *self.as_str() == *other.as_str() }
}

impl PartialEq<str> for String {
    fn eq(&self, other: &str) -> bool { *self.as_str() == *other }
}

impl PartialEq<&str> for String {
    fn eq(&self, other: &&str) -> bool { *self.as_str() == **other }
}

impl PartialEq<String> for str {
    fn eq(&self, other: &String) -> bool { *self == *other.as_str() }
}

impl PartialEq<String> for &str {
    fn eq(&self, other: &String) -> bool { **self == *other.as_str() }
}

impl Eq for String {}

impl PartialOrd for String {
    fn partial_cmp(&self, other: &String) -> Option<Ordering> { Some(Ord::cmp(self, other)) }
    fn lt(&self, other: &String) -> bool { *self.as_str() < *other.as_str() }
}

impl Ord for String {
    fn cmp(&self, other: &String) -> Ordering { Ord::cmp(self.as_str(), other.as_str()) }
}

impl AsRef<str> for String {
    fn as_ref(&self) -> &str { self.as_str() }
}

impl AsRef<[u8]> for String {
    fn as_ref(&self) -> &[u8] { self.as_bytes() }
}

impl Borrow<str> for String {
    fn borrow(&self) -> &str { self.as_str() }
}

impl From<&str> for String {
    fn from(text: &str) -> String { copy_of(text) }
}

impl From<&String> for String {
    fn from(text: &String) -> String { copy_of(text) }
}

impl From<Box<str>> for String {
    fn from(text: Box<str>) -> String { copy_of(&text) }
}

impl From<char> for String {
    fn from(c: char) -> String {
        let mut text = String::new();
        text.push(c);
        text
    }
}

impl From<String> for Box<str> {
    fn from(text: String) -> Box<str> { text.into_boxed_str() }
}

impl From<String> for Vec<u8> {
    fn from(text: String) -> Vec<u8> { text.0 }
}

impl Extend<char> for String {
    fn extend<I: IntoIterator<Item = char>>(&mut self, chars: I) {
        let chars = chars.into_iter();
        self.reserve(chars.size_hint().0);
        for c in chars { self.push(c); }
    }
}

impl<'a> Extend<&'a char> for String {
    fn extend<I: IntoIterator<Item = &'a char>>(&mut self, chars: I) { for c in chars { self.push(*c); } }
}

#[each(S: &str, String, Box<str>)]
impl Extend<S> for String {
    fn extend<I: IntoIterator<Item = S>>(&mut self, parts: I) { for part in parts { self.push_str(&part); } }
}

#[each(S: char, &char, &str, String, Box<str>)]
impl FromIterator<S> for String {
    fn from_iter<I: IntoIterator<Item = S>>(parts: I) -> String {
        let mut text = String::new();
        <String as Extend<S>>::extend(&mut text, parts);
        text
    }
}
