// The fix for lost_message.aw: wait for room with `reserve`, and take the message only once nothing can be cancelled.
//
// Try: asyncc test examples/bugs/lost_message_fixed.aw --explore 10000

use std::collections::VecDeque;
use std::time::Duration;
use tokio::sync::mpsc;
use tokio::time::sleep;

async fn forward(mut jobs: VecDeque<u32>, queue: mpsc::Sender<u32>) {
    while !jobs.is_empty() {
        tokio::select! {
            room = queue.reserve() => room.unwrap().send(jobs.pop_front().unwrap()),
            _ = sleep(Duration::from_secs(1)) => println!("still waiting for room"),
        }
    }
}

async fn scenario() {
    let (queue, mut worker) = mpsc::channel(1);
    tokio::spawn(forward(VecDeque::from([1, 2, 3]), queue));
    let mut done = Vec::new();
    while let Some(job) = worker.recv().await {
        done.push(job);
    }
    assert_eq!(done, [1, 2, 3]);
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    scenario().await;
}

#[tokio::test]
async fn every_job_is_done() {
    scenario().await;
}
