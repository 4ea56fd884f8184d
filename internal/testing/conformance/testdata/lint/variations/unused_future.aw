// Futures dropped in arms, closures, variables and vectors.
use std::pin::Pin;
use std::time::Duration;
use tokio::sync::Mutex;
use tokio::task::yield_now;
use tokio::time::sleep;
use tokio::time::timeout;

const TICK: Duration = Duration::from_millis(10);

async fn save(n: u32) { yield_now().await; println!("{n}"); }
fn later() -> Pin<Box<dyn Future<Output = ()>>> { Box::pin(save(0)) }

async fn forgets(lock: &Mutex<u32>, n: u32) {
    let _guard = lock.lock(); //~ WARN unused-future
    async { save(1).await }; //~ WARN unused-future
    later(); //~ WARN unused-future
    yield_now(); //~ WARN unused-future
    timeout(TICK, save(2)); //~ WARN unused-future
    match n { 0 => { save(3); } _ => save(4).await } //~ WARN unused-future
    (0..n).for_each(|i| { save(i); }); //~ WARN unused-future
    let mut all = Vec::new();
    all.push(save(5)); //~ WARN unused-future
    drop(save(6));
    tokio::spawn(async move { save(n) }); //~ WARN unused-future
    async { save(7) }.await; //~ WARN unused-future
    async { save(8) }.await.await;
    tokio::spawn(async move { save(n) }).await.unwrap().await; //~ WARN spawn-then-await
    let mut timer = Box::pin(sleep(TICK));
    timer.as_mut().await;
    timer.set(sleep(TICK));
    let (_, _answer) = tokio::sync::oneshot::channel::<u32>();
}

fn main() {}
