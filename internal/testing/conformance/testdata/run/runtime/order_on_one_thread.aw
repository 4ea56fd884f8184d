// On one thread, tasks, yields and timers that are ready together run in the order that Tokio 1.24 gives them.
use std::time::Duration;
use tokio::sync::mpsc;
use tokio::task::yield_now;
use tokio::time::{advance, interval, sleep};

fn ms(n: u64) -> Duration {
    Duration::from_millis(n)
}

struct Noisy(u32);

impl Drop for Noisy {
    fn drop(&mut self) {
        println!("drop {}", self.0);
    }
}

#[tokio::main(flavor = "current_thread", start_paused = true)]
async fn main() {
    for id in 0..3 {
        tokio::spawn(async move {
            for turn in 0..3 {
                print!("{id}.{turn} ");
                yield_now().await;
            }
        });
    }
    for turn in 0..4 {
        print!("main.{turn} ");
        yield_now().await;
    }
    println!();

    for delay in [5, 100, 5000] {
        for id in 0..4 {
            tokio::spawn(async move {
                sleep(ms(id)).await;
                sleep(ms(delay - id)).await;
                print!("{id} ");
            });
        }
        sleep(ms(delay)).await;
        print!("main ");
        sleep(ms(1)).await;
        println!("after {delay}");
    }

    for (id, period) in [(0, 10), (1, 20), (2, 30), (3, 60)] {
        tokio::spawn(async move {
            let mut ticks = interval(ms(period));
            for _ in 0..=120 / period {
                ticks.tick().await;
                print!("{id} ");
            }
        });
    }
    sleep(ms(200)).await;
    println!();

    for id in [30, 10, 20] {
        tokio::spawn(async move {
            sleep(ms(id)).await;
            print!("{id} ");
        });
    }
    yield_now().await;
    advance(ms(25)).await;
    print!("advanced ");
    yield_now().await;
    print!("yielded ");
    sleep(ms(0)).await;
    print!("slept ");
    sleep(ms(10)).await;
    println!();

    let (tx, mut rx) = mpsc::channel(2);
    for id in 0..3 {
        let tx = tx.clone();
        tokio::spawn(async move {
            for n in 0..3 {
                tx.send(id * 10 + n).await.unwrap();
                print!("s{id} ");
            }
        });
    }
    drop(tx);
    while let Some(n) = rx.recv().await {
        print!("r{n} ");
    }
    println!();

    for id in 0..4 {
        let noisy = Noisy(id);
        tokio::spawn(async move {
            let _held = noisy;
            sleep(ms(100 - id as u64)).await;
        });
        if id == 1 {
            yield_now().await;
        }
    }
}
