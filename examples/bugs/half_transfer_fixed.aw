// The fix for half_transfer.aw: do all the waiting first, and then change both accounts with no await in between. The second
// test checks that at every await, without a seed.
//
// Try: asyncc test examples/bugs/half_transfer_fixed.aw --explore 10000

use std::time::Duration;
use tokio::sync::Mutex;
use tokio::time::{sleep, timeout};

async fn ask_for_approval() {
    sleep(Duration::from_millis(10)).await;
}

async fn transfer(from: &Mutex<i64>, to: &Mutex<i64>, amount: i64) {
    ask_for_approval().await;
    let (mut from, mut to) = (from.lock().await, to.lock().await);
    *from -= amount;
    *to += amount;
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

#[tokio::test]
async fn no_cancellation_loses_money() {
    for n in 1.. {
        let (savings, current) = (Mutex::new(100), Mutex::new(0));
        let finished = asyncc::test::cancel_at(n, transfer(&savings, &current, 30)).await.is_some();
        assert_eq!(savings.into_inner() + current.into_inner(), 100, "cancelled at await {n}");
        if finished {
            break;
        }
    }
}
