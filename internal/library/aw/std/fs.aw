//! Whole files. These calls block the thread; `tokio::fs` has the async ones.

use std::io::{Error, ErrorKind, OsError, Result};

extern "go" {
    #[go = "rt/std.ReadFile"] #[fact(blocks)] fn read_file(path: &str) -> (Vec<u8>, bool, OsError);
    #[go = "rt/std.WriteFile"] #[fact(blocks)] fn write_file(path: &str, contents: &[u8]) -> OsError;
    #[go = "rt/std.RemoveFile"] #[fact(blocks)] fn unlink(path: &str) -> OsError;
    #[go = "rt/std.Rename"] #[fact(blocks)] fn move_file(from: &str, to: &str) -> OsError;
    #[go = "rt/std.MakeDirectory"] #[fact(blocks)] fn make_directory(path: &str) -> OsError;
    #[go = "rt/std.MakeDirectories"] #[fact(blocks)] fn make_directories(path: &str) -> OsError;
    #[go = "rt/std.RemoveDirectory"] #[fact(blocks)] fn remove_directory(path: &str) -> OsError;
}

fn checked(path: &str) -> Result<&str> {
    if !path.contains('\0') { return Ok(path); }
    Err(Error::with_message(ErrorKind::InvalidInput, "file name contained an unexpected NUL byte"))
}

/// The bytes of a file.
pub fn read<P: AsRef<str>>(path: P) -> Result<Vec<u8>> {
    let (contents, fits, error) = read_file(checked(path.as_ref())?);
    error.check()?;
    if fits { Ok(contents) } else { Err(Error::from(ErrorKind::OutOfMemory)) }
}

/// The text of a file, which must be UTF-8.
pub fn read_to_string<P: AsRef<str>>(path: P) -> Result<String> {
    String::from_utf8(read(path)?).map_err(|_| Error::not_utf8())
}

/// Creates or replaces a file.
pub fn write<P: AsRef<str>, C: AsRef<[u8]>>(path: P, contents: C) -> Result<()> {
    write_file(checked(path.as_ref())?, contents.as_ref()).check()
}

/// Removes a file.
pub fn remove_file<P: AsRef<str>>(path: P) -> Result<()> { unlink(checked(path.as_ref())?).check() }

/// Moves a file or a directory.
pub fn rename<P: AsRef<str>, Q: AsRef<str>>(from: P, to: Q) -> Result<()> {
    move_file(checked(from.as_ref())?, checked(to.as_ref())?).check()
}

/// Creates a directory.
pub fn create_dir<P: AsRef<str>>(path: P) -> Result<()> { make_directory(checked(path.as_ref())?).check() }

/// Creates a directory and its missing parents.
pub fn create_dir_all<P: AsRef<str>>(path: P) -> Result<()> { make_directories(checked(path.as_ref())?).check() }

/// Removes an empty directory.
pub fn remove_dir<P: AsRef<str>>(path: P) -> Result<()> { remove_directory(checked(path.as_ref())?).check() }
