// Rarer forms that rustc accepts.
use std::cell::RefCell;
use std::collections::HashMap;
use std::convert::Infallible;
use std::error::Error;
use std::fmt::{self, Debug, Display};
use std::ops::{Add, Not, Sub};
use std::pin::{Pin, pin};
use std::rc::{Rc, Weak};
use std::sync::Arc;
use std::task::{Context, Poll, Waker};

#[derive(Debug, Clone, Copy, PartialEq, PartialOrd)]
struct Meters(f64);
impl PartialEq<Meters> for f64 { fn eq(&self, other: &Meters) -> bool { *self == other.0 } }
impl Sub for &Meters { type Output = Meters; fn sub(self, other: Self) -> Meters { Meters(self.0 - other.0) } }
impl Not for Meters { type Output = bool; fn not(self) -> bool { self.0 == 0.0 } }
impl std::iter::Sum for Meters { fn sum<I: Iterator<Item = Self>>(all: I) -> Self { Meters(all.map(|m| m.0).sum()) } }

trait Actor: Send + Sync {
    fn start(self: Arc<Self>) -> usize;
    fn stop(self: Box<Self>) -> &'static str { "stopped" }
}
impl Actor for u8 { fn start(self: Arc<Self>) -> usize { Arc::strong_count(&self) + *self as usize } }

struct Node { parent: RefCell<Weak<Node>>, listeners: RefCell<Vec<Box<dyn FnMut(&str) -> usize>>> }

#[derive(Debug)]
struct Report(String);
impl<E: Error> From<E> for Report { fn from(error: E) -> Self { Report(error.to_string()) } }
trait Explain<T> { fn explain(self, why: impl Display) -> Result<T, Report>; }
impl<T> Explain<T> for Option<T> {
    fn explain(self, why: impl Display) -> Result<T, Report> { self.ok_or_else(|| Report(why.to_string())) }
}

#[derive(Debug, Clone, Default, PartialEq)]
struct Page<I: Iterator> where I::Item: Copy { first: Option<I::Item>, rest: I }

#[derive(Debug, Clone, Copy, PartialEq)]
enum Sign { Minus = -1, Zero, Plus }
const SIZE: usize = 2usize.pow(3) + if cfg_like() { 1 } else { 0 } + DIGITS.len() + u8::BITS as usize;
const DIGITS: &[u8] = b"012";
const START: (Sign, char) = (Sign::Minus, 'a');
const fn cfg_like() -> bool { let mut n = 0; while n < 3 { n += 1; } n == 3 }

enum Either<A, B> { Left(A), Right(B) }
impl<A: Future + Unpin, B: Future<Output = A::Output> + Unpin> Future for Either<A, B> {
    type Output = A::Output;
    fn poll(self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<Self::Output> {
        match self.get_mut() { Either::Left(a) => Pin::new(a).poll(cx), Self::Right(b) => Future::poll(Pin::new(b), cx) }
    }
}

fn checked(text: &str) -> Result<u8, Report> { Ok(text.get(1..).explain("short")?.parse::<u8>()? + 1) }
fn sum<T: Add<Output = T> + Default + Copy>(all: &[T]) -> T { all.iter().fold(T::default(), |a, &b| a + b) }
fn shown<T: Debug + ?Sized>(value: &T) -> String { format!("{value:?}") }
fn repeat(n: u32) -> impl Fn() -> u32 { if n > 0 { return repeat(n - 1); } || 7 }
fn depth(n: u32) -> impl Future<Output = u32> {
    async move { if n == 0 { 0 } else { 1 + (Box::pin(depth(n - 1)) as Pin<Box<dyn Future<Output = u32>>>).await } }
}
fn pad(f: &mut impl fmt::Write, n: &usize) -> fmt::Result { write!(f, "{:>n$}|{0:<1$}|", 'x', 2) }

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let (a, b) = (Meters(2.0), Meters(0.5));
    println!("{} {:?} {} {:?}", 2.0f64 == a, &a - &b, !a, [a, b].into_iter().sum::<Meters>());
    let actor: Arc<dyn Actor> = Arc::new(3);
    println!("{} {}", actor.clone().start(), (Box::new(1u8) as Box<dyn Actor>).stop());
    let node = Rc::new(Node { parent: Default::default(), listeners: RefCell::new(vec![]) });
    *node.parent.borrow_mut() = Rc::downgrade(&node);
    let mut calls = 0;
    node.listeners.borrow_mut().push(Box::new(move |text| { calls += text.len(); calls }));
    println!("{}", node.listeners.borrow_mut()[0]("ab"));
    let steps = vec![Box::new(|n: i32| n + 1) as Box<dyn Fn(i32) -> i32>, Box::new(|n| n.pow(2))];
    let shared: Rc<dyn Fn(i32) -> i32> = Rc::new(move |n| steps.iter().fold(n, |n, step| step(n)));
    println!("{} {:?} {:?}", shared(2), checked(""), checked("1x"));
    println!("{:?}", Page { first: Some(1), rest: 0..2 }.clone());
    println!("{} {} {}", [0; SIZE].len(), Sign::Zero as i8 + Sign::Plus as i8, matches!((Sign::Minus, 'a'), START));
    let either: Either<_, std::future::Pending<_>> = Either::Left(std::future::ready(1));
    println!("{} {} {} {}", either.await, sum(&[1.5, 2.0]), shown("a") + &shown(&[1][..]), repeat(2)() + depth(2).await);
    let endless = tokio::spawn(async { loop { tokio::task::yield_now().await } });
    endless.abort();
    println!("{:?}", endless.await.map_err(|e| e.is_cancelled()));
    let Ok(n) = Ok::<u8, Infallible>(1);
    let mut text = String::new();
    pad(&mut text, &3).unwrap();
    let lengths: HashMap<_, _> = ["a"].map(|s| (s, str::len(s))).into();
    println!("{n} {text} {lengths:?} {:?}", pin!(async { 1 }).poll(&mut Context::from_waker(Waker::noop())));
    let Meters(mut x) = a;
    Meters(x) = Meters(x + 1.0);
    println!("{x} {}", <Vec<u8> as Default>::default().len() + <[u8]>::len(b"ab") + { let f = Vec::<u8>::new; f().len() });
}
