// A panic drops what is alive, wherever it starts.

use std::cell::RefCell;

struct D(&'static str);

impl Drop for D {
    fn drop(&mut self) {
        println!("drop {}", self.0);
    }
}

async fn later<T>(label: &str, value: T) -> T {
    println!("start {label}");
    tokio::task::yield_now().await;
    println!("end {label}");
    value
}

async fn pause() {
    let mut paused = false;
    std::future::poll_fn(|cx| {
        cx.waker().wake_by_ref();
        if std::mem::replace(&mut paused, true) { std::task::Poll::Ready(()) } else { std::task::Poll::Pending }
    })
    .await
}

struct Bomb(&'static str);

impl Drop for Bomb {
    fn drop(&mut self) {
        println!("bomb {}", self.0);
        panic!("in a destructor");
    }
}

fn boom<T>() -> T {
    panic!("boom")
}

fn three(_a: D, _b: D, _c: D) {}

fn consume(_owned: D) {
    let _local = D("callee's local");
    boom()
}

async fn nested(depth: u32) {
    let _level = D("level");
    tokio::task::yield_now().await;
    if depth == 0 { boom() } else { Box::pin(nested(depth - 1)).await }
}

async fn case(n: usize, argument: D) {
    let first = D("first");
    let pair = (D("p0"), D("p1"));
    tokio::task::yield_now().await;
    let mut second = D("second");
    match n {
        0 => three(first, D("operand"), boom()),
        1 => consume(pair.1),
        2 => second = boom(),
        3 => drop([D("e0"), D("e1")][n].0),
        4 => drop((D("before"), 1 / (n - 4))),
        5 => {
            let (_a, _b, _c) = (D("a"), Bomb("local"), D("c"));
        }
        6 => nested(2).await,
        7 => drop(tokio::join!(async { D("finished") }, async { let _held = D("waiting"); pause().await }, async { consume(argument) })),
        8 => {
            for item in vec![D("i0"), D("i1"), D("i2")] {
                assert!(item.0 != "i1");
            }
        }
        9 => (move || { let _look = &first; consume(second) })(),
        10 => {
            let cell = RefCell::new(D("in a cell"));
            let _held = cell.borrow();
            cell.borrow_mut();
        }
        11 => drop([1, 2, 3].into_iter().map(|k| if k < 3 { D("collected") } else { boom() }).collect::<Vec<_>>()),
        12 => three(D("held"), later("operand", D("awaited")).await, None.unwrap()),
        _ => match Some(first) {
            Some(_bound) if boom() => {}
            _ => {}
        },
    }
    println!("not reached");
}

#[tokio::main(flavor = "current_thread", start_paused = true)]
async fn main() {
    for n in 0..14 {
        println!("-- {n}");
        let outcome = tokio::spawn(case(n, D("argument"))).await;
        println!("{}", outcome.unwrap_err().is_panic());
    }
}
