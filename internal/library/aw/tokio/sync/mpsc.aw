//! Channels with many senders and one receiver.

mod bounded;
pub mod error;
mod unbounded;

pub use tokio::sync::mpsc::bounded::{OwnedPermit, Permit, Receiver, Sender, WeakSender, channel};
pub use tokio::sync::mpsc::unbounded::{UnboundedReceiver, UnboundedSender, WeakUnboundedSender, unbounded_channel};
