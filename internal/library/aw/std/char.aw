//! Unicode characters.

use std::error::Error;
use std::fmt::{self, Display, Formatter};

extern "go" {
    #[go = "rt/std.IsAlphabetic"] #[quiet] fn is_alphabetic(c: char) -> bool;
    #[go = "rt/std.IsLowercase"] #[quiet] fn is_lowercase(c: char) -> bool;
    #[go = "rt/std.IsUppercase"] #[quiet] fn is_uppercase(c: char) -> bool;
    #[go = "unicode.IsNumber"] #[quiet] fn is_numeric(c: char) -> bool;
    #[go = "rt/std.IsWhitespace"] #[quiet] fn is_whitespace(c: char) -> bool;
    #[go = "unicode.IsControl"] #[quiet] fn is_control(c: char) -> bool;
    #[go = "unicode/utf8.RuneLen"] #[quiet] fn encoded_len(c: char) -> isize;
    #[go = "unicode/utf8.EncodeRune"] fn encode(buffer: &mut [u8], c: char) -> isize;
    #[go = "rt/std.Rune"] #[quiet] fn from_code(code: u32) -> char;
}

/// The character that stands for one that could not be decoded.
pub const REPLACEMENT_CHARACTER: char = '\u{fffd}';

/// The character with this code, if there is one.
pub fn from_u32(code: u32) -> Option<char> {
    if code < 0xd800 || code > 0xdfff && code <= 0x10ffff { Some(from_code(code)) } else { None }
}

/// The digit with this value, if the base has one.
pub fn from_digit(value: u32, radix: u32) -> Option<char> {
    assert!(radix <= 36, "from_digit: radix is too high (maximum 36)");
    if value >= radix { return None; }
    Some((if value < 10 { b'0' + value as u8 } else { b'a' + value as u8 - 10 }) as char)
}

// The value of a digit in base 36, or for any other character one that no base allows.
pub(crate) fn digit_value(c: char) -> u32 {
    if c as u32 - '0' as u32 <= 9 { return c as u32 - '0' as u32; }
    let letter = (c as u32 | 0x20) - 'a' as u32;
    if letter < 26 { letter + 10 } else { u32::MAX }
}

impl char {
    /// The character with the least code.
    pub const MIN: char = '\0';
    /// The character with the greatest code.
    pub const MAX: char = '\u{10ffff}';
    /// The character that stands for one that could not be decoded.
    pub const REPLACEMENT_CHARACTER: char = '\u{fffd}';

    /// The character with this code, if there is one.
    pub fn from_u32(code: u32) -> Option<char> { from_u32(code) }
    /// The digit with this value, if the base has one.
    pub fn from_digit(value: u32, radix: u32) -> Option<char> { from_digit(value, radix) }
    /// The value of a digit, if it is one in this base.
    pub fn to_digit(self, radix: u32) -> Option<u32> {
        assert!(radix >= 2 && radix <= 36, "to_digit: invalid radix -- radix must be in the range 2 to 36 inclusive");
        let value = digit_value(self);
        if value < radix { Some(value) } else { None }
    }
    /// Whether it is a digit in this base.
    pub fn is_digit(self, radix: u32) -> bool { self.to_digit(radix).is_some() }

    /// Whether it is a letter of any script.
    pub fn is_alphabetic(self) -> bool { is_alphabetic(self) }
    /// Whether it stands for a number in any script.
    pub fn is_numeric(self) -> bool { is_numeric(self) }
    /// Whether it is alphabetic or numeric.
    pub fn is_alphanumeric(self) -> bool { is_alphabetic(self) || is_numeric(self) }
    /// Whether it is a small letter.
    pub fn is_lowercase(self) -> bool { is_lowercase(self) }
    /// Whether it is a capital.
    pub fn is_uppercase(self) -> bool { is_uppercase(self) }
    /// Whether it is white space.
    pub fn is_whitespace(self) -> bool { is_whitespace(self) }
    /// Whether it is a control code.
    pub fn is_control(self) -> bool { is_control(self) }
    /// The characters of its small form.
    pub fn to_lowercase(self) -> Expansion { Expansion::of(String::from(self).to_lowercase()) }
    /// The characters of its capital form.
    pub fn to_uppercase(self) -> Expansion { Expansion::of(String::from(self).to_uppercase()) }
    /// The characters that write it in a literal.
    pub fn escape_debug(self) -> Expansion { String::from(self).escape_debug() }
    /// The characters that write it in a literal of printable ASCII.
    pub fn escape_default(self) -> Expansion {
        if matches!(self, ' '..='~' | '\t' | '\r' | '\n') { self.escape_debug() } else { self.escape_unicode() }
    }
    /// The characters that write it as `\u{..}`.
    pub fn escape_unicode(self) -> Expansion { Expansion::of(format!("\\u{{{:x}}}", self as u32)) }

