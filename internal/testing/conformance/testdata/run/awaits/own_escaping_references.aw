//@ reference: no
// References that Rust would refuse, because they outlive their variable, still see its last value.

use std::cell::{Cell, RefCell};

async fn pause() {
    let mut paused = false;
    std::future::poll_fn(|cx| {
        cx.waker().wake_by_ref();
        if std::mem::replace(&mut paused, true) { std::task::Poll::Ready(()) } else { std::task::Poll::Pending }
    })
    .await
}

struct Holder<'a> {
    slot: Option<&'a u64>,
}

trait Keep {
    fn keep(&mut self, value: &u64);
    fn kept(&self) -> u64;
}

impl Keep for Holder<'_> {
    fn keep(&mut self, value: &u64) {
        self.slot = Some(value);
    }

    fn kept(&self) -> u64 {
        *self.slot.unwrap()
    }
}

fn identity<T>(value: T) -> T {
    value
}

fn store<T>(into: &mut T, value: T) {
    *into = value;
}

async fn store_later(into: &mut &u64, value: &u64) {
    pause().await;
    *into = value;
}

/// Fills the frame's free slots with other values.
async fn churn() {
    let words = [u64::MAX; 12];
    let texts = ["a", "b", "c", "d"];
    pause().await;
    assert_eq!(words.len() + texts.len(), identity(&words).len() + identity(&texts).len());
}

async fn returned(n: u64) -> &u64 {
    let local = n + 1;
    let reference = &local;
    pause().await;
    reference
}

async fn parameter(n: u64) -> &u64 {
    pause().await;
    &n
}

async fn ways(way: u32) -> u64 {
    let mut out = &0;
    let mut holder = Holder { slot: None };
    let cell = Cell::new(&0);
    let shared = Rc::new(RefCell::new(Vec::new()));
    let (sender, mut receiver) = mpsc::unbounded_channel();
    let mut closure: Box<dyn Fn() -> u64> = Box::new(|| 0);
    match way {
        0 => { let n = 10; pause().await; out = identity(&n) }
        1 => { let n = 11; store(&mut out, &n); pause().await }
        2 => { let n = 12; store_later(&mut out, &n).await }
        3 => { let n = 13; (&mut holder as &mut dyn Keep).keep(&n); pause().await; out = holder.slot.unwrap() }
        4 => { let n = 14; cell.set(&n); pause().await; out = cell.get() }
        5 => { let n = 15; shared.clone().borrow_mut().push(&n); pause().await; out = shared.borrow()[0] }
        6 => { let n = 16; sender.send(&n).unwrap(); out = receiver.recv().await.unwrap(); pause().await }
        7 => { let n = 17; closure = Box::new(|| n); pause().await }
        8 => { let n = [1, 18]; out = n.iter().max().unwrap(); pause().await }
        9 => { let n = Some((1u8, 19)); if let Some((_, inner)) = &n { out = inner } pause().await }
        10 => out = returned(19).await,
        11 => out = parameter(21).await,
        12 => { let n = 22; let f: fn(&u64) -> &u64 = |r| r; out = f(&n); pause().await }
        13 => { let n = 23; let mut set = |r| out = r; set(&n); pause().await }
        14 => { let n = 24; out = async { pause().await; &n }.await }
        15 => { let n = 25; out = join!(async { &n }, pause()).0 }
        16 => out = identity(&(identity(20) + async { pause().await; 6 }.await)),
        17 => { let n = 27; let mut r = &n; std::mem::swap(&mut r, &mut out); pause().await }
        18 => { let n = 28; out = async move { pause().await; &n }.await }
        19 => { let n = 29; let f = move || &n; pause().await; out = f() }
        20 => { let future = async { let n = 30; let r = &n; out = r; pause().await; pause().await }; select! { biased; _ = future => {} _ = pause() => {} } }
        _ => { let n = 31; select! { r = async { &n } => out = r } pause().await }
    }
    churn().await;
    *out + closure()
}

async fn main() {
    for way in 0..22 {
        print!("{} ", ways(way).await);
    }
    let mut all = Vec::new();
    let mut plain = Vec::new();
    for i in 0..3 {
        let square = i * i;
        all.push((&i, &square));
        pause().await;
    }
    for i in 0..3 {
        let square = i * i;
        plain.push((&i, &square, identity(&(i + 5))));
    }
    println!("\n{all:?} {plain:?}");
}
