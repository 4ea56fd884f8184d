// Pointers to unsized values, empty values and odd constants, across awaits.
use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::fmt::Debug;
use std::future::Future;
use std::pin::Pin;
use std::rc::Rc;
use std::sync::{Arc, Mutex};
use tokio::task::yield_now;
trait Shape: Debug {
    fn area(&self) -> f64;
    fn grow(&mut self, by: f64);
    fn boxed(self: Box<Self>) -> Box<dyn Debug>;
    fn shared(self: Arc<Self>) -> usize;
    fn local(self: Rc<Self>) -> String {
        format!("{:?}", self.area())
    }
}
#[derive(Debug, Clone)]
struct Sq(f64);
#[derive(Debug)]
struct Dot;
impl Drop for Dot {
    fn drop(&mut self) {
        println!("dot gone")
    }
}
impl Shape for Sq {
    fn area(&self) -> f64 {
        self.0 * self.0
    }
    fn grow(&mut self, by: f64) {
        self.0 += by
    }
    fn boxed(self: Box<Self>) -> Box<dyn Debug> {
        self
    }
    fn shared(self: Arc<Self>) -> usize {
        Arc::strong_count(&self)
    }
}
impl Shape for Dot {
    fn area(&self) -> f64 {
        0.0
    }
    fn grow(&mut self, _: f64) {}
    fn boxed(self: Box<Self>) -> Box<dyn Debug> {
        self
    }
    fn shared(self: Arc<Self>) -> usize {
        77
    }
}
#[derive(Debug, Clone, Copy, PartialEq)]
enum Code {
    A = -3,
    B = 1000,
    C,
}
enum Never {}
static TABLE: [fn(u8) -> u8; 2] = [|x| x + 1, double];
fn double(x: u8) -> u8 {
    x.wrapping_mul(2)
}
const GRID: [[u8; 3]; 2] = [[1, 2, 3], [4, 5, 6]];
async fn unit_things(_: (), z: Dot, e: [u8; 0]) -> ((), Dot) {
    yield_now().await;
    let r = &z;
    yield_now().await;
    println!("{r:?} {e:?}");
    ((), z)
}
async fn never(r: Result<u8, Never>) -> u8 {
    match r {
        Ok(n) => n,
        Err(e) => match e {},
    }
}
async fn forever() -> ! {
    loop {
        yield_now().await;
        std::process::exit(0)
    }
}
async fn over(mut a: [u64; 20], mut n: u32) -> u64 {
    n = 3;
    let r = &mut n;
    yield_now().await;
    *r += 1;
    a[0] += n as u64;
    a[0]
}
async fn over2(mut x: u32, y: u32) -> u32 {
    let p = &y;
    yield_now().await;
    let k = *p;
    x = 9;
    let q = &x;
    yield_now().await;
    *q + k
}
async fn apply<F, Fut>(f: F) -> u8
where
    F: Fn(u8) -> Fut,
    Fut: Future<Output = u8>,
{
    f(1).await + f(2).await
}
fn rec(n: u8) -> Pin<Box<dyn Future<Output = u8>>> {
    Box::pin(async move { if n == 0 { 0 } else { apply(|k| rec(n - 1 + k - k)).await + 1 } })
}
#[tokio::main(flavor = "current_thread")]
async fn main() {
    let shapes: Vec<Rc<RefCell<dyn Shape>>> = vec![Rc::new(RefCell::new(Sq(2.0))), Rc::new(RefCell::new(Dot))];
    for s in &shapes {
        s.borrow_mut().grow(1.0);
        yield_now().await;
        println!("{:?} {}", s, s.borrow().area());
    }
    let m: Arc<Mutex<dyn Shape + Send>> = Arc::new(Mutex::new(Sq(1.5)));
    let m2 = m.clone();
    tokio::spawn(async move { m2.lock().unwrap().grow(1.0) }).await.unwrap();
    println!("{}", m.lock().unwrap().area());
    let a: Arc<dyn Shape> = Arc::new(Sq(1.0));
    println!("{} {}", a.clone().shared(), (Arc::new(Dot) as Arc<dyn Shape>).shared());
    let l: Rc<dyn Shape> = Rc::new(Sq(3.0));
    println!("{}", l.local());
    let b: Box<dyn Shape> = Box::new(Dot);
    println!("{:?} {}", size_of_val(&*b), format!("{:?}", b.boxed()));
    let up: &dyn Debug = &*a;
    println!("{up:?}");
    let s: Arc<str> = "shared".into();
    let xs: Rc<[Cell<u8>]> = Rc::new([Cell::new(1), Cell::new(2)]);
    xs[1].set(9);
    println!("{s} {xs:?} {:?} {}", Code::C as i64, Code::A as u8);
    println!("{} {} {}", TABLE[0](1), TABLE[1](200), GRID[1][2]);
    let (_, z) = unit_things((), Dot, []).await;
    drop(z);
    println!("{} {} {} {}", never(Ok(4)).await, over([1; 20], 0).await, over2(1, 2).await, rec(4).await);
    let mut h: HashMap<(), Vec<()>> = HashMap::new();
    h.entry(()).or_default().push(());
    println!("{h:?} {:?}", h[&()][0]);
    let v = [1, 2, 3, 4, 5];
    if let [first, mid @ .., last] = &v {
        println!("{first} {mid:?} {last}")
    }
    match &v[..] {
        [] => {}
        [x] => println!("{x}"),
        [_, rest @ ..] => println!("{rest:?}"),
    }
    match b"GET /x".as_slice() {
        [b'G', b'E', b'T', b' ', path @ ..] => println!("{path:?}"),
        _ => {}
    }
    let t = true;
    println!("{} {} {}", t & !t, t > false, -0.0f32 * 2.0);
    let mut f = 7.5f32;
    f %= 2.0;
    f /= 0.0;
    let mut b = true;
    b ^= true;
    b |= f > 1.0;
    println!("{f} {b} {}", size_of::<u8>() - 2 + 5);
    let mut o = Some(Box::new(Dot));
    if let Some(ref mut d) = o {
        **d = Dot;
    }
    o = None;
    println!("{}", o.is_none());
    forever().await
}
