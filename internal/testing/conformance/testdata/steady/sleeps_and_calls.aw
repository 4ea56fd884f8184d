// Timers that fire, under awaits that do not recurse.
async fn nap(millis: u64) -> u64 {
    sleep(Duration::from_millis(millis)).await;
    millis
}

async fn two_naps(n: u64) -> u64 {
    let (short, long) = join!(nap(1), nap(n % 100));
    short + long
}

#[tokio::main(flavor = "current_thread", start_paused = true)]
async fn main() {
    let mut total = 0;
    for n in 0..1_000_000 {
        total += two_naps(n).await;
    }
    assert_eq!(total, 50_500_000);
}