    /// How many bytes it takes in UTF-8.
    pub fn len_utf8(self) -> usize { encoded_len(self) as usize }
    /// How many units it takes in UTF-16.
    pub fn len_utf16(self) -> usize { if self > '\u{ffff}' { 2 } else { 1 } }
    /// Writes it to the start of `buffer`, and returns that part.
    pub fn encode_utf8(self, buffer: &mut [u8]) -> &str {
        let (needed, room) = (self.len_utf8(), buffer.len());
        assert!(needed <= room, "encode_utf8: need {needed} bytes to encode U+{:04X} but buffer has just {room}", self as u32);
        let encoded = &mut buffer[..needed];
        encode(encoded, self);
        std::str::view(encoded)
    }

    /// Whether it is in ASCII.
    pub fn is_ascii(&self) -> bool { (*self as u32) < 128 }
    /// Whether it is a decimal digit.
    pub fn is_ascii_digit(&self) -> bool { matches!(*self, '0'..='9') }
    /// Whether it is a hexadecimal digit.
    pub fn is_ascii_hexdigit(&self) -> bool { matches!(*self, '0'..='9' | 'a'..='f' | 'A'..='F') }
    /// Whether it is a small ASCII letter.
    pub fn is_ascii_lowercase(&self) -> bool { matches!(*self, 'a'..='z') }
    /// Whether it is an ASCII capital.
    pub fn is_ascii_uppercase(&self) -> bool { matches!(*self, 'A'..='Z') }
    /// Whether it is an ASCII letter.
    pub fn is_ascii_alphabetic(&self) -> bool { matches!(*self, 'a'..='z' | 'A'..='Z') }
    /// Whether it is an ASCII letter or digit.
    pub fn is_ascii_alphanumeric(&self) -> bool { matches!(*self, 'a'..='z' | 'A'..='Z' | '0'..='9') }
    /// Whether it is a visible ASCII character.
    pub fn is_ascii_graphic(&self) -> bool { matches!(*self, '!'..='~') }
    /// Whether it is visible ASCII, and neither letter nor digit.
    pub fn is_ascii_punctuation(&self) -> bool { self.is_ascii_graphic() && !self.is_ascii_alphanumeric() }
    /// Whether it is a space, tab, line feed, form feed or carriage return.
    pub fn is_ascii_whitespace(&self) -> bool { matches!(*self, ' ' | '\t' | '\n' | '\x0c' | '\r') }
    /// Whether it is an ASCII control code.
    pub fn is_ascii_control(&self) -> bool { matches!(*self, '\0'..='\x1f' | '\x7f') }
    /// Turns an ASCII capital into its small letter.
    pub fn to_ascii_lowercase(&self) -> char { if self.is_ascii_uppercase() { (*self as u8 + 32) as char } else { *self } }
    /// Turns a small ASCII letter into its capital.
    pub fn to_ascii_uppercase(&self) -> char { if self.is_ascii_lowercase() { (*self as u8 - 32) as char } else { *self } }
    /// Does `to_ascii_lowercase` in place.
    pub fn make_ascii_lowercase(&mut self) { *self = self.to_ascii_lowercase() }
    /// Does `to_ascii_uppercase` in place.
    pub fn make_ascii_uppercase(&mut self) { *self = self.to_ascii_uppercase() }
    /// Compares, taking an ASCII capital for its small letter.
    pub fn eq_ignore_ascii_case(&self, other: &char) -> bool { self.to_ascii_lowercase() == other.to_ascii_lowercase() }
}

/// Yields, or displays, the characters that a conversion made.
#[derive(Clone)]
pub struct Expansion(std::str::Chars);

impl Expansion {
    pub(crate) fn of(text: String) -> Self { Expansion(text.leak().chars()) }
}

impl Iterator for Expansion {
    type Item = char;
    fn next(&mut self) -> Option<char> { self.0.next() }
    fn size_hint(&self) -> (usize, Option<usize>) { std::iter::exactly(self.0.clone().count()) }
}

impl ExactSizeIterator for Expansion {}

impl DoubleEndedIterator for Expansion {
    fn next_back(&mut self) -> Option<char> { self.0.next_back() }
}

impl Display for Expansion {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.write_str(self.0.as_str()) }
}

/// The error of converting a number that is no character's code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CharTryFromError(());

impl Display for CharTryFromError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.pad("converted integer out of range for `char`") }
}

/// The error of converting a character whose code does not fit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TryFromCharError(());

impl Display for TryFromCharError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.pad("unicode code point out of range") }
}

#[each(E: CharTryFromError, TryFromCharError)]
impl Error for E {}

impl TryFrom<u32> for char {
    type Error = CharTryFromError;
    fn try_from(code: u32) -> Result<char, CharTryFromError> { from_u32(code).ok_or(CharTryFromError(())) }
}

impl TryFrom<char> for u8 {
    type Error = TryFromCharError;
    fn try_from(c: char) -> Result<u8, TryFromCharError> { if c <= '\u{ff}' { Ok(c as u8) } else { Err(TryFromCharError(())) } }
}
