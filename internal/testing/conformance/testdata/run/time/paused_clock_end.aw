// A paused clock that would have to pass its end panics. A timer that it never has to reach does no harm.
//@ reference: no
//@ exit: 101
//@ stderr: a paused clock cannot go more than 292 years past the program's start
use std::time::Duration;
use tokio::time::{Instant, advance, sleep, timeout};

const YEAR: Duration = Duration::from_secs(365 * 24 * 60 * 60);

struct Guard;

impl Drop for Guard {
    fn drop(&mut self) { println!("dropped") }
}

#[tokio::main(flavor = "current_thread", start_paused = true)]
async fn main() {
    let (start, _guard) = (Instant::now(), Guard);
    println!("{:?}", timeout(YEAR * 1000, sleep(YEAR * 200)).await);
    println!("{}", start.elapsed().as_secs() / YEAR.as_secs());
    println!("{}", tokio::spawn(advance(YEAR * 100)).await.unwrap_err().is_panic());
    sleep(YEAR * 100).await;
    println!("not reached");
}
