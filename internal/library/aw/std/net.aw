//! Internet addresses. The sockets are in `tokio::net`.

mod ip;
mod socket;

use std::error::Error;
use std::fmt::{self, Display, Formatter};

pub use std::net::ip::{IpAddr, Ipv4Addr, Ipv6Addr};
pub use std::net::socket::{SocketAddr, SocketAddrV4, SocketAddrV6};

extern "go" {
    #[go = "rt/net/inet.Address"] #[shape = "88422"] pub(crate) type RawAddress;

    #[go = "rt/net/inet.New"] #[quiet] fn new_address(six: bool, high: u64, low: u64, port: u16, scope: u32) -> RawAddress;
    #[go = ".Parts"] #[quiet] fn parts(address: RawAddress) -> (bool, u64, u64, u16, u32);
    #[go = ".Host"] #[quiet] pub(crate) fn host(address: RawAddress) -> &'static str;
    #[go = "rt/net/inet.ParseIP"] #[quiet] pub(crate) fn parse_ip(text: &str) -> (RawAddress, bool);
    #[go = "rt/net/inet.Parse"] #[quiet] pub(crate) fn parse_socket(text: &str) -> (RawAddress, bool);
}

impl RawAddress {
    pub(crate) fn encode(address: SocketAddr) -> RawAddress {
        match address {
            SocketAddr::V4(address) => new_address(false, 0, address.ip().to_bits() as u64, address.port(), 0),
            SocketAddr::V6(address) => new_address(true, address.ip().high, address.ip().low, address.port(), address.scope_id()),
        }
    }

    pub(crate) fn decode(self) -> SocketAddr {
        match parts(self) {
            (false, _, low, port, _) => SocketAddr::V4(SocketAddrV4::new(Ipv4Addr::from_bits(low as u32), port)),
            (true, high, low, port, scope) => SocketAddr::V6(SocketAddrV6::new(Ipv6Addr { high, low }, port, 0, scope)),
        }
    }
}

/// Text is not an address.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AddrParseError(pub(crate) Expected);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Expected {
    Ip,
    Ipv4,
    Ipv6,
    Socket,
    SocketV4,
    SocketV6,
}

impl Display for AddrParseError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(match self.0 {
            Expected::Ip => "invalid IP address syntax",
            Expected::Ipv4 => "invalid IPv4 address syntax",
            Expected::Ipv6 => "invalid IPv6 address syntax",
            Expected::Socket => "invalid socket address syntax",
            Expected::SocketV4 => "invalid IPv4 socket address syntax",
            Expected::SocketV6 => "invalid IPv6 socket address syntax",
        })
    }
}

impl Error for AddrParseError {}
