//! One end of a connection, whole or in halves.

use std::fmt::{self, Debug, Display, Formatter};
use std::intrinsics::{Site, site, subslice};
use std::io::{Error, ErrorKind, OsError, Result};
use std::net::{RawAddress, SocketAddr};
use std::task::ready;
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::lookup::no_address;
use tokio::net::{ToSocketAddrs, lookup_host};
use tokio::reactor::{READABLE, Source, WRITABLE, descriptor};

extern "go" {
    #[go = "*rt/net/tcp.Stream"] #[shape = "p"] pub(crate) type RawStream;

    #[go = "rt/net/tcp.Connect"] fn start_connecting(address: RawAddress, at: Site) -> (RawStream, OsError);
    #[go = ".TakeError"] fn take_error(stream: RawStream) -> OsError;
    #[go = ".Events"] #[quiet] fn events(stream: RawStream) -> Source;
    #[go = ".TryRead"] fn try_read(stream: RawStream, bytes: &mut [u8], peek: bool) -> (usize, bool, OsError);
    #[go = ".TryWrite"] fn try_write(stream: RawStream, bytes: &[u8]) -> (usize, bool, OsError);
    #[go = ".PollRead"] fn poll_read(stream: RawStream, bytes: &mut [u8], cx: &mut Context) -> (usize, bool, OsError);
    #[go = ".PollWrite"] fn poll_write(stream: RawStream, bytes: &[u8], cx: &mut Context) -> (usize, bool, OsError);
    #[go = ".Shutdown"] fn shut_down(stream: RawStream) -> OsError;
    #[go = ".Close"] fn close(stream: RawStream);
    #[go = ".LocalAddress"] fn local_address(stream: RawStream) -> (RawAddress, OsError);
    #[go = ".PeerAddress"] fn peer_address(stream: RawStream) -> (RawAddress, OsError);
    #[go = ".SetNoDelay"] fn set_no_delay(stream: RawStream, no_delay: bool) -> OsError;
    #[go = ".NoDelay"] fn no_delay(stream: RawStream) -> (bool, OsError);
    #[go = ".SetLinger"] fn set_linger(stream: RawStream, seconds: i32) -> OsError;
}

impl Copy for RawStream {}

impl Clone for RawStream {
    fn clone(&self) -> RawStream { *self }
}

fn checked<T>((value, error): (T, OsError)) -> Result<T> {
    error.check()?;
    Ok(value)
}

/// The result of an operation, or `None` if it would block.
fn attempted((count, done, error): (usize, bool, OsError)) -> Option<Result<usize>> { if done { Some(checked((count, error))) } else { None } }

fn tried(outcome: (usize, bool, OsError)) -> Result<usize> { attempted(outcome).unwrap_or_else(|| Err(Error::from(ErrorKind::WouldBlock))) }

/// Leaves out what the socket does not have. A simulated one has no descriptor.
pub(crate) fn debug_socket(f: &mut Formatter, name: &str, source: Source, local: Option<SocketAddr>, peer: Option<SocketAddr>) -> fmt::Result {
    let mut fields = f.debug_struct(name);
    if let Some(local) = local { fields.field("addr", &local); }
    if let Some(peer) = peer { fields.field("peer", &peer); }
    if descriptor(source) >= 0 { fields.field("fd", &descriptor(source)); }
    fields.finish()
}

/// One end of a connection. Dropping it closes the connection.
#[repr(transparent)]
pub struct TcpStream(pub(crate) RawStream);

