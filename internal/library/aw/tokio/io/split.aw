//! Reading and writing any stream from two tasks.

use std::fmt::{self, Debug, Formatter};
use std::io::Result;
use std::sync::Mutex;
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf, pinned};

/// The half of a stream that reads.
pub struct ReadHalf<S>(Arc<Mutex<S>>);

/// The half of a stream that writes. Dropping it does not end the output.
pub struct WriteHalf<S>(Arc<Mutex<S>>);

/// Two halves that share a stream, which is dropped with the last of them.
pub fn split<S: AsyncRead + AsyncWrite>(stream: S) -> (ReadHalf<S>, WriteHalf<S>) {
    let shared = Arc::new(Mutex::new(stream));
    (ReadHalf(shared.clone()), WriteHalf(shared))
}

impl<S> ReadHalf<S> {
    /// Whether both came from one `split`.
    pub fn is_pair_of(&self, other: &WriteHalf<S>) -> bool { Arc::ptr_eq(&self.0, &other.0) }
    /// The whole stream again. It panics if the halves are not a pair.
    pub fn unsplit(self, other: WriteHalf<S>) -> S where S: Unpin {
        assert!(self.is_pair_of(&other), "Unrelated `split::Write` passed to `split::Read::unsplit`.");
        drop(other);
        Arc::into_inner(self.0).unwrap().into_inner().unwrap()
    }
}

impl<S> WriteHalf<S> {
    /// Whether both came from one `split`.
    pub fn is_pair_of(&self, other: &ReadHalf<S>) -> bool { other.is_pair_of(self) }
}

impl<S: AsyncRead> AsyncRead for ReadHalf<S> {
    fn poll_read(self: Pin<&mut Self>, cx: &mut Context, buffer: &mut ReadBuf) -> Poll<Result<()>> {
        S::poll_read(pinned(&mut *self.0.lock().unwrap()), cx, buffer)
    }
}

impl<S: AsyncWrite> AsyncWrite for WriteHalf<S> {
    fn poll_write(self: Pin<&mut Self>, cx: &mut Context, bytes: &[u8]) -> Poll<Result<usize>> {
        S::poll_write(pinned(&mut *self.0.lock().unwrap()), cx, bytes)
    }
    fn poll_flush(self: Pin<&mut Self>, cx: &mut Context) -> Poll<Result<()>> { S::poll_flush(pinned(&mut *self.0.lock().unwrap()), cx) }
    fn poll_shutdown(self: Pin<&mut Self>, cx: &mut Context) -> Poll<Result<()>> { S::poll_shutdown(pinned(&mut *self.0.lock().unwrap()), cx) }
}

impl<S> Debug for ReadHalf<S> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.write_str("split::ReadHalf") }
}

impl<S> Debug for WriteHalf<S> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.write_str("split::WriteHalf") }
}
