// The fix for check_then_act.aw: one guard covers the check and the act.
//
// Try: asyncc test examples/bugs/check_then_act_fixed.aw --explore 10000

use std::sync::Arc;
use tokio::sync::Mutex;

async fn book(free_seats: Arc<Mutex<i32>>) -> bool {
    let mut free_seats = free_seats.lock().await;
    if *free_seats == 0 {
        return false;
    }
    *free_seats -= 1;
    true
}

async fn scenario() {
    let free_seats = Arc::new(Mutex::new(1));
    let ada = tokio::spawn(book(free_seats.clone()));
    let bob = tokio::spawn(book(free_seats.clone()));
    let (ada, bob) = (ada.await.unwrap(), bob.await.unwrap());
    assert!(ada != bob, "one seat, but Ada's booking is {ada} and Bob's is {bob}");
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    scenario().await;
}

#[tokio::test]
async fn the_last_seat_is_sold_once() {
    scenario().await;
}
