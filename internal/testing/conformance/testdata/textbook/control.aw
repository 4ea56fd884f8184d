// Every machine here has a textbook form that runs.
use std::future::Future;
use std::pin::Pin;
use std::time::Duration;
use tokio::task::yield_now;
use tokio::time::sleep;

struct Noisy(u32);

impl Drop for Noisy {
    fn drop(&mut self) {
        println!("drop {}", self.0);
    }
}

async fn echo(n: u32) -> u32 {
    yield_now().await;
    n
}

fn said(n: u32) -> u32 {
    println!("said {n}");
    n
}

async fn jumps(limit: u32) -> u32 {
    let mut total = 0;
    'rows: for row in 0..limit {
        let mut column = 0;
        while echo(column).await < 4 {
            column += 1;
            if echo(column).await == 2 {
                continue;
            } else if row == 1 {
                continue 'rows;
            } else if echo(row).await == 3 {
                break 'rows;
            }
            total += row * 10 + column;
        }
    }
    let found = loop {
        total += echo(1).await;
        if total % 7 == 0 {
            break total;
        }
    };
    'early: {
        if echo(found).await > 1000 {
            break 'early 0;
        }
        found
    }
}

async fn order((a, b): (u32, u32)) -> u32 {
    let mut x = a;
    let sum = said(1) + echo(said(2)).await + x + {
        x += 100;
        echo(said(3)).await
    };
    let lazy = b > 5 && echo(said(4)).await > 0 || echo(said(5)).await == 5;
    println!("{} {lazy} {}", echo(sum).await, echo(x).await);
    match echo(b).await {
        0 => return 0,
        n if n > 9 => n,
        n => n + echo(n).await,
    }
}

async fn scopes(_first: Noisy) {
    let n = 1;
    let _outer = Noisy(n);
    for round in 2..4 {
        let n = round * 10;
        let _inner = Noisy(n);
        yield_now().await;
        let _late = Noisy(n + 1);
    }
    println!("n is {n}");
}

async fn optional(values: Vec<u32>) -> Option<u32> {
    let Some(first) = values.first().copied() else {
        yield_now().await;
        return None;
    };
    Some(echo(first).await.checked_sub(5)? + 1)
}

async fn fallible(text: &'static str) -> Result<u32, std::num::ParseIntError> {
    let n: u32 = text.parse()?;
    Ok(echo(n).await)
}

async fn grown(mut text: String) -> String {
    yield_now().await;
    text.push('+');
    text
}

async fn reassigned() -> String {
    let mut text = String::new();
    for _ in 0..3 {
        text = grown(text).await;
    }
    text
}

fn depth(n: u32) -> Pin<Box<dyn Future<Output = u32>>> {
    Box::pin(async move { if echo(n).await == 0 { 0 } else { 1 + depth(n - 1).await } })
}

async fn races(limit: u64) {
    println!("{:?}", tokio::join!(echo(said(6)), order((1, 2))));
    println!("{:?}", tokio::try_join!(fallible("1"), fallible("x")).is_err());
    for round in 0..3 {
        tokio::select! {
            biased;
            Some(n) = optional(vec![round * 5]), if round > 0 => println!("selected {}", echo(n).await),
            _ = sleep(Duration::from_millis(limit)) => println!("timed out"),
        }
    }
    tokio::select! {
        biased;
        _ = scopes(Noisy(9)) => {}
        _ = echo(0) => println!("cancelled"),
    }
}

struct Counter(u32);

impl Counter {
    async fn next(self, by: u32) -> Self {
        Self(self.0 + echo(by).await)
    }
}

#[tokio::main(flavor = "current_thread", start_paused = true)]
async fn main() {
    println!("{}", jumps(5).await);
    scopes(Noisy(0)).await;
    println!("{:?} {:?} {:?}", optional(vec![]).await, optional(vec![1]).await, optional(vec![7]).await);
    println!("{} {}", reassigned().await, depth(3).await);
    races(5).await;
    println!("{}", Counter(1).next(2).await.next(3).await.0);
}
