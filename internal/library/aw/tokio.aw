//! Tasks, timers and async synchronisation, under the names that Tokio gives them.

pub mod fs;
pub mod runtime;
pub mod sync;
pub mod task;
pub mod time;

pub use tokio::task::spawn;
