// A missed notification. `notify_waiters` reaches only those who already wait, so a gate that opens between the check and the
// call of `notified` is waited for without end.
//
// Try: asyncc test examples/bugs/missed_notification.aw --explore 1000

use std::sync::Arc;
use tokio::sync::{Mutex, Notify};

struct Gate {
    is_open: Mutex<bool>,
    opened: Notify,
    log: Mutex<Vec<&'static str>>,
}

impl Gate {
    async fn pass(&self) {
        if !*self.is_open.lock().await {
            self.log.lock().await.push("waiting");
            self.opened.notified().await;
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
