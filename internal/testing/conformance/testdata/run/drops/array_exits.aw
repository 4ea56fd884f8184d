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

// Whether anything could panic after the move decides the order for the panic before it.
const K: (u8, u8) = (1, 2);
async fn idle() { pending().await }
fn with_const(x: [N; 3]) -> (N, (u8, u8), [u8; 4]) { fail(); let [a, ..] = x; (a, K, [1; 4]) }
fn with_loop(x: [N; 3]) -> N { fail(); let [a, ..] = x; for _ in 0..1 {} a }
fn with_while(x: [N; 3]) -> N { fail(); let [a, ..] = x; let mut i = 0; while i < 1 { i += 1 } a }
fn with_future(x: [N; 3]) -> (N, impl Future) { fail(); let [a, ..] = x; (a, idle()) }
fn with_some(x: [N; 3]) -> Option<N> { fail(); let [a, ..] = x; Some(a) }
fn with_div(x: [N; 3], n: u32) -> (N, u32) { fail(); let [a, ..] = x; (a, n / 2) }
fn with_vec(x: [N; 3]) -> Vec<N> { fail(); let [a, ..] = x; vec![a] }
fn with_string(x: [N; 3]) -> N { let _s = String::new(); fail(); let [a, ..] = x; a }
fn with_string_before(_s: String, x: [N; 3]) -> N { fail(); let [a, ..] = x; a }
fn with_string_moved(x: [N; 3]) -> (N, String) { let s = String::new(); fail(); let [a, ..] = x; (a, s) }
fn with_index(x: [N; 3], n: [u8; 2]) -> (N, u8) { fail(); let [a, ..] = x; (a, n[0]) }

fn generic<T>(x: [(T, N); 2]) { let [(_t, _), _] = x; }
fn generic_copy<T: Copy>(x: [(T, N); 2]) { let [(_t, _), _] = x; }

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
    case("const", || drop(with_const(array())));
    case("loop", || drop(with_loop(array())));
    case("while", || drop(with_while(array())));
    case("future", || drop(with_future(array())));
    case("some", || drop(with_some(array())));
    case("div", || drop(with_div(array(), 1)));
    case("vec", || drop(with_vec(array())));
    case("variant first", || { let x = Some(array()); match x { None => {} Some([_a, ..]) if !yes() => return, _ => {} } });
    case("variant last", || { let x = Some(array()); match x { Some([_a, ..]) if !yes() => return, Some(_) => {} None => {} } });
    case("variant otherwise", || { let x = Some(array()); match x { Some([_a, ..]) if !yes() => return, _ => {} } });
    case("if let", || { let x = Some(array()); if let Some([_a, N("z"), _]) = x { return } });
    case("later arm", || { let x = Some(array()); match x { Some([_a, ..]) if !yes() => {} Some(_) => return, None => {} } });
    case("temp", || if let Some([_a, N("z"), _]) = Some(array()) { });
    case("temp while", || while let Some([_a, N("z"), _]) = Some(array()) { });
    case("temp let else", || { let Some([_a, N("z"), _]) = Some(array()) else { return }; });
    case("let else", || { let [_a, N("z"), _] = array() else { return }; });
    case("string", || drop(with_string(array())));
    case("string before", || drop(with_string_before(String::new(), array())));
    case("string moved", || drop(with_string_moved(array())));
    case("index", || drop(with_index(array(), [1, 2])));
    case("generic", || generic([(1, N("a")), (2, N("b"))]));
    case("generic copy", || generic_copy([(1, N("a")), (2, N("b"))]));
}
