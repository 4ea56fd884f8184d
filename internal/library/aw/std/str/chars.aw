//! Iterators over the characters and bytes of text.

use std::intrinsics::str_byte;

extern "go" {
    #[go = "unicode/utf8.DecodeRuneInString"] #[quiet] pub(crate) fn first_char(text: &str) -> (char, isize);
    #[go = "unicode/utf8.DecodeLastRuneInString"] #[quiet] pub(crate) fn last_char(text: &str) -> (char, isize);
    #[go = "unicode/utf8.RuneCountInString"] #[quiet] fn char_count(text: &str) -> isize;
}

/// Yields the characters of a string.
#[derive(Clone)]
#[repr(transparent)]
pub struct Chars<'a> {
    pub(crate) rest: &'a str,
}

impl<'a> Chars<'a> {
    /// The text that is left.
    pub fn as_str(&self) -> &'a str { self.rest }
}

impl Iterator for Chars<'_> {
    type Item = char;
    fn next(&mut self) -> Option<char> {
        if self.rest.is_empty() { return None; }
        let (c, len) = first_char(self.rest);
        self.rest = self.rest.after(len as usize);
        Some(c)
    }
    fn size_hint(&self) -> (usize, Option<usize>) { ((self.rest.len() + 3) / 4, Some(self.rest.len())) }
    fn count(self) -> usize { char_count(self.rest) as usize }
    fn last(mut self) -> Option<char> { self.next_back() }
}

impl DoubleEndedIterator for Chars<'_> {
    fn next_back(&mut self) -> Option<char> {
        if self.rest.is_empty() { return None; }
        let (c, len) = last_char(self.rest);
        self.rest = self.rest.before(self.rest.len() - len as usize);
        Some(c)
    }
}

/// Yields the characters of a string with their positions.
#[derive(Clone)]
pub struct CharIndices<'a> {
    pub(crate) position: usize,
    pub(crate) chars: Chars<'a>,
}

impl<'a> CharIndices<'a> {
    /// The text that is left.
    pub fn as_str(&self) -> &'a str { self.chars.rest }
    /// The position of the next character.
    pub fn offset(&self) -> usize { self.position }
}

impl Iterator for CharIndices<'_> {
    type Item = (usize, char);
    fn next(&mut self) -> Option<(usize, char)> {
        let (position, len) = (self.position, self.chars.rest.len());
        let c = self.chars.next()?;
        self.position += len - self.chars.rest.len();
        Some((position, c))
    }
    fn size_hint(&self) -> (usize, Option<usize>) { self.chars.size_hint() }
}

impl DoubleEndedIterator for CharIndices<'_> {
    fn next_back(&mut self) -> Option<(usize, char)> {
        let c = self.chars.next_back()?;
        Some((self.position + self.chars.rest.len(), c))
    }
}

/// Yields the bytes of a string.
#[derive(Clone)]
#[repr(transparent)]
pub struct Bytes<'a> {
    pub(crate) rest: &'a str,
}

impl Iterator for Bytes<'_> {
    type Item = u8;
    fn next(&mut self) -> Option<u8> {
        if self.rest.is_empty() { return None; }
        let byte = str_byte(self.rest, 0);
        self.rest = self.rest.after(1);
        Some(byte)
    }
    fn size_hint(&self) -> (usize, Option<usize>) { (self.rest.len(), Some(self.rest.len())) }
}

impl DoubleEndedIterator for Bytes<'_> {
    fn next_back(&mut self) -> Option<u8> {
        if self.rest.is_empty() { return None; }
        let byte = str_byte(self.rest, self.rest.len() - 1);
        self.rest = self.rest.before(self.rest.len() - 1);
        Some(byte)
    }
}

impl ExactSizeIterator for Bytes<'_> {}

impl std::fmt::Debug for Chars<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("Chars(")?;
        f.debug_list().entries(self.clone()).finish()?;
        f.write_str(")")
    }
}
