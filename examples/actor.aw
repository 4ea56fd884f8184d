// An actor owns its state and is reached only by messages, so it needs no lock.
// A request carries a oneshot channel for the reply. The actor ends when its last handle is dropped.
use std::collections::HashMap;
use tokio::sync::{mpsc, oneshot};

#[derive(Debug)]
enum Request {
    Count(&'static str),
    Get(&'static str, oneshot::Sender<u32>),
}

async fn tally(mut requests: mpsc::Receiver<Request>) {
    let mut counts = HashMap::new();
    while let Some(request) = requests.recv().await {
        match request {
            Request::Count(word) => *counts.entry(word).or_insert(0) += 1,
            Request::Get(word, reply) => {
                // The asker may have been cancelled, which is no concern of the actor's.
                let _ = reply.send(counts.get(word).copied().unwrap_or(0));
            }
        }
    }
    println!("the actor ends with {} words", counts.len());
}

#[derive(Clone)]
struct Tally(mpsc::Sender<Request>);

impl Tally {
    async fn count(&self, word: &'static str) {
        self.0.send(Request::Count(word)).await.expect("the actor outlives its handles");
    }

    async fn get(&self, word: &'static str) -> u32 {
        let (reply, answer) = oneshot::channel();
        self.0.send(Request::Get(word, reply)).await.expect("the actor outlives its handles");
        answer.await.expect("the actor answers every request")
    }
}

#[tokio::main]
async fn main() {
    let (sender, requests) = mpsc::channel(8);
    let actor = tokio::spawn(tally(requests));
    let handle = Tally(sender);

    let mut readers = Vec::new();
    for line in ["to be or not to be", "to do is to be"] {
        let handle = handle.clone();
        readers.push(tokio::spawn(async move {
            for word in line.split(' ') {
                handle.count(word).await;
            }
        }));
    }
    for reader in readers {
        reader.await.unwrap();
    }

    println!("to: {}, be: {}", handle.get("to").await, handle.get("be").await);
    drop(handle);
    actor.await.unwrap();
}
