// Programs that lean on the finer points of Rust's inference and coercions.
use std::any::Any;
use std::cell::RefCell;
use std::cmp::{Ordering, Reverse};
use std::collections::{BTreeMap, BinaryHeap, HashMap, HashSet, VecDeque};
use std::error::Error;
use std::fmt::{self, Debug, Display, Write as _};
use std::ops::{Add, AddAssign, Deref, DerefMut, Index, IndexMut, Mul, Neg};
use std::sync::Mutex;

trait Shape: Debug {
    fn area(&self) -> f64;
    fn boxed(self) -> Box<dyn Shape> where Self: Sized + 'static { Box::new(self) }
}
trait Solid: Shape {}

#[derive(Debug, Clone, Copy, Default, PartialEq, PartialOrd)]
struct Square(f64);
#[derive(Debug)]
struct Dot;
impl Shape for Square { fn area(&self) -> f64 { self.0 * self.0 } }
impl Shape for Dot { fn area(&self) -> f64 { 0.0 } }
impl Solid for Dot {}

fn objects(flag: bool) -> Option<Box<dyn Shape>> {
    let all: Vec<Box<dyn Shape>> = vec![Box::new(Dot), Box::new(Square(1.0)), Dot.boxed()];
    let one: &dyn Shape = if flag { &Dot } else { &Square(2.0) };
    let shared: Rc<RefCell<dyn Shape>> = Rc::new(RefCell::new(Dot));
    let solid: Box<dyn Solid + Send> = Box::new(Dot);
    let upcast: Box<dyn Shape> = solid;
    let pair: (u8, Box<dyn Shape>) = (1, Box::new(Dot));
    let cast = [Box::new(Dot) as Box<dyn Shape>, Box::new(Square(1.0))];
    let any: &dyn Any = &5u8;
    let _ = any.downcast_ref::<u8>();
    let _ = all.iter().map(|s| s.area()).sum::<f64>() + one.area() + shared.borrow().area() + pair.1.area() + cast[0].area();
    let _ = all.iter().max_by(|a, b| a.area().partial_cmp(&b.area()).unwrap_or(Ordering::Equal));
    match flag {
        true => Some(Box::new(Dot)),
        false => Some(upcast),
    }
}

fn double(n: i32) -> i32 { n * 2 }
fn square(n: i32) -> i32 { n * n }
fn compose<A, B, C>(f: impl Fn(A) -> B, g: impl Fn(B) -> C) -> impl Fn(A) -> C { move |x| g(f(x)) }
fn counter() -> Box<dyn FnMut() -> u32> {
    let mut n = 0;
    Box::new(move || { n += 1; n })
}

fn functions(flag: bool) {
    let table = [double, square];
    let chosen = if flag { double } else { |n| n + 1 };
    let mut named: HashMap<&str, Box<dyn Fn(i32) -> i32>> = HashMap::new();
    named.insert("neg", Box::new(|n| -n));
    let pointers: Vec<(&str, fn(i32) -> i32)> = vec![("d", double), ("c", |n| n.abs())];
    let _ = table[0](1) + chosen(2) + named["neg"](3) + (pointers[0].1)(4) + compose(double, |n| n + 1)(5);
    let _ = counter()() + (|| 1)();
    let _: Vec<Option<String>> = ["a"].into_iter().map(String::from).map(Some).collect();
    let mut log = Vec::new();
    let mut note = |text: &str| log.push(text.to_owned());
    note("a");
    let once: Box<dyn FnOnce(u8) -> u8 + Send> = Box::new(|n| n.pow(2));
    once(2);
}

#[derive(Debug, Clone, Copy, PartialEq)]
struct Vec2<T> { x: T, y: T }
impl<T: Add<Output = T>> Add for Vec2<T> {
    type Output = Self;
    fn add(self, o: Self) -> Self { Self { x: self.x + o.x, y: self.y + o.y } }
}
impl AddAssign for Vec2<f64> { fn add_assign(&mut self, o: Self) { *self = *self + o; } }
impl Mul<Vec2<f64>> for f64 {
    type Output = Vec2<f64>;
    fn mul(self, v: Vec2<f64>) -> Vec2<f64> { Vec2 { x: self * v.x, y: self * v.y } }
}
impl Neg for Vec2<f64> {
    type Output = Self;
    fn neg(self) -> Self { -1.0 * self }
}

struct Grid(Vec<Vec<u8>>);
impl Index<(usize, usize)> for Grid {
    type Output = u8;
    fn index(&self, (r, c): (usize, usize)) -> &u8 { &self.0[r][c] }
}
impl IndexMut<(usize, usize)> for Grid {
    fn index_mut(&mut self, (r, c): (usize, usize)) -> &mut u8 { &mut self.0[r][c] }
}
struct Stack(Vec<u8>);
impl Deref for Stack {
    type Target = Vec<u8>;
    fn deref(&self) -> &Vec<u8> { &self.0 }
}
impl DerefMut for Stack { fn deref_mut(&mut self) -> &mut Vec<u8> { &mut self.0 } }

fn operators(mut grid: Grid, mut stack: Stack, lock: Arc<Mutex<Vec2<f64>>>) {
    let mut v = Vec2 { x: 1.0, y: 2.0 };
    v += 2.0 * -v;
    grid[(0, 1)] += 1;
    stack.push(grid[(0, 0)]);
    stack[0] = 2;
    stack[1..].reverse();
    lock.lock().unwrap().x += 1.0;
    *lock.lock().unwrap() = v;
    let numbers = [1, 2, 3];
    let mut total = 0;
    for n in &numbers { total += n; total = total + n * n - (n << 1); }
    let _ = numbers.iter().filter(|&&n| n > 1).map(|n| n * 2).fold(0, |a, b| a + b) == total;
    let _ = &numbers[..2] == [1, 2] && vec![1] != numbers && String::new() == "" && "" == String::new() + &String::new();
    let (mut a, mut b) = (0u64, 1);
    (a, b) = (b, a + b);
    [a, _] = [b, a];
    let _ = Duration::from_secs(a) * 2 + 3 * Duration::ZERO;
    let _ = (1 << 40) + a as i64 + -(b as i64) + b'a' as i64 + true as i64 + Ordering::Less as i64;
}

