//! Tasks, timers, async synchronisation and I/O, under the names that Tokio gives them.

pub mod fs;
pub mod io;
pub mod net;
mod reactor;
pub mod runtime;
pub mod signal;
pub mod sync;
pub mod task;
pub mod time;

pub use tokio::task::spawn;
