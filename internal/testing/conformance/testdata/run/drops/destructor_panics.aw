// When a destructor panics, everything else is still dropped, in the usual order. A name that ends in `!` panics.
use std::future::{Future, pending, ready};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::pin::{Pin, pin};
use std::task::{Context, Poll, Waker};

struct N(&'static str);

impl Drop for N {
    fn drop(&mut self) {
        print!(" {}", self.0);
        if self.0.ends_with('!') {
            panic!("boom");
        }
    }
}

struct Three { a: N, b: N, c: N }
struct Own(N, Box<N>);
enum Either { Left(N, N), Right { a: N, b: u8, c: N } }
enum OwnEnum { Full(N, N), Empty }
struct List(N, Option<Box<List>>);
trait Any {}
impl<T> Any for T {}

impl Drop for Own {
    fn drop(&mut self) {
        self.1 = Box::new(N("new"));
        panic!("boom");
    }
}

impl Drop for OwnEnum {
    fn drop(&mut self) { panic!("boom") }
}

/// Is ready at once, and panics when it is dropped.
struct Done(N, Option<N>);

impl Future for Done {
    type Output = N;
    fn poll(mut self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<N> { Poll::Ready(self.1.take().unwrap()) }
}

fn case(name: &str, run: fn()) {
    print!("{name}:");
    println!(" ({})", catch_unwind(AssertUnwindSafe(run)).is_err());
}

fn poll<F: Future>(future: Pin<&mut F>) { let _ = future.poll(&mut Context::from_waker(Waker::noop())); }
fn cancel(future: impl Future) { poll(pin!(future)) }
fn yes() -> bool { std::env::args().count() > 0 }
fn three(a: &'static str, b: &'static str) -> Three { Three { a: N(a), b: N(b), c: N("c") } }
fn make(_: &N, _: &N) -> N { N("made") }

fn values() {
    case("first field", || drop(three("a!", "b")));
    case("second field", || drop(three("a", "b!")));
    case("own destructor", || drop(Own(N("a"), Box::new(N("old")))));
    case("enum's destructor", || drop(OwnEnum::Full(N("a"), N("b"))));
    case("tuple", || drop(((N("a!"), N("b")), N("c"))));
    case("variants", || drop((Either::Right { a: N("a!"), b: 0, c: N("b") }, Either::Left(N("c"), N("d")))));
    case("array", || drop([[N("a"), N("b")], [N("c!"), N("d")], [N("e"), N("f")]]));
    case("last element", || drop(([N("a"), N("b!")], N("c"))));
    case("slice", || drop::<Box<[N]>>(Box::new([N("a!"), N("b"), N("c")])));
    case("dyn", || drop::<(Box<dyn Any>, N)>((Box::new(three("a!", "b")), N("d"))));
    case("list", || drop(List(N("a"), Some(Box::new(List(N("b!"), Some(Box::new(List(N("c"), None)))))))));
    case("closure", || { let (a, b) = (N("a!"), N("b")); drop(move || { let _ = (&a, &b); }) });
    case("called closure", || { let (a, b, c) = (N("a!"), N("b"), N("c")); (move || { let _ = (&a, &b); drop(c) })() });
}

fn variables() {
    case("partly moved", || { let _x = N("x"); let t = three("a!", "b"); drop(t.b); });
    case("perhaps moved", || { let t = three("a!", "b"); if !yes() { drop(t.b) } });
    case("moved from a variant", || { let e = Some(three("a", "b!")); if let Some(Three { a, .. }) = e {} });
    case("moved from a box", || { let t = Box::new(three("a", "b!")); drop(t.a) });
    case("moved from an array", || { let a = [N("a"), N("b"), N("c!"), N("d")]; let [_, b, ..] = a; });
    case("temporaries", || { let _x = make(&N("a"), &N("b!")); });
    case("arguments", || (|_a: N, _: N, _c: N| {})(N("a"), N("b"), N("c!")));
    case("assigned", || { let _x = N("x"); let mut a = N("old!"); let _y = N("y"); a = N("new"); });
    case("assigned a field", || { let mut t = three("a", "b!"); let _y = N("y"); t.b = N("new"); });
    case("assigned in parts", || { let mut t = three("a!", "b"); let _y = N("y"); drop(t.b); t = three("d", "e"); });
    case("assigned perhaps", || { let mut a = N("old!"); let _y = N("y"); if !yes() { drop(a) } a = N("new"); });
    case("assigned through", || { let mut t = three("a!", "b"); let _y = N("y"); *&mut t = three("d", "e"); });
    // rustc forgets a value that is on its way out of the scope.
    case("returned", || drop((|| { let (_a, _b) = (N("a"), N("b!")); N("result") })()));
    case("block's value", || { let _x = { let _b = N("b!"); N("value") }; });
    case("broken out", || { let _x = loop { let _b = N("b!"); break N("value") }; });
}

async fn hold(a: N, b: N) {
    let (_c, _d) = (N("c"), N("d"));
    pending::<()>().await
}

async fn wait(_a: N) { pending::<()>().await }

async fn descend(names: &[&'static str]) {
    let _n = N(names[0]);
    if names.len() > 1 { Box::pin(descend(&names[1..])).await } else { pending().await }
}

fn futures() {
    case("not started", || drop(hold(N("a!"), N("b"))));
    case("suspended", || cancel(hold(N("a"), N("b!"))));
    case("block", || { let (a, b) = (N("a!"), N("b")); drop(async move { let _ = (&a, &b); }) });
    case("awaited", || cancel(async { let _x = N("x"); hold(N("a"), N("b!")).await }));
    case("with flags", || cancel(async { let t = three("a!", "b"); if !yes() { drop(t.b) } pending::<()>().await }));
    case("recursion", || cancel(descend(&["a", "b", "c!", "d"])));
    case("innermost", || cancel(descend(&["a", "b", "c", "d!"])));
    case("join", || cancel(async { tokio::join!(wait(N("a!")), ready(N("b")), wait(N("c"))); }));
    case("join, finished", || cancel(async { tokio::join!(wait(N("a")), Done(N("b!"), Some(N("output"))), wait(N("c"))); }));
    case("try_join", || cancel(async {
        let _x = tokio::try_join!(async { Ok(wait(N("a!")).await) }, async { Ok(N("b")) }, async { Err::<(), _>(N("error")) });
    }));
    case("select", || cancel(async { tokio::select! { biased; _ = wait(N("a!")) => {} _ = wait(N("b")) => {} } }));
    case("select, lost", || cancel(async {
        tokio::select! { biased; _ = wait(N("a!")) => {} _x = ready(N("output")) => {} _ = wait(N("c")) => {} }
    }));
    case("await", || cancel(async { let _x = Done(N("a!"), Some(N("output"))).await; }));
    case("pinned", || { let _x = pin!(make(&N("a"), &N("b!"))); });
    case("pinned borrow", || { (pin!((&N("a"), make(&N("b"), &N("c")))), N("d!")); });
    case("set", || {
        let mut slot = pin!((N("a"), Some(wait(N("b!"))), N("c")));
        let _y = N("y");
        slot.set((N("d"), Some(wait(N("e"))), N("f")));
    });
}

fn main() {
    values();
    variables();
    futures();
}
