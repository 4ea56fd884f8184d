//! Turning values into text.
//!
//! A format string becomes one chain of calls that append to a pooled buffer. `Text` owns that buffer, and
//! `Formatter` is the same buffer as a `fmt` method sees it. Where a `print!` or a `write!` runs such methods of the
//! program, the text is handed over to its destination at each of their steps, since they may print, panic or need to be stopped.
//! Only a format string that is not written on the spot becomes an `Arguments`.

mod arguments;
mod builders;
mod debug;
mod display;
mod numeric;
pub(crate) mod writer;

use std::fmt::writer::{feed_writer, has_writer};
use std::intrinsics::{Site, forget, site};

pub use std::fmt::arguments::Arguments;
pub use std::fmt::builders::{DebugList, DebugMap, DebugSet, DebugStruct, DebugTuple};
pub use std::fmt::debug::Debug;
pub use std::fmt::display::Display;
pub use std::fmt::numeric::{Binary, LowerExp, LowerHex, Octal, UpperExp, UpperHex};
pub use std::fmt::writer::{Write, write};

extern "go" {
    /// Where a `fmt` method writes, and the options that it was given.
    #[go = "rt/std.Formatter"] #[shape = "p88p88448ppppp84112"] pub type Formatter;

    #[lang = "format_begin"] #[go = "rt/std.Format"] #[quiet] pub(crate) fn begin() -> Text;
    #[lang = "format_text"] #[go = ".Text"] #[quiet] fn append_text(text: Text, literal: &str) -> Text;
    #[lang = "format_spec"] #[go = ".Spec"] #[quiet]
    fn set_spec(text: Text, flags: &str, fill: char, width: isize, precision: isize) -> Text;
    #[go = "rt/std.Print"] #[fact(external)] fn print_at(text: Text, at: Site);
    #[go = "rt/std.Eprint"] #[fact(external)] fn eprint_at(text: Text, at: Site);

    #[go = ".Formatted"] #[quiet] fn finish(text: Text, at: Site) -> String;
    #[go = "rt/std.BeginPrint"] fn begin_print_at(at: Site) -> Text;
    #[go = "rt/std.BeginEprint"] fn begin_eprint_at(at: Site) -> Text;
    #[lang = "formatter_begin"] #[go = ".Nested"] #[quiet] fn begin_nested(f: &mut Formatter) -> Text;
    #[go = ".HandOver"] #[quiet] fn move_text(f: *mut Formatter) -> bool;
    #[go = ".Abandon"] #[quiet] fn abandon(f: *mut Formatter);
    #[go = ".View"] #[quiet] fn view(f: *mut Formatter) -> &'static str;
    #[go = ".Release"] #[quiet] fn release(text: Text);
    #[go = ".Fail"] #[quiet] fn fail(f: *mut Formatter);
    #[go = ".HasFailed"] #[quiet] fn has_failed(f: *mut Formatter) -> bool;
    #[go = ".CutAtFailure"] #[quiet] fn cut_at_failure(f: *mut Formatter) -> bool;
    #[go = ".Include"] #[quiet] fn include(f: &mut Formatter, text: Text);
    #[go = ".Rune"] #[quiet] fn append_rune(f: &mut Formatter, c: char);
    #[go = ".Integral"] #[quiet] fn integral(f: &mut Formatter, negative: bool, prefix: &str, digits: &str);
    #[go = ".Has"] #[quiet] fn has(f: &Formatter, flag: char) -> bool;
    #[go = ".Fill"] #[quiet] fn fill(f: &Formatter) -> char;
    #[go = ".Width"] #[quiet] fn width(f: &Formatter) -> isize;
    #[go = ".Precision"] #[quiet] fn precision(f: &Formatter) -> isize;
}

#[lang = "print_begin"]
pub(crate) fn begin_print() -> Text { begin_print_at(site()) }

#[lang = "eprint_begin"]
pub(crate) fn begin_eprint() -> Text { begin_eprint_at(site()) }

#[lang = "print"]
fn print(text: Text) { print_at(text, site()) }

#[lang = "eprint"]
fn eprint(text: Text) { eprint_at(text, site()) }

#[lang = "format"]
fn into_string(text: Text) -> String { finish(text, site()) }

/// Returns the text as a `String`.
pub fn format(args: Arguments) -> String { into_string(args.append_to(begin())) }

/// Checks a width or a precision that is given as an argument.
#[lang = "format_count"]
fn count(n: usize) -> isize {
    if n > u16::MAX as usize { panic!("Formatting argument out of range"); }
    n as isize
}

/// What `fmt` methods return.
pub type Result = std::result::Result<(), Error>;

/// Says that text could not be written. `write!` passes it on. `print!`, `format!` and `to_string` panic.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Error;

/// The side of its field that text keeps to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Alignment {
    Left,
    Right,
    Center,
}

