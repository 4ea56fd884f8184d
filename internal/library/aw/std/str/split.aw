//! Iterators over the matches of a pattern, and over the parts between them.

use std::intrinsics::substr;
use std::mem::replace;
use std::str::chars::{first_char, last_char};
use std::str::pattern::Pattern;

extern "go" {
    #[go = "rt/std.FirstWord"] #[quiet] fn first_word(text: &str, ascii: bool) -> (&str, &str);
}

/// Yields the matches of a pattern.
#[derive(Clone)]
pub struct Matches<'a, P> {
    text: &'a str,
    pattern: P,
    front: usize,
    back: usize,
    done: bool,
}

impl<'a, P: Pattern> Matches<'a, P> {
    pub(crate) fn new(text: &'a str, pattern: P) -> Self { Matches { text, pattern, front: 0, back: text.len(), done: false } }

    // After an empty match the search moves on by a character, so that it does not find the same one again.
    pub(crate) fn next_span(&mut self) -> Option<(usize, usize)> {
        if self.done { return None; }
        let (offset, rest) = (self.front, substr(self.text, self.front, self.back));
        let (start, end) = self.pattern.first_in(rest)?;
        self.done = rest.is_empty();
        self.front += if start < end { end } else { first_char(rest).1 as usize };
        Some((offset + start, offset + end))
    }

    fn last_span(&mut self) -> Option<(usize, usize)> {
        if self.done { return None; }
        let rest = substr(self.text, self.front, self.back);
        let (start, end) = self.pattern.last_in(rest)?;
        self.done = rest.is_empty();
        self.back = self.front + if start < end { start } else { start - last_char(rest).1 as usize };
        Some((self.front + start, self.front + end))
    }
}

impl<'a, P: Pattern> Iterator for Matches<'a, P> {
    type Item = &'a str;
    fn next(&mut self) -> Option<&'a str> {
        let (start, end) = self.next_span()?;
        Some(substr(self.text, start, end))
    }
}

/// Yields the matches of a pattern with their positions.
#[derive(Clone)]
pub struct MatchIndices<'a, P>(pub(crate) Matches<'a, P>);

impl<'a, P: Pattern> Iterator for MatchIndices<'a, P> {
    type Item = (usize, &'a str);
    fn next(&mut self) -> Option<(usize, &'a str)> {
        let (start, end) = self.0.next_span()?;
        Some((start, substr(self.0.text, start, end)))
    }
}

/// Yields the parts between the matches of a pattern.
#[derive(Clone)]
pub struct Split<'a, P> {
    matches: Matches<'a, P>,
    start: usize,
    end: usize,
    keeps_empty_end: bool,
    done: bool,
}

impl<'a, P: Pattern> Split<'a, P> {
    pub(crate) fn new(text: &'a str, pattern: P, keeps_empty_end: bool) -> Self {
        Split { matches: Matches::new(text, pattern), start: 0, end: text.len(), keeps_empty_end, done: false }
    }

    fn take_rest(&mut self) -> Option<&'a str> {
        if self.done { return None; }
        self.done = true;
        if self.start < self.end || self.keeps_empty_end { Some(substr(self.matches.text, self.start, self.end)) } else { None }
    }
}

impl<'a, P: Pattern> Iterator for Split<'a, P> {
    type Item = &'a str;
    fn next(&mut self) -> Option<&'a str> {
        if self.done { return None; }
        let Some((start, end)) = self.matches.next_span() else { return self.take_rest() };
        let part = substr(self.matches.text, self.start, start);
        self.start = end;
        Some(part)
    }
}

impl<'a, P: Pattern> DoubleEndedIterator for Split<'a, P> {
    fn next_back(&mut self) -> Option<&'a str> {
        while !self.done {
            let Some((start, end)) = self.matches.last_span() else { break };
            let part = substr(self.matches.text, end, self.end);
            let wanted = self.keeps_empty_end || !part.is_empty();
            self.end = start;
            self.keeps_empty_end = true;
            if wanted { return Some(part); }
        }
        self.take_rest()
    }
}

/// Yields the parts between matches, from the end.
#[derive(Clone)]
pub struct RSplit<'a, P>(pub(crate) Split<'a, P>);

impl<'a, P: Pattern> Iterator for RSplit<'a, P> {
    type Item = &'a str;
    fn next(&mut self) -> Option<&'a str> { self.0.next_back() }
}

