// A std Mutex held across an await blocks the only thread when another task wants it, although a timer is pending.
//@ reference: no
//@ exit: 102
//@ stderr: waits for a std::sync::Mutex, locked by main at
//@ stderr: deadlock_std_mutex_across_await.aw:12
//@ stderr: deadlock_std_mutex_across_await.aw:13
use std::sync::Mutex;

async fn main() {
    let shared = Arc::new(Mutex::new(0));
    let theirs = shared.clone();
    spawn(async move { *theirs.lock().unwrap() += 1 });
    let guard = shared.lock().unwrap();
    println!("holding {}", *guard);
    sleep(Duration::from_millis(5)).await;
}
