// A lock that was handed to a future which nobody polls any more is reported as that.
//@ reference: no
//@ exit: 102
//@ stderr: which was handed to a future in main that has not been polled since
use tokio::sync::Mutex;

async fn main() {
    let mutex = Mutex::new(());
    let guard = mutex.lock().await;
    let mut parked = pin!(mutex.lock());
    println!("timed out: {}", timeout(Duration::from_millis(1), &mut parked).await.is_err());
    drop(guard);
    let _second = mutex.lock().await;
}
