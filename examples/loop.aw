// A loop reuses its states. However many times `checksum` goes round, it has one state for its one await,
// and that state stores the loop's variables.
//
//     asyncc inspect examples/loop.aw checksum
use tokio::task::yield_now;

async fn fetch(n: u64) -> u64 {
    yield_now().await;
    n * n
}

async fn checksum(limit: u64) -> u64 {
    let mut sum = 0;
    for n in 0..limit {
        sum += fetch(n).await;
    }
    sum
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    println!("checksum {}", checksum(10).await);
}
