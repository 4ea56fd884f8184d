//! Helpers under the names that tokio-util gives them.

pub mod sync;
