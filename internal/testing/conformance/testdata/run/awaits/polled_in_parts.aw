// A machine with very many awaits jumps, returns and drops across the functions that it is split into.
use tokio::task::yield_now;

struct Guard(u32);

impl Drop for Guard {
    fn drop(&mut self) { println!("drop {}", self.0) }
}

async fn step(n: u32) -> u32 {
    if n % 3 == 0 { yield_now().await }
    n * 7 % 1009
}

async fn long(stop: u32) -> u32 {
    let _outer = Guard(0);
    let mut n = 1;
    for round in 1..4 {
        let _inner = Guard(round);
        n += step(n).await + step(n + 1).await + step(n + 2).await + step(n + 3).await;
        n += step(n).await + step(n + 1).await + step(n + 2).await + step(n + 3).await;
        n += step(n).await + step(n + 1).await + step(n + 2).await + step(n + 3).await;
        if round == 2 { continue }
        n += step(n).await + step(n + 1).await + step(n + 2).await + step(n + 3).await;
        n += step(n).await + step(n + 1).await + step(n + 2).await + step(n + 3).await;
        n += step(n).await + step(n + 1).await + step(n + 2).await + step(n + 3).await;
        n += step(n).await + step(n + 1).await + step(n + 2).await + step(n + 3).await;
        n += step(n).await + step(n + 1).await + step(n + 2).await + step(n + 3).await;
        n += step(n).await + step(n + 1).await + step(n + 2).await + step(n + 3).await;
        n += step(n).await + step(n + 1).await + step(n + 2).await + step(n + 3).await;
        if round == stop { return n }
        n += step(n).await + step(n + 1).await + step(n + 2).await + step(n + 3).await;
        n += step(n).await + step(n + 1).await + step(n + 2).await + step(n + 3).await;
        n += step(n).await + step(n + 1).await + step(n + 2).await + step(n + 3).await;
        n += step(n).await + step(n + 1).await + step(n + 2).await + step(n + 3).await;
    }
    n
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    println!("{} {}", long(3).await, long(9).await);
}
