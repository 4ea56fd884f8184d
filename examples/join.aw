// Two awaits in a row are two states, so the second wait starts when the first is over.
// `join!` is one state that holds both futures and polls each in turn, so the waits overlap and the frame is larger.
// The clock is paused: it jumps to the next timer, which makes the times exact.
//
//     asyncc inspect examples/join.aw
use std::time::Duration;
use tokio::join;
use tokio::time::{Instant, sleep};

async fn boil(minutes: u64) -> u64 {
    sleep(Duration::from_secs(60 * minutes)).await;
    minutes
}

#[allow(unknown_lints, sequential_awaits)] // asyncc would suggest `join!`, which is the lesson here.
async fn in_turn() -> u64 {
    let rice = boil(12).await;
    let eggs = boil(7).await;
    rice + eggs
}

async fn together() -> u64 {
    let (rice, eggs) = join!(boil(12), boil(7));
    rice + eggs
}

#[tokio::main(flavor = "current_thread", start_paused = true)]
async fn main() {
    let start = Instant::now();
    let work = in_turn().await;
    println!("in turn: {work} minutes of boiling in {}", start.elapsed().as_secs() / 60);

    let start = Instant::now();
    let work = together().await;
    println!("together: {work} minutes of boiling in {}", start.elapsed().as_secs() / 60);
}
