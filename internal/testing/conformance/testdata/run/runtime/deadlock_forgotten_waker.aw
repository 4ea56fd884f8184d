// A future that returns Pending without keeping its waker is reported, with the chain of awaits that leads to it.
//@ reference: no
//@ exit: 102
//@ stderr: deadlock_forgotten_waker.aw:19
//@ stderr: deadlock_forgotten_waker.aw:23
//@ stderr: waits for a future that returned Pending and has not called its waker
//@ stderr: waits for task 1 to finish
struct Forgetful;

impl Future for Forgetful {
    type Output = ();
    fn poll(self: Pin<&mut Self>, _cx: &mut Context<'_>) -> Poll<()> {
        Poll::Pending
    }
}

async fn inner() {
    println!("waiting");
    Forgetful.await;
}

async fn outer() {
    inner().await;
}

async fn main() {
    spawn(outer()).await.unwrap();
}
