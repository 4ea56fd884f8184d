// How channels, locks and their errors print and convert, and their smaller methods, as in the current Tokio.
//@ reference: no
use std::error::Error;
use std::sync::{Arc, MutexGuard as NotSend, mpsc as blocking};
use std::time::Duration;
use tokio::sync::{Mutex, MutexGuard, OnceCell, RwLock, RwLockReadGuard, Semaphore, broadcast, mpsc, oneshot, watch};
use tokio_util::sync::CancellationToken;

/// It has no `Debug`.
struct Plain;

fn show(error: impl Error) {
    println!("{error:?} / {error:>32}");
}

fn is_send<T: Send>() {}

async fn errors() {
    let (tx, mut rx) = mpsc::channel(1);
    show(rx.try_recv().err().unwrap());
    tx.send(Plain).await.unwrap();
    show(tx.try_send(Plain).unwrap_err());
    show(tx.send_timeout(Plain, Duration::from_secs(1)).await.unwrap_err());
    println!("{} of {}, {:?}", rx.capacity(), rx.max_capacity(), tx.downgrade());
    drop(rx);
    show(tx.try_send(Plain).unwrap_err());
    show(tx.send_timeout(Plain, Duration::from_secs(1)).await.unwrap_err());
    show(tx.send(Plain).await.unwrap_err());
    show(watch::Sender::new(Plain).send(Plain).unwrap_err());
    show(broadcast::Sender::new(1).send(7).unwrap_err());
    println!("{:?}", mpsc::unbounded_channel::<Plain>().0.downgrade());

    let (tx, rx) = blocking::sync_channel(1);
    tx.send(Plain).unwrap();
    show(tx.try_send(Plain).unwrap_err());
    println!("{}", rx.recv_timeout(Duration::MAX).is_ok());
    drop(rx);
    show(blocking::TrySendError::from(tx.send(Plain).unwrap_err()));
    show(blocking::TryRecvError::from(blocking::RecvError));
    show(blocking::RecvTimeoutError::from(blocking::RecvError));
    println!("{:?}", blocking::channel::<u8>().1.try_iter());
}

async fn values() {
    let (tx, mut rx) = oneshot::channel();
    println!("{tx:?} {}", rx.is_empty());
    tx.send(1).unwrap();
    println!("{rx:?} {}", rx.is_empty());
    println!("{:?} {rx:?}", rx.try_recv());

    let semaphore = Arc::new(Semaphore::new(5));
    let mut permit = semaphore.clone().acquire_many_owned(3).await.unwrap();
    println!("{:?} {:?} {permit:?}", permit.split(4), permit.split(2));
    println!("{:?}", permit.semaphore().try_acquire());

    let cell = OnceCell::new_with(Some(1));
    println!("{:?} {} {}", cell.clone(), cell == OnceCell::new(), cell.set(2).unwrap_err().is_already_init_err());

    let token = CancellationToken::new();
    println!("{:?} {:?}", token.cancelled(), token.clone().drop_guard());
    println!("{:?}", tokio::spawn(token.child_token().cancelled_owned()).await);
    println!("{:?} {}", token.clone().run_until_cancelled_owned(async { 1 }).await, token == token.child_token());

    let notify = Arc::new(tokio::sync::Notify::new());
    let early = notify.clone().notified_owned();
    notify.notify_waiters();
    println!("{:?} {}", tokio::spawn(early).await, Arc::strong_count(&notify));
    let barrier = std::sync::Barrier::new(0);
    println!("{barrier:?} {:?} {:?}", barrier.wait(), tokio::sync::Barrier::new(0).wait().await);

    let lock = Arc::new(RwLock::new(1));
    let reader = lock.clone().try_write_owned().unwrap().downgrade();
    println!("{reader} {:?} {:?}", lock.clone().try_read_owned(), lock.clone().try_write_owned());
    drop(reader);
    println!("{} {:?}", Arc::strong_count(&lock), MutexGuard::mutex(&Mutex::new(1).lock().await));
    is_send::<RwLockReadGuard<'static, NotSend<'static, u8>>>();

    let tx = watch::Sender::<u8>::default();
    let mut rx = tx.subscribe();
    tx.send(1).unwrap();
    println!("{} {}", rx.wait_for(|n| *n == 1).await.unwrap().has_changed(), tx.clone().sender_count());
    let (value, _) = tokio::join!(rx.wait_for(|n| *n == 2), async { tx.send(2) });
    println!("{}", value.unwrap().has_changed());
}

#[tokio::main(flavor = "current_thread", start_paused = true)]
async fn main() {
    errors().await;
    values().await;
}
