// The panics of channels and locks, and what is left when a message or a waker panics or uses its own channel.
//@ reference: no
use std::future::Future;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::pin::{Pin, pin};
use std::sync::Arc;
use std::task::{Context, Wake, Waker};
use tokio::sync::{Mutex, Notify, Semaphore, broadcast, mpsc, oneshot, watch};

fn attempt<T>(name: &str, action: impl FnOnce() -> T) {
    match catch_unwind(AssertUnwindSafe(|| drop(action()))) {
        Ok(()) => println!("{name}: fine"),
        Err(payload) => {
            let text = payload.downcast_ref::<String>().map(String::as_str);
            println!("{name}: {}", text.or(payload.downcast_ref::<&str>().copied()).unwrap());
        }
    }
}

fn poll<F: Future>(future: Pin<&mut F>, waker: &Waker) -> bool {
    future.poll(&mut Context::from_waker(waker)).is_ready()
}

fn poll_twice(name: &str, future: impl Future) {
    let mut future = pin!(future);
    assert!(poll(future.as_mut(), Waker::noop()));
    attempt(name, || poll(future, Waker::noop()));
}

/// Its destructor panics if the number is negative.
#[derive(Clone)]
struct Message(i32);

impl Drop for Message {
    fn drop(&mut self) {
        println!("drop {}", self.0);
        assert!(self.0 >= 0, "bad message");
    }
}

struct Faulty;

impl Wake for Faulty {
    fn wake(self: Arc<Self>) {
        panic!("bad waker");
    }
}

fn limits() {
    let most = Semaphore::MAX_PERMITS;
    attempt("semaphore", || Semaphore::new(most + 1));
    attempt("too many at once", || Semaphore::new(0).add_permits(usize::MAX));
    attempt("too many in all", || Semaphore::new(most - 1).add_permits(2));
    let semaphore = Semaphore::new(1);
    let permit = semaphore.try_acquire().unwrap();
    let mut queued = Box::pin(semaphore.acquire_many(2));
    poll(queued.as_mut(), Waker::noop());
    attempt("a waiter takes the surplus", || semaphore.add_permits(most + 2));
    attempt("a permit returns", || permit);
    std::mem::forget(queued);
    attempt("largest mpsc", || mpsc::channel::<u64>(most).0.try_send(1));
    attempt("mpsc", || mpsc::channel::<u8>(most + 1));
    attempt("broadcast", || broadcast::channel::<u8>(usize::MAX / 2 + 1));
    attempt("broadcast", || broadcast::channel::<u8>(usize::MAX / 2));
    attempt("sync_channel", || std::sync::mpsc::sync_channel::<u8>(usize::MAX / 4));
}

fn completed() {
    let (tx, mut rx) = mpsc::channel(2);
    tx.try_send(1).unwrap();
    poll_twice("send", tx.send(2));
    poll_twice("recv", rx.recv());
    println!("{:?}", rx.try_recv());
    poll_twice("lock", Mutex::new(0).lock());
    let (_, rx) = oneshot::channel::<u8>();
    poll_twice("oneshot", rx);
    let (mut tx, _) = oneshot::channel::<u8>();
    poll_twice("closed", tx.closed());
}

fn destructors() {
    let (tx, rx) = mpsc::channel(4);
    [1, -2, 3, 4].into_iter().for_each(|n| tx.try_send(Message(n)).unwrap());
    attempt("bounded", || rx);
    println!("room for {}", tx.capacity());

    let (tx, rx) = mpsc::unbounded_channel();
    [-1, 2].into_iter().for_each(|n| tx.send(Message(n)).unwrap());
    attempt("unbounded", || rx);

    let (tx, rx) = oneshot::channel();
    assert!(tx.send(Message(-1)).is_ok());
    attempt("oneshot", || rx);

    let (tx, rx) = watch::channel(Message(-1));
    attempt("watch", || tx.send(Message(2)));
    println!("{} {:?}", rx.borrow().0, rx.has_changed());

    let (tx, rx) = broadcast::channel(4);
    [-1, 2, -3, 4].into_iter().for_each(|n| assert!(tx.send(Message(n)).is_ok()));
    attempt("overwritten", || tx.send(Message(5)).is_ok());
    attempt("broadcast", || rx);
    println!("{} unread, {} receivers", tx.len(), tx.receiver_count());
}

fn wakers() {
    let faulty = Waker::from(Arc::new(Faulty));
    let (mutex, notify) = (Mutex::new(0), Notify::new());
    let mut first = Box::pin(notify.notified());
    poll(first.as_mut(), &faulty);
    let mut rest: Vec<_> = (0..40).map(|_| Box::pin(notify.notified())).collect();
    rest.iter_mut().for_each(|waiter| assert!(!poll(waiter.as_mut(), Waker::noop())));
    attempt("notify_waiters", || {
        let _held = (mutex.try_lock(), Message(1));
        notify.notify_waiters();
    });
    println!("{} {}", mutex.try_lock().is_ok(), rest.iter_mut().all(|waiter| poll(waiter.as_mut(), Waker::noop())));

    let (tx, mut rx) = mpsc::channel(1);
    poll(pin!(rx.recv()), &faulty);
    attempt("try_send", || tx.try_send(Message(2)));
    let mut send = Box::pin(tx.send(Message(3)));
    poll(send.as_mut(), &faulty);
    attempt("try_recv", || rx.try_recv());
    println!("{} {}", poll(send.as_mut(), Waker::noop()), rx.len());

    let (tx, mut rx) = oneshot::channel();
    poll(Pin::new(&mut rx), &faulty);
    attempt("oneshot", || tx.send(Message(4)).is_ok());
    println!("{}", rx.try_recv().is_ok());
}

/// Cloning and dropping it use the channel that it is in.
struct Reply(broadcast::Sender<Reply>);

impl Clone for Reply {
    fn clone(&self) -> Reply {
        println!("cloned with {} receivers", self.0.subscribe().len() + self.0.receiver_count());
        Reply(self.0.clone())
    }
}

struct Resend(mpsc::UnboundedSender<Resend>, u32);

impl Drop for Resend {
    fn drop(&mut self) {
        if self.1 > 0 {
            println!("{} sent on: {}", self.1, self.0.send(Resend(self.0.clone(), self.1 - 1)).is_ok());
        }
    }
}

fn reentry() {
    let (tx, mut rx) = broadcast::channel(2);
    assert!(tx.send(Reply(tx.clone())).is_ok());
    drop(tx);
    println!("{} {:?}", rx.try_recv().is_ok(), rx.try_recv().err());

    let (tx, mut rx) = mpsc::unbounded_channel();
    tx.send(Resend(tx.clone(), 2)).unwrap();
    drop(rx.try_recv());
}

fn main() {
    limits();
    completed();
    destructors();
    wakers();
    reentry();
}
