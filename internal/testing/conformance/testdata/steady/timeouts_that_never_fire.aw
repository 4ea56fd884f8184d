// Each timeout sets a timer, and cancels it.
async fn main() {
    for _ in 0..10_000_000 {
        timeout(Duration::from_secs(3600), yield_now()).await.unwrap();
    }
}
