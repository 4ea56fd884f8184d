//! Why input or output failed.

use std::error;
use std::fmt::{self, Debug, Display, Formatter};

extern "go" {
    /// A Go error, or nil.
    #[go = "rt/std.OSError"] #[shape = "pp"] pub(crate) type OsError;

    #[go = ".Failed"] #[quiet] fn failed(error: &OsError) -> bool;
    #[go = ".Code"] #[quiet] fn code(error: &OsError) -> i32;
    #[go = ".Text"] #[quiet] fn text(error: &OsError) -> &'static str;
    #[go = "rt/std.ErrnoKind"] #[quiet] fn kind_of<Kind>(code: i32) -> Kind;
    #[go = "rt/std.ErrnoText"] #[quiet] fn describe(code: i32) -> &'static str;
}

impl OsError {
    pub(crate) fn check(self) -> Result<(), Error> {
        if !failed(&self) { return Ok(()); }
        Err(if code(&self) == 0 { Error::other(text(&self)) } else { Error::from_raw_os_error(code(&self)) })
    }
}

// The runtime numbers the kinds in this order too.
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
    NetworkDown,
    BrokenPipe,
    AlreadyExists,
    WouldBlock,
    NotADirectory,
    IsADirectory,
    DirectoryNotEmpty,
    ReadOnlyFilesystem,
    FilesystemLoop,
    StaleNetworkFileHandle,
    InvalidInput,
    InvalidData,
    TimedOut,
    WriteZero,
    StorageFull,
    NotSeekable,
    QuotaExceeded,
    FileTooLarge,
    ResourceBusy,
    ExecutableFileBusy,
    Deadlock,
    CrossesDevices,
    TooManyLinks,
    InvalidFilename,
    ArgumentListTooLong,
    Interrupted,
    Unsupported,
    UnexpectedEof,
    OutOfMemory,
    InProgress,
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
            ErrorKind::NetworkDown => "network down",
            ErrorKind::BrokenPipe => "broken pipe",
            ErrorKind::AlreadyExists => "entity already exists",
            ErrorKind::WouldBlock => "operation would block",
            ErrorKind::NotADirectory => "not a directory",
            ErrorKind::IsADirectory => "is a directory",
            ErrorKind::DirectoryNotEmpty => "directory not empty",
            ErrorKind::ReadOnlyFilesystem => "read-only filesystem or storage medium",
            ErrorKind::FilesystemLoop => "filesystem loop or indirection limit (e.g. symlink loop)",
            ErrorKind::StaleNetworkFileHandle => "stale network file handle",
            ErrorKind::InvalidInput => "invalid input parameter",
            ErrorKind::InvalidData => "invalid data",
            ErrorKind::TimedOut => "timed out",
            ErrorKind::WriteZero => "write zero",
            ErrorKind::StorageFull => "no storage space",
            ErrorKind::NotSeekable => "seek on unseekable file",
            ErrorKind::QuotaExceeded => "quota exceeded",
            ErrorKind::FileTooLarge => "file too large",
            ErrorKind::ResourceBusy => "resource busy",
            ErrorKind::ExecutableFileBusy => "executable file busy",
            ErrorKind::Deadlock => "deadlock",
            ErrorKind::CrossesDevices => "cross-device link or rename",
            ErrorKind::TooManyLinks => "too many links",
            ErrorKind::InvalidFilename => "invalid filename",
            ErrorKind::ArgumentListTooLong => "argument list too long",
            ErrorKind::Interrupted => "operation interrupted",
            ErrorKind::Unsupported => "unsupported",
            ErrorKind::UnexpectedEof => "unexpected end of file",
            ErrorKind::OutOfMemory => "out of memory",
            ErrorKind::InProgress => "in progress",
            ErrorKind::Other => "other error",
            ErrorKind::Uncategorized => "uncategorized error",
        })
    }
}

