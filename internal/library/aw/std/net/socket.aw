//! The addresses of sockets: a host and a port.

use std::fmt::{self, Debug, Display, Formatter};
use std::net::{AddrParseError, Expected, IpAddr, Ipv4Addr, Ipv6Addr, parse_socket};
use std::str::FromStr;

/// An IP address with a port.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum SocketAddr {
    V4(SocketAddrV4),
    V6(SocketAddrV6),
}

impl SocketAddr {
    /// Joins the two.
    pub const fn new(ip: IpAddr, port: u16) -> SocketAddr {
        match ip {
            IpAddr::V4(ip) => SocketAddr::V4(SocketAddrV4::new(ip, port)),
            IpAddr::V6(ip) => SocketAddr::V6(SocketAddrV6::new(ip, port, 0, 0)),
        }
    }
    /// The host.
    pub fn ip(&self) -> IpAddr { match self { SocketAddr::V4(a) => IpAddr::V4(a.ip), SocketAddr::V6(a) => IpAddr::V6(a.ip) } }
    /// The port.
    pub fn port(&self) -> u16 { match self { SocketAddr::V4(a) => a.port, SocketAddr::V6(a) => a.port } }
    /// Changes the host.
    pub fn set_ip(&mut self, ip: IpAddr) {
        if let SocketAddr::V6(address) = self && let IpAddr::V6(ip) = ip { return address.ip = ip; }
        *self = SocketAddr::new(ip, self.port());
    }
    /// Changes the port.
    pub fn set_port(&mut self, port: u16) { match self { SocketAddr::V4(a) => a.port = port, SocketAddr::V6(a) => a.port = port } }
    /// True for `V4`.
    pub fn is_ipv4(&self) -> bool { matches!(self, SocketAddr::V4(_)) }
    /// True for `V6`.
    pub fn is_ipv6(&self) -> bool { matches!(self, SocketAddr::V6(_)) }
}

/// An IPv4 address with a port.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SocketAddrV4 {
    ip: Ipv4Addr,
    port: u16,
}

impl SocketAddrV4 {
    /// Joins the two.
    pub const fn new(ip: Ipv4Addr, port: u16) -> SocketAddrV4 { SocketAddrV4 { ip, port } }
    /// The host.
    pub fn ip(&self) -> &Ipv4Addr { &self.ip }
    /// The port.
    pub fn port(&self) -> u16 { self.port }
    /// Changes the port.
    pub fn set_port(&mut self, port: u16) { self.port = port }
}

/// An IPv6 address with a port.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SocketAddrV6 {
    ip: Ipv6Addr,
    port: u16,
    flowinfo: u32,
    scope_id: u32,
}

impl SocketAddrV6 {
    /// Joins the parts. `scope_id` is the index of an interface, or 0.
    pub const fn new(ip: Ipv6Addr, port: u16, flowinfo: u32, scope_id: u32) -> SocketAddrV6 { SocketAddrV6 { ip, port, flowinfo, scope_id } }
    /// The host.
    pub fn ip(&self) -> &Ipv6Addr { &self.ip }
    /// The port.
    pub fn port(&self) -> u16 { self.port }
    /// Changes the port.
    pub fn set_port(&mut self, port: u16) { self.port = port }
    /// The flow label, which sockets ignore.
    pub fn flowinfo(&self) -> u32 { self.flowinfo }
    /// The index of the interface, or 0.
    pub fn scope_id(&self) -> u32 { self.scope_id }
}

impl<I: Into<IpAddr>> From<(I, u16)> for SocketAddr {
    fn from((ip, port): (I, u16)) -> SocketAddr { SocketAddr::new(ip.into(), port) }
}

impl From<SocketAddrV4> for SocketAddr {
    fn from(address: SocketAddrV4) -> SocketAddr { SocketAddr::V4(address) }
}

impl From<SocketAddrV6> for SocketAddr {
    fn from(address: SocketAddrV6) -> SocketAddr { SocketAddr::V6(address) }
}

impl FromStr for SocketAddr {
    type Err = AddrParseError;
    fn from_str(text: &str) -> Result<SocketAddr, AddrParseError> {
        match parse_socket(text) { (address, true) => Ok(address.decode()), _ => Err(AddrParseError(Expected::Socket)) }
    }
}

impl FromStr for SocketAddrV4 {
    type Err = AddrParseError;
    fn from_str(text: &str) -> Result<SocketAddrV4, AddrParseError> {
        match SocketAddr::from_str(text) { Ok(SocketAddr::V4(address)) => Ok(address), _ => Err(AddrParseError(Expected::SocketV4)) }
    }
}

impl FromStr for SocketAddrV6 {
    type Err = AddrParseError;
    fn from_str(text: &str) -> Result<SocketAddrV6, AddrParseError> {
        match SocketAddr::from_str(text) { Ok(SocketAddr::V6(address)) => Ok(address), _ => Err(AddrParseError(Expected::SocketV6)) }
    }
}

#[each(A: SocketAddr, SocketAddrV4, SocketAddrV6)]
impl Display for A {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.pad(&text_of(SocketAddr::from(*self))) }
}

#[each(A: SocketAddr, SocketAddrV4, SocketAddrV6)]
impl Debug for A {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { Display::fmt(self, f) }
}

fn text_of(address: SocketAddr) -> String {
    match address {
        SocketAddr::V4(a) => format!("{}:{}", a.ip, a.port),
        SocketAddr::V6(a) if a.scope_id == 0 => format!("[{}]:{}", a.ip, a.port),
        SocketAddr::V6(a) => format!("[{}%{}]:{}", a.ip, a.scope_id, a.port),
    }
}
