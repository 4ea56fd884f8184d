// Guards in options, collections and helpers, and ones that are gone in time.
use std::cell::RefCell;
use std::sync::{Mutex as Lock, MutexGuard, RwLock};
use tokio::task::yield_now;

fn open(lock: &Lock<u32>) -> MutexGuard<'_, u32> { lock.lock().unwrap() }

async fn held(lock: &Lock<u32>, table: &RwLock<u32>, cell: &RefCell<Vec<u32>>) {
    { let _guard = open(lock); yield_now().await; } //~ WARN guard-across-await
    { let _guard = Box::new(table.read().unwrap()); yield_now().await; } //~ WARN guard-across-await
    { let _guard = Some(open(lock)); yield_now().await; } //~ WARN guard-across-await
    { let mut all = Vec::new(); all.push(open(lock)); yield_now().await; } //~ WARN guard-across-await
    if let Ok(_guard) = lock.try_lock() { yield_now().await; } //~ WARN guard-across-await
    for _ in cell.borrow().iter() { yield_now().await; } //~ WARN guard-across-await
    async { let _guard = cell.borrow_mut(); yield_now().await }.await; //~ WARN guard-across-await
    #[allow(guard_across_await)]
    let _meant = open(lock);
    yield_now().await;
}

async fn released(lock: &Lock<u32>) {
    match lock.try_lock() { Ok(mut n) => *n += 1, Err(_) => yield_now().await }
    let mut slot = Some(open(lock));
    slot.take();
    yield_now().await;
    let mut other = Some(open(lock));
    other = None;
    yield_now().await;
    if *open(lock) > 0 { yield_now().await; }
    let guard = open(lock);
    if *guard > 1 { drop(guard); yield_now().await; }
}

fn main() {}
