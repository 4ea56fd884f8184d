use std::cell::RefCell;
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};
use std::future::Future;
use std::pin::Pin;
use std::rc::Rc;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::sync::{Arc, Mutex};
use std::task::{Context, Poll, Wake, Waker};

struct Task {
    future: Mutex<Option<Pin<Box<dyn Future<Output = ()> + Send>>>>,
    queue: SyncSender<Arc<Task>>,
}
impl Wake for Task {
    fn wake(self: Arc<Self>) {
        self.queue.send(self.clone()).expect("queue closed");
    }
}

#[derive(Default)]
struct Clock {
    now: u64,
    next: usize,
    due: BinaryHeap<Reverse<(u64, usize)>>,
    wakers: HashMap<usize, Waker>,
}
#[derive(Clone, Default)]
struct Timer(Arc<Mutex<Clock>>);
impl Timer {
    fn after(&self, ticks: u64) -> impl Future<Output = u64> + use<> {
        let clock = self.0.clone();
        let at = clock.lock().unwrap().now + ticks;
        std::future::poll_fn(move |cx| {
            let c = &mut *clock.lock().unwrap();
            if c.now >= at {
                return Poll::Ready(c.now);
            }
            c.next += 1;
            c.due.push(Reverse((at, c.next)));
            c.wakers.insert(c.next, cx.waker().clone());
            Poll::Pending
        })
    }
    fn fire(&self) -> bool {
        let mut c = self.0.lock().unwrap();
        c.due
            .pop()
            .map(|Reverse((at, id))| {
                c.now = at;
                c.wakers.remove(&id).map(Waker::wake)
            })
            .is_some()
    }
}

fn run(rx: Receiver<Arc<Task>>, timer: &Timer, polls: Rc<RefCell<u32>>) {
    loop {
        for task in rx.try_iter() {
            let mut slot = task.future.lock().unwrap();
            if let Some(mut f) = slot.take() {
                *polls.borrow_mut() += 1;
                let waker = Waker::from(task.clone());
                if f.as_mut().poll(&mut Context::from_waker(&waker)).is_pending() {
                    *slot = Some(f);
                }
            }
        }
        if !timer.fire() {
            break;
        }
    }
}

fn main() {
    let (tx, rx) = sync_channel(100);
    let timer = Timer::default();
    for (name, period) in [("fast", 2), ("slow", 5)] {
        let timer = timer.clone();
        let fut = async move {
            for i in 0..3 {
                println!("{name} #{i} t={}", timer.after(period).await);
            }
        };
        Arc::new(Task { future: Mutex::new(Some(Box::pin(fut))), queue: tx.clone() }).wake_by_ref();
    }
    let polls = Rc::new(RefCell::new(0));
    run(rx, &timer, Rc::clone(&polls));
    println!("{polls:?} {:?}", Rc::try_unwrap(polls.clone()).is_err());
}
