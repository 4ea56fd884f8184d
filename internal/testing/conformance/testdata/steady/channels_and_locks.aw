// Senders wait for a lock, a permit and a full channel, on one thread and then on workers.
use tokio::runtime::Builder;
use tokio::sync::{Mutex, Semaphore};

async fn produce(tx: mpsc::Sender<u64>, shared: Arc<(Mutex<u64>, Semaphore)>) {
    for _ in 0..250_000 {
        let _permit = shared.1.acquire().await.unwrap();
        let mut count = shared.0.lock().await;
        *count += 1;
        tx.send(*count).await.unwrap();
    }
}

async fn relay() {
    let (tx, mut rx) = mpsc::channel(1);
    let shared = Arc::new((Mutex::new(0), Semaphore::new(3)));
    for _ in 0..4 {
        spawn(produce(tx.clone(), shared.clone()));
    }
    for n in 1..=1_000_000 {
        assert_eq!(rx.recv().await, Some(n));
    }
}

fn main() {
    for mut builder in [Builder::new_current_thread(), Builder::new_multi_thread()] {
        let runtime = builder.worker_threads(2).build().unwrap();
        runtime.block_on(runtime.spawn(relay())).unwrap();
    }
}