#[derive(Debug)]
enum Failure { Parse(std::num::ParseIntError), Empty }
impl Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Parse(e) => write!(f, "{e:>width$}", width = 3),
            Self::Empty => f.write_str("empty"),
        }
    }
}
impl Error for Failure {
    fn source(&self) -> Option<&(dyn Error + 'static)> {
        match self { Failure::Parse(e) => Some(e), _ => None }
    }
}

fn errors(text: &str) -> Result<Vec<u8>, Box<dyn Error + Send + Sync>> {
    let first: u32 = text.parse().map_err(Failure::Parse)?;
    let _ = text.chars().next().ok_or("empty")?;
    if first == 0 { return Err(Box::new(Failure::Empty)); }
    if first == 1 { Err(format!("{first:#06x}"))?; }
    let mut out = String::new();
    writeln!(out, "{:.*}", 2, 1.5)?;
    let parse = |s: &str| -> Result<_, Failure> { s.parse::<u8>().map_err(Failure::Parse) };
    let _: u8 = first.try_into()?;
    Ok(text.split(',').map(parse).collect::<Result<Vec<_>, _>>()?)
}

fn collections(words: &[String]) {
    let mut counts = HashMap::new();
    for word in words { *counts.entry(word.as_str()).or_insert(0) += 1; }
    let mut groups: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for (word, n) in &counts { groups.entry(Reverse(*n)).or_default().push(word); }
    let mut heap = BinaryHeap::new();
    heap.push((Reverse(1), "a"));
    while let Some((Reverse(n), _)) = heap.pop() { let _: u8 = n; }
    let seen: HashSet<String> = words.iter().cloned().collect();
    let mut queue = VecDeque::from([seen.contains("a")]);
    queue.extend(words.iter().flat_map(|w| w.chars()).zip(1..).skip(1).step_by(2).map(|(c, i)| c as u32 > i));
    let (short, long): (Vec<&String>, Vec<_>) = words.iter().partition(|w| w.len() < 3);
    let _ = short.iter().chain(&long).rev().enumerate().peekable().take_while(|(i, _)| *i < 2).count();
}

const WIDTH: usize = 2 * HALF + "ab".len();
const HALF: usize = cube(2) as usize;
const fn cube(n: u32) -> u32 { n * n * n }
const ORIGIN: Vec2<i32> = Vec2 { x: 0, y: 0 };
const NAME: &str = "name";
static TABLE: [u8; WIDTH] = [0; 18];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(u8)]
enum Level { #[default] Low = 1 << 1, High = HALF as u8 }

fn patterns(v: Vec2<i32>, text: &&str, bytes: &[u8], nested: &mut Option<(u8, String)>) -> u8 {
    if let ORIGIN = v && let NAME | "other" = *text { return TABLE[0]; }
    if let Some((n, text)) = nested { *n += 1; text.clear(); }
    let never = loop { if v.x > 0 { break 1; } };
    let _ = [0u8; Level::High as usize];
    match bytes {
        b"GET" => never,
        [first @ b'a'..=b'z', .., last] => first + last,
        [u8::MAX, rest @ ..] => rest.len() as u8,
        _ => unreachable!("{}", concat!("a", 1)),
    }
}

trait Container {
    type Item: Display;
    type Iter: Iterator<Item = Self::Item>;
    const LIMIT: usize = 2;
    fn items(&self) -> Self::Iter;
    fn labels(&self) -> impl Iterator<Item = String> { self.items().take(Self::LIMIT).map(|item| item.to_string()) }
}
impl Container for u8 {
    type Item = u8;
    type Iter = std::ops::Range<u8>;
    fn items(&self) -> Self::Iter { 0..*self }
}
fn describe<C>(c: &C) -> String where C: Container + ?Sized, C::Item: Debug {
    format!("{:?} {:?} {}", c.items().next(), c.labels().last(), <C as Container>::LIMIT)
}

async fn retry<F, Fut, T, E>(mut attempt: F) -> Result<T, E> where F: FnMut(u32) -> Fut, Fut: Future<Output = Result<T, E>> {
    let mut n = 0;
    loop {
        match attempt(n).await {
            Err(_) if n < 3 => n += 1,
            other => return other,
        }
    }
}

fn countdown(n: u32) -> Pin<Box<dyn Future<Output = Result<u32, Box<dyn Error>>>>> {
    Box::pin(async move { Ok(if n == 0 { "0".parse()? } else { countdown(n - 1).await? }) })
}

#[tokio::main]
async fn main() -> Result<(), Box<dyn Error>> {
    let (tx, mut rx) = mpsc::channel(1);
    let task = spawn(async move {
        tx.send(describe(&3u8)).await?;
        Ok::<_, Box<dyn Error + Send + Sync>>(())
    });
    let nap = sleep(Duration::from_millis(1));
    tokio::pin!(nap);
    let _ = select! {
        Some(text) = rx.recv() => text.len(),
        () = &mut nap => return Ok(()),
        else => 0,
    };
    let _ = task.await?;
    let (a, b) = try_join!(retry(|n| async move { countdown(n).await }), countdown(1))?;
    assert_eq!(a, b, "{a} and {b}");
    Ok(())
}
