//! Why input or output failed.

use std::error;
use std::fmt::{self, Debug, Display, Formatter};

extern "go" {
    /// A Go error, or nil.
    #[go = "rt.OSError"] #[shape = "pp"] pub(crate) type OsError;

    #[go = ".Failed"] #[quiet] fn failed(error: &OsError) -> bool;
    #[go = ".Code"] #[quiet] fn code(error: &OsError) -> i32;
    #[go = ".Text"] #[quiet] fn text(error: &OsError) -> &'static str;
    #[go = "rt.ErrnoName"] #[quiet] fn name(code: i32) -> &'static str;
    #[go = "rt.ErrnoText"] #[quiet] fn describe(code: i32) -> &'static str;
}

impl OsError {
    pub(crate) fn check(self) -> Result<(), Error> {
        if !failed(&self) { return Ok(()); }
        Err(if code(&self) == 0 { Error::other(text(&self)) } else { Error::from_raw_os_error(code(&self)) })
    }
}

/// The kinds of failure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum ErrorKind {
    NotFound,
    PermissionDenied,
    ConnectionRefused,
    ConnectionReset,
    HostUnreachable,
    NetworkUnreachable,
    ConnectionAborted,
    NotConnected,
    AddrInUse,
    AddrNotAvailable,
    BrokenPipe,
    AlreadyExists,
    WouldBlock,
    NotADirectory,
    IsADirectory,
    DirectoryNotEmpty,
    InvalidInput,
    InvalidData,
    TimedOut,
    WriteZero,
    StorageFull,
    Interrupted,
    Unsupported,
    UnexpectedEof,
    OutOfMemory,
    Other,
    Uncategorized,
}

impl Display for ErrorKind {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(match self {
            ErrorKind::NotFound => "entity not found",
            ErrorKind::PermissionDenied => "permission denied",
            ErrorKind::ConnectionRefused => "connection refused",
            ErrorKind::ConnectionReset => "connection reset",
            ErrorKind::HostUnreachable => "host unreachable",
            ErrorKind::NetworkUnreachable => "network unreachable",
            ErrorKind::ConnectionAborted => "connection aborted",
            ErrorKind::NotConnected => "not connected",
            ErrorKind::AddrInUse => "address in use",
            ErrorKind::AddrNotAvailable => "address not available",
            ErrorKind::BrokenPipe => "broken pipe",
            ErrorKind::AlreadyExists => "entity already exists",
            ErrorKind::WouldBlock => "operation would block",
            ErrorKind::NotADirectory => "not a directory",
            ErrorKind::IsADirectory => "is a directory",
            ErrorKind::DirectoryNotEmpty => "directory not empty",
            ErrorKind::InvalidInput => "invalid input parameter",
            ErrorKind::InvalidData => "invalid data",
            ErrorKind::TimedOut => "timed out",
            ErrorKind::WriteZero => "write zero",
            ErrorKind::StorageFull => "no storage space",
            ErrorKind::Interrupted => "operation interrupted",
            ErrorKind::Unsupported => "unsupported",
            ErrorKind::UnexpectedEof => "unexpected end of file",
            ErrorKind::OutOfMemory => "out of memory",
            ErrorKind::Other => "other error",
            ErrorKind::Uncategorized => "uncategorized error",
        })
    }
}

fn kind_of(code: i32) -> ErrorKind {
    match name(code) {
        "ENOENT" => ErrorKind::NotFound,
        "EACCES" | "EPERM" => ErrorKind::PermissionDenied,
        "ECONNREFUSED" => ErrorKind::ConnectionRefused,
        "ECONNRESET" => ErrorKind::ConnectionReset,
        "EHOSTUNREACH" => ErrorKind::HostUnreachable,
        "ENETUNREACH" => ErrorKind::NetworkUnreachable,
        "ECONNABORTED" => ErrorKind::ConnectionAborted,
        "ENOTCONN" => ErrorKind::NotConnected,
        "EADDRINUSE" => ErrorKind::AddrInUse,
        "EADDRNOTAVAIL" => ErrorKind::AddrNotAvailable,
        "EPIPE" => ErrorKind::BrokenPipe,
        "EEXIST" => ErrorKind::AlreadyExists,
        "EAGAIN" => ErrorKind::WouldBlock,
        "ENOTDIR" => ErrorKind::NotADirectory,
        "EISDIR" => ErrorKind::IsADirectory,
        "ENOTEMPTY" => ErrorKind::DirectoryNotEmpty,
        "EINVAL" => ErrorKind::InvalidInput,
        "ETIMEDOUT" => ErrorKind::TimedOut,
        "ENOSPC" => ErrorKind::StorageFull,
        "EINTR" => ErrorKind::Interrupted,
        "ENOSYS" => ErrorKind::Unsupported,
        "ENOMEM" => ErrorKind::OutOfMemory,
        _ => ErrorKind::Uncategorized,
    }
}

/// A failure of input or output: a kind, with the system's error number or another error.
#[repr(transparent)]
pub struct Error(Box<Details>);

/// These are boxed so that every `io::Result` is small, in registers, frames and tasks.
struct Details {
    kind: ErrorKind,
    /// The system's error number, or 0.
    code: i32,
    inner: Option<Box<dyn error::Error + Send + Sync>>,
}

impl Error {
    /// Gives a message or another error a kind.
    pub fn new<E: Into<Box<dyn error::Error + Send + Sync>>>(kind: ErrorKind, error: E) -> Error {
        Error(Box::new(Details { kind, code: 0, inner: Some(error.into()) }))
    }
    /// Like `new`, with the kind `Other`.
    pub fn other<E: Into<Box<dyn error::Error + Send + Sync>>>(error: E) -> Error { Error::new(ErrorKind::Other, error) }
    /// The error with the system's number `code`.
    pub fn from_raw_os_error(code: i32) -> Error { Error(Box::new(Details { kind: kind_of(code), code, inner: None })) }
    /// The kind of failure.
    pub fn kind(&self) -> ErrorKind { self.0.kind }
    /// The system's error number, if it gave one.
    pub fn raw_os_error(&self) -> Option<i32> { if self.0.code == 0 { None } else { Some(self.0.code) } }
    /// Borrows the error given to `new`.
    pub fn get_ref(&self) -> Option<&(dyn error::Error + Send + Sync + 'static)> { self.0.inner.as_deref() }
    /// The error given to `new`.
    pub fn into_inner(self) -> Option<Box<dyn error::Error + Send + Sync>> { self.0.inner }
}

impl From<ErrorKind> for Error {
    fn from(kind: ErrorKind) -> Error { Error(Box::new(Details { kind, code: 0, inner: None })) }
}

impl Display for Error {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match &self.0.inner {
            Some(inner) => Display::fmt(inner, f),
            None if self.0.code == 0 => Display::fmt(&self.0.kind, f),
            None => write!(f, "{} (os error {})", describe(self.0.code), self.0.code),
        }
    }
}

impl Debug for Error {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match &self.0.inner {
            Some(inner) => f.debug_struct("Custom").field("kind", &self.0.kind).field("error", inner).finish(),
            None if self.0.code == 0 => f.debug_tuple("Kind").field(&self.0.kind).finish(),
            None => f.debug_struct("Os").field("code", &self.0.code).field("kind", &self.0.kind)
                .field("message", describe(self.0.code)).finish(),
        }
    }
}

impl error::Error for Error {
    fn source(&self) -> Option<&(dyn error::Error + 'static)> { self.get_ref()?.source() }
}
