//! The result of a poll.

/// Whether a future has ended.
#[lang = "poll"]
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Poll<T> {
    /// It has, with this output.
    Ready(T),
    /// It has not, and will wake its task.
    Pending,
}

impl<T> Poll<T> {
    /// True for `Ready`.
    pub fn is_ready(&self) -> bool { matches!(self, Poll::Ready(_)) }
    /// True for `Pending`.
    pub fn is_pending(&self) -> bool { matches!(self, Poll::Pending) }
    /// Applies `f` to the output.
    pub fn map<U, F: FnOnce(T) -> U>(self, f: F) -> Poll<U> {
        match self { Poll::Ready(value) => Poll::Ready(f(value)), Poll::Pending => Poll::Pending }
    }
}

impl<T, E> Poll<Result<T, E>> {
    /// Applies `f` to an `Ok` output.
    pub fn map_ok<U, F: FnOnce(T) -> U>(self, f: F) -> Poll<Result<U, E>> { self.map(|result| result.map(f)) }
    /// Applies `f` to an `Err` output.
    pub fn map_err<U, F: FnOnce(E) -> U>(self, f: F) -> Poll<Result<T, U>> { self.map(|result| result.map_err(f)) }
}

impl<T> From<T> for Poll<T> {
    fn from(value: T) -> Poll<T> { Poll::Ready(value) }
}
