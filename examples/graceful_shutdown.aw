// Shutting down in two steps: ask every task to stop between jobs, and abort those that outlast a grace period.
use std::time::Duration;
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;

struct Connection(&'static str);

impl Drop for Connection {
    fn drop(&mut self) {
        println!("{} closes its connection", self.0);
    }
}

async fn worker(name: &'static str, job: Duration, stop: CancellationToken) {
    let _connection = Connection(name);
    loop {
        // Only the wait for a job races with the token, so a job that has begun is not cut short.
        tokio::select! {
            _ = stop.cancelled() => return,
            _ = sleep(Duration::from_millis(10)) => {}
        }
        sleep(job).await;
        println!("{name} finishes a job");
    }
}

async fn drain(workers: &mut JoinSet<()>) {
    while workers.join_next().await.is_some() {}
}

#[tokio::main(flavor = "current_thread", start_paused = true)]
async fn main() {
    let stop = CancellationToken::new();
    let mut workers = JoinSet::new();
    workers.spawn(worker("quick", Duration::from_millis(30), stop.child_token()));
    workers.spawn(worker("stuck", Duration::from_secs(3600), stop.child_token()));

    sleep(Duration::from_millis(60)).await;
    println!("asking the workers to stop");
    stop.cancel();

    if timeout(Duration::from_secs(1), drain(&mut workers)).await.is_err() {
        println!("aborting {} worker", workers.len());
        workers.shutdown().await;
    }
    println!("all stopped");
}
