//! Signals sent to the process. Once a task has waited for one, it no longer has its usual effect.

use std::io::Result;
use tokio::signal::unix::{SignalKind, signal};

pub mod unix;

/// Waits for Ctrl-C. It listens from its first poll on.
pub async fn ctrl_c() -> Result<()> {
    signal(SignalKind::interrupt())?.recv().await;
    Ok(())
}
