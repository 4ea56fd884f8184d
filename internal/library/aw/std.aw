//! The standard library.

pub mod any;
pub mod array;
pub mod ascii;
mod bool;
pub mod borrow;
pub mod boxed;
pub mod cell;
pub mod char;
pub mod clone;
pub mod cmp;
pub mod collections;
pub mod convert;
pub mod default;
pub mod env;
pub mod error;
pub mod f32;
pub mod f64;
mod float;
pub mod fmt;
pub mod fs;
pub mod future;
pub mod hash;
pub mod hint;
pub(crate) mod intrinsics;
pub mod io;
pub mod iter;
pub mod marker;
pub mod mem;
pub mod net;
pub mod num;
pub mod ops;
pub mod option;
pub mod panic;
pub mod pin;
pub mod process;
pub mod ptr;
pub mod rc;
pub mod result;
pub mod slice;
pub mod str;
pub mod string;
pub mod sync;
pub mod task;
pub mod thread;
pub mod time;
mod tuple;
pub mod vec;

/// The limits of `i8`, by their older names.
pub mod i8 {
    /// The least value.
    pub const MIN: i8 = <i8>::MIN;
    /// The greatest value.
    pub const MAX: i8 = <i8>::MAX;
}

/// The limits of `i16`, by their older names.
pub mod i16 {
    /// The least value.
    pub const MIN: i16 = <i16>::MIN;
    /// The greatest value.
    pub const MAX: i16 = <i16>::MAX;
}

/// The limits of `i32`, by their older names.
pub mod i32 {
    /// The least value.
    pub const MIN: i32 = <i32>::MIN;
    /// The greatest value.
    pub const MAX: i32 = <i32>::MAX;
}

/// The limits of `i64`, by their older names.
pub mod i64 {
    /// The least value.
    pub const MIN: i64 = <i64>::MIN;
    /// The greatest value.
    pub const MAX: i64 = <i64>::MAX;
}

/// The limits of `i128`, by their older names.
pub mod i128 {
    /// The least value.
    pub const MIN: i128 = <i128>::MIN;
    /// The greatest value.
    pub const MAX: i128 = <i128>::MAX;
}

/// The limits of `isize`, by their older names.
pub mod isize {
    /// The least value.
    pub const MIN: isize = <isize>::MIN;
    /// The greatest value.
    pub const MAX: isize = <isize>::MAX;
}

/// The limits of `u8`, by their older names.
pub mod u8 {
    /// The least value.
    pub const MIN: u8 = <u8>::MIN;
    /// The greatest value.
    pub const MAX: u8 = <u8>::MAX;
}

/// The limits of `u16`, by their older names.
pub mod u16 {
    /// The least value.
    pub const MIN: u16 = <u16>::MIN;
    /// The greatest value.
    pub const MAX: u16 = <u16>::MAX;
}

/// The limits of `u32`, by their older names.
pub mod u32 {
    /// The least value.
    pub const MIN: u32 = <u32>::MIN;
    /// The greatest value.
    pub const MAX: u32 = <u32>::MAX;
}

/// The limits of `u64`, by their older names.
pub mod u64 {
    /// The least value.
    pub const MIN: u64 = <u64>::MIN;
    /// The greatest value.
    pub const MAX: u64 = <u64>::MAX;
}

/// The limits of `u128`, by their older names.
pub mod u128 {
    /// The least value.
    pub const MIN: u128 = <u128>::MIN;
    /// The greatest value.
    pub const MAX: u128 = <u128>::MAX;
}

/// The limits of `usize`, by their older names.
pub mod usize {
    /// The least value.
    pub const MIN: usize = <usize>::MIN;
    /// The greatest value.
    pub const MAX: usize = <usize>::MAX;
}
