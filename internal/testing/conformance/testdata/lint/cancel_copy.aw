// `copy` keeps bytes in its own buffer. `copy_buf` leaves them in the reader's, and `read_buf` in the vector.
use std::time::Duration;
use tokio::io::{AsyncReadExt, BufReader, DuplexStream, copy, copy_bidirectional, copy_buf, duplex};
use tokio::time::sleep;

const TICK: Duration = Duration::from_secs(1);

async fn one_way(mut from: DuplexStream, mut to: DuplexStream) {
    loop {
        tokio::select! {
            _ = copy(&mut from, &mut to) => return, //~ WARN cancel-unsafe
            _ = sleep(TICK) => println!("still copying"),
        }
    }
}

async fn both_ways(mut a: DuplexStream, mut b: DuplexStream) {
    loop {
        tokio::select! {
            _ = copy_bidirectional(&mut a, &mut b) => return, //~ WARN cancel-unsafe
            _ = sleep(TICK) => println!("still copying"),
        }
    }
}

async fn buffered(mut from: BufReader<DuplexStream>, mut to: DuplexStream) {
    loop {
        tokio::select! {
            _ = copy_buf(&mut from, &mut to) => return,
            _ = sleep(TICK) => println!("still copying"),
        }
    }
}

async fn read_twice(from: &mut DuplexStream) -> std::io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    from.read_buf(&mut bytes).await?;
    from.read_buf(&mut bytes).await?;
    Ok(bytes)
}

async fn into_own_vector(mut from: DuplexStream) {
    loop {
        tokio::select! {
            _ = read_twice(&mut from) => return, //~ WARN cancel-unsafe
            _ = sleep(TICK) => println!("still reading"),
        }
    }
}

#[tokio::main]
async fn main() {
    one_way(duplex(1).0, duplex(1).0).await;
    both_ways(duplex(1).0, duplex(1).0).await;
    buffered(BufReader::new(duplex(1).0), duplex(1).0).await;
    into_own_vector(duplex(1).0).await;
}