impl TcpStream {
    /// Connects to the first of the addresses that answers.
    pub async fn connect<A: ToSocketAddrs>(addresses: A) -> Result<TcpStream> {
        let mut failure = None;
        for address in lookup_host(addresses).await? {
            match TcpStream::connect_to(address).await { Ok(stream) => return Ok(stream), Err(error) => failure = Some(error) }
        }
        Err(failure.unwrap_or_else(no_address))
    }
    /// With `true`, small writes are sent at once and not gathered.
    pub fn set_nodelay(&self, nodelay: bool) -> Result<()> { set_no_delay(self.0, nodelay).check() }
    /// What `set_nodelay` set. At first it is false.
    pub fn nodelay(&self) -> Result<bool> { checked(no_delay(self.0)) }
    /// Sets how long dropping the stream blocks for unsent bytes. With zero, dropping it resets the connection.
    pub fn set_linger(&self, limit: Option<Duration>) -> Result<()> {
        set_linger(self.0, limit.map_or(-1, |limit| limit.as_secs().min(i32::MAX as u64) as i32)).check()
    }
    /// Has dropping the stream reset the connection.
    pub fn set_zero_linger(&self) -> Result<()> { set_linger(self.0, 0).check() }
    /// The socket's pending error, which no later operation will report.
    pub fn take_error(&self) -> Result<Option<Error>> { Ok(take_error(self.0).check().err()) }
    /// Borrows the stream as two halves, for use in one task.
    pub fn split(&mut self) -> (ReadHalf, WriteHalf) { (ReadHalf(&*self), WriteHalf(&*self)) }
    /// Turns the stream into two halves that can go to different tasks.
    pub fn into_split(self) -> (OwnedReadHalf, OwnedWriteHalf) {
        let shared = Arc::new(self);
        (OwnedReadHalf { inner: shared.clone() }, OwnedWriteHalf { inner: shared, shutdown_on_drop: true })
    }
    /// Like `readable`, for a hand-written future. Only the last task to call it, or to read, is woken.
    pub fn poll_read_ready(&self, cx: &mut Context) -> Poll<Result<()>> { events(self.0).poll_ready(READABLE, cx) }
    /// Like `writable`, for a hand-written future. Only the last task to call it, or to write, is woken.
    pub fn poll_write_ready(&self, cx: &mut Context) -> Poll<Result<()>> { events(self.0).poll_ready(WRITABLE, cx) }

    fn raw(&self) -> RawStream { self.0 }

    async fn connect_to(address: SocketAddr) -> Result<TcpStream> {
        let stream = TcpStream(checked(start_connecting(RawAddress::encode(address), site()))?);
        events(stream.0).perform("a connection to be made", WRITABLE, || Some(take_error(stream.0).check())).await?;
        Ok(stream)
    }
}

impl Drop for TcpStream {
    fn drop(&mut self) { close(self.0) }
}

impl Debug for TcpStream {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        debug_socket(f, "TcpStream", events(self.0), self.local_addr().ok(), self.peer_addr().ok())
    }
}

/// The half of a borrowed stream that reads.
#[derive(Debug)]
pub struct ReadHalf<'a>(&'a TcpStream);

/// The half of a borrowed stream that writes.
#[derive(Debug)]
pub struct WriteHalf<'a>(&'a TcpStream);

/// The half of a stream that reads. The connection closes when both halves are dropped.
#[derive(Debug)]
pub struct OwnedReadHalf {
    inner: Arc<TcpStream>,
}

/// The half of a stream that writes. Dropping it ends the output.
#[derive(Debug)]
pub struct OwnedWriteHalf {
    inner: Arc<TcpStream>,
    shutdown_on_drop: bool,
}

#[each(H: ReadHalf<'_>, WriteHalf<'_>)]
impl H {
    fn raw(&self) -> RawStream { self.0.raw() }
}

#[each(H: OwnedReadHalf, OwnedWriteHalf)]
impl H {
    fn raw(&self) -> RawStream { self.inner.raw() }
}

#[each(H: ReadHalf<'_>, WriteHalf<'_>)]
impl AsRef<TcpStream> for H {
    fn as_ref(&self) -> &TcpStream { self.0 }
}

#[each(H: OwnedReadHalf, OwnedWriteHalf)]
impl AsRef<TcpStream> for H {
    fn as_ref(&self) -> &TcpStream { &self.inner }
}

impl OwnedReadHalf {
    /// The whole stream again, if both halves came from it.
    pub fn reunite(self, other: OwnedWriteHalf) -> std::result::Result<TcpStream, ReuniteError> {
        if !Arc::ptr_eq(&self.inner, &other.inner) { return Err(ReuniteError(self, other)); }
        other.forget();
        Ok(Arc::into_inner(self.inner).unwrap())
    }
}

impl OwnedWriteHalf {
    /// The whole stream again, if both halves came from it.
    pub fn reunite(self, other: OwnedReadHalf) -> std::result::Result<TcpStream, ReuniteError> { other.reunite(self) }
    /// Drops this half without ending the output.
    pub fn forget(mut self) { self.shutdown_on_drop = false }
}

