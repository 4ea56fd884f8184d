// A transfer left half done by a timeout. The money leaves one account before an await and reaches the other after it, so a
// timeout at that await destroys it.
//
// Try: asyncc test examples/bugs/half_transfer.aw --explore 1000

use std::time::Duration;
use tokio::sync::Mutex;
use tokio::time::{sleep, timeout};

async fn ask_for_approval() {
    sleep(Duration::from_millis(10)).await;
}

async fn transfer(from: &Mutex<i64>, to: &Mutex<i64>, amount: i64) {
    *from.lock().await -= amount;
    ask_for_approval().await;
    *to.lock().await += amount;
}

async fn scenario() {
    let (savings, current) = (Mutex::new(100), Mutex::new(0));
    if timeout(Duration::from_secs(1), transfer(&savings, &current, 30)).await.is_err() {
        println!("the transfer timed out");
    }
    assert_eq!(savings.into_inner() + current.into_inner(), 100);
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    scenario().await;
}

#[tokio::test]
async fn no_money_is_lost() {
    scenario().await;
}
