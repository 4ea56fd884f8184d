// Boxed errors, their sources and downcasts, and io::Error.
//@ exit: 1
//@ stderr: Error: Parse(ParseIntError { kind: Empty })
use std::any::Any;
use std::error::Error;
use std::fmt;
use std::io::{self, BufRead, ErrorKind, Write};
use std::num::ParseIntError;

#[derive(Debug)]
enum ConfigError {
    Parse(ParseIntError),
}

impl fmt::Display for ConfigError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "bad configuration")
    }
}

impl Error for ConfigError {
    fn source(&self) -> Option<&(dyn Error + 'static)> {
        let ConfigError::Parse(cause) = self;
        Some(cause)
    }
}

fn port(text: &str) -> Result<u16, Box<dyn Error + Send + Sync>> {
    match text.parse().map_err(ConfigError::Parse)? {
        0 => Err("zero".into()),
        1 => Err(format!("{text} is reserved"))?,
        port => Ok(port),
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    for text in ["x", "0", "1"] {
        let error = port(text).unwrap_err();
        println!("{error} {error:?} {:?} {}", error.source().map(|e| e.to_string()), error.is::<ConfigError>());
        println!("{:?}", error.downcast::<ConfigError>().ok());
    }
    let mut anything: Box<dyn Any> = Box::new(1u8);
    *anything.downcast_mut::<u8>().unwrap() += 1;
    println!("{:?} {:?} {anything:?}", anything.downcast_ref::<u8>(), anything.downcast_ref::<i8>());
    for error in [io::Error::new(ErrorKind::InvalidData, "torn"), ErrorKind::TimedOut.into(), io::Error::from_raw_os_error(2)] {
        println!("{error} / {error:?} / {:?} {:?}", error.kind(), error.raw_os_error());
    }
    println!("{:?}", std::env::var("NO_SUCH_VARIABLE_IS_SET"));
    let mut out = io::BufWriter::new(io::stdout().lock());
    for line in "one\r\n\ntwo".as_bytes().lines() {
        writeln!(out, "{:?}", line?)?;
    }
    out.flush()?;
    let _: u16 = "".parse().map_err(ConfigError::Parse)?;
    Ok(())
}
