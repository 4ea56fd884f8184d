// A channel's ring grows while its messages wrap around its end, drops those that are left, and starts afresh after a burst.
use tokio::sync::mpsc;

struct Loud(u32);

impl Drop for Loud {
    fn drop(&mut self) { println!("drop {}", self.0); }
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let (tx, mut rx) = mpsc::channel(64);
    for n in 0..11 {
        tx.send(Loud(n)).await.ok();
        if n % 3 == 0 { rx.recv().await; }
    }
    let permit = tx.reserve().await.unwrap();
    drop(rx);
    permit.send(Loud(99));
    drop(tx);
    println!("end");

    let (tx, mut rx) = mpsc::unbounded_channel();
    for burst in [5000, 3, 5000] {
        (0..burst).for_each(|n| tx.send([n; 256]).unwrap());
        println!("{}", std::iter::from_fn(|| rx.try_recv().ok()).map(|block| block[255]).eq(0..burst));
    }
}
