//! TCP sockets.

mod listener;
mod lookup;
mod stream;

pub use tokio::net::listener::TcpListener;
pub use tokio::net::lookup::{ToSocketAddrs, lookup_host};
pub use tokio::net::stream::TcpStream;

/// The halves of a stream.
pub mod tcp {
    pub use tokio::net::stream::{OwnedReadHalf, OwnedWriteHalf, ReadHalf, ReuniteError, WriteHalf};
}
