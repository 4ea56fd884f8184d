//! From what a program calls a host to its addresses.

use std::intrinsics::{Site, site};
use std::io::{Error, ErrorKind, OsError, Result};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, RawAddress, SocketAddr, SocketAddrV4, SocketAddrV6};
use std::vec::IntoIter;
use tokio::reactor::{READABLE, Source};

extern "go" {
    #[go = "*rt/net/tcp.Lookup"] #[shape = "p"] type RawLookup;

    #[go = "rt/net/tcp.StartLookup"] fn start_lookup(host: &str, at: Site) -> (RawLookup, OsError);
    #[go = ".Events"] #[quiet] fn events(lookup: RawLookup) -> Source;
    #[go = ".Result"] fn result(lookup: RawLookup, port: u16) -> (Vec<RawAddress>, &'static str);
    #[go = ".Close"] fn close(lookup: RawLookup);
}

impl Copy for RawLookup {}

impl Clone for RawLookup {
    fn clone(&self) -> RawLookup { *self }
}

#[doc(hidden)]
pub enum Target {
    Addresses(Vec<SocketAddr>),
    Name(String, u16),
}

/// What `bind` and `connect` take: addresses, text such as `"localhost:80"`, and pairs of a host and a port.
pub trait ToSocketAddrs {
    #[doc(hidden)]
    fn target(&self) -> Result<Target>;
}

impl<A: ToSocketAddrs + ?Sized> ToSocketAddrs for &A {
    fn target(&self) -> Result<Target> { A::target(*self) }
}

#[each(A: SocketAddr, SocketAddrV4, SocketAddrV6, (IpAddr, u16), (Ipv4Addr, u16), (Ipv6Addr, u16))]
impl ToSocketAddrs for A {
    fn target(&self) -> Result<Target> { Ok(Target::Addresses(vec![SocketAddr::from(*self)])) }
}

impl ToSocketAddrs for [SocketAddr] {
    fn target(&self) -> Result<Target> { Ok(Target::Addresses(self.to_vec())) }
}

#[each(S: str, String)]
impl ToSocketAddrs for S {
    fn target(&self) -> Result<Target> {
        if let Ok(address) = self.parse::<SocketAddr>() { return address.target(); }
        let (host, port) = self.rsplit_once(':').ok_or_else(|| Error::with_message(ErrorKind::InvalidInput, "invalid socket address"))?;
        (host, port.parse::<u16>().map_err(|_| Error::with_message(ErrorKind::InvalidInput, "invalid port value"))?).target()
    }
}

#[each(S: &str, String)]
impl ToSocketAddrs for (S, u16) {
    fn target(&self) -> Result<Target> {
        match self.0.parse::<IpAddr>() { Ok(ip) => (ip, self.1).target(), Err(_) => Ok(Target::Name(self.0.to_string(), self.1)) }
    }
}

struct Lookup(RawLookup);

impl Drop for Lookup {
    fn drop(&mut self) { close(self.0) }
}

/// The addresses of a host, with the port. Only a name makes it wait.
pub async fn lookup_host<A: ToSocketAddrs>(host: A) -> Result<IntoIter<SocketAddr>> {
    let addresses = match host.target()? {
        Target::Addresses(addresses) => addresses,
        Target::Name(name, port) => look_up(&name, port).await?,
    };
    Ok(addresses.into_iter())
}

async fn look_up(name: &str, port: u16) -> Result<Vec<SocketAddr>> {
    let (raw, error) = start_lookup(name, site());
    error.check()?;
    let lookup = Lookup(raw);
    events(lookup.0).perform("the addresses of a host name", READABLE, || Some(Ok(()))).await?;
    match result(lookup.0, port) {
        (found, "") => Ok(found.into_iter().map(RawAddress::decode).collect()),
        (_, reason) => Err(Error::new(ErrorKind::Uncategorized, format!("failed to lookup address information: {reason}"))),
    }
}

pub(crate) fn no_address() -> Error { Error::new(ErrorKind::InvalidInput, "could not resolve to any address") }
