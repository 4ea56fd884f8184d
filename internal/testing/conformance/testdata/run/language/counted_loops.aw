// A `for` that counts through adapters sees the items that `next` would give.
use tokio::task::yield_now;

fn same<I: Iterator + Clone>(items: I) where I::Item: std::fmt::Debug + PartialEq {
    let mut counted = Vec::new();
    for item in items.clone() {
        counted.push(item);
    }
    let mut rest = items;
    let mut asked = Vec::new();
    while let Some(item) = rest.next() {
        asked.push(item);
    }
    println!("{counted:?} {}", counted == asked);
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let mut v = vec![10, 20, 30, 40, 50];
    same((-3i8..3).rev());
    same((250u8..=255).rev());
    same((-128i8..=127).step_by(100));
    same((5..2).rev());
    same((3..=2).enumerate());
    same((0..=u64::MAX).rev().take(2));
    same(('x'..='z').zip(1..10));
    same(v.iter().enumerate().rev());
    same(v.iter().copied().skip(1).step_by(2).rev());
    same(v.iter().skip(9));
    same(v.iter().zip(v.iter().skip(1)).rev().take(3));
    let mut started = 1..=3;
    started.next();
    same(started.clone().rev());
    started.nth(1);
    same(started.rev());
    for (i, x) in v.iter_mut().enumerate().skip(2) {
        yield_now().await;
        *x += i;
    }
    println!("{v:?}");
}
