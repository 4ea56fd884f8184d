// What a seed may and may not do to tasks, timers and threads.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::SeqCst};
use std::time::Duration;
use tokio::sync::{Mutex, Notify, mpsc, oneshot};
use tokio::task::{LocalSet, spawn_blocking, spawn_local, unconstrained, yield_now};
use tokio::time::{Instant, sleep, timeout};

const HOUR: Duration = Duration::from_secs(3600);

static RUNS: AtomicU32 = AtomicU32::new(0);

#[test]
fn statics_are_fresh() {
    assert_eq!(RUNS.fetch_add(1, SeqCst), 0);
}

#[tokio::test]
async fn all_clocks_are_virtual() {
    let (start, std_start, date) = (Instant::now(), std::time::Instant::now(), std::time::SystemTime::now());
    sleep(HOUR).await;
    spawn_blocking(|| std::thread::sleep(HOUR)).await.unwrap();
    assert!(start.elapsed() >= 2 * HOUR && std_start.elapsed() >= 2 * HOUR && date.elapsed().unwrap() >= 2 * HOUR);
}

#[tokio::test(start_paused = true)]
async fn a_paused_clock_never_stalls() {
    let start = Instant::now();
    let work = tokio::spawn(async { sleep(Duration::from_millis(9)).await });
    timeout(Duration::from_millis(10), work).await.unwrap().unwrap();
    assert_eq!(start.elapsed(), Duration::from_millis(9));
    timeout(HOUR, sleep(HOUR)).await.unwrap();
}

#[tokio::test]
async fn stalls_are_bounded() {
    timeout(HOUR, async { for _ in 0..20 { sleep(Duration::from_secs(50)).await } }).await.unwrap();
}

#[tokio::test]
async fn a_ready_future_beats_its_timeout() {
    let (sender, mut receiver) = mpsc::channel(1);
    sender.send(1).await.unwrap();
    assert_eq!(timeout(Duration::ZERO, receiver.recv()).await, Ok(Some(1)));
}

#[tokio::test]
async fn bias_holds() {
    let (sender, mut receiver) = mpsc::unbounded_channel();
    sender.send(()).unwrap();
    tokio::select! {
        biased;
        _ = receiver.recv() => {}
        _ = async {} => panic!("the first branch was ready"),
    }
}

#[tokio::test]
async fn polls_by_hand_and_unconstrained_ones_do_not_yield() {
    let mutex = Mutex::new(());
    let mut cx = std::task::Context::from_waker(std::task::Waker::noop());
    assert!(std::future::Future::poll(std::pin::pin!(mutex.lock()), &mut cx).is_ready());
    let other_ran = Arc::new(AtomicBool::new(false));
    let flag = other_ran.clone();
    tokio::spawn(async move { flag.store(true, SeqCst) });
    unconstrained(async { drop(mutex.lock().await) }).await;
    assert!(!other_ran.load(SeqCst));
}

#[tokio::test(flavor = "multi_thread", worker_threads = 3)]
async fn workers_keep_a_channel_in_order() {
    let (sender, mut receiver) = mpsc::channel(2);
    for id in 0..3 {
        let sender = sender.clone();
        tokio::spawn(async move { for n in 0..4 { sender.send((id, n)).await.unwrap() } });
    }
    drop(sender);
    let mut next = [0; 3];
    while let Some((id, n)) = receiver.recv().await {
        assert_eq!(n, next[id]);
        next[id] += 1;
    }
    assert_eq!(next, [4; 3]);
}

#[tokio::test(flavor = "multi_thread", worker_threads = 1)]
async fn a_worker_can_block_in_place() {
    let (sender, receiver) = oneshot::channel();
    let blocked = tokio::spawn(async { tokio::task::block_in_place(|| receiver.blocking_recv()) });
    tokio::spawn(async { sender.send(7) });
    assert_eq!(blocked.await.unwrap(), Ok(7));
}

#[tokio::test]
async fn local_tasks_run() {
    assert_eq!(LocalSet::new().run_until(async { spawn_local(async { 7 }).await.unwrap() }).await, 7);
}

#[test]
fn a_spinning_thread_lets_others_run() {
    let done = Arc::new(AtomicBool::new(false));
    let flag = done.clone();
    std::thread::spawn(move || flag.store(true, SeqCst));
    while !done.load(SeqCst) {}
}

