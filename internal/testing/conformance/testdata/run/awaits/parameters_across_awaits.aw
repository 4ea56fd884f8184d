// Every way of changing a parameter must be seen after the next await.
use std::cell::Cell;
use std::ops::Range;
use tokio::task::yield_now;

struct Loud(u32);

impl Drop for Loud {
    fn drop(&mut self) { println!("drop {}", self.0); }
}

async fn in_parts(cell: Cell<u32>, mut pair: (u32, u32), mut array: [u8; 4], unchanged: u64) -> u64 {
    yield_now().await;
    cell.set(cell.get() + 1);
    pair.1 += 1;
    array[..2].fill(9);
    yield_now().await;
    for x in array.iter_mut() { *x += 1; }
    yield_now().await;
    println!("{} {pair:?} {array:?}", cell.get());
    unchanged
}

async fn by_methods(mut text: Option<String>, mut seen: Vec<u32>, mut range: Range<u32>, loud: Loud, early: bool) {
    if early {
        drop(loud);
        yield_now().await;
    }
    while let Some(i) = range.next() {
        yield_now().await;
        seen.push(i);
        if let Some(text) = &mut text { text.push('x'); }
    }
    let taken = text.take();
    yield_now().await;
    println!("{taken:?} {text:?} {seen:?}");
}

async fn swapped(mut x: u32, mut y: u32) -> u32 {
    for _ in 0..3 {
        std::mem::swap(&mut x, &mut y);
        yield_now().await;
        (x, y) = (y + 1, x);
    }
    x * 100 + y
}

async fn used_up(mut bytes: &[u8], mut pair: (u8, String), mut count: impl FnMut() -> u32) -> u32 {
    let mut total = 0;
    while let [first, rest @ ..] = bytes {
        total += *first as u32 + count();
        bytes = rest;
        yield_now().await;
    }
    let moved = pair.1;
    yield_now().await;
    pair.1 = moved + "!";
    yield_now().await;
    println!("{pair:?}");
    total
}

async fn by_a_block(mut x: u32, unchanged: u32) -> u32 {
    async {
        yield_now().await;
        x += 1;
    }.await;
    yield_now().await;
    x + unchanged
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    println!("{}", in_parts(Cell::new(1), (1, 2), [1, 2, 3, 4], 7).await);
    for early in [true, false] { by_methods(Some("s".into()), vec![], 0..3, Loud(1), early).await; }
    println!("{:?}", tokio::join!(swapped(1, 2), by_a_block(1, 2)));
    println!("{} {}", swapped(5, 9).await, by_a_block(3, 4).await);
    let mut calls = 0;
    println!("{}", used_up(b"abc", (1, "t".into()), move || { calls += 1; calls }).await);
}
