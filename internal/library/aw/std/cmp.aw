//! Equality and order.

mod equality;
mod order;

pub use std::cmp::equality::{Eq, PartialEq};
pub use std::cmp::order::{Ord, Ordering, PartialOrd, Reverse, max, max_by, max_by_key, min, min_by, min_by_key};
