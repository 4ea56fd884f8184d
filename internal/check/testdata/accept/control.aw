// Divergence, late inference and scoping as rustc has them.
use std::collections::HashMap;
use std::sync::Mutex;

mod shapes {
    pub mod prelude { pub use super::{Kind::*, Measure as _}; }
    pub trait Measure { fn measure(&self) -> usize; }
    #[derive(Debug, PartialEq)]
    pub enum Kind { Round, Flat(usize) }
    impl Measure for Kind { fn measure(&self) -> usize { helper::size(self) } }
    mod helper {
        use super::*;
        pub(super) fn size(kind: &Kind) -> usize { if let &Kind::Flat(n) = kind { n } else { crate::UNIT } }
    }
}
use shapes::prelude::*;

const UNIT: usize = usize::BITS as usize / 8 + i8::MAX as usize;
type Pair<T> = (T, T);
type Maybe = Option<u8>;

#[cfg(test)]
mod tests { #[test] fn skipped() { nothing() } }

#[derive(Default, Clone)]
struct Config { r#type: String, retries: u8, limits: [u16; 3], hook: Option<fn(u8) -> u8> }
struct Meters(f64);
impl Meters {
    const ZERO: Self = Self(0.0);
    const ALL: [Meters; Self::COUNT] = [Self::ZERO, Self(1.0)];
    const COUNT: usize = 2;
}
enum Never {}

fn absurd<T>(never: Never) -> T { match never {} }
fn early(n: u8) -> u8 { return n; }
fn spin() -> u8 { loop { if early(1) == 1 { return 2; } } }
fn both(flag: bool) -> String { if flag { return "a".into(); } else { panic!(); }; }
fn later() -> Vec<u8> { todo!() }
fn first_word(text: &String) -> &str { match text.find(' ') { Some(at) => &text[..at], None => text } }
fn pick<'a>(flag: bool, a: &'a mut Vec<u8>, b: &'a [u8]) -> &'a [u8] { let chosen: &[u8] = if flag { a } else { b }; chosen }

fn main() {
    struct Local(u8);
    impl Local { fn get(&self) -> u8 { twice(self.0) } }
    fn twice(n: u8) -> u8 { n * 2 }
    use std::fmt::Write;

    let mut best = None;
    let mut total = Default::default();
    let mut by_length = HashMap::new();
    for (i, word) in "a bb".split(' ').enumerate() {
        if best.is_none_or(|(_, n)| word.len() > n) { best = Some((i, word.len())); }
        total = word.len() + i;
        by_length.entry(word.len()).or_insert_with(Vec::new).push(word);
    }
    let value;
    if total > 1 { value = 1.5 } else { value = 2.0f32 }
    let found = 'search: {
        for n in (0..=10u8).rev().step_by(3) { if n % 2 == 1 { break 'search Maybe::Some(n); } }
        Maybe::None
    };
    let mut text = String::new();
    let _ = write!(&mut text, "{value:+.1} {found:?} {:?}", Config { retries: 1, hook: Some(twice), ..Default::default() }.limits);
    let (x, y): Pair<_> = (1, 2u64);
    let mut grid = vec![[0; 3]; 2];
    grid[x as usize][y as usize] = Local(2).get();
    for row in grid.iter_mut() { for cell in row { *cell += 1; } }
    let nested = Mutex::new(vec![Some((1, String::new()))]);
    if let Some((ref mut n, _)) = nested.lock().unwrap()[0] { *n += 1; }
    if let [Some((n, _)), ..] = &mut nested.lock().unwrap()[..] { *n <<= 2u8; }
    let empty: [String; 0] = [];
    let slices = [&b"ab"[..], b"c"];
    let sum = |a, b| a + b;
    let ratio = f64::from(sum(1, 2)) / 2. + Meters::ALL[1].0;
    let wide = i64::from(spin()) * -2 + i64::pow(2, 3) + (-2i64).abs() + 7 % 4.max(2);
    let unit = if wide > 0 { println!("{text}") };
    let mut countdown = 3;
    while { countdown -= 1; countdown > 0 } {}
    let c = (b'a' + countdown) as char;
    let boxed: Box<[u8]> = Box::new([1, 2]);
    let shared: Rc<str> = Rc::from("a");
    assert!(matches!(Flat(2), Flat(1..=3) | Round if Round.measure() == UNIT), "{}", stringify!(a + b));
    assert_ne!(*boxed, [2, 1][..]);
    debug_assert_eq!(&*shared, "a");
    println!("{grid:?} {empty:?} {slices:?} {ratio} {unit:?} {c} {} {:?}", first_word(&text), pick(true, &mut vec![1], &[]));
}
