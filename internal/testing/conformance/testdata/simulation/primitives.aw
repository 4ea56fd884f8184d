// Correct uses of the library, which no seed may fail.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::SeqCst};
use std::time::Duration;
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader, BufWriter};
use tokio::sync::{Barrier, Notify, OnceCell, RwLock, Semaphore, broadcast, mpsc, oneshot, watch};
use tokio::task::{JoinSet, spawn_blocking, yield_now};
use tokio::time::{interval, sleep, timeout};
use tokio_util::sync::CancellationToken;

const MS: Duration = Duration::from_millis(1);

#[tokio::test(flavor = "multi_thread")]
async fn permits_survive_timeouts() {
    let (semaphore, inside) = (Arc::new(Semaphore::new(3)), Arc::new(AtomicU32::new(0)));
    let mut set = JoinSet::new();
    for n in [1, 2, 3, 2, 1] {
        let (semaphore, inside) = (semaphore.clone(), inside.clone());
        set.spawn(async move {
            if let Ok(_permit) = timeout(3 * MS, semaphore.acquire_many(n)).await {
                assert!(inside.fetch_add(n, SeqCst) + n <= 3);
                sleep(MS).await;
                inside.fetch_sub(n, SeqCst);
            }
        });
    }
    while let Some(result) = set.join_next().await {
        result.unwrap();
    }
    assert_eq!(semaphore.available_permits(), 3);
}

#[tokio::test(flavor = "multi_thread")]
async fn watch_and_broadcast_lose_nothing() {
    let ((latest, mut seen), (all, mut each)) = (watch::channel(0), broadcast::channel(8));
    tokio::spawn(async move {
        for n in 1..=4 {
            latest.send(n).unwrap();
            all.send(n).unwrap();
            yield_now().await;
        }
    });
    while seen.changed().await.is_ok() {}
    assert_eq!(*seen.borrow(), 4);
    for n in 1..=4 {
        assert_eq!(each.recv().await, Ok(n));
    }
    assert!(each.recv().await.is_err());
}

#[tokio::test(flavor = "multi_thread")]
async fn a_barrier_has_one_leader_and_a_cell_one_value() {
    let shared = Arc::new((Barrier::new(3), OnceCell::new(), RwLock::new(0)));
    let mut set = JoinSet::new();
    for n in 0..3 {
        let shared = shared.clone();
        set.spawn(async move {
            let value = *shared.1.get_or_init(|| async { sleep(MS).await; n }).await;
            *shared.2.write().await += 1;
            let leads = shared.0.wait().await.is_leader();
            assert_eq!((*shared.2.read().await, shared.1.get()), (3, Some(&value)));
            leads as u32
        });
    }
    let mut leaders = 0;
    while let Some(leads) = set.join_next().await {
        leaders += leads.unwrap();
    }
    assert_eq!(leaders, 1);
}

#[tokio::test]
async fn a_notification_outlives_a_cancelled_waiter() {
    let notify = Arc::new(Notify::new());
    let other = notify.clone();
    tokio::spawn(async move { sleep(2 * MS).await; other.notify_one() });
    while timeout(MS, notify.notified()).await.is_err() {}
}

#[tokio::test]
async fn lines_survive_a_ticker() {
    let (near, far) = tokio::io::duplex(4);
    tokio::spawn(async move {
        let mut near = BufWriter::new(near);
        near.write_all(b"one\ntwo\nthree\n").await.unwrap();
        near.shutdown().await.unwrap();
    });
    let (mut lines, mut ticker, mut got) = (BufReader::new(far).lines(), interval(MS), Vec::new());
    loop {
        tokio::select! {
            line = lines.next_line() => match line.unwrap() { Some(line) => got.push(line), None => break },
            _ = ticker.tick() => {}
        }
    }
    assert_eq!(got, ["one", "two", "three"]);
}

#[tokio::test(flavor = "multi_thread")]
async fn an_actor_answers_all_that_it_accepted() {
    let (token, (sender, mut inbox)) = (CancellationToken::new(), mpsc::channel::<oneshot::Sender<()>>(1));
    let child = token.child_token();
    let actor = tokio::spawn(async move {
        let mut closed = false;
        loop {
            tokio::select! {
                biased;
                _ = child.cancelled(), if !closed => { inbox.close(); closed = true }
                reply = inbox.recv() => match reply { Some(reply) => reply.send(()).unwrap(), None => break },
            }
        }
    });
    tokio::spawn(async move { token.cancel() });
    for _ in 0..3 {
        let (reply, answer) = oneshot::channel();
        if sender.send(reply).await.is_ok() {
            answer.await.unwrap();
        }
    }
    actor.await.unwrap();
}

#[tokio::test(flavor = "multi_thread")]
async fn an_aborted_task_drops_what_it_holds() {
    let held = Arc::new(());
    let copy = held.clone();
    let task = tokio::spawn(async move { let _copy = copy; loop { sleep(MS).await } });
    yield_now().await;
    task.abort();
    assert!(task.await.unwrap_err().is_cancelled() && Arc::strong_count(&held) == 1);
}

#[tokio::test]
async fn threads_and_tasks_trade_messages() {
    let ((to_task, mut from_job), (to_job, from_task)) = (mpsc::channel(1), std::sync::mpsc::channel());
    let job = spawn_blocking(move || loop {
        match from_task.recv_timeout(MS) {
            Ok(n) => to_task.blocking_send(n * 2).unwrap(),
            Err(std::sync::mpsc::RecvTimeoutError::Timeout) => {}
            Err(_) => break,
        }
    });
    for n in 1..=3 {
        to_job.send(n).unwrap();
        assert_eq!(from_job.recv().await, Some(n * 2));
    }
    drop(to_job);
    job.await.unwrap();
}

#[test]
fn runtimes_come_and_go_beside_a_condvar() {
    let (count, changed) = (std::sync::Mutex::new(0), std::sync::Condvar::new());
    std::thread::scope(|scope| {
        for _ in 0..2 {
            scope.spawn(|| {
                let step = tokio::runtime::Runtime::new().unwrap().block_on(async { tokio::spawn(async { 1 }).await.unwrap() });
                *count.lock().unwrap() += step;
                changed.notify_all();
            });
        }
        drop(changed.wait_while(count.lock().unwrap(), |count| *count < 2));
    });
}
