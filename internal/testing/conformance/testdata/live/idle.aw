// The only thread is parked when the signal comes.
//@ stderr: task dump
//@ stderr: in main at
//@ stderr: waits for a timer
//@ stderr: in listen at
//@ stderr: waits for a message on an mpsc channel
async fn listen(mut rx: mpsc::Receiver<u8>) {
    rx.recv().await;
}

async fn main() {
    let (_tx, rx) = mpsc::channel(1);
    spawn(listen(rx));
    sleep(Duration::from_millis(50)).await;
    println!("ready");
    sleep(Duration::from_secs(3600)).await;
}
