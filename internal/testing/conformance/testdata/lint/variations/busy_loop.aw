// Spinning on locks, cells, handles and helpers, and loops that end by themselves.
use std::cell::RefCell;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU32, Ordering::SeqCst};
use std::time::Duration;
use tokio::sync::mpsc::error::TryRecvError;
use tokio::sync::mpsc;
use tokio::task::yield_now;

const TICK: Duration = Duration::from_millis(10);

struct Gate(AtomicU32);
impl Gate {
    fn is_open(&self) -> bool { self.0.load(SeqCst) > 0 }
    fn wait(&self) { while !self.is_open() { std::hint::spin_loop(); } } //~ WARN busy-loop
}

async fn spins(gate: &Gate, queue: &Mutex<Vec<u32>>, flag: &RefCell<bool>, rx: &mut mpsc::Receiver<u32>) {
    gate.wait();
    let mut rounds = 0;
    while !gate.is_open() { rounds += 1; } //~ WARN busy-loop
    while queue.lock().unwrap().is_empty() {} //~ WARN busy-loop
    loop { if let Some(_) = queue.lock().unwrap().pop() { break; } } //~ WARN busy-loop
    while !*flag.borrow() {} //~ WARN busy-loop
    while rx.try_recv().is_err() {} //~ WARN busy-loop
    loop { match rx.try_recv() { Ok(n) => println!("{n}"), Err(TryRecvError::Empty) => continue, Err(_) => break } } //~ WARN busy-loop
    let task = tokio::spawn(yield_now());
    while !task.is_finished() { std::thread::yield_now(); } //~ WARN busy-loop
    yield_now().await;
}

async fn ends(gate: &Gate, queue: &Mutex<Vec<u32>>, rx: &mut mpsc::Receiver<u32>) {
    let mut tries = 0;
    while !gate.is_open() && tries < 9 { tries += 1; }
    for _ in 0..9 { if gate.is_open() { break; } }
    for _ in [1, 2].iter().rev() { if gate.is_open() { break; } }
    let start = std::time::Instant::now();
    while !gate.is_open() { if start.elapsed() > TICK { break; } }
    while gate.0.load(SeqCst) < 9 { gate.0.fetch_add(1, SeqCst); }
    loop { let n = gate.0.load(SeqCst); if gate.0.compare_exchange(n, n + 1, SeqCst, SeqCst).is_ok() { break; } }
    while let Some(_) = queue.lock().unwrap().pop() {}
    while !queue.lock().unwrap().is_empty() { queue.lock().unwrap().pop(); }
    while queue.lock().unwrap().len() < 3 { queue.lock().unwrap().push(1); }
    loop { match rx.try_recv() { Ok(_) => {} Err(_) => break } }
    loop { match rx.try_recv() { Ok(_) => {} Err(TryRecvError::Empty) => yield_now().await, Err(_) => break } }
}

async fn swaps(lock: &AtomicU32) {
    yield_now().await;
    while lock.swap(1, SeqCst) == 1 {} //~ WARN busy-loop
    while lock.compare_exchange(0, 1, SeqCst, SeqCst).is_err() {} //~ WARN busy-loop
    while lock.swap(0, SeqCst) == 1 { println!("again"); }
    let mut seen = 0;
    while let Err(now) = lock.compare_exchange(seen, seen + 1, SeqCst, SeqCst) { seen = now; }
    loop {
        let seen = lock.load(SeqCst);
        if lock.compare_exchange_weak(seen, 0, SeqCst, SeqCst).is_ok() { break; }
    }
}

async fn until_three(count: &AtomicU32, bump: impl Fn(), other: &dyn Fn(), plain: fn()) {
    yield_now().await;
    while count.load(SeqCst) < 3 { bump(); }
    while count.load(SeqCst) < 6 { other(); }
    while count.load(SeqCst) < 9 { plain(); }
}

async fn main() {
    let count = AtomicU32::new(0);
    let bump = || { count.fetch_add(1, SeqCst); };
    until_three(&count, bump, &bump, || {}).await;
}
