// rustc drops an array backward on every exit that shares its drop code with one where an element may be gone.
use std::future::{Future, pending};
use std::panic::catch_unwind;
use std::pin::pin;
use std::task::{Context, Waker};

struct N(&'static str);

impl Drop for N {
    fn drop(&mut self) { print!(" {}", self.0) }
}

struct Token;

fn array() -> [N; 3] { [N("a"), N("b"), N("c")] }
fn yes() -> bool { std::env::args().count() > 0 }
fn fail() { panic!("planned") }
fn cancel(future: impl Future) { let _ = pin!(future).poll(&mut Context::from_waker(Waker::noop())); }

fn case(name: &str, run: fn()) {
    print!("{name}:");
    println!(" ({})", catch_unwind(run).is_err());
}

fn tails(x: [N; 3]) -> u32 { if yes() { 1 } else { let [_a, ..] = x; 2 } }
fn returns(x: [N; 3]) -> u32 { if yes() { 1 } else { let [_a, ..] = x; return 2 } }
fn breaks(x: [N; 3]) -> u32 { loop { if yes() { break 1 } let [_a, ..] = x; break 2 } }

fn first(x: [N; 3]) -> N {
    fail();
    let [a, ..] = x;
    a
}

fn main() {
    case("only return", || { let x = array(); if yes() { return } let [_a, ..] = x; });
    case("two returns", || { let x = array(); if yes() { return } let [_a, ..] = x; if yes() { return } });
    case("end", || { let x = array(); if !yes() { let [_a, ..] = x; return } });
    case("tails", || { tails(array()); });
    case("tail and return", || { returns(array()); });
    case("breaks of a tail", || { breaks(array()); });
    case("two breaks", || loop { let x = array(); if yes() { break } let [_a, ..] = x; break });
    case("break and continue", || loop { let x = array(); if yes() { break } let [_a, ..] = x; continue });
    case("two continues", || for _ in 0..1 { let x = array(); if yes() { continue } let [_a, ..] = x; continue });
    case("two labels", || 'a: { 'b: { let x = array(); if yes() { break 'a } let [_a, ..] = x; break 'b } });
    case("while", || while let [_a, N("z"), _] = array() { break });
    case("chain", || if let [_a, N("z"), _] = array() && yes() {});
    case("moved whole", || { let x = array(); if yes() { return } if yes() { drop(x); return } let [_a, ..] = x; });
    case("assigned", || { let mut x = array(); x = array(); let [_a, ..] = x; x = array(); });
    case("panic", || { let x = array(); fail(); let [_a, ..] = x; });
    case("nothing unwinds after", || drop(first(array())));
    case("declared before", || { let _a; let x; yes(); x = array(); fail(); [_a, ..] = x; });
    case("only await", || cancel(async { let x = array(); pending::<()>().await; let [_a, ..] = x; }));
    case("two awaits", || cancel(async { let x = array(); pending::<()>().await; let [_a, ..] = x; pending::<()>().await }));
    case("part without a destructor", || { let x = [(Token, N("a")), (Token, N("b"))]; let [(_t, _), _] = x; });
    case("part that owns memory", || { let x = [(String::new(), N("a")), (String::new(), N("b"))]; let [(_s, _), _] = x; });
    case("memory freed after", || { let x = [(Box::new(1), N("a")), (Box::new(2), N("b"))]; fail(); let [(_s, _), _] = x; });
}
