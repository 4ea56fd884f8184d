//! Writing formatted text to a writer.

use std::fmt::{Arguments, Formatter, Result, Text};
use std::intrinsics::alloc;

extern "go" {
    #[go = "rt/std.BeginWrite"] fn begin_write<T>(writer: *mut T) -> Text;
    #[go = "rt/std.WriterOf"] #[quiet] fn writer_of<T>(f: *mut Formatter) -> *mut T;
    #[go = ".HasWriter"] #[quiet] pub(crate) fn has_writer(f: *mut Formatter) -> bool;
    #[go = ".TakeText"] fn take_text(f: *mut Formatter) -> &'static str;
}

/// Things that text can be written to.
pub trait Write {
    /// Writes a string.
    fn write_str(&mut self, text: &str) -> Result;
    /// Writes a character.
    fn write_char(&mut self, c: char) -> Result { self.write_str(c.to_string().as_str()) }
    /// Writes formatted text, as `write!` does.
    #[lang = "fmt_write"]
    fn write_fmt(&mut self, args: Arguments) -> Result { self.end_write_fmt(args.append_to(self.begin_write_fmt())) }
    #[doc(hidden)]
    #[lang = "fmt_write_begin"]
    fn begin_write_fmt(&mut self) -> Text { Text::going_to(self) }
    #[doc(hidden)]
    #[lang = "fmt_write_end"]
    fn end_write_fmt(&mut self, text: Text) -> Result { write_rest(self, text) }
}

impl<W: Write + ?Sized> Write for &mut W {
    fn write_str(&mut self, text: &str) -> Result { W::write_str(&mut **self, text) }
    fn write_char(&mut self, c: char) -> Result { W::write_char(&mut **self, c) }
    fn write_fmt(&mut self, args: Arguments) -> Result { W::write_fmt(&mut **self, args) }
    fn begin_write_fmt(&mut self) -> Text { W::begin_write_fmt(&mut **self) }
    fn end_write_fmt(&mut self, text: Text) -> Result { W::end_write_fmt(&mut **self, text) }
}

/// Writes the text with `write_str`, as `write!` does.
pub fn write(output: &mut dyn Write, args: Arguments) -> Result { write_rest(output, args.append_to(Text::going_to(&mut *output))) }

/// Writes what has not been handed over yet, and releases the text.
pub(crate) fn write_rest<W: Write + ?Sized>(writer: &mut W, text: Text) -> Result {
    let formatted = text.outcome();
    let written = if text.text().is_empty() && has_writer(text.0) { Ok(()) } else { writer.write_str(text.text()) };
    text.release();
    written.and(formatted)
}

type Feed = fn(*mut Formatter, &str) -> Result;

/// What a `Formatter` keeps of its writer. `feed` comes first, so that it can be found without knowing `W`.
#[repr(C)]
struct Attached<W> {
    feed: Feed,
    writer: W,
}

impl Text {
    /// Begins a text that is handed over to a writer piece by piece. The writer is never dropped.
    pub(crate) fn going_to<W: Write>(writer: W) -> Text { begin_write(alloc(Attached { feed: feed::<W>, writer })) }
    /// The writer, which must be a `W`, if the text was begun with one.
    pub(crate) fn writer<W>(&self) -> Option<&mut W> {
        let f = self.formatter() as *mut Formatter;
        if has_writer(f) { Some(&mut (*writer_of::<Attached<W>>(f)).writer) } else { None }
    }
}

fn feed<W: Write>(f: *mut Formatter, text: &str) -> Result { W::write_str(&mut (*writer_of::<Attached<W>>(f)).writer, text) }

/// Gives the text so far to the writer.
#[cold]
pub(crate) fn feed_writer(f: *mut Formatter) -> Result {
    let text = take_text(f);
    if text.is_empty() { Ok(()) } else { (*writer_of::<Feed>(f))(f, text) }
}
