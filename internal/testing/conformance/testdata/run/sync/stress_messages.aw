// Under contention, with sends cancelled and tasks aborted at random, each message is received or dropped exactly once.
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, AtomicUsize, Ordering::SeqCst};
use tokio::sync::mpsc;
use tokio::task::yield_now;

struct Random(u64);

impl Random {
    fn below(&mut self, limit: u64) -> u64 {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.0 >> 33) % limit
    }
}

struct Ledger {
    made: AtomicUsize,
    ends: Vec<AtomicU32>,
}

struct Message {
    id: usize,
    ledger: Arc<Ledger>,
}

impl Message {
    fn new(ledger: &Arc<Ledger>) -> Message {
        Message { id: ledger.made.fetch_add(1, SeqCst), ledger: ledger.clone() }
    }
}

impl Drop for Message {
    fn drop(&mut self) {
        self.ledger.ends[self.id].fetch_add(1, SeqCst);
    }
}

async fn linger(turns: u64) {
    for _ in 0..turns {
        yield_now().await;
    }
}

/// Counts in `sent` the messages that the channel accepted.
async fn produce(tx: mpsc::Sender<Message>, ledger: Arc<Ledger>, sent: Arc<AtomicUsize>, mut random: Random) {
    for _ in 0..200 {
        let (message, patience) = (Message::new(&ledger), random.below(4));
        let accepted = match random.below(3) {
            0 => tx.try_send(message).is_ok(),
            1 => tokio::select! {
                result = tx.send(message) => result.is_ok(),
                _ = linger(patience) => false,
            },
            _ => tokio::select! {
                Ok(permit) = tx.reserve() => {
                    linger(patience).await;
                    permit.send(message);
                    true
                }
                _ = linger(patience) => false,
            },
        };
        sent.fetch_add(accepted as usize, SeqCst);
    }
}

async fn round(seed: u64) {
    let mut random = Random(seed);
    let ledger = Arc::new(Ledger { made: AtomicUsize::new(0), ends: (0..1600).map(|_| AtomicU32::new(0)).collect() });
    let sent = Arc::new(AtomicUsize::new(0));
    let capacity = 1 + random.below(4) as usize;
    let (tx, mut rx) = mpsc::channel(capacity);
    let mut producers = Vec::new();
    for _ in 0..8 {
        producers.push(tokio::spawn(produce(tx.clone(), ledger.clone(), sent.clone(), Random(random.below(1 << 30)))));
    }
    let mut received = 0;
    while !producers.iter().all(|producer| producer.is_finished()) {
        tokio::select! {
            Some(_) = rx.recv() => received += 1,
            _ = linger(1 + random.below(3)) => {}
        }
        if random.below(40) == 0 {
            producers[random.below(8) as usize].abort();
        }
    }
    while rx.try_recv().is_ok() {
        received += 1;
    }
    assert_eq!(received, sent.load(SeqCst), "seed {seed}");
    assert_eq!(tx.capacity(), capacity, "seed {seed}");
    for ends in &ledger.ends[..ledger.made.load(SeqCst)] {
        assert_eq!(ends.load(SeqCst), 1, "seed {seed}");
    }
}

#[tokio::main(worker_threads = 4)]
async fn main() {
    for seed in 0..30 {
        tokio::spawn(round(seed)).await.unwrap();
    }
    println!("30 rounds");
}
