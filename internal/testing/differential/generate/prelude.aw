//! What the generated programs are made of, and the rounds that run them.

pub use std::convert::Infallible;
pub use std::mem::{replace, swap};
pub use std::pin::pin;
pub use std::rc::Rc;

use std::future::Future;
use std::ops::{Add, AddAssign};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::pin::Pin;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::task::{Context, Poll, Waker};

static DICE: AtomicU32 = AtomicU32::new(0);
/// How many more turns the loops may take.
static TURNS: AtomicU32 = AtomicU32::new(0);
/// How many calls that may panic have been made, and which of them is to.
static RISKS: AtomicU32 = AtomicU32::new(0);
static FATAL: AtomicU32 = AtomicU32::new(0);
/// How many of them had been made when the future was last about to be dropped.
static RISKS_AT_END: AtomicU32 = AtomicU32::new(0);

fn roll(sides: u32) -> u32 {
    let next = DICE.load(Relaxed).wrapping_mul(1664525).wrapping_add(1013904223);
    DICE.store(next, Relaxed);
    (next >> 16) % sides
}

fn risk() {
    if RISKS.fetch_add(1, Relaxed) + 1 == FATAL.load(Relaxed) && !std::thread::panicking() {
        println!("panic");
        panic!("planned");
    }
}

pub fn flip() -> bool { roll(2) == 0 }
pub fn rarely() -> bool { roll(5) == 0 }
pub fn again() -> bool { TURNS.fetch_add(1, Relaxed) < 20 && !rarely() && !rarely() }

pub fn note(n: u32) -> u32 {
    println!("note {n}");
    risk();
    n
}

fn dropped(what: &str, n: u32) {
    println!("drop {what} {n}");
    risk();
}

pub trait Value {
    fn digest(&self) -> u32;
}

pub trait Methods: Value + Sized {
    fn into_itself(self, _: Plain) -> Self { self }

    async fn weigh(&self, tare: u32) -> u32 {
        pause().await;
        self.digest() - tare
    }
}

impl<T: Value> Methods for T {}

fn mix(a: u32, b: u32) -> u32 { a * 31 + b }

#[derive(PartialEq)]
pub struct Plain(pub u32);
pub struct Named(String, u8);
pub struct Marker;
#[derive(Clone, Copy)]
pub struct Wide([u64; 9]);
pub struct Pair<A, B> { pub a: A, pub b: B }
pub struct Guard<T>(pub u32, pub T);
pub enum Shape<A, B> { Empty, One(A), Two { a: A, b: B } }
pub enum Single<A, B> { Only(A, B) }
pub struct Watch<'a, T: Value>(pub &'a T);

pub fn text(n: u32) -> String { n.to_string() }
pub fn named(n: u32) -> Named { Named(text(n), n as u8) }
pub fn marker(_: u32) -> Marker { Marker }
pub fn object(n: u32) -> Box<dyn Value> { if n % 2 == 0 { Box::new(Plain(n)) } else { Box::new(named(n)) } }
pub fn wide(n: u32) -> Wide { Wide([n as u64; 9]) }

impl Add for Plain {
    type Output = Plain;
    fn add(self, other: Plain) -> Plain { Plain(note(self.0 + other.0)) }
}

impl AddAssign for Plain { fn add_assign(&mut self, other: Plain) { self.0 += note(other.0) } }

impl Drop for Plain { fn drop(&mut self) { dropped("plain", self.0) } }
impl Drop for Named { fn drop(&mut self) { dropped("named", self.digest()) } }
impl Drop for Marker { fn drop(&mut self) { dropped("marker", 0) } }
impl<T> Drop for Guard<T> { fn drop(&mut self) { dropped("guard", self.0) } }
impl<T: Value> Drop for Watch<'_, T> { fn drop(&mut self) { dropped("watch", self.0.digest()) } }

impl Value for u32 { fn digest(&self) -> u32 { *self } }
impl Value for u8 { fn digest(&self) -> u32 { *self as u32 } }
impl Value for bool { fn digest(&self) -> u32 { *self as u32 } }
impl Value for String { fn digest(&self) -> u32 { self.parse().unwrap() } }
impl Value for Plain { fn digest(&self) -> u32 { self.0 } }
impl Value for Named { fn digest(&self) -> u32 { self.0.digest() + self.1 as u32 * 1000 } }
impl Value for Marker { fn digest(&self) -> u32 { 0 } }
impl Value for Wide { fn digest(&self) -> u32 { self.0.iter().fold(0, |sum, n| sum + *n as u32) } }
impl<A: Value, B: Value> Value for (A, B) { fn digest(&self) -> u32 { mix(self.0.digest(), self.1.digest()) } }
impl<A: Value, B: Value> Value for Pair<A, B> { fn digest(&self) -> u32 { mix(self.a.digest(), self.b.digest()) } }
impl<T: Value> Value for Guard<T> { fn digest(&self) -> u32 { mix(self.0, self.1.digest()) } }
impl<T: Value> Value for Watch<'_, T> { fn digest(&self) -> u32 { self.0.digest() } }
impl<T: Value> Value for Rc<T> { fn digest(&self) -> u32 { T::digest(self) } }
impl<T: Value + ?Sized> Value for Box<T> { fn digest(&self) -> u32 { T::digest(self) } }
impl<T: Value> Value for &T { fn digest(&self) -> u32 { T::digest(self) } }
impl<T: Value> Value for &mut T { fn digest(&self) -> u32 { T::digest(self) } }
impl<T: Value> Value for [T; 2] { fn digest(&self) -> u32 { mix(self[0].digest(), self[1].digest()) } }
impl<T: Value> Value for Vec<T> { fn digest(&self) -> u32 { self.iter().fold(0, |sum, item| mix(sum, item.digest())) } }

