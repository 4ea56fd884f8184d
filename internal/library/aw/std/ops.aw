//! The traits behind operators, and the ranges.

mod arithmetic;
mod bits;
mod call;
mod control;
mod place;
mod range;

pub use std::ops::arithmetic::{Add, AddAssign, Div, DivAssign, Mul, MulAssign, Neg, Rem, RemAssign, Sub, SubAssign};
pub use std::ops::bits::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not, Shl, ShlAssign, Shr, ShrAssign};
pub use std::ops::call::{Fn, FnMut, FnOnce};
pub use std::ops::control::ControlFlow;
pub use std::ops::place::{Deref, DerefMut, Drop, Index, IndexMut};
pub use std::ops::range::{Bound, Range, RangeBounds, RangeFrom, RangeFull, RangeInclusive, RangeTo, RangeToInclusive};
