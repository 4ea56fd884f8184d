//@ exit: 101
//@ stderr: Box<dyn Any>
// The payload of a task's or a thread's panic keeps its type, and is dropped by whoever holds it last.
use std::panic::panic_any;
use std::sync::mpsc;
use tokio::task::yield_now;

struct Noisy(u32);

impl Drop for Noisy {
    fn drop(&mut self) { println!("drop {}", self.0); }
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let error = tokio::spawn(async { panic_any(Noisy(1)) }).await.unwrap_err();
    println!("{:?}", error.into_panic().downcast::<Noisy>().map(|noisy| noisy.0).ok());
    let error = tokio::spawn(async { panic_any(Noisy(2)) }).await.unwrap_err();
    println!("{}", error.is_panic());
    drop(error);
    let unread = tokio::spawn(async { panic_any(Noisy(3)) });
    drop(tokio::spawn(async { panic_any(Noisy(4)) }));
    for _ in 0..3 { yield_now().await; }
    println!("both ended");
    drop(unread);
    let (sender, receiver) = mpsc::channel::<()>();
    drop(std::thread::spawn(move || panic_any(sender)));
    println!("{:?}", tokio::task::spawn_blocking(move || receiver.recv()).await.unwrap());
    panic_any(Noisy(5));
}
