//! Borrowed text. Positions count bytes of UTF-8.

mod chars;
mod parse;
pub(crate) mod pattern;
mod split;
mod utf8;

pub use std::str::chars::{Bytes, CharIndices, Chars};
pub use std::str::parse::{FromStr, ParseBoolError, ParseCharError};
pub use std::str::split::{Lines, MatchIndices, Matches, RSplit, RSplitN, Split, SplitInclusive, SplitN, SplitWhitespace};
pub use std::str::utf8::{Utf8Error, from_utf8};

use std::char::Expansion;
use std::intrinsics::{Site, site, str_len, substr};
use std::ops::{Bound, Index, Range, RangeBounds, RangeFrom, RangeFull, RangeInclusive, RangeTo, RangeToInclusive};
use std::str::pattern::Pattern;

extern "go" {
    /// Takes bytes for text, unchecked.
    #[go = "rt/std.Str"] #[quiet] pub(crate) fn view(bytes: &[u8]) -> &str;
    #[go = "rt/std.Bytes"] #[quiet] fn bytes_of(text: &str) -> &[u8];
    #[go = "rt/std.IsCharBoundary"] #[quiet] fn is_char_boundary(text: &str, position: usize) -> bool;
    #[go = "rt/std.Substring"] #[quiet] fn substring(text: &str, from: usize, to: usize, at: Site) -> &str;
    #[go = "rt/std.SubstringThrough"] #[quiet] fn substring_through(text: &str, from: usize, last: usize, at: Site) -> &str;
    #[go = "strings.TrimSpace"] #[quiet] fn trim_space(text: &str) -> &str;
    #[go = "rt/std.AppendUpper"] #[quiet] fn append_upper(to: String, text: &str) -> String;
    #[go = "rt/std.AppendLower"] #[quiet] fn append_lower(to: String, text: &str) -> String;
    #[go = "rt/std.EscapeDebug"] #[quiet] fn escape_debug(text: &str) -> String;
}

impl str {
    /// The length in bytes.
    pub fn len(&self) -> usize { str_len(self) }
    /// Whether there is no text.
    pub fn is_empty(&self) -> bool { str_len(self) == 0 }
    /// The bytes.
    pub fn as_bytes(&self) -> &[u8] { bytes_of(self) }
    /// Whether a character starts at `position`, or the text ends there.
    pub fn is_char_boundary(&self, position: usize) -> bool { is_char_boundary(self, position) }
    /// A part, unless indexing would panic.
    pub fn get<R: RangeBounds<usize>>(&self, range: R) -> Option<&str> {
        let (from, to) = self.ends(range)?;
        if from <= to && self.is_char_boundary(from) && self.is_char_boundary(to) { Some(substr(self, from, to)) } else { None }
    }
    /// The parts before and from `position`.
    pub fn split_at(&self, position: usize) -> (&str, &str) { (&self[..position], self.after(position)) }
    /// The parts before and from `position`, if it lies between characters.
    pub fn split_at_checked(&self, position: usize) -> Option<(&str, &str)> {
        Some((self.get(..position)?, self.after(position)))
    }

    /// Yields the characters.
    pub fn chars(&self) -> Chars { Chars { rest: self } }
    /// Yields the characters with their positions.
    pub fn char_indices(&self) -> CharIndices { CharIndices { position: 0, chars: self.chars() } }
    /// Yields the bytes.
    pub fn bytes(&self) -> Bytes { Bytes { rest: self } }
    /// Yields the lines, without their `\n` or `\r\n`.
    pub fn lines(&self) -> Lines { Lines { rest: self } }
    /// Yields the words between runs of white space.
    pub fn split_whitespace(&self) -> SplitWhitespace { SplitWhitespace { rest: self, ascii: false } }
    /// Yields the words between runs of ASCII white space.
    pub fn split_ascii_whitespace(&self) -> SplitWhitespace { SplitWhitespace { rest: self, ascii: true } }

