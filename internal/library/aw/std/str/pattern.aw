//! What text can be searched for: a string, a character, one of several characters, or those that pass a test.

use std::str::chars::{first_char, last_char};

extern "go" {
    #[go = "strings.Index"] #[quiet] fn index(text: &str, part: &str) -> isize;
    #[go = "strings.LastIndex"] #[quiet] fn last_index(text: &str, part: &str) -> isize;
    #[go = "strings.IndexRune"] #[quiet] fn index_char(text: &str, c: char) -> isize;
    #[go = "strings.HasPrefix"] #[quiet] fn has_prefix(text: &str, part: &str) -> bool;
    #[go = "strings.HasSuffix"] #[quiet] fn has_suffix(text: &str, part: &str) -> bool;
}

/// Something to search for. A match is given by its start and its end.
pub trait Pattern {
    /// The length of a match at the start of `text`.
    fn prefix_len(&mut self, text: &str) -> Option<usize>;
    /// The length of a match at the end of `text`.
    fn suffix_len(&mut self, text: &str) -> Option<usize>;

    /// The first match in `text`.
    fn first_in(&mut self, text: &str) -> Option<(usize, usize)> {
        let mut start = 0;
        while start < text.len() {
            if let Some(len) = self.prefix_len(text.after(start)) { return Some((start, start + len)); }
            start += first_char(text.after(start)).1 as usize;
        }
        None
    }

    /// The last match in `text`.
    fn last_in(&mut self, text: &str) -> Option<(usize, usize)> {
        let mut end = text.len();
        while end > 0 {
            if let Some(len) = self.suffix_len(text.before(end)) { return Some((end - len, end)); }
            end -= last_char(text.before(end)).1 as usize;
        }
        None
    }
}

fn span(start: isize, len: usize) -> Option<(usize, usize)> {
    if start < 0 { None } else { Some((start as usize, start as usize + len)) }
}

/// The length of a decoded character, if there was one and it passes the test.
fn passing<F: FnOnce(char) -> bool>((c, len): (char, isize), test: F) -> Option<usize> {
    if len > 0 && test(c) { Some(len as usize) } else { None }
}

#[each(S: &str, &&str, &String)]
impl Pattern for S {
    fn prefix_len(&mut self, text: &str) -> Option<usize> { has_prefix(text, *self).then_some(self.len()) }
    fn suffix_len(&mut self, text: &str) -> Option<usize> { has_suffix(text, *self).then_some(self.len()) }
    fn first_in(&mut self, text: &str) -> Option<(usize, usize)> { span(index(text, *self), self.len()) }
    fn last_in(&mut self, text: &str) -> Option<(usize, usize)> { span(last_index(text, *self), self.len()) }
}

impl Pattern for char {
    fn prefix_len(&mut self, text: &str) -> Option<usize> { passing(first_char(text), |c| c == *self) }
    fn suffix_len(&mut self, text: &str) -> Option<usize> { passing(last_char(text), |c| c == *self) }
    fn first_in(&mut self, text: &str) -> Option<(usize, usize)> { span(index_char(text, *self), self.len_utf8()) }
}

impl<F: FnMut(char) -> bool> Pattern for F {
    fn prefix_len(&mut self, text: &str) -> Option<usize> { passing(first_char(text), self) }
    fn suffix_len(&mut self, text: &str) -> Option<usize> { passing(last_char(text), self) }
}

impl Pattern for &[char] {
    fn prefix_len(&mut self, text: &str) -> Option<usize> { passing(first_char(text), |c| self.contains(&c)) }
    fn suffix_len(&mut self, text: &str) -> Option<usize> { passing(last_char(text), |c| self.contains(&c)) }
}

impl<const N: usize> Pattern for [char; N] {
    fn prefix_len(&mut self, text: &str) -> Option<usize> { passing(first_char(text), |c| self.contains(&c)) }
    fn suffix_len(&mut self, text: &str) -> Option<usize> { passing(last_char(text), |c| self.contains(&c)) }
}

impl<const N: usize> Pattern for &[char; N] {
    fn prefix_len(&mut self, text: &str) -> Option<usize> { passing(first_char(text), |c| self.contains(&c)) }
    fn suffix_len(&mut self, text: &str) -> Option<usize> { passing(last_char(text), |c| self.contains(&c)) }
}
