//! Checking that bytes are text.

use std::error::Error;
use std::fmt::{self, Display, Formatter};

extern "go" {
    #[go = "rt/std.CheckUTF8"] #[quiet] fn check(bytes: &[u8]) -> (usize, usize);
}

/// The bytes as text, if they are valid UTF-8.
pub fn from_utf8(bytes: &[u8]) -> Result<&str, Utf8Error> {
    let (valid_up_to, faulty) = check(bytes);
    if valid_up_to == bytes.len() { return Ok(std::str::view(bytes)); }
    Err(Utf8Error { valid_up_to, error_len: if faulty == 0 { None } else { Some(faulty as u8) } })
}

/// Says where bytes stop being UTF-8.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Utf8Error {
    valid_up_to: usize,
    error_len: Option<u8>,
}

impl Utf8Error {
    /// How many bytes were valid.
    pub fn valid_up_to(&self) -> usize { self.valid_up_to }
    /// How many bytes are faulty, or none if the input only ends too early.
    pub fn error_len(&self) -> Option<usize> { Some(self.error_len? as usize) }
}

impl Display for Utf8Error {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self.error_len {
            Some(len) => write!(f, "invalid utf-8 sequence of {} bytes from index {}", len, self.valid_up_to),
            None => write!(f, "incomplete utf-8 byte sequence from index {}", self.valid_up_to),
        }
    }
}

impl Error for Utf8Error {}
