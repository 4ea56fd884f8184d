// A `send` owns its message, so cancelling it drops the message.
// `reserve` waits without the message, which then goes in at once or stays with the caller.
use std::time::Duration;
use tokio::sync::mpsc;
use tokio::time::timeout;

const PATIENCE: Duration = Duration::from_millis(10);

struct Letter(&'static str);

impl Drop for Letter {
    fn drop(&mut self) {
        println!("the {} letter is dropped", self.0);
    }
}

#[tokio::main(flavor = "current_thread", start_paused = true)]
async fn main() {
    let (postbox, mut postman) = mpsc::channel(1);
    let _ = postbox.send(Letter("first")).await;

    if timeout(PATIENCE, postbox.send(Letter("second"))).await.is_err() {
        println!("the send timed out, and took its letter with it");
    }

    let third = Letter("third");
    if timeout(PATIENCE, postbox.reserve()).await.is_err() {
        println!("the reservation timed out, and the {} letter is still here", third.0);
    }

    println!("delivering the {} letter", postman.recv().await.unwrap().0);
    postbox.reserve().await.unwrap().send(third);
    println!("delivering the {} letter", postman.recv().await.unwrap().0);
}