#[tokio::test]
async fn time_passes_for_a_busy_program() {
    let timer = tokio::spawn(sleep(Duration::from_millis(1)));
    while !timer.is_finished() {
        yield_now().await;
    }
}

#[test]
fn threads_may_be_left_behind() {
    for _ in 0..10 {
        std::thread::spawn(|| loop { std::thread::park() });
    }
}

#[test]
fn a_shuffled_map_finds_its_keys() {
    let mut map: HashMap<u32, u32> = (0..20).map(|n| (n, n)).collect();
    map.retain(|key, _| key % 3 != 0);
    for n in 0..40 {
        *map.entry(n).or_insert(n) += 1;
    }
    assert!(map.len() == 40 && (0..40).all(|n| map[&n] == n + 1));
}

/// What `cancel_at` gives for 0, 1, 2 and so on, until the future ends: how far it had got.
async fn stages<F: std::future::Future>(make: impl Fn(Arc<AtomicU32>) -> F) -> Vec<u32> {
    let mut reached = Vec::new();
    loop {
        let stage = Arc::new(AtomicU32::new(0));
        let finished = asyncc::test::cancel_at(reached.len(), make(stage.clone())).await.is_some();
        reached.push(stage.load(SeqCst));
        if finished {
            return reached;
        }
    }
}

#[tokio::test]
async fn cancel_at_stops_once_at_each_leaf() {
    let reached = stages(|stage| async move {
        let next = || stage.fetch_add(1, SeqCst);
        next();
        drop(Mutex::new(()).lock().await);
        next();
        yield_now().await;
        next();
        sleep(HOUR).await;
        next();
        let notify = Notify::new();
        notify.notify_one();
        notify.notified().await;
        next();
        tokio::spawn(async { sleep(HOUR).await }).await.unwrap();
        next();
        let mut polled = false;
        std::future::poll_fn(|cx| {
            cx.waker().wake_by_ref();
            if std::mem::replace(&mut polled, true) { std::task::Poll::Ready(()) } else { std::task::Poll::Pending }
        })
        .await;
        next();
    });
    assert_eq!(reached.await, [0, 1, 2, 3, 4, 5, 6, 7]);
}

mod faulty {
    use super::*;

    #[tokio::test]
    async fn counts_on_the_order_of_tasks() {
        let (sender, mut receiver) = mpsc::unbounded_channel();
        for n in 0..4 {
            let sender = sender.clone();
            tokio::spawn(async move { sender.send(n) });
        }
        assert_ne!(receiver.recv().await, Some(3));
    }

    #[tokio::test]
    async fn counts_on_a_task_keeping_up() {
        let started = Arc::new(AtomicBool::new(false));
        let flag = started.clone();
        tokio::spawn(async move { flag.store(true, SeqCst) });
        for _ in 0..10 {
            yield_now().await;
        }
        assert!(started.load(SeqCst));
    }

    #[tokio::test]
    async fn counts_on_select() {
        let mut firsts = 0;
        for _ in 0..5 {
            tokio::select! { _ = async {} => firsts += 1, _ = async {} => {} }
        }
        assert_ne!(firsts, 5);
    }

    #[tokio::test]
    async fn counts_on_two_locks_beating_a_timeout() {
        let (a, b) = (Mutex::new(()), Mutex::new(()));
        timeout(Duration::from_secs(30), async { (a.lock().await, b.lock().await) }).await.unwrap();
    }

    #[tokio::test]
    async fn counts_on_the_order_of_blocking_jobs() {
        let (first, second) = (spawn_blocking(|| ()), spawn_blocking(|| ()));
        second.await.unwrap();
        assert!(first.is_finished());
    }

    #[test]
    fn counts_on_the_order_of_a_set() {
        assert_eq!(HashSet::from([1, 2, 3]).iter().next(), Some(&1));
    }

    #[test]
    fn loses_an_update_between_threads() {
        let count = AtomicU32::new(0);
        std::thread::scope(|scope| {
            for _ in 0..2 {
                scope.spawn(|| count.store(count.load(SeqCst) + 1, SeqCst));
            }
        });
        assert_eq!(count.into_inner(), 2);
    }

    #[test]
    fn takes_std_locks_in_two_orders() {
        let (a, b) = (std::sync::Mutex::new(()), std::sync::Mutex::new(()));
        std::thread::scope(|scope| {
            scope.spawn(|| drop((a.lock(), b.lock())));
            scope.spawn(|| drop((b.lock(), a.lock())));
        });
    }
}
