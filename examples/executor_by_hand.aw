// An executor is a queue and a loop. It polls the task at the front, and a task's waker puts it at the back again.
// This one needs nothing from Tokio.
use std::collections::VecDeque;
use std::future::{Future, poll_fn};
use std::pin::Pin;
use std::sync::{Arc, Mutex};
use std::task::{Context, Poll, Wake, Waker};

type Queue = Arc<Mutex<VecDeque<Arc<Task>>>>;

struct Task {
    future: Mutex<Pin<Box<dyn Future<Output = ()> + Send>>>,
    queue: Queue,
}

impl Wake for Task {
    fn wake(self: Arc<Self>) {
        self.queue.lock().unwrap().push_back(self.clone());
    }
}

fn start(queue: &Queue, future: impl Future<Output = ()> + Send + 'static) {
    Arc::new(Task { future: Mutex::new(Box::pin(future)), queue: queue.clone() }).wake();
}

fn run(queue: &Queue) {
    loop {
        let Some(task) = queue.lock().unwrap().pop_front() else { return };
        let waker = Waker::from(task.clone());
        let _ = task.future.lock().unwrap().as_mut().poll(&mut Context::from_waker(&waker));
    }
}

async fn give_way() {
    let mut waited = false;
    poll_fn(|cx| {
        if waited {
            return Poll::Ready(());
        }
        waited = true;
        cx.waker().wake_by_ref();
        Poll::Pending
    })
    .await
}

async fn count(name: &'static str, to: u32) {
    for n in 1..=to {
        println!("{name} {n}");
        give_way().await;
    }
}

fn main() {
    let queue = Queue::default();
    start(&queue, count("left", 3));
    start(&queue, count("right", 2));
    run(&queue);
}
