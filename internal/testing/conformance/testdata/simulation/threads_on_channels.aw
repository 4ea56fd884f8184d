// Threads that race on a broadcast channel and on a tree of tokens, which no seed may fail.

use std::sync::Arc;
use std::thread;
use tokio::sync::broadcast::{self, error::RecvError};
use tokio_util::sync::CancellationToken;

#[test]
fn each_message_is_received_or_counted_as_missed_and_then_dropped() {
    let (tx, rx) = broadcast::channel::<(u64, Arc<()>)>(2);
    let alive = Arc::new(());
    let early_leaver = rx.resubscribe();
    let readers = [rx.resubscribe(), rx].map(|mut rx| {
        thread::spawn(move || {
            let mut next = 0;
            loop {
                match rx.blocking_recv() {
                    Ok((number, _)) => assert_eq!(number, std::mem::replace(&mut next, number + 1)),
                    Err(RecvError::Lagged(missed)) => next += missed,
                    Err(RecvError::Closed) => return (next, rx),
                }
            }
        })
    });
    let leaving = thread::spawn(move || drop(early_leaver));
    for number in 0..8 {
        tx.send((number, alive.clone())).unwrap();
    }
    drop(tx);
    leaving.join().unwrap();
    let ends = readers.map(|reader| reader.join().unwrap());
    assert_eq!((ends[0].0, ends[1].0, Arc::strong_count(&alive)), (8, 8, 1));
}

#[test]
fn a_tree_is_seen_cancelled_as_a_whole_while_it_changes() {
    let root = CancellationToken::new();
    let growers = [0, 1].map(|_| {
        let (root, mut token) = (root.clone(), root.child_token());
        thread::spawn(move || {
            for _ in 0..4 {
                token = token.child_token();
                assert!(!token.is_cancelled() || root.is_cancelled());
                assert!(!root.is_cancelled() || token.is_cancelled());
            }
            token
        })
    });
    root.cancel();
    assert!(growers.into_iter().all(|grower| grower.join().unwrap().is_cancelled()));
}
