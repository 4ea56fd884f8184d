use std::time::Duration;
use tokio::sync::mpsc;

async fn produce(tx: mpsc::Sender<u32>) {
    for i in 1..3 {
        tokio::time::sleep(Duration::from_secs(5)).await;
        tx.send(i).await.unwrap();
    }
}

async fn hang() { std::future::pending::<()>().await }

async fn fail() { panic!("no") }

#[tokio::main(flavor = "current_thread", start_paused = true)]
async fn main() {
    let (tx, mut rx) = mpsc::channel(4);
    tokio::spawn(produce(tx));
    let hung = tokio::spawn(hang());
    let mut sum = 0;
    while let Some(n) = rx.recv().await {
        sum += n;
        println!("sum {sum}");
    }
    hung.abort();
    tokio::task::yield_now().await;
    println!("{}", tokio::spawn(fail()).await.is_err());
}
