//! Errors of input and output, and the blocking kind of reading and writing.

mod buf_writer;
mod cursor;
mod error;
mod line_writer;
mod read;
mod standard;
mod util;
mod write;

pub use std::io::buf_writer::{BufWriter, IntoInnerError};
pub use std::io::cursor::Cursor;
pub use std::io::error::{Error, ErrorKind};
pub(crate) use std::io::error::OsError;
pub use std::io::line_writer::LineWriter;
pub use std::io::read::{BufRead, BufReader, Lines, Read, read_to_string};
pub(crate) use std::io::read::keep_if_text;
pub use std::io::standard::{Stderr, StderrLock, Stdin, StdinLock, Stdout, StdoutLock, stderr, stdin, stdout};
pub use std::io::util::{Empty, Sink, copy, empty, sink};
pub use std::io::write::Write;

/// The outcome of input or output.
pub type Result<T> = std::result::Result<T, Error>;

/// The traits of this module.
pub mod prelude {
    pub use std::io::{BufRead, Read, Write};
}
