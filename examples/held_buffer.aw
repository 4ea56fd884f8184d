// A variable that is used after an await lives in the frame. `late` reads its buffer after waiting, so every `late` future
// carries four kilobytes. `early` is done with the buffer before it waits, and carries a few bytes.
//
//     asyncc inspect examples/held_buffer.aw
use tokio::task::yield_now;

fn digest(bytes: &[u8]) -> u64 {
    bytes.iter().map(|byte| *byte as u64).sum()
}

async fn late() -> u64 {
    let buffer = [1u8; 4096];
    yield_now().await;
    digest(&buffer)
}

async fn early() -> u64 {
    let sum = {
        let buffer = [1u8; 4096];
        digest(&buffer)
    };
    yield_now().await;
    sum
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    println!("late holds the buffer: {}", size_of_val(&late()) >= 4096);
    println!("early holds the buffer: {}", size_of_val(&early()) >= 4096);
    println!("digests {} and {}", late().await, early().await);
}
