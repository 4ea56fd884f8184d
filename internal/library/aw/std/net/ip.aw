//! The addresses of hosts.

use std::fmt::{self, Debug, Display, Formatter};
use std::net::{AddrParseError, Expected, RawAddress, SocketAddr, host, parse_ip};
use std::str::FromStr;

/// An IPv4 or IPv6 address.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum IpAddr {
    V4(Ipv4Addr),
    V6(Ipv6Addr),
}

impl IpAddr {
    /// True for `V4`.
    pub fn is_ipv4(&self) -> bool { matches!(self, IpAddr::V4(_)) }
    /// True for `V6`.
    pub fn is_ipv6(&self) -> bool { matches!(self, IpAddr::V6(_)) }
    /// Whether it leads back to this host.
    pub fn is_loopback(&self) -> bool { match self { IpAddr::V4(ip) => ip.is_loopback(), IpAddr::V6(ip) => ip.is_loopback() } }
    /// Whether it is all zeros, which to a listener means every interface.
    pub fn is_unspecified(&self) -> bool {
        match self { IpAddr::V4(ip) => ip.is_unspecified(), IpAddr::V6(ip) => ip.is_unspecified() }
    }
    /// Whether it names a group of hosts.
    pub fn is_multicast(&self) -> bool { match self { IpAddr::V4(ip) => ip.is_multicast(), IpAddr::V6(ip) => ip.is_multicast() } }
    /// Turns `::ffff:a.b.c.d` into `a.b.c.d`, and leaves other addresses as they are.
    pub fn to_canonical(&self) -> IpAddr {
        match self { IpAddr::V6(ip) => ip.to_ipv4_mapped().map_or(*self, IpAddr::V4), IpAddr::V4(_) => *self }
    }
}

/// An IPv4 address.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Ipv4Addr(u32);

impl Ipv4Addr {
    /// `127.0.0.1`.
    pub const LOCALHOST: Ipv4Addr = Ipv4Addr(0x7f00_0001);
    /// `0.0.0.0`.
    pub const UNSPECIFIED: Ipv4Addr = Ipv4Addr(0);
    /// `255.255.255.255`.
    pub const BROADCAST: Ipv4Addr = Ipv4Addr(0xffff_ffff);

    /// The address `a.b.c.d`.
    pub const fn new(a: u8, b: u8, c: u8, d: u8) -> Ipv4Addr { Ipv4Addr((a as u32) << 24 | (b as u32) << 16 | (c as u32) << 8 | d as u32) }
    /// The address whose first byte is the most significant of `bits`.
    pub const fn from_bits(bits: u32) -> Ipv4Addr { Ipv4Addr(bits) }
    /// Undoes `from_bits`.
    pub const fn to_bits(self) -> u32 { self.0 }
    /// The four bytes.
    pub fn octets(&self) -> [u8; 4] { self.0.to_be_bytes() }
    /// Whether it is in `127.0.0.0/8`.
    pub fn is_loopback(&self) -> bool { self.0 >> 24 == 127 }
    /// Whether it is `0.0.0.0`.
    pub fn is_unspecified(&self) -> bool { self.0 == 0 }
    /// Whether it is in `224.0.0.0/4`.
    pub fn is_multicast(&self) -> bool { self.0 >> 28 == 0xe }
    /// Whether it is in `10.0.0.0/8`, `172.16.0.0/12` or `192.168.0.0/16`.
    pub fn is_private(&self) -> bool { self.0 >> 24 == 10 || self.0 >> 20 == 0xac1 || self.0 >> 16 == 0xc0a8 }
    /// The address `::ffff:a.b.c.d`.
    pub fn to_ipv6_mapped(&self) -> Ipv6Addr { Ipv6Addr { high: 0, low: 0xffff << 32 | self.0 as u64 } }
}

/// An IPv6 address.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Ipv6Addr {
    pub(crate) high: u64,
    pub(crate) low: u64,
}

const fn join_segments(a: u16, b: u16, c: u16, d: u16) -> u64 { (a as u64) << 48 | (b as u64) << 32 | (c as u64) << 16 | d as u64 }

impl Ipv6Addr {
    /// `::1`.
    pub const LOCALHOST: Ipv6Addr = Ipv6Addr { high: 0, low: 1 };
    /// `::`.
    pub const UNSPECIFIED: Ipv6Addr = Ipv6Addr { high: 0, low: 0 };

