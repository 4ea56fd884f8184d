//! Accepting connections.

use std::fmt::{self, Debug, Formatter};
use std::intrinsics::{Site, site};
use std::io::{OsError, Result};
use std::net::{RawAddress, SocketAddr};
use tokio::net::lookup::no_address;
use tokio::net::stream::{RawStream, debug_socket};
use tokio::net::{ToSocketAddrs, lookup_host};
use tokio::reactor::{READABLE, Source};

extern "go" {
    #[go = "*rt/net/tcp.Listener"] #[shape = "p"] type RawListener;

    #[go = "rt/net/tcp.Listen"] fn listen(address: RawAddress, at: Site) -> (RawListener, OsError);
    #[go = ".Events"] #[quiet] fn events(listener: RawListener) -> Source;
    #[go = ".TryAccept"] fn try_accept(listener: RawListener, at: Site) -> (RawStream, RawAddress, bool, OsError);
    #[go = ".LocalAddress"] fn local_address(listener: RawListener) -> (RawAddress, OsError);
    #[go = ".Close"] fn close(listener: RawListener);
}

impl Copy for RawListener {}

impl Clone for RawListener {
    fn clone(&self) -> RawListener { *self }
}

/// A socket that accepts connections. Dropping it frees its address.
#[repr(transparent)]
pub struct TcpListener(RawListener);

impl TcpListener {
    /// Listens on the first of the addresses that it can. With port 0, the system chooses one.
    pub async fn bind<A: ToSocketAddrs>(addresses: A) -> Result<TcpListener> {
        let mut failure = None;
        for address in lookup_host(addresses).await? {
            let (raw, error) = listen(RawAddress::encode(address), site());
            match error.check() { Ok(()) => return Ok(TcpListener(raw)), Err(error) => failure = Some(error) }
        }
        Err(failure.unwrap_or_else(no_address))
    }
    /// Waits for a connection, and gives it with the peer's address. Cancelling it loses none.
    #[fact(accepts, takes)]
    pub async fn accept(&self) -> Result<(TcpStream, SocketAddr)> {
        events(self.0).perform("a connection to accept", READABLE, move || self.try_accept()).await
    }
    /// Like `accept`, for a hand-written future. Only the last task to call it is woken.
    pub fn poll_accept(&self, cx: &mut Context) -> Poll<Result<(TcpStream, SocketAddr)>> {
        events(self.0).poll_operation(READABLE, cx, || self.try_accept())
    }
    /// The address that it listens on.
    pub fn local_addr(&self) -> Result<SocketAddr> {
        let (address, error) = local_address(self.0);
        error.check().map(|_| address.decode())
    }

    fn try_accept(&self) -> Option<Result<(TcpStream, SocketAddr)>> {
        let (stream, peer, done, error) = try_accept(self.0, site());
        if done { Some(error.check().map(|_| (TcpStream(stream), peer.decode()))) } else { None }
    }
}

impl Drop for TcpListener {
    fn drop(&mut self) { close(self.0) }
}

impl Debug for TcpListener {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { debug_socket(f, "TcpListener", events(self.0), self.local_addr().ok(), None) }
}
