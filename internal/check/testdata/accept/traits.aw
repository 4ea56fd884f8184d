// Uses of traits and generics that rustc accepts.
use std::borrow::{Borrow, Cow};
use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::fmt::{self, Debug, Display};
use std::future::poll_fn;
use std::hash::Hash;
use std::marker::PhantomData;
use std::str::FromStr;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::task::ready;

type BoxFuture<'a, T> = Pin<Box<dyn Future<Output = T> + Send + 'a>>;

trait Service<Request> {
    type Response;
    type Error;
    type Future: Future<Output = Result<Self::Response, Self::Error>>;
    fn call(&mut self, request: Request) -> Self::Future;
}

struct ServiceFn<F>(F);
impl<F, Fut, Req, Res, E> Service<Req> for ServiceFn<F> where F: FnMut(Req) -> Fut, Fut: Future<Output = Result<Res, E>> {
    type Response = Res;
    type Error = E;
    type Future = Fut;
    fn call(&mut self, request: Req) -> Fut { (self.0)(request) }
}

#[derive(Clone)]
struct Logged<S> { inner: S }
impl<S, R> Service<R> for Logged<S> where S: Service<R>, S::Future: Send + 'static, S::Response: Debug, R: Display {
    type Response = S::Response;
    type Error = S::Error;
    type Future = BoxFuture<'static, Result<Self::Response, Self::Error>>;
    fn call(&mut self, request: R) -> Self::Future {
        let future = self.inner.call(request);
        Box::pin(async move { future.await.inspect(|response| println!("{response:?}")) })
    }
}

trait Handler: Send + Sync + 'static {
    fn handle(&self, path: String) -> BoxFuture<'static, String>;
}
impl<F, Fut> Handler for F where F: Fn(String) -> Fut + Send + Sync + 'static, Fut: Future<Output = String> + Send + 'static {
    fn handle(&self, path: String) -> BoxFuture<'static, String> { Box::pin(self(path)) }
}
#[derive(Default)]
struct Router { routes: HashMap<&'static str, Arc<dyn Handler>> }
impl Router {
    fn route(mut self, path: &'static str, handler: impl Handler) -> Self {
        self.routes.insert(path, Arc::new(handler));
        self
    }
}

trait Stream {
    type Item;
    fn poll_next(self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<Option<Self::Item>>;
}
trait StreamExt: Stream {
    fn next(&mut self) -> impl Future<Output = Option<Self::Item>> where Self: Unpin {
        poll_fn(move |cx| Pin::new(&mut *self).poll_next(cx))
    }
}
impl<S: Stream + ?Sized> StreamExt for S {}
impl<S: Stream + ?Sized + Unpin> Stream for Box<S> {
    type Item = S::Item;
    fn poll_next(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<Option<S::Item>> { Pin::new(&mut **self).poll_next(cx) }
}
struct Ticks { left: u8, nap: Pin<Box<tokio::time::Sleep>> }
impl Stream for Ticks {
    type Item = Result<u8, String>;
    fn poll_next(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<Option<Self::Item>> {
        ready!(self.nap.as_mut().poll(cx));
        let Self { left, .. } = &mut *self;
        *left = left.checked_sub(1).ok_or("done")?;
        Some(Ok(*left)).into()
    }
}

struct Open;
struct Closed;
struct Door<State = Closed>(PhantomData<State>);
impl Door { fn new() -> Self { Door(PhantomData) } fn toggle(self) -> Door<Open> { Door(PhantomData) } }
impl Door<Open> { fn toggle(self) -> Door { Door::new() } }

trait Monoid: Sized + Clone {
    const NAME: &'static str = "monoid";
    fn empty() -> Self;
    fn join(self, other: Self) -> Self;
    fn all(items: impl IntoIterator<Item = Self>) -> Self { items.into_iter().fold(Self::empty(), Self::join) }
}
impl Monoid for i32 { fn empty() -> i32 { 0 } fn join(self, other: i32) -> i32 { self + other } }
impl<A: Monoid, B: Monoid> Monoid for (A, B) {
    fn empty() -> Self { (A::empty(), Monoid::empty()) }
    fn join(self, (a, b): Self) -> Self { (self.0.join(a), B::join(self.1, b)) }
}

trait Visitor<R = ()> { fn visit(&mut self, tree: &Tree<u8>) -> R; }
#[derive(Debug, Clone, PartialEq, Eq, Hash, PartialOrd, Ord)]
enum Tree<T> { Leaf, Node { left: Box<Self>, value: T, right: Box<Tree<T>> } }
impl<T: Ord> Tree<T> {
    fn insert(&mut self, new: T) {
        let mut at = self;
        while let Self::Node { left, value, right } = at {
            at = if new < *value { left } else { right };
        }
        *at = Tree::Node { left: Box::new(Tree::Leaf), value: new, right: Tree::Leaf.into() };
    }
    fn iter(&self) -> Box<dyn Iterator<Item = &T> + '_> {
        match self {
            Tree::Leaf => Box::new(std::iter::empty()),
            Tree::Node { left, value, right } => Box::new(left.iter().chain(Some(value)).chain(right.iter())),
        }
    }
}
impl<T: Ord> FromIterator<T> for Tree<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let mut tree = Self::Leaf;
        items.into_iter().for_each(|item| tree.insert(item));
        tree
    }
}
impl<'a, T: Ord> IntoIterator for &'a Tree<T> {
    type Item = &'a T;
    type IntoIter = Box<dyn Iterator<Item = &'a T> + 'a>;
    fn into_iter(self) -> Self::IntoIter { self.iter() }
}
impl Visitor<usize> for usize {
    fn visit(&mut self, tree: &Tree<u8>) -> usize { *self + tree.into_iter().count() }
}

trait Plugin {
    fn name(&self) -> Cow<'static, str> { "plugin".into() }
    fn duplicate(&self) -> Box<dyn Plugin>;
    fn finish(self: Box<Self>) {}
    fn share(self: Rc<Self>) {}
}
impl dyn Plugin { fn loud(&self) -> String { self.name().to_uppercase() } }
impl Clone for Box<dyn Plugin> { fn clone(&self) -> Self { self.duplicate() } }
impl Debug for dyn Plugin {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result { Display::fmt(&self.loud(), f) }
}
#[derive(Debug, Clone)]
struct Host { plugins: Vec<Box<dyn Plugin>> }

struct Memo<K, V, F> { cache: RefCell<HashMap<K, V>>, hits: Cell<u32>, compute: F }
impl<K: Hash + Eq + Clone, V: Clone, F: Fn(&Self, K) -> V> Memo<K, V, F> {
    fn has<Q>(&self, key: &Q) -> bool where K: Borrow<Q>, Q: Hash + Eq + ?Sized { self.cache.borrow().contains_key(key) }
    fn get(&self, key: K) -> V {
        self.hits.set(self.hits.get() + 1);
        (self.compute)(self, key)
    }
}

fn parse_all<T>(text: impl AsRef<str>) -> Result<Vec<T>, String> where T: FromStr, <T as FromStr>::Err: Display {
    text.as_ref().split_whitespace().map(|word| word.parse().map_err(|e: T::Err| e.to_string())).collect()
}
fn mean<T: Copy + Into<f64>>(values: &[T]) -> f64 { values.iter().copied().map(Into::into).sum::<f64>() / values.len() as f64 }
fn show(items: impl Iterator<Item: Display>) -> String { items.map(|item| format!("{item}")).collect::<Vec<_>>().join(",") }
fn total<'a, T>(items: &'a [T]) -> T where T: Default, for<'b> T: std::ops::Add<&'b T, Output = T> {
    items.iter().fold(T::default(), |sum, item| sum + item)
}
fn walk(n: u32, visit: &mut impl FnMut(u32)) { if n > 0 { visit(n); walk(n - 1, visit) } }
fn walk_dyn(n: u32, visit: &mut dyn FnMut(u32) -> bool) -> bool { n == 0 || visit(n) && walk_dyn(n - 1, visit) }
fn adder(n: i32) -> impl Fn(i32) -> Box<dyn Fn(i32) -> i32> + Clone { move |a| Box::new(move |b| a + b + n) }
fn fail(message: &str) -> ! { std::process::exit(message.len() as i32) }