    /// Whether the pattern occurs.
    pub fn contains<P: Pattern>(&self, mut pattern: P) -> bool { pattern.first_in(self).is_some() }
    /// Whether the pattern occurs at the start.
    pub fn starts_with<P: Pattern>(&self, mut pattern: P) -> bool { pattern.prefix_len(self).is_some() }
    /// Whether the pattern occurs at the end.
    pub fn ends_with<P: Pattern>(&self, mut pattern: P) -> bool { pattern.suffix_len(self).is_some() }
    /// The position of the first match.
    pub fn find<P: Pattern>(&self, mut pattern: P) -> Option<usize> { Some(pattern.first_in(self)?.0) }
    /// The position of the last match.
    pub fn rfind<P: Pattern>(&self, mut pattern: P) -> Option<usize> { Some(pattern.last_in(self)?.0) }
    /// Yields the matches, which do not overlap.
    pub fn matches<P: Pattern>(&self, pattern: P) -> Matches<P> { Matches::new(self, pattern) }
    /// Yields the matches with their positions.
    pub fn match_indices<P: Pattern>(&self, pattern: P) -> MatchIndices<P> { MatchIndices(self.matches(pattern)) }

    /// Yields the parts between matches.
    pub fn split<P: Pattern>(&self, pattern: P) -> Split<P> { Split::new(self, pattern, true) }
    /// Like `split`, but leaves out an empty last part.
    pub fn split_terminator<P: Pattern>(&self, pattern: P) -> Split<P> { Split::new(self, pattern, false) }
    /// Like `split_terminator`, but each part keeps the match that ends it.
    pub fn split_inclusive<P: Pattern>(&self, pattern: P) -> SplitInclusive<P> { SplitInclusive(self.split_terminator(pattern)) }
    /// Like `split`, from the end.
    pub fn rsplit<P: Pattern>(&self, pattern: P) -> RSplit<P> { RSplit(self.split(pattern)) }
    /// Like `split`, but part number `n` is all that is left.
    pub fn splitn<P: Pattern>(&self, n: usize, pattern: P) -> SplitN<P> { SplitN { parts: self.split(pattern), left: n } }
    /// Like `splitn`, from the end.
    pub fn rsplitn<P: Pattern>(&self, n: usize, pattern: P) -> RSplitN<P> { RSplitN { parts: self.split(pattern), left: n } }
    /// The parts around the first match.
    pub fn split_once<P: Pattern>(&self, mut pattern: P) -> Option<(&str, &str)> {
        let (start, end) = pattern.first_in(self)?;
        Some((self.before(start), self.after(end)))
    }
    /// The parts around the last match.
    pub fn rsplit_once<P: Pattern>(&self, mut pattern: P) -> Option<(&str, &str)> {
        let (start, end) = pattern.last_in(self)?;
        Some((self.before(start), self.after(end)))
    }

    /// The text without white space at either end.
    pub fn trim(&self) -> &str { trim_space(self) }
    /// The text without white space at its start.
    pub fn trim_start(&self) -> &str { self.trim_start_matches(|c: char| c.is_whitespace()) }
    /// The text without white space at its end.
    pub fn trim_end(&self) -> &str { self.trim_end_matches(|c: char| c.is_whitespace()) }
    /// The text without the matches at either end.
    pub fn trim_matches<P: Pattern>(&self, mut pattern: P) -> &str {
        self.without_prefixes(&mut pattern).without_suffixes(&mut pattern)
    }
    /// The text without the matches at its start.
    pub fn trim_start_matches<P: Pattern>(&self, mut pattern: P) -> &str { self.without_prefixes(&mut pattern) }
    /// The text without the matches at its end.
    pub fn trim_end_matches<P: Pattern>(&self, mut pattern: P) -> &str { self.without_suffixes(&mut pattern) }
    /// What follows a match at the start.
    pub fn strip_prefix<P: Pattern>(&self, mut pattern: P) -> Option<&str> { Some(self.after(pattern.prefix_len(self)?)) }
    /// What precedes a match at the end.
    pub fn strip_suffix<P: Pattern>(&self, mut pattern: P) -> Option<&str> {
        Some(self.before(self.len() - pattern.suffix_len(self)?))
    }

