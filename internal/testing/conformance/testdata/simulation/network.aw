// The network in memory.

use std::io::{ErrorKind, Result};
use std::time::Duration;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::{TcpListener, TcpStream};
use tokio::time::timeout;

async fn pair() -> Result<(TcpStream, TcpStream)> {
    let listener = TcpListener::bind("127.0.0.1:0").await?;
    let client = TcpStream::connect(listener.local_addr()?).await?;
    let (server, from) = listener.accept().await?;
    assert_eq!((from, server.local_addr()?), (client.local_addr()?, client.peer_addr()?));
    Ok((client, server))
}

#[tokio::test(flavor = "multi_thread")]
async fn lines_are_echoed() -> Result<()> {
    let listener = TcpListener::bind("0.0.0.0:80").await?;
    tokio::spawn(async move {
        while let Ok((mut stream, _)) = listener.accept().await {
            tokio::spawn(async move {
                let (mut reader, mut writer) = stream.split();
                tokio::io::copy(&mut reader, &mut writer).await
            });
        }
    });
    let mut client = TcpStream::connect("localhost:80").await?;
    client.write_all(b"one\ntwo\n").await?;
    client.shutdown().await?;
    let mut lines = BufReader::new(client).lines();
    for want in [Some("one"), Some("two"), None] {
        assert_eq!(lines.next_line().await?.as_deref(), want);
    }
    Ok(())
}

#[tokio::test]
async fn an_address_has_one_listener() -> Result<()> {
    let listener = TcpListener::bind("0.0.0.0:80").await?;
    assert_eq!(TcpListener::bind("127.0.0.1:80").await.unwrap_err().kind(), ErrorKind::AddrInUse);
    drop(listener);
    assert_eq!(TcpStream::connect("127.0.0.1:80").await.unwrap_err().kind(), ErrorKind::ConnectionRefused);
    TcpListener::bind("127.0.0.1:80").await.map(drop)
}

#[tokio::test]
async fn closing_with_unread_bytes_resets() -> Result<()> {
    let (mut client, server) = pair().await?;
    client.write_all(b"unread").await?;
    drop(server);
    assert_eq!(client.read_u8().await.unwrap_err().kind(), ErrorKind::ConnectionReset);
    assert_eq!(client.write_u8(0).await.unwrap_err().kind(), ErrorKind::BrokenPipe);
    Ok(())
}

#[tokio::test(start_paused = true)]
async fn bytes_arrive_before_a_paused_clock_moves() -> Result<()> {
    let (mut client, mut server) = pair().await?;
    tokio::spawn(async move { client.write_u32(7).await });
    assert_eq!(timeout(Duration::from_millis(1), server.read_u32()).await??, 7);
    Ok(())
}

mod faulty {
    use super::*;

    #[tokio::test]
    async fn counts_on_a_whole_read() -> Result<()> {
        let (mut client, mut server) = pair().await?;
        client.write_all(b"hello").await?;
        assert_eq!(server.read(&mut [0; 16]).await?, 5);
        Ok(())
    }

    #[tokio::test]
    async fn counts_on_a_whole_write() {
        let (mut near, _far) = tokio::io::duplex(64);
        assert_eq!(near.write(b"hello").await.unwrap(), 5);
    }

    #[tokio::test]
    async fn counts_on_sent_bytes_having_arrived() -> Result<()> {
        let (mut client, mut server) = pair().await?;
        client.write_u8(1).await?;
        tokio::select! { biased; byte = server.read_u8() => byte.map(drop), _ = async {} => panic!("not yet") }
    }
}
