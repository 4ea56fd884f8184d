// Check-then-act across an await. The lock is released between looking at the seats and taking one, so two buyers can both
// see the last.
//
// Try: asyncc test examples/bugs/check_then_act.aw --explore 1000

use std::sync::Arc;
use tokio::sync::Mutex;

async fn book(free_seats: Arc<Mutex<i32>>) -> bool {
    if *free_seats.lock().await == 0 {
        return false;
    }
    *free_seats.lock().await -= 1;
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
