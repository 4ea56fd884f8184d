// `best` points into `scores`, and both live across the await, so the frame points into itself.
// Such a machine must not move once it has been polled. That is the promise that `Pin` makes.
//
//     asyncc inspect examples/self_reference.aw bonus
use tokio::task::yield_now;

async fn bonus() -> [u32; 3] {
    let mut scores = [4, 9, 6];
    let best = &mut scores[1];
    yield_now().await;
    *best += 1;
    scores
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    println!("{:?}", bonus().await);
}
