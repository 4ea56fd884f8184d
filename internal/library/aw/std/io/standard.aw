//! The standard streams, blocking.

use std::fmt::{self, Debug, Formatter, Text};
use std::intrinsics::{Site, site};
use std::io::read::read_buffered;
use std::io::write::formatting_failed;
use std::io::{BufRead, Lines, OsError, Read, Result, Write};

extern "go" {
    #[go = "*rt/std.Output"] #[shape = "p"] type Output;

    #[go = "rt/std.Stdout"] #[quiet] fn raw_stdout() -> Output;
    #[go = "rt/std.Stderr"] #[quiet] fn raw_stderr() -> Output;
    #[go = ".Lock"] fn lock_output(output: Output, at: Site);
    #[go = ".Unlock"] fn unlock_output(output: Output);
    #[go = ".Write"] #[fact(external)] fn write_output(output: Output, bytes: &[u8], at: Site) -> OsError;
    #[go = ".WriteText"] #[fact(external)] fn write_text(output: Output, text: Text, at: Site) -> OsError;
    #[go = ".Flush"] fn flush_output(output: Output, at: Site) -> OsError;
    #[go = "rt/std.LockStdin"] fn lock_stdin(at: Site);
    #[go = "rt/std.UnlockStdin"] fn unlock_stdin();
    #[lang = "read_stdin"] #[go = "rt/std.FillStdin"] #[fact(blocks)] fn fill_stdin() -> (&'static [u8], OsError);
    #[go = "rt/std.ConsumeStdin"] fn consume_stdin(count: usize);
}

/// Standard output, which `print!` writes to as well. It holds an unfinished line until the line ends, `flush` is called or the
/// program exits.
pub struct Stdout(());

/// Standard output, kept from other threads until it is dropped.
pub struct StdoutLock<'a>(());

/// Standard error, which holds nothing back.
pub struct Stderr(());

/// Standard error, kept from other threads until it is dropped.
pub struct StderrLock<'a>(());

/// Standard input.
pub struct Stdin(());

/// Standard input, kept from other threads until it is dropped.
pub struct StdinLock<'a>(());

/// Standard output.
pub fn stdout() -> Stdout { Stdout(()) }

/// Standard error.
pub fn stderr() -> Stderr { Stderr(()) }

/// Standard input.
pub fn stdin() -> Stdin { Stdin(()) }

impl Stdout {
    /// Waits until no other thread has locked the stream. The thread that has the lock may still print, or lock it again.
    pub fn lock(&self) -> StdoutLock<'static> {
        lock_output(raw_stdout(), site());
        StdoutLock(())
    }
}

impl Stderr {
    /// Waits until no other thread has locked the stream. The thread that has the lock may still print, or lock it again.
    pub fn lock(&self) -> StderrLock<'static> {
        lock_output(raw_stderr(), site());
        StderrLock(())
    }
}

#[each(S: Stdout, &Stdout, StdoutLock<'_>)]
impl Write for S {
    fn write(&mut self, bytes: &[u8]) -> Result<usize> { write_output(raw_stdout(), bytes, site()).check().map(|_| bytes.len()) }
    fn flush(&mut self) -> Result<()> { flush_output(raw_stdout(), site()).check() }
    fn end_write_fmt(&mut self, text: Text) -> Result<()> { write_locked(raw_stdout(), text) }
    fn begin_write_fmt(&mut self) -> Text { fmt::begin_print() }
}

#[each(S: Stderr, &Stderr, StderrLock<'_>)]
impl Write for S {
    fn write(&mut self, bytes: &[u8]) -> Result<usize> { write_output(raw_stderr(), bytes, site()).check().map(|_| bytes.len()) }
    fn flush(&mut self) -> Result<()> { Ok(()) }
    fn end_write_fmt(&mut self, text: Text) -> Result<()> { write_locked(raw_stderr(), text) }
    fn begin_write_fmt(&mut self) -> Text { fmt::begin_eprint() }
}

/// As with `print!`, no other thread's output comes between the pieces of the text.
fn write_locked(output: Output, text: Text) -> Result<()> {
    let formatted = text.outcome();
    write_text(output, text, site()).check()?;
    if formatted.is_err() { formatting_failed() }
    Ok(())
}

impl Drop for StdoutLock<'_> {
    fn drop(&mut self) { unlock_output(raw_stdout()) }
}

impl Drop for StderrLock<'_> {
    fn drop(&mut self) { unlock_output(raw_stderr()) }
}

#[each(L: StdoutLock<'_>, StderrLock<'_>, StdinLock<'_>)]
impl !Send for L {}

impl Debug for Stdout {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.write_str("Stdout { .. }") }
}

impl Debug for Stderr {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.write_str("Stderr { .. }") }
}

impl Debug for Stdin {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.write_str("Stdin { .. }") }
}

impl Stdin {
    /// Waits until no other thread reads, and gives access to the buffer.
    pub fn lock(&self) -> StdinLock<'static> {
        lock_stdin(site());
        StdinLock(())
    }
    /// Adds a line with its line feed to `text`, and returns how many bytes that was.
    pub fn read_line(&self, text: &mut String) -> Result<usize> { self.lock().read_line(text) }
    /// Yields the lines, without their `\n` or `\r\n`.
    pub fn lines(self) -> Lines<StdinLock<'static>> { self.lock().lines() }
}

impl Read for Stdin {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize> { self.lock().read(buffer) }
}

impl Read for StdinLock<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize> { read_buffered(self, buffer) }
}

impl BufRead for StdinLock<'_> {
    fn fill_buf(&mut self) -> Result<&[u8]> {
        let (buffered, error) = fill_stdin();
        error.check().map(|_| buffered)
    }
    fn consume(&mut self, count: usize) { consume_stdin(count) }
}

impl Drop for StdinLock<'_> {
    fn drop(&mut self) { unlock_stdin() }
}
