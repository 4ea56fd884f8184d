// Under contention, with waits cancelled and tasks aborted at random, locks exclude and every permit returns.
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::SeqCst};
use std::time::Duration;
use tokio::sync::{Mutex, RwLock, Semaphore};
use tokio::task::yield_now;
use tokio::time::timeout;

const PERMITS: u32 = 5;

struct Random(u64);

impl Random {
    fn below(&mut self, limit: u64) -> u64 {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.0 >> 33) % limit
    }
}

struct Shared {
    semaphore: Semaphore,
    mutex: Mutex<u64>,
    rwlock: RwLock<u64>,
    in_use: [AtomicU32; 3],
}

/// Counts a share of a resource as in use, for as long as it lives.
struct Use<'a>(&'a AtomicU32, u32);

impl Drop for Use<'_> {
    fn drop(&mut self) {
        self.0.fetch_sub(self.1, SeqCst);
    }
}

async fn occupy(in_use: &AtomicU32, share: u32, limit: u32) {
    let before = in_use.fetch_add(share, SeqCst);
    let _use = Use(in_use, share);
    assert!(before + share <= limit);
    yield_now().await;
}

async fn act(shared: &Shared, choice: u64, count: u32) {
    match choice {
        0 => {
            let _permits = shared.semaphore.acquire_many(count).await.unwrap();
            occupy(&shared.in_use[0], count, PERMITS).await;
        }
        1 => {
            let mut value = shared.mutex.lock().await;
            *value += 1;
            occupy(&shared.in_use[1], 1, 1).await;
        }
        2 => {
            let _value = shared.rwlock.read().await;
            occupy(&shared.in_use[2], 1, 100).await;
        }
        _ => {
            let mut value = shared.rwlock.write().await;
            *value += 1;
            occupy(&shared.in_use[2], 100, 100).await;
        }
    }
}

async fn linger(turns: u64) {
    for _ in 0..turns {
        yield_now().await;
    }
}

async fn contend(shared: Arc<Shared>, mut random: Random) {
    for _ in 0..150 {
        let action = act(&shared, random.below(4), 1 + random.below(PERMITS as u64) as u32);
        match random.below(3) {
            0 => action.await,
            1 => drop(timeout(Duration::ZERO, action).await),
            _ => tokio::select! {
                _ = action => {}
                _ = linger(random.below(6)) => {}
            },
        }
    }
}

async fn round(seed: u64) {
    let mut random = Random(seed);
    let shared = Arc::new(Shared {
        semaphore: Semaphore::new(PERMITS as usize),
        mutex: Mutex::new(0),
        rwlock: RwLock::new(0),
        in_use: [AtomicU32::new(0), AtomicU32::new(0), AtomicU32::new(0)],
    });
    let mut tasks = Vec::new();
    for _ in 0..12 {
        tasks.push(tokio::spawn(contend(shared.clone(), Random(random.below(1 << 30)))));
    }
    for _ in 0..6 {
        linger(random.below(60)).await;
        tasks[random.below(12) as usize].abort();
    }
    for task in tasks {
        assert!(!task.await.is_err_and(|error| error.is_panic()), "seed {seed}");
    }
    assert_eq!(shared.semaphore.available_permits(), PERMITS as usize, "seed {seed}");
    assert!(shared.mutex.try_lock().is_ok() && shared.rwlock.try_write().is_ok(), "seed {seed}");
}

#[tokio::main(worker_threads = 4)]
async fn main() {
    for seed in 0..30 {
        tokio::spawn(round(seed)).await.unwrap();
    }
    println!("30 rounds");
}
