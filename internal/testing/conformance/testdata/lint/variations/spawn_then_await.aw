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
async fn other_order() {
    let a = start(sleep(TICK));
    let b = start(sleep(TICK));
    b.await.unwrap();
    a.await.unwrap();
}
async fn computes_meanwhile(numbers: &[u64]) -> u64 {
    let task = start(sleep(TICK));
    let sum = numbers.iter().sum();
    task.await.unwrap();
    sum
}

#[tokio::main]
async fn main() {
    let (tx, mut rx) = tokio::sync::mpsc::channel(1);
    start(async move { tx.send(1).await });
    start(async move { rx.recv().await }).await.unwrap();
    start(sleep(TICK)).await.unwrap(); //~ WARN spawn-then-await
}
