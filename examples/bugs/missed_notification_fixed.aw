// The fix for missed_notification.aw: ask to be notified before checking, so that no opening falls between the two.
//
// Try: asyncc test examples/bugs/missed_notification_fixed.aw --explore 10000

use std::sync::Arc;
use tokio::sync::{Mutex, Notify};

struct Gate {
    is_open: Mutex<bool>,
    opened: Notify,
    log: Mutex<Vec<&'static str>>,
}

impl Gate {
    async fn pass(&self) {
        let opened = self.opened.notified();
        if !*self.is_open.lock().await {
            self.log.lock().await.push("waiting");
            opened.await;
        }
    }

    async fn open(&self) {
        *self.is_open.lock().await = true;
        self.opened.notify_waiters();
    }
}

async fn scenario() {
    let gate = Arc::new(Gate { is_open: Mutex::new(false), opened: Notify::new(), log: Mutex::new(Vec::new()) });
    let keeper = gate.clone();
    tokio::spawn(async move { keeper.open().await });
    gate.pass().await;
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    scenario().await;
}

#[tokio::test]
async fn an_open_gate_lets_everyone_pass() {
    scenario().await;
}
