// A timer, a channel or a lock that keeps a hand-made waker owns a count of its Arc, and gives it up.
use std::future::Future;
use std::pin::pin;
use std::sync::Arc;
use std::task::{Context, Wake, Waker};
use std::time::Duration;
use tokio::sync::{Mutex, Notify, mpsc, oneshot};
use tokio::time::sleep;

struct Named(&'static str);

impl Wake for Named {
    fn wake(self: Arc<Self>) {
        println!("wake {}", self.0);
    }
}

impl Drop for Named {
    fn drop(&mut self) {
        println!("drop {}", self.0);
    }
}

fn poll_as<F: Future>(name: &'static str, future: std::pin::Pin<&mut F>) {
    let target = Arc::new(Named(name));
    let waker = Waker::from(target.clone());
    let pending = future.poll(&mut Context::from_waker(&waker)).is_pending();
    println!("{name} pending {pending} with {} owners", Arc::strong_count(&target));
}

#[tokio::main(flavor = "current_thread", start_paused = true)]
async fn main() {
    let mut nap = pin!(sleep(Duration::from_millis(5)));
    poll_as("first sleeper", nap.as_mut());
    poll_as("second sleeper", nap.as_mut());
    sleep(Duration::from_millis(10)).await;

    let (tx, mut rx) = mpsc::channel(1);
    poll_as("receiver", pin!(rx.recv()));
    tx.send(1).await.unwrap();
    poll_as("sender", pin!(tx.send(2)));

    let (tx, mut rx) = oneshot::channel();
    poll_as("oneshot", std::pin::Pin::new(&mut rx));
    tx.send(1).unwrap();
    drop(rx);

    let mutex = Mutex::new(());
    let guard = mutex.lock().await;
    let mut locking = pin!(mutex.lock());
    poll_as("locker", locking.as_mut());
    drop(guard);

    poll_as("listener", pin!(Notify::new().notified()));
}
