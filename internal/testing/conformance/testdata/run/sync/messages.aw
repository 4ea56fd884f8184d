// The errors and locks of the async library print as their namesakes do.
//@ reference: no
use std::error::Error;
use std::future::pending;
use std::time::Duration;
use tokio::sync::{Mutex, RwLock, Semaphore, broadcast, mpsc, oneshot, watch};
use tokio::time::timeout;

fn show(error: impl Error) {
    println!("{error:?} / {error}");
}

#[tokio::main(flavor = "current_thread", start_paused = true)]
async fn main() {
    let task = tokio::spawn(pending::<()>());
    task.abort();
    show(task.await.unwrap_err());
    show(tokio::spawn(async { panic!("no") }).await.map(|_: ()| ()).unwrap_err());
    let payload = tokio::spawn(async { assert!(1 + 1 == 3, "sum {}", 1 + 1) }).await.unwrap_err().into_panic();
    println!("{:?}", payload.downcast_ref::<String>());
    show(timeout(Duration::from_secs(1), pending::<()>()).await.unwrap_err());

    let (_tx, mut rx) = mpsc::channel::<u8>(1);
    show(rx.try_recv().unwrap_err());

    let (tx, mut rx) = oneshot::channel::<u8>();
    show(rx.try_recv().unwrap_err());
    drop(tx);
    show(rx.await.unwrap_err());

    let (tx, mut rx) = watch::channel(1);
    drop(tx);
    show(rx.changed().await.unwrap_err());

    let (tx, mut rx) = broadcast::channel(3);
    show(rx.try_recv().unwrap_err());
    for n in 0..6 {
        tx.send(n).unwrap();
    }
    drop(tx);
    show(rx.recv().await.unwrap_err());
    while let Ok(n) = rx.recv().await {
        print!("{n} ");
    }
    show(rx.recv().await.unwrap_err());

    let semaphore = Semaphore::new(0);
    show(semaphore.try_acquire().unwrap_err());
    semaphore.close();
    show(semaphore.acquire().await.unwrap_err());

    let mutex = Mutex::new(1);
    println!("{mutex:?}");
    let guard = mutex.lock().await;
    println!("{mutex:?} {guard:?} {guard}");
    show(mutex.try_lock().unwrap_err());
    println!("{:?}", RwLock::new(2).read().await);

    let mutex = std::sync::Mutex::new(1);
    println!("{mutex:?} {:?}", std::sync::RwLock::new(2));
    let _guard = mutex.lock().unwrap();
    show(mutex.try_lock().unwrap_err());

    let (tx, rx) = std::sync::mpsc::sync_channel(1);
    show(rx.try_recv().unwrap_err());
    show(rx.recv_timeout(Duration::from_millis(1)).unwrap_err());
    tx.send(1).unwrap();
    drop(rx);
    show(tx.send(2).unwrap_err());
}
