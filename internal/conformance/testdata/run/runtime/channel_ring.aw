// A channel's ring grows while its messages wrap around its end, and drops those that are left.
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
}