impl<T: Value> Value for Option<T> {
    fn digest(&self) -> u32 {
        match self { Some(value) => value.digest() + 1, None => 0 }
    }
}

impl<T: Value> Value for Result<T, Plain> {
    fn digest(&self) -> u32 {
        match self { Ok(value) => value.digest(), Err(error) => error.0 + 500 }
    }
}

impl<A: Value, B: Value> Value for Shape<A, B> {
    fn digest(&self) -> u32 {
        match self { Shape::Empty => 0, Shape::One(a) => a.digest(), Shape::Two { a, b } => mix(a.digest(), b.digest()) }
    }
}

impl<T: Value> Value for Result<T, Infallible> {
    fn digest(&self) -> u32 {
        match self { Ok(value) => value.digest(), Err(_) => 0 }
    }
}

impl<A: Value, B: Value> Value for Single<A, B> {
    fn digest(&self) -> u32 {
        let Single::Only(a, b) = self;
        mix(a.digest(), b.digest())
    }
}

pub fn show<T: Value>(value: &T) { note(value.digest()); }
pub fn consume<T: Value>(value: T) -> u32 { note(value.digest()) }
pub fn both(first: &Plain, second: u32) -> u32 { note(mix(first.0, second)) }
pub fn same<T>(value: T) -> T { value }
pub fn either<T>(first: T, second: T) -> T { if flip() { first } else { second } }
pub fn attempt<T>(value: T) -> Result<T, Plain> { if rarely() { Err(Plain(roll(100))) } else { Ok(value) } }

pub fn once<T>(f: impl FnOnce(u32) -> T) -> T { f(1) }
pub fn boxed_once<T>(f: Box<dyn FnOnce(u32) -> T + '_>) -> T { f(1) }

pub fn twice<T>(mut f: impl FnMut(u32) -> T) -> T {
    f(1);
    f(2)
}

/// Is pending up to two times.
pub struct Pause(u32);

pub fn pause() -> Pause { Pause((roll(4) + 1) / 2) }

impl Future for Pause {
    type Output = ();

    fn poll(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<()> {
        risk();
        if self.0 == 0 {
            return Poll::Ready(());
        }
        self.0 -= 1;
        cx.waker().wake_by_ref();
        Poll::Pending
    }
}

/// Shows when it is dropped, even after it has finished.
pub struct ByHand<T>(Plain, Pause, Option<T>);

pub fn by_hand<T>(n: u32, value: T) -> ByHand<T> { ByHand(Plain(n), pause(), Some(value)) }

impl<T: Unpin> Future for ByHand<T> {
    type Output = T;

    fn poll(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<T> {
        match Pin::new(&mut self.1).poll(cx) {
            Poll::Ready(()) => Poll::Ready(self.2.take().unwrap()),
            Poll::Pending => Poll::Pending,
        }
    }
}

pub async fn at_once<T>(value: T) -> T { value }
pub async fn wrapped<F: Future>(future: F) -> F::Output { future.await }

pub async fn later<T>(value: T) -> T {
    pause().await;
    value
}

pub async fn look<T: Value>(value: &T) -> u32 {
    pause().await;
    value.digest()
}

pub async fn store<T>(place: &mut T, value: T) {
    pause().await;
    *place = value;
}

pub type Erased<'a, T> = Pin<Box<dyn Future<Output = T> + 'a>>;

pub fn erased<T>(future: Erased<'_, T>) -> Erased<'_, T> { future }

/// Reports whether the future has finished.
pub fn poll_once<T: Value>(future: impl Future<Output = T>) -> bool {
    match pin!(future).poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(output) => {
            consume(output);
            true
        }
        Poll::Pending => false,
    }
}

fn begin(dice: u32, fatal: u32) {
    println!("dice {dice}, panic at {fatal}");
    DICE.store(dice * 7919, Relaxed);
    TURNS.store(0, Relaxed);
    RISKS.store(0, Relaxed);
    FATAL.store(fatal, Relaxed);
}

type Make = fn() -> Erased<'static, u32>;

/// Polls a new future at most `limit` times, and returns how often it was pending.
fn round(make: Make, dice: u32, limit: u32, fatal: u32) -> u32 {
    begin(dice, fatal);
    let mut polls = 0;
    let caught = catch_unwind(AssertUnwindSafe(|| {
        let mut future = make();
        while polls < limit && !poll_once(&mut future) {
            println!("pending");
            polls += 1;
        }
        println!("end");
        RISKS_AT_END.store(RISKS.load(Relaxed), Relaxed);
    }));
    println!("ok: {}", caught.is_ok());
    polls
}

/// For several throws of the dice, runs to the end, is cancelled at some polls, and panics at some calls and destructors.
/// The last run is on an executor, and nothing catches its panic.
pub fn rounds(seed: u32, make: Make) {
    for dice in seed..seed + 6 {
        let polls = round(make, dice, 1000, 0);
        let risks = RISKS.load(Relaxed);
        for _ in 0..polls.min(4) {
            let limit = 1 + roll(polls);
            round(make, dice, limit, 0);
            let (before, after) = (RISKS_AT_END.load(Relaxed), RISKS.load(Relaxed));
            if after > before {
                round(make, dice, limit, before + 1 + roll(after - before));
            }
        }
        for _ in 0..risks.min(8) {
            round(make, dice, 1000, 1 + roll(risks));
        }
    }
    begin(seed, seed % 40);
    tokio::runtime::Builder::new_current_thread().build().unwrap().block_on(make());
}
