//! One end of a connection, whole or in halves.

use std::error::Error;
use std::fmt::{self, Debug, Display, Formatter};
use std::intrinsics::{Site, site};
use std::io::{ErrorKind, OsError, Result};
use std::net::{RawAddress, SocketAddr};
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::lookup::no_address;
use tokio::net::{ToSocketAddrs, lookup_host};
use tokio::reactor::{READABLE, Source, WRITABLE};

extern "go" {
    #[go = "*rt/tcp.Stream"] #[shape = "p"] pub(crate) type RawStream;

    #[go = "rt/tcp.Connect"] fn start_connecting(address: RawAddress, at: Site) -> (RawStream, OsError);
    #[go = ".Connected"] fn connected(stream: RawStream) -> OsError;
    #[go = ".Events"] #[quiet] fn events(stream: RawStream) -> Source;
    #[go = ".TryRead"] fn try_read(stream: RawStream, bytes: &mut [u8], peek: bool) -> (usize, OsError);
    #[go = ".TryWrite"] fn try_write(stream: RawStream, bytes: &[u8]) -> (usize, OsError);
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
    /// Borrows the stream as two halves, for use in one task.
    pub fn split(&mut self) -> (ReadHalf, WriteHalf) { (ReadHalf(&*self), WriteHalf(&*self)) }
    /// Turns the stream into two halves that can go to different tasks.
    pub fn into_split(self) -> (OwnedReadHalf, OwnedWriteHalf) {
        let shared = Arc::new(self);
        (OwnedReadHalf { stream: shared.clone() }, OwnedWriteHalf { stream: shared, shuts_down: true })
    }
    /// Like `readable`, for a hand-written future. Only the last task to call it, or to read, is woken.
    pub fn poll_read_ready(&self, cx: &mut Context) -> Poll<Result<()>> { events(self.0).poll_ready(READABLE, cx).map(Ok) }
    /// Like `writable`, for a hand-written future. Only the last task to call it, or to write, is woken.
    pub fn poll_write_ready(&self, cx: &mut Context) -> Poll<Result<()>> { events(self.0).poll_ready(WRITABLE, cx).map(Ok) }

    fn raw(&self) -> RawStream { self.0 }

    async fn connect_to(address: SocketAddr) -> Result<TcpStream> {
        let stream = TcpStream(checked(start_connecting(RawAddress::encode(address), site()))?);
        events(stream.0).ready("a connection to be made", WRITABLE).await;
        connected(stream.0).check()?;
        Ok(stream)
    }
}

impl Drop for TcpStream {
    fn drop(&mut self) { close(self.0) }
}

impl Debug for TcpStream {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.debug_struct("TcpStream").field("addr", &self.local_addr().ok()).field("peer", &self.peer_addr().ok()).finish()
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
    stream: Arc<TcpStream>,
}

/// The half of a stream that writes. Dropping it ends the output.
#[derive(Debug)]
pub struct OwnedWriteHalf {
    stream: Arc<TcpStream>,
    shuts_down: bool,
}

#[each(H: ReadHalf<'_>, WriteHalf<'_>)]
impl H {
    fn raw(&self) -> RawStream { self.0.raw() }
}

#[each(H: OwnedReadHalf, OwnedWriteHalf)]
impl H {
    fn raw(&self) -> RawStream { self.stream.raw() }
}

#[each(H: ReadHalf<'_>, WriteHalf<'_>)]
impl AsRef<TcpStream> for H {
    fn as_ref(&self) -> &TcpStream { self.0 }
}

#[each(H: OwnedReadHalf, OwnedWriteHalf)]
impl AsRef<TcpStream> for H {
    fn as_ref(&self) -> &TcpStream { &self.stream }
}

impl OwnedReadHalf {
    /// The whole stream again, if both halves came from it.
    pub fn reunite(self, other: OwnedWriteHalf) -> std::result::Result<TcpStream, ReuniteError> {
        if !Arc::ptr_eq(&self.stream, &other.stream) { return Err(ReuniteError(self, other)); }
        other.forget();
        Ok(Arc::into_inner(self.stream).unwrap())
    }
}

impl OwnedWriteHalf {
    /// The whole stream again, if both halves came from it.
    pub fn reunite(self, other: OwnedReadHalf) -> std::result::Result<TcpStream, ReuniteError> { other.reunite(self) }
    /// Drops this half without ending the output.
    pub fn forget(mut self) { self.shuts_down = false }
}

impl Drop for OwnedWriteHalf {
    fn drop(&mut self) { if self.shuts_down { shut_down(self.raw()); } }
}

/// The halves are of different streams.
#[derive(Debug)]
pub struct ReuniteError(pub OwnedReadHalf, pub OwnedWriteHalf);

impl Display for ReuniteError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.write_str("tried to reunite halves that are not from the same socket") }
}

impl Error for ReuniteError {}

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
    pub async fn readable(&self) -> Result<()> { Ok(events(self.raw()).ready("bytes to read", READABLE).await) }
    /// Reads what has arrived, or fails with `WouldBlock`.
    pub fn try_read(&self, bytes: &mut [u8]) -> Result<usize> { checked(try_read(self.raw(), bytes, false)) }
    /// Like `read`, but leaves the bytes to be read again.
    pub async fn peek(&self, bytes: &mut [u8]) -> Result<usize> {
        loop {
            self.readable().await?;
            match checked(try_read(self.raw(), bytes, true)) {
                Err(error) if error.kind() == ErrorKind::WouldBlock => {}
                result => return result,
            }
        }
    }
}

#[each(S: TcpStream, WriteHalf<'_>, OwnedWriteHalf)]
impl S {
    /// Waits until `try_write` is likely to succeed.
    pub async fn writable(&self) -> Result<()> { Ok(events(self.raw()).ready("room to write", WRITABLE).await) }
    /// Writes as much as there is room for, or fails with `WouldBlock`.
    pub fn try_write(&self, bytes: &[u8]) -> Result<usize> { checked(try_write(self.raw(), bytes)) }
}

#[each(S: TcpStream, ReadHalf<'_>, OwnedReadHalf)]
impl AsyncRead for S {
    fn poll_read(self: Pin<&mut Self>, cx: &mut Context, buffer: &mut ReadBuf) -> Poll<Result<()>> {
        let (count, done, error) = poll_read(self.raw(), buffer.initialize_unfilled(), cx);
        buffer.advance(count);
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
