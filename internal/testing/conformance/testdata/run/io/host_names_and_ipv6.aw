// Names are looked up, each address is tried in turn, and IPv6 works.
use std::io;
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};
use tokio::net::{TcpListener, TcpStream, ToSocketAddrs, lookup_host};

async fn reaches(listener: &TcpListener, target: impl ToSocketAddrs) -> io::Result<bool> {
    let client = TcpStream::connect(target).await?;
    let (server, peer) = listener.accept().await?;
    Ok(peer == client.local_addr()? && server.local_addr()? == client.peer_addr()?)
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> io::Result<()> {
    println!("{}", lookup_host("localhost:80").await?.all(|address| address.ip().is_loopback() && address.port() == 80));
    let listener = TcpListener::bind("localhost:0").await?;
    let address = listener.local_addr()?;
    println!("{}", reaches(&listener, format!("localhost:{}", address.port())).await?);
    println!("{}", reaches(&listener, ("localhost", address.port())).await?);
    println!("{}", reaches(&listener, (address.ip(), address.port())).await?);

    // The port of a connected socket is ours, and nothing listens on it.
    let other = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await?;
    let holder = TcpStream::connect(other.local_addr()?).await?;
    println!("{}", reaches(&listener, &[holder.local_addr()?, address][..]).await?);

    // Some hosts have no IPv6, not even on loopback.
    if let Ok(listener) = TcpListener::bind("[::1]:0").await {
        let address: SocketAddr = listener.local_addr()?;
        assert_eq!(address.to_string(), format!("[::1]:{}", address.port()));
        assert!(reaches(&listener, address).await?);
        assert!(reaches(&listener, ("::1", address.port())).await?);
        assert!(reaches(&listener, (Ipv6Addr::LOCALHOST, address.port())).await?);
    }
    Ok(())
}
