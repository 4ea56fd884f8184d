// When the future, the output and the panic of a task are dropped, and how a LocalSet takes turns with its host.
use std::cell::Cell;
use std::future::{Future, pending, poll_fn};
use std::panic::{AssertUnwindSafe, catch_unwind, panic_any};
use std::pin::{Pin, pin};
use std::rc::Rc;
use std::sync::Arc;
use std::task::{Context, Poll, Wake, Waker};
use tokio::runtime::Builder;
use tokio::sync::oneshot;
use tokio::task::{JoinHandle, JoinSet, LocalSet, block_in_place, spawn_local, yield_now};

struct Noisy(&'static str);

impl Drop for Noisy {
    fn drop(&mut self) { println!("  dropped {}, panicking: {}", self.0, std::thread::panicking()) }
}

struct Grenade;

impl Drop for Grenade {
    fn drop(&mut self) { panic!("bang") }
}

struct ReadyThenExplodes(Grenade);

impl Future for ReadyThenExplodes {
    type Output = Noisy;
    fn poll(self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<Noisy> { Poll::Ready(Noisy("the output")) }
}

struct BadWaker;

impl Wake for BadWaker {
    fn wake(self: Arc<Self>) { panic!("in a waker") }
}

async fn hold<T>(_value: T) { pending::<()>().await }

async fn settle() { for _ in 0..3 { yield_now().await; } }

async fn results() {
    println!("a panic in the future's destructor replaces the output");
    println!("  {}", tokio::spawn(ReadyThenExplodes(Grenade)).await.is_err());

    println!("the payload of a panic goes with whatever holds it");
    drop(tokio::spawn(async { panic_any(Noisy("a detached payload")) }));
    let unread = tokio::spawn(async { panic_any(Noisy("an unread payload")) });
    let error = tokio::spawn(async { panic_any(Noisy("an error's payload")) }).await.map(|_: ()| ()).unwrap_err();
    println!("  all have ended");
    drop(unread);
    drop(error);

    println!("a handle that is dropped during a panic swallows another");
    let armed = tokio::spawn(async { Grenade });
    settle().await;
    let outcome = catch_unwind(AssertUnwindSafe(move || {
        let _held = (armed, Noisy("its neighbour"));
        panic!("first")
    }));
    println!("  {:?}", outcome.map(|_: ()| ()).unwrap_err().downcast_ref::<&str>());

    println!("a task that aborts itself is dropped as soon as it waits");
    let (give, take) = oneshot::channel::<JoinHandle<()>>();
    give.send(tokio::spawn(async {
        take.await.unwrap().abort();
        hold(Noisy("the task")).await
    })).unwrap();
    tokio::spawn(async { println!("  the next task runs") }).await.unwrap();
}

async fn join_sets() {
    println!("a JoinSet aborts its tasks oldest first, and drops outputs in the order of ending");
    let mut set = JoinSet::new();
    set.spawn(async { Noisy("the joined output") });
    for name in ["task 1", "task 2"] { set.spawn(async move { hold(Noisy(name)).await; Noisy("") }); }
    set.join_next().await;
    set.spawn(async { hold(Noisy("task 3")).await; Noisy("") });
    set.spawn(async { yield_now().await; Noisy("the later output") });
    set.spawn(async { Noisy("the earlier output") });
    settle().await;
    drop(set);
    settle().await;
}

async fn local_sets() {
    println!("a local task that yields lets its host and other tasks run");
    let (set, turns) = (LocalSet::new(), Rc::new(Cell::new(0)));
    let counter = turns.clone();
    set.spawn_local(async move { loop { counter.set(counter.get() + 1); yield_now().await; } });
    set.run_until(tokio::spawn(async {})).await.unwrap();
    println!("  {} turn", turns.get());

    println!("local tasks that wake one another do not wake their host");
    let mut polls = 0;
    let mut host = pin!(async {
        let (give, take) = oneshot::channel();
        spawn_local(async { spawn_local(async {}).await });
        tokio::spawn(async { settle().await; give.send(()) });
        take.await
    });
    LocalSet::new().run_until(poll_fn(|cx| { polls += 1; host.as_mut().poll(cx) })).await.unwrap();
    println!("  {polls} polls");
}

fn may_block() -> bool { catch_unwind(|| block_in_place(|| ())).is_ok() }

fn main() {
    let single = Builder::new_current_thread().build().unwrap();
    single.block_on(results());
    single.block_on(join_sets());
    single.block_on(local_sets());

    println!("where block_in_place is allowed");
    let multi = Builder::new_multi_thread().worker_threads(1).build().unwrap();
    let set = LocalSet::new();
    println!("  outside: {}", may_block());
    println!("  block_on: {} {}", single.block_on(async { may_block() }), multi.block_on(async { may_block() }));
    println!("  Handle::block_on: {}", single.handle().block_on(async { may_block() }));
    println!("  run_until: {}", set.block_on(&multi, async { may_block() }));
    println!("  after it: {}", multi.block_on(async { set.run_until(async {}).await; may_block() }));
    println!("  nested: {}", multi.block_on(async { block_in_place(|| single.block_on(async { may_block() })) }));

    println!("a joiner's waker may panic during shutdown");
    let mut task = single.spawn(pending::<()>());
    let _ = Pin::new(&mut task).poll(&mut Context::from_waker(&Waker::from(Arc::new(BadWaker))));
    drop(single);
    println!("  {}", task.is_finished());
}