impl Drop for OwnedWriteHalf {
    fn drop(&mut self) { if self.shutdown_on_drop { shut_down(self.raw()); } }
}

/// The halves are of different streams.
#[derive(Debug)]
pub struct ReuniteError(pub OwnedReadHalf, pub OwnedWriteHalf);

impl Display for ReuniteError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.write_str("tried to reunite halves that are not from the same socket") }
}

impl std::error::Error for ReuniteError {}

#[each(S: TcpStream, ReadHalf<'_>, WriteHalf<'_>, OwnedReadHalf, OwnedWriteHalf)]
impl S {
    /// The address of this end.
    pub fn local_addr(&self) -> Result<SocketAddr> { checked(local_address(self.raw())).map(RawAddress::decode) }
    /// The address of the other end.
    pub fn peer_addr(&self) -> Result<SocketAddr> { checked(peer_address(self.raw())).map(RawAddress::decode) }
}

#[each(S: TcpStream, ReadHalf<'_>, OwnedReadHalf)]
impl S {
    /// Waits until `try_read` is likely to succeed.
    pub async fn readable(&self) -> Result<()> { events(self.raw()).ready("bytes to read", READABLE).await }
    /// Reads what has arrived, or fails with `WouldBlock`.
    pub fn try_read(&self, bytes: &mut [u8]) -> Result<usize> { tried(try_read(self.raw(), bytes, false)) }
    /// Like `try_read`, but adds to a vector, as far as its capacity goes. A full one grows first.
    pub fn try_read_buf(&self, bytes: &mut Vec<u8>) -> Result<usize> {
        if bytes.len() == bytes.capacity() { bytes.reserve(64); }
        let count = self.try_read(&mut *subslice(bytes.0, bytes.len(), bytes.capacity()))?;
        bytes.0 = subslice(bytes.0, 0, bytes.len() + count);
        Ok(count)
    }
    /// Like `read`, but leaves the bytes to be read again.
    pub async fn peek(&self, bytes: &mut [u8]) -> Result<usize> {
        events(self.raw()).perform("bytes to read", READABLE, || attempted(try_read(self.raw(), bytes, true))).await
    }
    /// Like `peek`, for a hand-written future. Only the last task to call it, or to read, is woken.
    pub fn poll_peek(&self, cx: &mut Context, buffer: &mut ReadBuf) -> Poll<Result<usize>> {
        let peek = || attempted(try_read(self.raw(), buffer.unfilled(), true));
        let count = ready!(events(self.raw()).poll_operation(READABLE, cx, peek))?;
        buffer.commit(count);
        Poll::Ready(Ok(count))
    }
}

#[each(S: TcpStream, WriteHalf<'_>, OwnedWriteHalf)]
impl S {
    /// Waits until `try_write` is likely to succeed.
    pub async fn writable(&self) -> Result<()> { events(self.raw()).ready("room to write", WRITABLE).await }
    /// Writes as much as there is room for, or fails with `WouldBlock`.
    pub fn try_write(&self, bytes: &[u8]) -> Result<usize> { tried(try_write(self.raw(), bytes)) }
}

#[each(S: TcpStream, ReadHalf<'_>, OwnedReadHalf)]
impl AsyncRead for S {
    fn poll_read(self: Pin<&mut Self>, cx: &mut Context, buffer: &mut ReadBuf) -> Poll<Result<()>> {
        let (count, done, error) = poll_read(self.raw(), buffer.unfilled(), cx);
        buffer.commit(count);
        if done { Poll::Ready(error.check()) } else { Poll::Pending }
    }
}

#[each(S: TcpStream, WriteHalf<'_>, OwnedWriteHalf)]
impl AsyncWrite for S {
    fn poll_write(self: Pin<&mut Self>, cx: &mut Context, bytes: &[u8]) -> Poll<Result<usize>> {
        let (count, done, error) = poll_write(self.raw(), bytes, cx);
        if done { Poll::Ready(checked((count, error))) } else { Poll::Pending }
    }
    fn poll_flush(self: Pin<&mut Self>, _cx: &mut Context) -> Poll<Result<()>> { Poll::Ready(Ok(())) }
    fn poll_shutdown(self: Pin<&mut Self>, _cx: &mut Context) -> Poll<Result<()>> { Poll::Ready(shut_down(self.raw()).check()) }
}
