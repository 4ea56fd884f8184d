// Local tasks, blocking in place, blocking ends of channels, and the smaller async primitives.
use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;
use tokio::runtime::{Builder, Handle};
use tokio::sync::{Barrier, Mutex, OnceCell, RwLock, mpsc, oneshot, watch};
use tokio::task::{self, JoinSet, LocalSet};
use tokio::time::{Instant, MissedTickBehavior, interval, sleep};

fn ms(n: u64) -> Duration {
    Duration::from_millis(n)
}

async fn on_one_thread() {
    let log = Rc::new(RefCell::new(Vec::new()));
    let local = LocalSet::new();
    local
        .run_until(async {
            for n in [30, 10, 20] {
                let log = log.clone();
                task::spawn_local(async move {
                    sleep(ms(n)).await;
                    log.borrow_mut().push(n);
                });
            }
            sleep(ms(15)).await;
        })
        .await;
    println!("{:?}", log.borrow());
    local.await;
    println!("{:?}", log.borrow());

    for behavior in [MissedTickBehavior::Burst, MissedTickBehavior::Delay, MissedTickBehavior::Skip] {
        let start = Instant::now();
        let mut ticks = interval(ms(10));
        ticks.set_missed_tick_behavior(behavior);
        sleep(ms(27)).await;
        for _ in 0..4 {
            ticks.tick().await;
            print!("{:?} ", start.elapsed());
        }
        println!("{behavior:?}");
    }

    let (cell, barrier) = (Arc::new(OnceCell::new()), Arc::new(Barrier::new(3)));
    let mut set = JoinSet::new();
    for id in 0..3 {
        let (cell, barrier) = (cell.clone(), barrier.clone());
        set.spawn(async move {
            let make = || async move {
                sleep(ms(5)).await;
                id + 100
            };
            let value = *cell.get_or_init(make).await;
            (id, value, barrier.wait().await.is_leader())
        });
    }
    let mut results = Vec::new();
    while let Some(result) = set.join_next().await {
        results.push(result.unwrap());
    }
    results.sort();
    println!("{results:?}");

    let lock = Arc::new(RwLock::new(1));
    let mut writer = lock.write().await;
    *writer += 1;
    let reader = writer.downgrade();
    println!("{} {} {}", *reader, *lock.clone().read_owned().await, lock.try_write().is_err());

    let (tx, mut rx) = watch::channel(0);
    tx.send_modify(|n| *n += 1);
    println!("{} {:?}", tx.send_if_modified(|_| false), rx.has_changed());
    println!("{}", *rx.borrow_and_update());
    tokio::join!(tx.closed(), async move { drop(rx) });

    let (mut tx, rx) = oneshot::channel::<u8>();
    tokio::join!(tx.closed(), async move { drop(rx) });
    println!("{:?}", tx.send(1));
}

async fn on_one_worker() {
    let (tx, mut rx) = mpsc::channel(1);
    let total = Arc::new(Mutex::new(0));
    let theirs = total.clone();
    let consumer = tokio::spawn(async move {
        task::block_in_place(|| {
            while let Some(n) = rx.blocking_recv() {
                *theirs.blocking_lock() += n;
            }
            Handle::current().block_on(sleep(ms(1)));
        })
    });
    tokio::spawn(async move {
        let mut tx = tx;
        for n in 1..=10 {
            tx = tx.reserve_owned().await.unwrap().send(n);
        }
    });
    consumer.await.unwrap();
    println!("total {}", *total.lock_owned().await);
}

fn main() {
    println!("{}", Handle::try_current().is_err());
    Builder::new_current_thread().enable_time().start_paused(true).build().unwrap().block_on(on_one_thread());
    Builder::new_multi_thread().worker_threads(1).enable_all().build().unwrap().block_on(on_one_worker());
}
