// What happens to tasks, blocking jobs and timers while a runtime shuts down, and afterwards.
use std::future::{Future, pending, poll_fn};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex, mpsc};
use std::task::{Context, Poll, Waker};
use std::time::Duration;
use tokio::runtime::{Builder, Handle, Runtime};
use tokio::task::{LocalSet, block_in_place, spawn_blocking, spawn_local, yield_now};

struct OnDrop<F: FnMut()>(F);

impl<F: FnMut()> Drop for OnDrop<F> {
    fn drop(&mut self) { (self.0)() }
}

fn noisy(name: &'static str) -> OnDrop<impl FnMut() + Send> { OnDrop(move || println!("  dropped {name}")) }

async fn hold<T>(_value: T) { pending::<()>().await }

fn single() -> Runtime { Builder::new_current_thread().enable_time().max_blocking_threads(1).build().unwrap() }

fn workers(count: usize) -> Runtime { Builder::new_multi_thread().worker_threads(count).enable_time().build().unwrap() }

fn spawning_in_a_destructor() {
    println!("a task that a destructor spawns is dropped at once");
    let runtime = single();
    runtime.spawn(hold(OnDrop(|| println!("  finished: {}", tokio::spawn(hold(noisy("the child"))).is_finished()))));
    drop(runtime);
    let set = LocalSet::new();
    set.spawn_local(hold(OnDrop(|| println!("  finished: {}", spawn_local(hold(noisy("the local child"))).is_finished()))));
    drop(set);
}

fn waking_under_a_lock(runtime: Runtime) {
    println!("a task that a destructor wakes is not dropped inside the wake");
    let wakers = Arc::new(Mutex::new(Vec::<Waker>::new()));
    for _ in 0..2 {
        let (shared, own) = (wakers.clone(), wakers.clone());
        let guard = OnDrop(move || {
            for waker in shared.lock().unwrap().iter() { waker.wake_by_ref(); }
            println!("  woke the others");
        });
        runtime.spawn(async move {
            poll_fn(|cx| Poll::Ready(own.lock().unwrap().push(cx.waker().clone()))).await;
            hold(guard).await
        });
    }
    runtime.block_on(async { while wakers.lock().unwrap().len() < 2 { yield_now().await; } });
}

fn a_worker_that_blocks() {
    println!("an idle worker drops the task that a blocked one waits for");
    let runtime = workers(2);
    let ((key, door), (started, has_started)) = (mpsc::channel::<()>(), mpsc::channel());
    runtime.spawn(hold(key));
    runtime.spawn(async move {
        started.send(()).unwrap();
        println!("  {:?}", door.recv());
    });
    has_started.recv().unwrap();
}

fn pending_after_block_in_place() {
    println!("a task that leaves block_in_place during shutdown is dropped at its next await");
    let runtime = workers(1);
    let ((key, door), (started, has_started)) = (mpsc::channel::<()>(), mpsc::channel());
    runtime.spawn(hold(key));
    runtime.spawn(async move {
        let late = noisy("the late task");
        block_in_place(move || {
            started.send(()).unwrap();
            door.recv().unwrap_err()
        });
        hold(late).await
    });
    has_started.recv().unwrap();
}

fn queued_blocking_jobs() {
    println!("a blocking job that waits for a thread still runs");
    let runtime = single();
    let (key, door) = mpsc::channel::<()>();
    runtime.spawn(hold(key));
    runtime.spawn_blocking(move || println!("  first: {:?}", door.recv()));
    runtime.spawn_blocking(|| println!("  second"));
}

fn shutdown_timeout() {
    println!("shutdown_timeout waits for the jobs before it drops the tasks");
    let runtime = single();
    runtime.spawn(hold(noisy("the task")));
    runtime.spawn_blocking(|| {
        std::thread::sleep(Duration::from_millis(30));
        println!("  job done");
    });
    runtime.shutdown_timeout(Duration::from_secs(3600));
}

fn after_shutdown() {
    println!("afterwards");
    let runtime = single();
    let handle = runtime.handle().clone();
    let mut overdue = runtime.block_on(async { Box::pin(tokio::time::sleep(Duration::ZERO)) });
    drop(runtime);
    println!("  {}", handle.block_on(handle.spawn(hold(noisy("the task")))).unwrap_err().is_cancelled());
    println!("  {}", handle.block_on(handle.spawn_blocking(|| ())).unwrap_err().is_cancelled());
    let polled = catch_unwind(AssertUnwindSafe(|| overdue.as_mut().poll(&mut Context::from_waker(Waker::noop()))));
    println!("  a timer panics: {}", polled.is_err());
}

struct Probe;

impl Future for Probe {
    type Output = ();
    fn poll(self: std::pin::Pin<&mut Self>, _: &mut Context<'_>) -> Poll<()> { Poll::Ready(()) }
}

impl Drop for Probe {
    fn drop(&mut self) { println!("  in a runtime: {}, panicking: {}", Handle::try_current().is_ok(), std::thread::panicking()) }
}

fn where_futures_are_dropped() {
    println!("where futures are dropped");
    single().block_on(Probe);
    workers(1).block_on(Probe);
}

fn run_inner_runtime() -> u8 { single().block_on(async { tokio::spawn(async { 7 }).await.unwrap() }) }

fn nested_runtimes() {
    println!("a job or a task goes on after it has run another runtime");
    let runtime = workers(1);
    let task = runtime.spawn(async {
        let inner = block_in_place(run_inner_runtime);
        yield_now().await;
        inner + spawn_blocking(run_inner_runtime).await.unwrap()
    });
    println!("  {}", runtime.block_on(task).unwrap());
    let job = runtime.spawn_blocking(|| assert_eq!(run_inner_runtime(), 0));
    println!("  {}", runtime.block_on(job).unwrap_err().is_panic());
    println!("  {}", std::thread::spawn(|| assert_eq!(run_inner_runtime(), 0)).join().is_err());
}

fn main() {
    spawning_in_a_destructor();
    waking_under_a_lock(single());
    waking_under_a_lock(workers(2));
    a_worker_that_blocks();
    pending_after_block_in_place();
    queued_blocking_jobs();
    shutdown_timeout();
    after_shutdown();
    where_futures_are_dropped();
    nested_runtimes();
}
