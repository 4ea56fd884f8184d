// What each operation on a channel or lock takes from the task's budget, as in the current Tokio: nothing while it is pending.
//@ reference: no
use std::future::{Future, poll_fn};
use std::pin::{Pin, pin};
use std::task::Poll;
use tokio::sync::{Barrier, Mutex, Notify, OnceCell, RwLock, Semaphore, broadcast, mpsc, oneshot, watch};
use tokio::task::{consume_budget, yield_now};
use tokio_util::sync::CancellationToken;

const BUDGET: usize = 128;

/// Polls with all of the budget, and tells whether the future was ready and what that cost.
async fn measure<F: Future>(mut future: Pin<&mut F>) -> (bool, usize) {
    yield_now().await;
    poll_fn(|cx| {
        let ready = future.as_mut().poll(cx).is_ready();
        let left = (0..BUDGET).take_while(|_| pin!(consume_budget()).poll(cx).is_ready()).count();
        Poll::Ready((ready, BUDGET - left))
    })
    .await
}

/// Polls with none of the budget, and if the future has to wait for that, with all of it.
async fn ready(name: &str, future: impl Future) {
    let mut future = pin!(future);
    yield_now().await;
    let free = poll_fn(|cx| {
        while pin!(consume_budget()).poll(cx).is_ready() {}
        Poll::Ready(future.as_mut().poll(cx).is_ready())
    });
    if free.await { println!("{name}: free") } else { println!("{name}: {:?}", measure(future).await) }
}

/// Polls twice before `event`, and once after it.
async fn waits(name: &str, future: impl Future, event: impl FnOnce()) {
    let mut future = pin!(future);
    let before = [measure(future.as_mut()).await, measure(future.as_mut()).await];
    event();
    println!("{name}: {before:?}, then {:?}", measure(future).await);
}

async fn locks() {
    let (mutex, lock, semaphore) = (Mutex::new(()), RwLock::new(()), Semaphore::new(0));
    ready("lock", mutex.lock()).await;
    let guard = mutex.try_lock().unwrap();
    waits("lock", mutex.lock(), || drop(guard)).await;
    ready("read", lock.read()).await;
    let guard = lock.try_read().unwrap();
    waits("write", lock.write(), || drop(guard)).await;
    ready("no permits", semaphore.acquire_many(0)).await;
    waits("acquire", semaphore.acquire(), || semaphore.close()).await;

    let cell = OnceCell::new();
    ready("empty cell", cell.get_or_init(|| async { 1 })).await;
    ready("full cell", cell.get_or_init(|| async { 2 })).await;

    let barrier = Barrier::new(2);
    for _ in 0..2 {
        let mut follower = pin!(barrier.wait());
        println!("follower: {:?}", measure(follower.as_mut()).await);
        ready("leader", barrier.wait()).await;
        ready("follower", follower).await;
    }

    let (notify, token) = (Notify::new(), CancellationToken::new());
    waits("notified", notify.notified(), || notify.notify_one()).await;
    ready("run_until_cancelled", token.run_until_cancelled(async {})).await;
    waits("cancelled", token.cancelled(), || token.cancel()).await;
}

async fn queues() {
    let (tx, mut rx) = mpsc::channel(2);
    waits("recv", rx.recv(), || tx.try_send(1).unwrap()).await;
    ready("send", tx.send(2)).await;
    ready("reserve", tx.reserve()).await;
    tx.try_send(3).unwrap();
    ready("recv_many of none", rx.recv_many(&mut Vec::new(), 0)).await;
    ready("recv_many", rx.recv_many(&mut Vec::new(), 5)).await;
    waits("mpsc closed", tx.closed(), || rx.close()).await;
    ready("refused send", tx.send(4)).await;
    ready("last recv", rx.recv()).await;

    let (tx, rx) = oneshot::channel();
    waits("oneshot", rx, || tx.send(1).unwrap()).await;
    let (mut tx, rx) = oneshot::channel::<u8>();
    waits("oneshot closed", tx.closed(), || drop(rx)).await;

    let (tx, mut rx) = broadcast::channel(1);
    waits("broadcast", rx.recv(), || drop(tx.send(1))).await;
    (2..4).for_each(|n| drop(tx.send(n)));
    ready("lagged", rx.recv()).await;
    waits("broadcast closed", tx.closed(), || drop(rx)).await;
}

async fn watches() {
    let (tx, mut rx) = watch::channel(0);
    waits("changed", rx.changed(), || tx.send(1).unwrap()).await;
    ready("wait_for", rx.wait_for(|n| *n == 1)).await;
    let mut offered = Vec::new();
    let accept = |n: &i32| {
        offered.push(*n);
        *n == 2
    };
    waits("wait_for", rx.wait_for(accept), || tx.send(2).unwrap()).await;
    println!("offered {offered:?}");
    waits("watch closed", tx.closed(), || drop(rx)).await;
    ready("watch closed", tx.closed()).await;
    let mut rx = tx.subscribe();
    waits("wait_for in vain", rx.wait_for(|_| false), || drop(tx)).await;
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    locks().await;
    queues().await;
    watches().await;
}
