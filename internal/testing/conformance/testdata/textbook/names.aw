// Variables that the textbook form renames, where their names also mean something else, and items in a function.
use tokio::task::yield_now;

#[derive(Debug)]
struct Point { x: usize, y: usize }

async fn echo(n: usize) -> usize {
    yield_now().await;
    n
}

async fn shadows(x: usize) {
    for y in 0..2 {
        let x = x + y + 1;
        yield_now().await;
        let point = Point { x, y };
        println!("{x} {point:?} {:x$}", 1);
        let Point { mut x, .. } = point;
        let before = Point {
            x,
            y: { x += 1; echo(x).await },
        };
        println!("{x} {before:?}");
    }
    println!("{x}");
}

async fn declares() {
    use std::cmp::max;
    const ROUNDS: usize = 3;
    fn twice(n: usize) -> usize {
        n * 2
    }
    println!("{}", max(echo(1).await, twice(ROUNDS)));
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    shadows(1).await;
    declares().await;
}
