// An ordering that makes no sense for an operation panics, and leaves the value as it was.
use std::panic::catch_unwind;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::*, fence};

fn show<T: std::fmt::Debug>(result: std::thread::Result<T>) {
    match result {
        Ok(value) => println!("  {value:?}"),
        Err(payload) => println!("  {:?}", payload.downcast_ref::<&str>()),
    }
}

#[allow(invalid_atomic_ordering)]
fn main() {
    let n = AtomicU32::new(0);
    for order in [Relaxed, Release, Acquire, AcqRel, SeqCst] {
        println!("{order:?}");
        show(catch_unwind(|| n.store(1, order)));
        show(catch_unwind(|| n.compare_exchange(1, 2, order, order)));
        show(catch_unwind(|| n.compare_exchange_weak(9, 3, SeqCst, order)));
        show(catch_unwind(|| n.fetch_update(order, order, |old| Some(old + 10))));
        show(catch_unwind(|| n.fetch_add(1, order)));
        show(catch_unwind(|| n.load(order)));
        show(catch_unwind(|| fence(order)));
    }
    let flag = AtomicBool::new(false);
    show(catch_unwind(|| flag.store(true, Acquire)));
    show(catch_unwind(|| flag.load(Release)));
    show(catch_unwind(|| flag.load(Acquire)));
}
