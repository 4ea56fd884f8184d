// Two tasks take two locks in opposite orders. Instead of hanging, the program says who waits for whom, and exits with 102.
//@ reference: no
//@ exit: 102
//@ stderr: waits for a Mutex, locked by task 2
//@ stderr: waits for a Mutex, locked by task 1
use std::sync::Arc;
use std::time::Duration;
use tokio::sync::Mutex;
use tokio::time::sleep;

type Account = Arc<Mutex<u32>>;

async fn transfer(from: Account, to: Account, amount: u32) {
    let mut source = from.lock().await;
    sleep(Duration::from_millis(10)).await;
    let mut target = to.lock().await;
    *source -= amount;
    *target += amount;
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let (ada, bob) = (Arc::new(Mutex::new(100)), Arc::new(Mutex::new(100)));
    let there = tokio::spawn(transfer(ada.clone(), bob.clone(), 10));
    let back = tokio::spawn(transfer(bob, ada, 20));
    println!("waiting for both transfers");
    there.await.unwrap();
    back.await.unwrap();
}
