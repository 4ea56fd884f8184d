// With workers, a deadlock is reported only after the last timer, blocking job and thread have had their chance.
//@ reference: no
//@ exit: 102
//@ stderr: waits for a message on an mpsc channel
//@ stderr: waits for the value of a oneshot channel
//@ stderr: waits for a Notify
use std::thread;
use tokio::sync::Notify;

const A_WHILE: Duration = Duration::from_millis(10);

#[tokio::main(worker_threads = 3)]
async fn main() {
    let (tx, mut rx) = mpsc::unbounded_channel();
    let (from_timer, from_job, from_thread) = (tx.clone(), tx.clone(), tx.clone());
    spawn(async move {
        sleep(A_WHILE).await;
        from_timer.send("timer").unwrap();
        spawn_blocking(move || {
            thread::sleep(A_WHILE);
            from_job.send("blocking job").unwrap();
            thread::spawn(move || {
                thread::sleep(A_WHILE);
                from_thread.send("thread").unwrap();
            });
        });
    });
    spawn(async {
        let (_kept, answer) = oneshot::channel::<()>();
        let notify = Notify::new();
        select! {
            _ = answer => {}
            _ = notify.notified() => {}
        }
    });
    while let Some(source) = rx.recv().await {
        println!("woken by a {source}");
    }
}
