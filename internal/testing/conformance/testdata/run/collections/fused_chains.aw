// Chains of iterators and closures become plain loops. They must keep their order, laziness and early exits, in every setting.
use std::cell::Cell;
use std::collections::HashMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use tokio::task::yield_now;

struct Loud(u32);

impl Drop for Loud {
    fn drop(&mut self) { print!("drop{} ", self.0); }
}

struct Countdown(u32);

impl Iterator for Countdown {
    type Item = u32;
    fn next(&mut self) -> Option<u32> {
        self.0 = self.0.checked_sub(1)?;
        Some(self.0)
    }
}

fn order_of_effects(v: &[u32]) {
    for round in 0..2 {
        let total: u32 = v.iter().inspect(|x| print!("a{x} ")).filter(|x| **x % 2 == round).inspect(|x| print!("b{x} ")).take(2).sum();
        let mut seen = 0;
        let first = v.iter().map(|x| { seen += 1; x * seen }).find(|x| *x > 4 + round);
        println!("{total} {first:?} {seen}");
    }
}

fn exits(v: &[u32]) -> Option<u32> {
    let mut sum = 0;
    'outer: for x in v.iter().filter(|x| **x > 1).map(|x| x * 2) {
        for y in Countdown(x).filter_map(|y| y.checked_sub(3)).skip_while(|y| *y > 4) {
            match y {
                0 => continue 'outer,
                2 if x > 8 => break 'outer,
                3 => continue,
                _ => sum += y,
            }
        }
        sum += v.iter().position(|y| y * 2 == x)? as u32 * 100;
    }
    Some(sum)
}

fn resumed(v: &[u32]) {
    let mut rest = v.iter().copied().enumerate();
    while rest.any(|(_, x)| x % 2 == 1) {
        print!("{:?} ", rest.next());
    }
    let mut chain = v.iter().chain(v.iter().rev()).flat_map(|&x| x..3);
    println!("{:?} {:?} {:?}", chain.next(), chain.next_back(), chain.fold(String::new(), |s, x| s + &x.to_string()));
}

fn borrowed_items(v: &[u32]) {
    let mut kept = Vec::new();
    let mut previous = (0, 0);
    for pair in v.windows(2).map(|w| (w[0], w[1])).filter(|pair| pair.0 != 4) {
        previous = (pair.1 + previous.1, previous.0);
        kept.push(move || pair.0 * 10 + previous.0);
    }
    println!("{:?}", kept.iter().map(|f| f()).collect::<Vec<_>>());
    for _ in 0..1 {
        let fibonacci = (0..10).fold((0u32, 1u32), |pair, _| (pair.1, pair.0 + pair.1));
        let sums: Vec<_> = v.iter().scan((0, 1), |s, x| { *s = (s.1, s.0 + x); Some(*s) }).take_while(|s| s.0 < 9).collect();
        let best = v.iter().max_by(|a, b| (*a % 3).cmp(&(*b % 3)).then_with(|| b.cmp(a)));
        println!("{fibonacci:?} {sums:?} {best:?} {}", v.first().map_or(0, |x| if *x > 0 { return 7 } else { 8 }));
    }
}

fn destructors() {
    let kept: Vec<Loud> = (0..5).map(Loud).filter(|l| l.0 % 2 == 0).take_while(|l| l.0 < 4).collect();
    let sum: u32 = kept.into_iter().chain(Some(Loud(9))).flat_map(|l| [Loud(l.0 + 10), l]).map(|l| l.0).sum();
    println!("{sum}");
    let (calls, mut grown) = (Cell::new(0), vec![1]);
    let failed = catch_unwind(AssertUnwindSafe(|| {
        let _guard = Loud(7);
        grown.extend((0..3).rev().map(|n| { calls.set(calls.get() + 1); 6 / n }));
    }));
    println!("{} {} {grown:?}", failed.is_err(), calls.get());
}

fn text() {
    let text = "\u{a0}é\u{b}b  c\u{2003}é\r\n\nb ";
    let mut counts = HashMap::new();
    for word in text.lines().flat_map(|line| line.split_whitespace()) {
        *counts.entry(word.to_uppercase()).or_insert_with(|| word.len()) += 10;
    }
    let mut counts: Vec<_> = counts.into_iter().collect();
    counts.sort_by(|a, b| b.1.cmp(&a.1).then_with(|| a.0.cmp(&b.0)));
    println!("{counts:?} {:?}", text.split_ascii_whitespace().map(str::len).collect::<Vec<_>>());
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let v = vec![1, 2, 3, 4, 5, 0, 7];
    order_of_effects(&v);
    println!("{:?} {:?}", exits(&v), exits(&[2, 1]));
    resumed(&v);
    borrowed_items(&v);
    destructors();
    text();
    let mut total = 0;
    for limit in v.iter().filter(|x| **x > 3) {
        let below = v.iter().any(|x| x + 1 == *limit);
        yield_now().await;
        for x in v.iter().filter(|x| *x < limit).map(|x| x + total) {
            print!("{x} ");
        }
        total += below as u32 + v.iter().position(|x| x == limit).unwrap() as u32;
    }
    println!("{total}");
}
