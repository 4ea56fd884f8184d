// Tasks that are awaited at once, and ones that need to be tasks.
use std::time::Duration;
use tokio::task::{JoinError, spawn as start};
use tokio::time::sleep;
use tokio::time::timeout;

const TICK: Duration = Duration::from_millis(10);

async fn at_once() -> Result<(), JoinError> {
    start(sleep(TICK)).await?; //~ WARN spawn-then-await
    let _ = start(async { sleep(TICK).await }).await; //~ WARN spawn-then-await
    Ok(())
}
async fn needed() {
    if let Err(error) = start(async { panic!("no") }).await { println!("{error}"); }
    let _ = timeout(TICK, start(sleep(TICK))).await;
    let task = start(sleep(TICK));
    task.abort();
    let _ = task.await;
    let (a, b) = (start(sleep(TICK)), start(sleep(TICK)));
    a.await.unwrap();
    b.await.unwrap();
}

fn main() {}
