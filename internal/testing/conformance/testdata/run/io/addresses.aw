// Addresses are parsed, printed and ordered as in Rust.
use std::collections::HashSet;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, SocketAddrV4};

const HOME: SocketAddr = SocketAddr::new(IpAddr::V4(Ipv4Addr::new(127, 0, 0, 1)), 80);

fn main() {
    for text in ["1.2.3.4", "01.2.3.4", "1.2.3", "256.1.1.1", "::", "2001:DB8:0:0:1:0:0:1", "::ffff:1.2.3.4", "1:0:2:3:4:5:6:7", "fe80::1%2", ""] {
        println!("{text:?}: {:?}", text.parse::<IpAddr>());
    }
    for text in ["1.2.3.4:5", "1.2.3.4", "1.2.3.4:+5", "1.2.3.4:65536", "[::1]:080", "::1:80", "[fe80::1%3]:1", "[fe80::1%lo]:1", "[1.2.3.4]:5"] {
        match text.parse::<SocketAddr>() {
            Ok(address) => println!("{address:>16}|{}|{}", address.ip(), address.port()),
            Err(error) => println!("{text}: {error}"),
        }
    }
    println!("{:?} {}", "::1".parse::<Ipv4Addr>(), "[::1]:1".parse::<SocketAddrV4>().unwrap_err());

    let six = Ipv6Addr::new(0x2001, 0xdb8, 0, 0, 0, 0, 1, 0xff02);
    println!("{:x?} {:?}", six.segments(), six.octets());
    let four = Ipv4Addr::from([172, 20, 0, 9]);
    println!("{:?} {} {} {}", four.octets(), four.is_private(), u32::from(four), four.to_ipv6_mapped());
    println!("{}", IpAddr::from(four.to_ipv6_mapped()).to_canonical());

    let mut moved = HOME;
    moved.set_port(8);
    let mut all = vec![SocketAddr::from((six, 1)), HOME, ([10, 0, 0, 1], 443).into(), moved, HOME];
    moved.set_ip(Ipv6Addr::LOCALHOST.into());
    all.push(moved);
    all.sort();
    println!("{all:?} {}", all.iter().collect::<HashSet<_>>().len());
}
