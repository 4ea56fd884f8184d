//! The program's arguments and environment.

use std::error::Error;
use std::fmt::{self, Display, Formatter};

extern "go" {
    #[go = "rt/std.Arguments"] #[quiet] fn arguments() -> &'static [&'static str];
    #[go = "os.LookupEnv"] #[quiet] fn look_up(name: &str) -> (&'static str, bool);
}

/// Yields the arguments of the program.
pub type Args = std::vec::IntoIter<String>;

/// Yields the program's name, and then its arguments.
pub fn args() -> Args {
    let mut all = Vec::new();
    for argument in arguments() { all.push(String::from_utf8_lossy(argument.as_bytes()).into_owned()); }
    all.into_iter()
}

/// The value of an environment variable.
pub fn var<K: AsRef<str>>(name: K) -> Result<String, VarError> {
    let (value, present) = look_up(name.as_ref());
    if !present { return Err(VarError::NotPresent); }
    match String::from_utf8_lossy(value.as_bytes()).into_owned() {
        text if text == value => Ok(text),
        mended => Err(VarError::NotUnicode(mended)),
    }
}

/// The error of `var`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum VarError {
    NotPresent,
    NotUnicode(String),
}

impl Display for VarError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            VarError::NotPresent => f.write_str("environment variable not found"),
            VarError::NotUnicode(text) => write!(f, "environment variable was not valid unicode: {:?}", text),
        }
    }
}

impl Error for VarError {}
