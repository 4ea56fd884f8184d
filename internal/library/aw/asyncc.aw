//! What asyncc adds to Rust and Tokio.

pub(crate) mod simulation;
pub mod test;
