// The fix for lock_order.aw: every transfer locks the account with the lower number first.
//
// Try: asyncc test examples/bugs/lock_order_fixed.aw --explore 10000

use std::sync::Arc;
use tokio::sync::Mutex;

async fn transfer(accounts: Arc<[Mutex<i64>; 2]>, from: usize, to: usize, amount: i64) {
    let lower = accounts[from.min(to)].lock().await;
    let higher = accounts[from.max(to)].lock().await;
    let (mut payer, mut payee) = if from < to { (lower, higher) } else { (higher, lower) };
    *payer -= amount;
    *payee += amount;
}

async fn scenario() {
    let accounts = Arc::new([Mutex::new(100), Mutex::new(100)]);
    let there = tokio::spawn(transfer(accounts.clone(), 0, 1, 30));
    let back = tokio::spawn(transfer(accounts.clone(), 1, 0, 10));
    there.await.unwrap();
    back.await.unwrap();
    assert_eq!(*accounts[0].lock().await, 80);
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    scenario().await;
}

#[tokio::test]
async fn opposite_transfers_finish() {
    scenario().await;
}
