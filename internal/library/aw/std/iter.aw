//! Lazy sequences: the iterator traits, their adapters and the functions that start one.

mod chain;
mod collect;
mod counted;
mod double_ended;
mod enumerate;
mod fallible;
mod filter;
mod flatten;
mod iterator;
mod map;
mod peekable;
mod rev;
mod search;
mod sources;
mod step;
mod sum;
mod take;

pub use std::iter::chain::{Chain, Cycle, Fuse, FusedIterator};
pub use std::iter::collect::{Extend, FromIterator, IntoIterator};
pub use std::iter::double_ended::{DoubleEndedIterator, ExactSizeIterator};
pub use std::iter::enumerate::{Enumerate, Zip, zip};
pub use std::iter::fallible::Try;
pub use std::iter::filter::{Filter, FilterMap};
pub use std::iter::flatten::{FlatMap, Flatten};
pub use std::iter::iterator::Iterator;
pub use std::iter::map::{Cloned, Copied, Inspect, Map};
pub use std::iter::peekable::Peekable;
pub use std::iter::rev::Rev;
pub use std::iter::sources::{Empty, FromFn, Once, OnceWith, Repeat, RepeatN, RepeatWith, Successors};
pub use std::iter::sources::{empty, from_fn, once, once_with, repeat, repeat_n, repeat_with, successors};
pub use std::iter::step::Step;
pub use std::iter::sum::{Product, Sum};
pub use std::iter::take::{MapWhile, Scan, Skip, SkipWhile, StepBy, Take, TakeWhile};

/// The size hint of an iterator that knows its length.
pub(crate) fn exactly(length: usize) -> (usize, Option<usize>) { (length, Some(length)) }
