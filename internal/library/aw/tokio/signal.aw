//! Signals sent to the process. Once a task has waited for one, it never has its usual effect again.

use std::io::Result;
use tokio::signal::unix::{SignalKind, signal};

pub mod unix;

/// Waits for Ctrl-C. It listens from its first poll on.
pub async fn ctrl_c() -> Result<()> {
    signal(SignalKind::interrupt())?.recv().await;
    Ok(())
}