    /// Reads a value from the text.
    pub fn parse<T: FromStr>(&self) -> Result<T, T::Err> { T::from_str(self) }
    /// A copy with `to` in place of every match.
    pub fn replace<P: Pattern>(&self, pattern: P, to: &str) -> String { self.replacen(pattern, to, !0) }
    /// A copy with `to` in place of the first `count` matches.
    pub fn replacen<P: Pattern>(&self, pattern: P, to: &str, count: usize) -> String {
        let mut matches = self.matches(pattern);
        let (mut replaced, mut copied) = (String::with_capacity(self.len()), 0);
        for _ in 0..count {
            let Some((start, end)) = matches.next_span() else { break };
            replaced.push_str(substr(self, copied, start));
            replaced.push_str(to);
            copied = end;
        }
        replaced + self.after(copied)
    }
    /// The text `n` times over.
    pub fn repeat(&self, n: usize) -> String {
        let mut repeated = String::with_capacity(self.len().checked_mul(n).expect("capacity overflow"));
        while repeated.len() < self.len() * n { repeated.push_str(self); }
        repeated
    }
    /// A copy in small letters.
    pub fn to_lowercase(&self) -> String { append_lower(String::with_capacity(self.len()), self) }
    /// A copy in capitals.
    pub fn to_uppercase(&self) -> String { append_upper(String::with_capacity(self.len()), self) }
    /// A copy whose ASCII letters are small.
    pub fn to_ascii_lowercase(&self) -> String {
        let mut copy = String::from(self);
        copy.make_ascii_lowercase();
        copy
    }
    /// A copy whose ASCII letters are capitals.
    pub fn to_ascii_uppercase(&self) -> String {
        let mut copy = String::from(self);
        copy.make_ascii_uppercase();
        copy
    }
    /// Whether all of it is ASCII.
    pub fn is_ascii(&self) -> bool { self.bytes().all(|byte| byte < 128) }
    /// Compares, taking ASCII capitals for small letters.
    pub fn eq_ignore_ascii_case(&self, other: &str) -> bool {
        self.len() == other.len() && self.bytes().zip(other.bytes()).all(|(a, b)| a.eq_ignore_ascii_case(&b))
    }
    /// The characters that write it in a literal.
    pub fn escape_debug(&self) -> Expansion { Expansion::of(escape_debug(self)) }
    /// The characters that write it in a literal of printable ASCII.
    pub fn escape_default(&self) -> Expansion { Expansion::of(self.chars().flat_map(char::escape_default).collect()) }
    /// The characters that write each of its own as `\u{..}`.
    pub fn escape_unicode(&self) -> Expansion { Expansion::of(self.chars().flat_map(char::escape_unicode).collect()) }
    /// Turns a boxed string into a `String`.
    pub fn into_string(self: Box<str>) -> String { String::from(&*self) }

    pub(crate) fn before(&self, position: usize) -> &str { substr(self, 0, position) }
    pub(crate) fn after(&self, position: usize) -> &str { substr(self, position, str_len(self)) }

    /// The two positions of a range, unless one overflows.
    pub(crate) fn ends<R: RangeBounds<usize>>(&self, range: R) -> Option<(usize, usize)> {
        let from = match range.start_bound() { Bound::Included(n) => *n, Bound::Excluded(n) => n.checked_add(1)?, _ => 0 };
        let to = match range.end_bound() { Bound::Included(n) => n.checked_add(1)?, Bound::Excluded(n) => *n, _ => self.len() };
        Some((from, to))
    }

    fn without_prefixes<P: Pattern>(&self, pattern: &mut P) -> &str {
        let mut rest = self;
        while let Some(len @ 1..) = pattern.prefix_len(rest) { rest = rest.after(len); }
        rest
    }

    fn without_suffixes<P: Pattern>(&self, pattern: &mut P) -> &str {
        let mut rest = self;
        while let Some(len @ 1..) = pattern.suffix_len(rest) { rest = rest.before(rest.len() - len); }
        rest
    }
}

impl Index<Range<usize>> for str {
    type Output = str;
    fn index(&self, range: Range<usize>) -> &str { substring(self, range.start, range.end, site()) }
}

impl Index<RangeFrom<usize>> for str {
    type Output = str;
    fn index(&self, range: RangeFrom<usize>) -> &str { substring(self, range.start, str_len(self), site()) }
}

impl Index<RangeTo<usize>> for str {
    type Output = str;
    fn index(&self, range: RangeTo<usize>) -> &str { substring(self, 0, range.end, site()) }
}

impl Index<RangeInclusive<usize>> for str {
    type Output = str;
    fn index(&self, range: RangeInclusive<usize>) -> &str {
        substring_through(self, range.start + range.exhausted as usize, range.end, site())
    }
}

impl Index<RangeToInclusive<usize>> for str {
    type Output = str;
    fn index(&self, range: RangeToInclusive<usize>) -> &str { substring_through(self, 0, range.end, site()) }
}

impl Index<RangeFull> for str {
    type Output = str;
    fn index(&self, _range: RangeFull) -> &str { self }
}
