//! The standard streams, blocking.

use std::io::read::read_buffered;
use std::io::{BufRead, Lines, OsError, Read, Result, Write};

extern "go" {
    #[go = "rt.WriteStdout"] #[fact(external)] fn write_stdout(bytes: &[u8]);
    #[go = "rt.WriteStderr"] #[fact(external)] fn write_stderr(text: &str);
    #[go = "rt.Flush"] fn flush_stdout();
    #[go = "rt.LockStdin"] fn lock_stdin();
    #[go = "rt.UnlockStdin"] fn unlock_stdin();
    #[go = "rt.FillStdin"] #[fact(blocks)] fn fill_stdin() -> (&'static [u8], OsError);
    #[go = "rt.ConsumeStdin"] fn consume_stdin(count: usize);
}

/// Standard output. It shares its buffer with `print!`.
pub struct Stdout(());

/// What `Stdout::lock` gives.
pub type StdoutLock<'a> = Stdout;

/// Standard error, which holds nothing back.
pub struct Stderr(());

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

#[each(S: Stdout, Stderr)]
impl S {
    /// The same stream. Each write is whole, but other threads may write between two of them.
    pub fn lock(&self) -> Self { Self(()) }
}

impl Write for Stdout {
    fn write(&mut self, bytes: &[u8]) -> Result<usize> {
        write_stdout(bytes);
        Ok(bytes.len())
    }
    fn flush(&mut self) -> Result<()> { Ok(flush_stdout()) }
}

impl Write for Stderr {
    fn write(&mut self, bytes: &[u8]) -> Result<usize> {
        write_stderr(std::str::view(bytes));
        Ok(bytes.len())
    }
    fn flush(&mut self) -> Result<()> { Ok(()) }
}

impl Stdin {
    /// Waits until no other thread reads, and gives access to the buffer.
    pub fn lock(&self) -> StdinLock<'static> {
        lock_stdin();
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