    /// The address `a:b:c:d:e:f:g:h`.
    pub const fn new(a: u16, b: u16, c: u16, d: u16, e: u16, f: u16, g: u16, h: u16) -> Ipv6Addr {
        Ipv6Addr { high: join_segments(a, b, c, d), low: join_segments(e, f, g, h) }
    }
    /// The eight groups.
    pub fn segments(&self) -> [u16; 8] { std::array::from_fn(|i| (self.half(i < 4) >> (48 - i % 4 * 16)) as u16) }
    /// The sixteen bytes.
    pub fn octets(&self) -> [u8; 16] { std::array::from_fn(|i| (self.half(i < 8) >> (56 - i % 8 * 8)) as u8) }
    /// Whether it is `::1`.
    pub fn is_loopback(&self) -> bool { *self == Ipv6Addr::LOCALHOST }
    /// Whether it is `::`.
    pub fn is_unspecified(&self) -> bool { *self == Ipv6Addr::UNSPECIFIED }
    /// Whether it is in `ff00::/8`.
    pub fn is_multicast(&self) -> bool { self.high >> 56 == 0xff }
    /// The address `a.b.c.d`, if this is `::ffff:a.b.c.d`.
    pub fn to_ipv4_mapped(&self) -> Option<Ipv4Addr> {
        if self.high == 0 && self.low >> 32 == 0xffff { Some(Ipv4Addr(self.low as u32)) } else { None }
    }

    fn half(&self, first: bool) -> u64 { if first { self.high } else { self.low } }
    /// The address whose first byte is the most significant of `bits`.
    pub const fn from_bits(bits: u128) -> Ipv6Addr { Ipv6Addr { high: (bits >> 64) as u64, low: bits as u64 } }
    /// Undoes `from_bits`.
    pub const fn to_bits(self) -> u128 { (self.high as u128) << 64 | self.low as u128 }
}

impl From<[u8; 4]> for Ipv4Addr {
    fn from(octets: [u8; 4]) -> Ipv4Addr { Ipv4Addr(u32::from_be_bytes(octets)) }
}

impl From<u32> for Ipv4Addr {
    fn from(bits: u32) -> Ipv4Addr { Ipv4Addr(bits) }
}

impl From<Ipv4Addr> for u32 {
    fn from(ip: Ipv4Addr) -> u32 { ip.0 }
}

impl From<u128> for Ipv6Addr {
    fn from(bits: u128) -> Ipv6Addr { Ipv6Addr::from_bits(bits) }
}

impl From<Ipv6Addr> for u128 {
    fn from(ip: Ipv6Addr) -> u128 { ip.to_bits() }
}

impl From<[u16; 8]> for Ipv6Addr {
    fn from(s: [u16; 8]) -> Ipv6Addr { Ipv6Addr::new(s[0], s[1], s[2], s[3], s[4], s[5], s[6], s[7]) }
}

#[each(A: Ipv4Addr, [u8; 4])]
impl From<A> for IpAddr {
    fn from(ip: A) -> IpAddr { IpAddr::V4(Ipv4Addr::from(ip)) }
}

#[each(A: Ipv6Addr, [u16; 8])]
impl From<A> for IpAddr {
    fn from(ip: A) -> IpAddr { IpAddr::V6(Ipv6Addr::from(ip)) }
}

impl FromStr for IpAddr {
    type Err = AddrParseError;
    fn from_str(text: &str) -> Result<IpAddr, AddrParseError> {
        match parse_ip(text) { (address, true) => Ok(address.decode().ip()), _ => Err(AddrParseError(Expected::Ip)) }
    }
}

impl FromStr for Ipv4Addr {
    type Err = AddrParseError;
    fn from_str(text: &str) -> Result<Ipv4Addr, AddrParseError> {
        match IpAddr::from_str(text) { Ok(IpAddr::V4(ip)) => Ok(ip), _ => Err(AddrParseError(Expected::Ipv4)) }
    }
}

impl FromStr for Ipv6Addr {
    type Err = AddrParseError;
    fn from_str(text: &str) -> Result<Ipv6Addr, AddrParseError> {
        match IpAddr::from_str(text) { Ok(IpAddr::V6(ip)) => Ok(ip), _ => Err(AddrParseError(Expected::Ipv6)) }
    }
}

#[each(A: IpAddr, Ipv4Addr, Ipv6Addr)]
impl Display for A {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.pad(host(RawAddress::encode(SocketAddr::new(IpAddr::from(*self), 0)))) }
}

#[each(A: IpAddr, Ipv4Addr, Ipv6Addr)]
impl Debug for A {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { Display::fmt(self, f) }
}
