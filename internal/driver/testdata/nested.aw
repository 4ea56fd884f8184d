use std::time::Duration;
use tokio::time::{sleep, timeout};

async fn nap(secs: u64) -> u64 {
    sleep(Duration::from_secs(secs)).await;
    secs
}

async fn descend(n: u16) -> u16 {
    if n == 0 { nap(3).await as u16 } else { Box::pin(descend(n - 1)).await + n }
}

#[tokio::main(flavor = "current_thread", start_paused = true)]
async fn main() {
    let (first, _) = tokio::join!(nap(1), timeout(Duration::from_secs(9), nap(2)));
    descend(first as u16 + 1).await;
    std::future::pending::<()>().await;
}
