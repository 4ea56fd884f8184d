// Paused futures behind methods, clones, timeouts and other kinds of lock.
use std::sync::Arc;
use std::time::Duration;
use tokio::sync::{Mutex, RwLock, Semaphore};
use tokio::time::sleep;
use tokio::time::timeout;

const TICK: Duration = Duration::from_millis(10);

struct Bank { cash: Arc<Mutex<u32>>, audit: Mutex<u32> }

impl Bank {
    async fn pay(&self) { let mut cash = self.cash.lock().await; sleep(TICK).await; *cash += 1; }
    async fn log(&self) { *self.audit.lock().await += 1; }
    async fn run(&self) {
        let mut slow = Box::pin(self.pay());
        if timeout(TICK, &mut slow).await.is_err() {
            self.log().await;
            self.pay().await; //~ WARN futurelock
        }
    }
}

async fn hold(lock: Arc<Mutex<u32>>) { let _held = lock.lock().await; sleep(TICK).await; }
async fn after(lock: Arc<Mutex<u32>>) {
    let mut first = std::pin::pin!(hold(lock.clone()));
    tokio::select! { _ = first.as_mut() => {} _ = sleep(TICK) => {} }
    hold(Arc::clone(&lock)).await; //~ WARN futurelock
}
async fn mended(lock: Arc<Mutex<u32>>) {
    let mut first = Box::pin(hold(lock.clone()));
    tokio::select! { _ = &mut first => {} _ = sleep(TICK) => { drop(first); hold(lock.clone()).await } }
    let mut second = Box::pin(hold(lock.clone()));
    tokio::select! { _ = &mut second => hold(lock.clone()).await, _ = sleep(TICK) => { second.await; hold(lock.clone()).await } }
    let mut third = Box::pin(hold(lock.clone()));
    tokio::select! { _ = &mut third => {} _ = sleep(TICK) => { tokio::join!(third, hold(lock.clone())); } }
}
async fn readers(lock: &RwLock<u32>) {
    let mut first = Box::pin(async { let _held = lock.read().await; sleep(TICK).await });
    tokio::select! { _ = &mut first => return, _ = sleep(TICK) => {} }
    println!("{}", *lock.read().await);
    *lock.write().await += 1; //~ WARN futurelock
}
async fn turn(slots: &Semaphore) { let _slot = slots.acquire().await; sleep(TICK).await; }
async fn permits() {
    let (one, many) = (Semaphore::new(1), Semaphore::new(8));
    let (mut a, mut b) = (Box::pin(turn(&one)), Box::pin(turn(&many)));
    tokio::select! { _ = &mut b => {} _ = sleep(TICK) => turn(&many).await }
    tokio::select! { _ = &mut a => {} _ = sleep(TICK) => turn(&one).await } //~ WARN futurelock
}

fn main() {}
