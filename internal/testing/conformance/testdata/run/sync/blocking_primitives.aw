// The blocking half of the library: threads, poisoning, condition variables, channels and atomics.
use std::sync::atomic::{AtomicBool, AtomicI8, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, Barrier, Condvar, LazyLock, Mutex, OnceLock, RwLock, mpsc};
use std::thread;
use std::time::Duration;

static TABLE: LazyLock<Vec<u32>> = LazyLock::new(|| (1..=4).collect());
static NAME: OnceLock<String> = OnceLock::new();

struct Reporter;

impl Drop for Reporter {
    fn drop(&mut self) {
        println!("panicking {}", thread::panicking());
    }
}

fn main() {
    let shared = Arc::new(Mutex::new(1));
    let theirs = shared.clone();
    let outcome = thread::spawn(move || {
        let _reporter = Reporter;
        let mut value = theirs.lock().unwrap();
        *value = 2;
        panic!("poison");
    })
    .join();
    println!("{:?}", outcome.map(|_: ()| ()).unwrap_err().downcast_ref::<&str>());
    drop(Reporter);
    println!("{} {}", shared.is_poisoned(), *shared.lock().unwrap_or_else(|error| error.into_inner()));

    let pair = Arc::new((Mutex::new(0), Condvar::new()));
    let barrier = Arc::new(Barrier::new(4));
    let workers: Vec<_> = (0..4)
        .map(|_| {
            let (pair, barrier) = (pair.clone(), barrier.clone());
            thread::spawn(move || {
                let leader = barrier.wait().is_leader();
                *pair.0.lock().unwrap() += 1;
                pair.1.notify_one();
                leader as u32
            })
        })
        .collect();
    println!("arrived {}", *pair.1.wait_while(pair.0.lock().unwrap(), |count| *count < 4).unwrap());
    println!("leaders {}", workers.into_iter().map(|worker| worker.join().unwrap()).sum::<u32>());
    let (_guard, waited) = pair.1.wait_timeout_while(pair.0.lock().unwrap(), Duration::from_millis(2), |_| true).unwrap();
    println!("timed out {}", waited.timed_out());

    for bound in [0, 2] {
        let (tx, rx) = mpsc::sync_channel(bound);
        println!("room {}", tx.try_send(100).is_ok());
        let producer = thread::spawn(move || (1..=50).for_each(|n| tx.send(n).unwrap()));
        println!("received {}", rx.iter().sum::<u32>());
        producer.join().unwrap();
    }

    let (total, log) = (AtomicUsize::new(0), RwLock::new(Vec::new()));
    thread::scope(|scope| {
        for n in TABLE.iter() {
            scope.spawn(|| {
                total.fetch_add(*n as usize, SeqCst);
                log.write().unwrap().push(NAME.get_or_init(|| "once".to_string()).len());
            });
        }
    });
    println!("{total:?} {:?} {:?}", log.read().unwrap(), NAME.set(String::new()));

    let done = Arc::new(AtomicBool::new(false));
    let (flag, main) = (done.clone(), thread::current());
    let named = thread::Builder::new().name("helper".to_string()).spawn(move || {
        flag.store(true, SeqCst);
        main.unpark();
        thread::current().name().map(String::from)
    });
    while !done.load(SeqCst) {
        thread::park();
    }
    println!("{:?} {:?}", named.unwrap().join().unwrap(), thread::current().name());

    let small = AtomicI8::new(127);
    small.fetch_add(1, SeqCst);
    println!("{:?} {:?}", small.compare_exchange(-128, -1, SeqCst, SeqCst), small.compare_exchange(0, 1, SeqCst, SeqCst));
    println!("{} {} {small:?}", small.fetch_max(3, SeqCst), small.fetch_sub(5, SeqCst));
}