static CALLS: AtomicUsize = AtomicUsize::new(0);

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let mut service = Logged { inner: ServiceFn(|n: u8| async move { n.checked_add(1).ok_or(()) }) };
    let _ = service.call(1).await.unwrap_or_else(|()| fail("overflow"));
    async fn hello(path: String) -> String { path }
    let router = Router::default().route("/", hello).route("/up", |path: String| async move { path.to_uppercase() });
    let handler = Arc::clone(&router.routes["/up"]);
    println!("{}", tokio::spawn(async move { handler.handle("a".into()).await }).await.unwrap());
    let ticks = Ticks { left: 2, nap: Box::pin(tokio::time::sleep(std::time::Duration::ZERO)) };
    let mut ticks: Box<dyn Stream<Item = _> + Unpin> = Box::new(ticks);
    while let Some(Ok(n)) = ticks.next().await { CALLS.fetch_add(n.into(), SeqCst); }
    Door::new().toggle().toggle();
    println!("{:?} {}", <(i32, i32)>::all([(1, 2), (3, 4)]), i32::NAME);
    let tree: Tree<_> = parse_all("3 1 2").unwrap().into_iter().collect();
    println!("{} {} {}", 1.visit(&tree), show(tree.iter()), tree.clone() > Tree::Leaf);
    println!("{:?} {} {}", Host { plugins: vec![] }.clone(), mean(&[1u8, 2]), total(&[1.5, 2.0]));
    let mut sum = 0;
    walk(3, &mut |n| sum += n);
    println!("{} {sum} {}", walk_dyn(3, &mut |n| n.is_power_of_two()), adder(1).clone()(2)(3));
}