/// A failure of input or output: a kind, with the system's error number or another error.
#[repr(transparent)]
pub struct Error(Box<Details>);

/// These are boxed so that every `io::Result` is small, in registers, frames and tasks.
struct Details {
    kind: ErrorKind,
    cause: Cause,
}

enum Cause {
    Unknown,
    Os(i32),
    Message(&'static str),
    Custom(Box<dyn error::Error + Send + Sync>),
}

impl Error {
    /// Gives a message or another error a kind.
    pub fn new<E: Into<Box<dyn error::Error + Send + Sync>>>(kind: ErrorKind, error: E) -> Error {
        Error::caused(kind, Cause::Custom(error.into()))
    }
    /// Like `new`, with the kind `Other`.
    pub fn other<E: Into<Box<dyn error::Error + Send + Sync>>>(error: E) -> Error { Error::new(ErrorKind::Other, error) }
    /// The error with the system's number `code`.
    pub fn from_raw_os_error(code: i32) -> Error { Error::caused(kind_of(code), Cause::Os(code)) }
    /// The kind of failure.
    pub fn kind(&self) -> ErrorKind { self.0.kind }
    /// The system's error number, if it gave one.
    pub fn raw_os_error(&self) -> Option<i32> { if let Cause::Os(code) = self.0.cause { Some(code) } else { None } }
    /// Borrows the error given to `new`.
    pub fn get_ref(&self) -> Option<&(dyn error::Error + Send + Sync + 'static)> {
        if let Cause::Custom(inner) = &self.0.cause { Some(&**inner) } else { None }
    }
    /// Like `get_ref`, for changing.
    pub fn get_mut(&mut self) -> Option<&mut (dyn error::Error + Send + Sync + 'static)> {
        if let Cause::Custom(inner) = &mut self.0.cause { Some(&mut **inner) } else { None }
    }
    /// The error given to `new`.
    pub fn into_inner(self) -> Option<Box<dyn error::Error + Send + Sync>> {
        if let Cause::Custom(inner) = self.0.cause { Some(inner) } else { None }
    }

    /// An error of `std` itself. Unlike that of `new`, it has no inner error.
    pub(crate) fn with_message(kind: ErrorKind, message: &'static str) -> Error { Error::caused(kind, Cause::Message(message)) }

    pub(crate) fn not_utf8() -> Error { Error::with_message(ErrorKind::InvalidData, "stream did not contain valid UTF-8") }

    /// For loops that try again after `Interrupted`.
    pub(crate) fn unless_interrupted(self) -> Result<(), Error> { if self.kind() == ErrorKind::Interrupted { Ok(()) } else { Err(self) } }

    fn caused(kind: ErrorKind, cause: Cause) -> Error { Error(Box::new(Details { kind, cause })) }
}

impl From<ErrorKind> for Error {
    fn from(kind: ErrorKind) -> Error { Error::caused(kind, Cause::Unknown) }
}

impl Display for Error {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match &self.0.cause {
            Cause::Unknown => Display::fmt(&self.0.kind, f),
            Cause::Os(code) => write!(f, "{} (os error {code})", describe(*code)),
            Cause::Message(message) => f.pad(message),
            Cause::Custom(inner) => Display::fmt(inner, f),
        }
    }
}

impl Debug for Error {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let kind = &self.0.kind;
        match &self.0.cause {
            Cause::Unknown => f.debug_tuple("Kind").field(kind).finish(),
            Cause::Os(code) => f.debug_struct("Os").field("code", code).field("kind", kind).field("message", describe(*code)).finish(),
            Cause::Message(message) => f.debug_struct("Error").field("kind", kind).field("message", message).finish(),
            Cause::Custom(inner) => f.debug_struct("Custom").field("kind", kind).field("error", inner).finish(),
        }
    }
}

impl error::Error for Error {
    fn source(&self) -> Option<&(dyn error::Error + 'static)> { self.get_ref()?.source() }
}
