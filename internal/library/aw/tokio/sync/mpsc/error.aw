//! The errors of mpsc channels.

use std::error::Error;
use std::fmt::{self, Debug, Display, Formatter};

/// The channel is closed. This holds the message.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct SendError<T>(pub T);

/// Why `try_send` failed, with the message.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TrySendError<T> {
    Full(T),
    Closed(T),
}

/// Why `send_timeout` failed, with the message.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SendTimeoutError<T> {
    Timeout(T),
    Closed(T),
}

/// Why `try_recv` failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TryRecvError {
    Empty,
    Disconnected,
}

impl<T> TrySendError<T> {
    /// The message.
    pub fn into_inner(self) -> T { match self { TrySendError::Full(value) | TrySendError::Closed(value) => value } }
}

impl<T> SendTimeoutError<T> {
    /// The message.
    pub fn into_inner(self) -> T { match self { SendTimeoutError::Timeout(value) | SendTimeoutError::Closed(value) => value } }
}

impl<T> From<SendError<T>> for TrySendError<T> {
    fn from(error: SendError<T>) -> Self { TrySendError::Closed(error.0) }
}

impl<T> Debug for SendError<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.debug_struct("SendError").finish_non_exhaustive() }
}

impl<T> Debug for TrySendError<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        Debug::fmt(match self { TrySendError::Full(_) => "Full(..)", TrySendError::Closed(_) => "Closed(..)" }, f)
    }
}

impl<T> Debug for SendTimeoutError<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        Debug::fmt(match self { SendTimeoutError::Timeout(_) => "Timeout(..)", SendTimeoutError::Closed(_) => "Closed(..)" }, f)
    }
}

impl<T> Display for SendError<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.write_str("channel closed") }
}

impl<T> Display for TrySendError<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(match self { TrySendError::Full(_) => "no available capacity", _ => "channel closed" })
    }
}

impl<T> Display for SendTimeoutError<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(match self { SendTimeoutError::Timeout(_) => "timed out waiting on send operation", _ => "channel closed" })
    }
}

impl Display for TryRecvError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.pad(match self { TryRecvError::Empty => "receiving on an empty channel", _ => "receiving on a closed channel" })
    }
}

impl<T> Error for SendError<T> {}
impl<T> Error for TrySendError<T> {}
impl<T> Error for SendTimeoutError<T> {}
impl Error for TryRecvError {}
