// Each `.await` becomes one state. `total` has four: Start, one for each await, and Done.
// `tea` is still needed after the second await, so that state stores it. `cups` is not, so it is stored only in Start.
//
//     asyncc inspect examples/two_awaits.aw total
use std::time::Duration;
use tokio::time::sleep;

async fn price(count: u32, each: u32) -> u32 {
    sleep(Duration::from_millis(10)).await;
    count * each
}

#[allow(unknown_lints, sequential_awaits)] // asyncc would suggest `join!`, which join.aw shows.
async fn total(cups: u32) -> u32 {
    let tea = price(cups, 3).await;
    let cake = price(1, 5).await;
    tea + cake
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    println!("total {}", total(2).await);
}
