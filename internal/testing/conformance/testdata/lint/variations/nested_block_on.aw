// `block_on` behind helpers, and with locks that are held or released.
use std::sync::Mutex;
use tokio::runtime::{Handle, Runtime};
use tokio::task::yield_now;
use tokio::task::{block_in_place, spawn_blocking};

fn wait() { Runtime::new().unwrap().block_on(yield_now()) }
fn update(lock: &Mutex<u32>, handle: &Handle) {
    let _guard = lock.lock().unwrap();
    handle.block_on(yield_now()); //~ WARN nested-block-on
}

#[tokio::main]
async fn main() {
    wait(); //~ WARN nested-block-on
    block_in_place(|| Handle::current().block_on(yield_now()));
    let _ = spawn_blocking(|| update(&Mutex::new(0), &Handle::current())).await;
    let _ = spawn_blocking(|| {
        let lock = Mutex::new(0);
        drop(lock.lock().unwrap());
        wait();
        let _guard = lock.lock().unwrap();
        wait(); //~ WARN nested-block-on
    }).await;
}
