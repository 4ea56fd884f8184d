//! Bytes as printable ASCII.

use std::fmt::{self, Display, Formatter, Write};
use std::str::Bytes;

/// The bytes that write `byte` in a byte string.
pub fn escape_default(byte: u8) -> EscapeDefault { EscapeDefault::of(&[byte]) }

/// Yields the bytes of an escaped text, and displays as that text.
#[derive(Clone)]
pub struct EscapeDefault(Bytes);

impl EscapeDefault {
    pub(crate) fn of(bytes: &[u8]) -> Self {
        let mut text = String::new();
        for &byte in bytes {
            match byte {
                b' '..=b'~' | b'\t' | b'\r' | b'\n' => text.extend((byte as char).escape_debug()),
                _ => text.push_str(&format!("\\x{byte:02x}")),
            }
        }
        EscapeDefault(text.leak().bytes())
    }
}

impl Iterator for EscapeDefault {
    type Item = u8;
    fn next(&mut self) -> Option<u8> { self.0.next() }
}

impl Display for EscapeDefault {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { self.clone().try_for_each(|byte| f.write_char(byte as char)) }
}
