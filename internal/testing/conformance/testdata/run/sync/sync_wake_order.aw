// Who is woken by channels, locks, notifications and tokens, and in which order, as in the current Tokio.
//@ reference: no
use std::future::Future;
use std::pin::{Pin, pin};
use std::sync::Arc;
use std::task::{Context, Wake, Waker};
use tokio::sync::{Notify, RwLock, Semaphore, broadcast, mpsc, oneshot};
use tokio_util::sync::CancellationToken;

struct Call(Box<dyn Fn() + Send + Sync>);

impl Wake for Call {
    fn wake(self: Arc<Self>) {
        (self.0)()
    }
}

fn calling(action: impl Fn() + Send + Sync + 'static) -> Waker {
    Waker::from(Arc::new(Call(Box::new(action))))
}

fn named(name: impl ToString) -> Waker {
    let name = name.to_string();
    calling(move || print!(" {name}"))
}

fn waiting<F: Future>(waker: Waker, future: F) -> Pin<Box<F>> {
    let mut future = Box::pin(future);
    assert!(future.as_mut().poll(&mut Context::from_waker(&waker)).is_pending());
    future
}

fn is_ready<F: Future>(future: Pin<&mut F>) -> bool {
    future.poll(&mut Context::from_waker(Waker::noop())).is_ready()
}

fn step(name: &str, action: impl FnOnce()) {
    print!("{name}:");
    action();
    println!();
}

fn notifications() {
    let notify = Arc::new(Notify::new());
    let _all: Vec<_> = (0..40).map(|id| waiting(named(id), notify.notified())).collect();
    step("notify_waiters", || notify.notify_waiters());

    let mut four: Vec<_> = (0..4).map(|id| waiting(named(id), notify.notified())).collect();
    step("notify_last", || notify.notify_last());
    step("passed on", || drop(four.pop()));
    step("notify_one", || notify.notify_one());
    step("passed on", || drop(four.remove(0)));

    // The waiters that `notify_waiters` has yet to reach take no `notify_one`.
    let notify = Arc::new(Notify::new());
    let again = notify.clone();
    let _first = waiting(calling(move || again.notify_one()), notify.notified());
    let _rest: Vec<_> = (0..40).map(|_| waiting(Waker::noop().clone(), notify.notified())).collect();
    notify.notify_waiters();
    println!("stored: {}", is_ready(pin!(notify.notified())));
}

fn permits() {
    let semaphore = Semaphore::new(0);
    let mut all: Vec<_> = (0..44).map(|id| waiting(named(id), semaphore.acquire_many(2))).collect();
    step("add_permits", || semaphore.add_permits(81));
    step("close", || semaphore.close());
    for index in [0, 40] {
        println!("refused: {}, free: {}", is_ready(all[index].as_mut()), semaphore.available_permits());
    }

    let lock = RwLock::new(());
    let writer = lock.try_write().unwrap();
    let _readers: Vec<_> = (0..3).map(|id| waiting(named(id), lock.read())).collect();
    let _later = (waiting(named("writer"), lock.write()), waiting(named("reader"), lock.read()));
    step("unlock", || drop(writer));
}

fn channels() {
    let (tx, mut rx) = mpsc::channel(3);
    (0..3).for_each(|n| tx.try_send(n).unwrap());
    let mut senders: Vec<_> = (0..4).map(|id| waiting(named(id), tx.send(id))).collect();
    let _closed = waiting(named("closed"), tx.closed());
    step("recv_many", || assert!(is_ready(pin!(rx.recv_many(&mut Vec::new(), 9)))));
    step("close", || rx.close());
    let mut receive = waiting(named("receiver"), rx.recv());
    step("refused", || senders.iter_mut().for_each(|send| assert!(is_ready(send.as_mut()))));
    println!("ended: {}", is_ready(receive.as_mut()));

    let tx = broadcast::Sender::new(1);
    let mut receivers: Vec<_> = (0..35).map(|_| tx.subscribe()).collect();
    let receives: Vec<_> = receivers.iter_mut().enumerate().map(|(id, rx)| waiting(named(id), rx.recv())).collect();
    step("broadcast", || assert_eq!(tx.send(()).unwrap(), 35));
    drop(receives);
    let _closed = waiting(named("closed"), tx.closed());
    step("deserted", || drop(receivers));

    let (mut tx, mut rx) = oneshot::channel::<()>();
    assert!(tx.poll_closed(&mut Context::from_waker(&named("sender"))).is_pending());
    assert!(Pin::new(&mut rx).poll(&mut Context::from_waker(&named("receiver"))).is_pending());
    step("oneshot", || rx.close());
}

fn tokens() {
    // Each digit of a name is a step down the tree.
    let names = ["1", "2", "3", "4", "11", "12", "13", "21", "22", "121", "122", "1211", "221", "41", "42"];
    for dropped in [vec![], vec!["1"], vec!["12", "2", "3"], vec!["121", "4", "11"]] {
        let mut tree = vec![("", CancellationToken::new())];
        for name in names {
            let child = tree.iter().find(|(parent, _)| *parent == &name[..name.len() - 1]).unwrap().1.child_token();
            tree.push((name, child));
        }
        tree.retain(|(name, _)| !dropped.contains(name));
        let mut waits: Vec<_> = tree.iter().map(|(name, token)| waiting(named(format!("t{name}")), token.cancelled())).collect();
        step("cancel", || tree[0].1.cancel());
        assert!(waits.iter_mut().all(|wait| is_ready(wait.as_mut()) && is_ready(wait.as_mut())));
    }

    let root = CancellationToken::new();
    let mut leaf = root.child_token();
    for _ in 0..100_000 {
        leaf = leaf.child_token();
    }
    let distinct: std::collections::HashSet<_> = [root.clone(), leaf.clone(), root.clone()].into_iter().collect();
    let mut wait = waiting(named("leaf"), leaf.cancelled_owned());
    step("chain", || drop(root.drop_guard()));
    println!("{} {}", is_ready(wait.as_mut()), distinct.len());
}

fn main() {
    notifications();
    permits();
    channels();
    tokens();
}