/// The text that a format string has made so far.
#[repr(transparent)]
pub(crate) struct Text(*mut Formatter);

impl Text {
    pub(crate) fn formatter(&self) -> &mut Formatter { &mut *self.0 }
    /// The text, which lasts until `release`.
    pub(crate) fn text(&self) -> &str { view(self.0) }
    /// Gives the first error of a placeholder, and then ends the text where that arose.
    pub(crate) fn outcome(&self) -> Result { if cut_at_failure(self.0) { Err(Error) } else { Ok(()) } }
    /// Prepares to call a `fmt` method, unless an earlier one has failed or the destination refuses the text so far.
    pub(crate) fn begin_call(&self) -> Option<Call> {
        if has_failed(self.0) { return None; }
        if hand_over(self.0) { return Some(Call(self.0)); }
        fail(self.0);
        None
    }
    pub(crate) fn release(self) { release(self) }
}

/// A call of a `fmt` method for a placeholder. It is dropped only if the method panics.
#[repr(transparent)]
pub(crate) struct Call(*mut Formatter);

impl Call {
    /// Keeps the method's error for whatever ends the chain of calls.
    pub(crate) fn end(self, result: Result) {
        if result.is_err() { fail(self.0) }
        forget(self)
    }
}

impl Drop for Call {
    fn drop(&mut self) { abandon(self.0) }
}

impl Write for Formatter {
    fn write_str(&mut self, text: &str) -> Result { Formatter::write_str(self, text) }
    fn write_char(&mut self, c: char) -> Result {
        append_rune(self, c);
        appended(self.as_text())
    }
}

impl Formatter {
    /// Writes a string, ignoring the options.
    pub fn write_str(&mut self, text: &str) -> Result { appended(append_text(self.as_text(), text)) }
    /// Writes formatted text, ignoring the options.
    #[lang = "formatter_write"]
    pub fn write_fmt(&mut self, args: Arguments) -> Result { self.end_write_fmt(args.append_to(begin_nested(self))) }
    #[lang = "formatter_end"]
    fn end_write_fmt(&mut self, text: Text) -> Result {
        let result = text.outcome();
        include(self, text);
        appended(self.as_text()).and(result)
    }
    /// Writes a string, cut to the precision and filled to the width.
    pub fn pad(&mut self, text: &str) -> Result { Display::fmt(text, self) }
    /// Writes an integer's digits with its sign and, under `#`, its prefix, filled to the width.
    pub fn pad_integral(&mut self, is_nonnegative: bool, prefix: &str, digits: &str) -> Result {
        integral(self, !is_nonnegative, prefix, digits);
        appended(self.as_text())
    }

    /// Whether `#` was given.
    pub fn alternate(&self) -> bool { has(self, '#') }
    /// Whether `+` was given.
    pub fn sign_plus(&self) -> bool { has(self, '+') }
    /// Whether `0` was given.
    pub fn sign_aware_zero_pad(&self) -> bool { has(self, '0') }
    /// The character to fill with.
    pub fn fill(&self) -> char { fill(self) }
    /// The width, if one was given.
    pub fn width(&self) -> Option<usize> { given(width(self)) }
    /// The precision, if one was given.
    pub fn precision(&self) -> Option<usize> { given(precision(self)) }
    /// The alignment, if one was given.
    pub fn align(&self) -> Option<Alignment> {
        if has(self, '<') { return Some(Alignment::Left); }
        if has(self, '>') { return Some(Alignment::Right); }
        has(self, '^').then_some(Alignment::Center)
    }

    /// Starts to write `name { field: value }`.
    pub fn debug_struct(&mut self, name: &str) -> DebugStruct { DebugStruct::new(self, name) }
    /// Starts to write `name(value)`.
    pub fn debug_tuple(&mut self, name: &str) -> DebugTuple { DebugTuple::new(self, name) }
    /// Starts to write `[value]`.
    pub fn debug_list(&mut self) -> DebugList { DebugList::new(self) }
    /// Starts to write `{value}`.
    pub fn debug_set(&mut self) -> DebugSet { DebugSet::new(self) }
    /// Starts to write `{key: value}`.
    pub fn debug_map(&mut self) -> DebugMap { DebugMap::new(self) }

    pub(crate) fn as_text(&mut self) -> Text { Text(self as *mut Formatter) }
}

fn given(count: isize) -> Option<usize> { if count < 0 { None } else { Some(count as usize) } }

/// Moves the text so far to its destination, if it has one, and tells whether that took it.
fn hand_over(f: *mut Formatter) -> bool { if has_writer(f) { feed_writer(f).is_ok() } else { move_text(f) } }

/// Finishes a write to a `Formatter`, which fails if the text's destination refuses it.
pub(crate) fn appended(text: Text) -> Result { if hand_over(text.0) { Ok(()) } else { Err(Error) } }