/// Yields a limited number of parts.
#[derive(Clone)]
pub struct SplitN<'a, P> {
    pub(crate) parts: Split<'a, P>,
    pub(crate) left: usize,
}

impl<'a, P: Pattern> Iterator for SplitN<'a, P> {
    type Item = &'a str;
    fn next(&mut self) -> Option<&'a str> {
        if self.left == 0 { return None; }
        self.left -= 1;
        if self.left == 0 { self.parts.take_rest() } else { self.parts.next() }
    }
}

/// Yields a limited number of parts, from the end.
#[derive(Clone)]
pub struct RSplitN<'a, P> {
    pub(crate) parts: Split<'a, P>,
    pub(crate) left: usize,
}

impl<'a, P: Pattern> Iterator for RSplitN<'a, P> {
    type Item = &'a str;
    fn next(&mut self) -> Option<&'a str> {
        if self.left == 0 { return None; }
        self.left -= 1;
        if self.left == 0 { self.parts.take_rest() } else { self.parts.next_back() }
    }
}

/// Yields parts that end with their matches.
#[derive(Clone)]
pub struct SplitInclusive<'a, P>(pub(crate) Split<'a, P>);

impl<'a, P: Pattern> Iterator for SplitInclusive<'a, P> {
    type Item = &'a str;
    fn next(&mut self) -> Option<&'a str> {
        let parts = &mut self.0;
        if parts.done { return None; }
        let Some((_, end)) = parts.matches.next_span() else { return parts.take_rest() };
        Some(substr(parts.matches.text, replace(&mut parts.start, end), end))
    }
}

impl<'a, P: Pattern> DoubleEndedIterator for SplitInclusive<'a, P> {
    fn next_back(&mut self) -> Option<&'a str> {
        let parts = &mut self.0;
        while !parts.done {
            let Some((_, end)) = parts.matches.last_span() else { break };
            let part = substr(parts.matches.text, end, replace(&mut parts.end, end));
            if replace(&mut parts.keeps_empty_end, true) || !part.is_empty() { return Some(part); }
        }
        parts.take_rest()
    }
}

/// Yields the lines of a string.
#[derive(Clone)]
pub struct Lines<'a> {
    pub(crate) rest: &'a str,
}

fn without_line_end(line: &str) -> &str {
    match line.strip_suffix("\n") { Some(line) => line.strip_suffix("\r").unwrap_or(line), None => line }
}

impl<'a> Iterator for Lines<'a> {
    type Item = &'a str;
    fn next(&mut self) -> Option<&'a str> {
        let text = self.rest;
        if text.is_empty() { return None; }
        let end = match text.find('\n') { Some(position) => position + 1, None => text.len() };
        self.rest = text.after(end);
        Some(without_line_end(text.before(end)))
    }
}

impl<'a> DoubleEndedIterator for Lines<'a> {
    fn next_back(&mut self) -> Option<&'a str> {
        let text = self.rest;
        if text.is_empty() { return None; }
        let start = match text.strip_suffix("\n").unwrap_or(text).rfind("\n") { Some(position) => position + 1, None => 0 };
        self.rest = text.before(start);
        Some(without_line_end(text.after(start)))
    }
}

/// Yields the words of a string.
#[derive(Clone)]
pub struct SplitWhitespace<'a> {
    pub(crate) rest: &'a str,
    pub(crate) ascii: bool,
}

fn is_space(ascii: bool) -> impl Fn(char) -> bool + Copy {
    move |c: char| if ascii { c.is_ascii_whitespace() } else { c.is_whitespace() }
}

impl<'a> Iterator for SplitWhitespace<'a> {
    type Item = &'a str;
    fn next(&mut self) -> Option<&'a str> {
        let (word, rest) = first_word(self.rest, self.ascii);
        self.rest = rest;
        if word.is_empty() { None } else { Some(word) }
    }
}

impl<'a> DoubleEndedIterator for SplitWhitespace<'a> {
    fn next_back(&mut self) -> Option<&'a str> {
        let text = self.rest.trim_end_matches(is_space(self.ascii));
        let (rest, word) = text.rsplit_once(is_space(self.ascii)).unwrap_or(("", text));
        self.rest = rest;
        if word.is_empty() { None } else { Some(word) }
    }
}
