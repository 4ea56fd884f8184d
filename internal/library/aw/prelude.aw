//! The names that every program sees: Rust's prelude, and the everyday names of async code.

pub use std::borrow::ToOwned;
pub use std::boxed::Box;
pub use std::clone::Clone;
pub use std::cmp::{Eq, Ord, PartialEq, PartialOrd};
pub use std::convert::{AsMut, AsRef, From, Into, TryFrom, TryInto};
pub use std::default::Default;
pub use std::future::{Future, IntoFuture};
pub use std::iter::{DoubleEndedIterator, ExactSizeIterator, Extend, FromIterator, IntoIterator, Iterator};
pub use std::marker::{Copy, Send, Sized, Sync, Unpin};
pub use std::mem::{drop, size_of, size_of_val};
pub use std::ops::{Drop, Fn, FnMut, FnOnce};
pub use std::option::Option::{self, None, Some};
pub use std::result::Result::{self, Err, Ok};
pub use std::string::{String, ToString};
pub use std::vec::Vec;

pub use std::pin::Pin;
pub use std::rc::Rc;
pub use std::sync::Arc;
pub use std::task::{Context, Poll, Waker};
pub use std::time::Duration;
pub use tokio::net::{TcpListener, TcpStream};
pub use tokio::sync::{mpsc, oneshot};
pub use tokio::task::{JoinHandle, JoinSet, spawn, spawn_blocking, yield_now};
pub use tokio::time::{Instant, sleep, timeout};
