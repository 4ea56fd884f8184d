// Workers go on polling while the dump is written.
//@ stderr: task dump
//@ stderr: in listen at
//@ stderr: waits for a message on an mpsc channel
async fn listen(mut rx: mpsc::Receiver<u8>) {
    rx.recv().await;
}

#[tokio::main(worker_threads = 2)]
async fn main() {
    let (_tx, rx) = mpsc::channel(1);
    spawn(listen(rx));
    spawn(async {
        loop {
            yield_now().await;
        }
    });
    sleep(Duration::from_millis(50)).await;
    println!("ready");
    sleep(Duration::from_secs(3600)).await;
}
