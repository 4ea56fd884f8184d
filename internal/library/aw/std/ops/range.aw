//! The values of range expressions.

use std::fmt::{self, Debug, Formatter};
use std::ops::range::Bound::{Excluded, Included, Unbounded};

/// `start..end`.
#[lang = "range"]
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Range<T> {
    pub start: T,
    pub end: T,
}

/// `start..=end`.
#[lang = "range_inclusive"]
#[derive(Clone, PartialEq, Eq)]
pub struct RangeInclusive<T> {
    pub(crate) start: T,
    pub(crate) end: T,
    pub(crate) exhausted: bool,
}

/// `start..`.
#[lang = "range_from"]
#[derive(Clone, PartialEq, Eq)]
pub struct RangeFrom<T> {
    pub start: T,
}

/// `..end`.
#[lang = "range_to"]
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct RangeTo<T> {
    pub end: T,
}

/// `..=end`.
#[lang = "range_to_inclusive"]
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct RangeToInclusive<T> {
    pub end: T,
}

/// `..`.
#[lang = "range_full"]
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct RangeFull;

impl<T: PartialOrd> Range<T> {
    /// Whether `item` lies in the range.
    pub fn contains(&self, item: &T) -> bool { self.start <= *item && *item < self.end }
    /// Whether nothing lies in the range.
    pub fn is_empty(&self) -> bool { !(self.start < self.end) }
}

impl<T> RangeInclusive<T> {
    /// Makes `start..=end`.
    #[lang = "range_inclusive_new"]
    pub fn new(start: T, end: T) -> Self { RangeInclusive { start, end, exhausted: false } }
    /// The first value.
    pub fn start(&self) -> &T { &self.start }
    /// The last value.
    pub fn end(&self) -> &T { &self.end }
    /// The first and the last value.
    pub fn into_inner(self) -> (T, T) { (self.start, self.end) }
}

impl<T: PartialOrd> RangeInclusive<T> {
    /// Whether `item` lies in the range.
    pub fn contains(&self, item: &T) -> bool { !self.exhausted && self.start <= *item && *item <= self.end }
    /// Whether nothing lies in the range.
    pub fn is_empty(&self) -> bool { self.exhausted || !(self.start <= self.end) }
}

impl<T: PartialOrd> RangeFrom<T> {
    /// Whether `item` lies in the range.
    pub fn contains(&self, item: &T) -> bool { self.start <= *item }
}

impl<T: PartialOrd> RangeTo<T> {
    /// Whether `item` lies in the range.
    pub fn contains(&self, item: &T) -> bool { *item < self.end }
}

impl<T: PartialOrd> RangeToInclusive<T> {
    /// Whether `item` lies in the range.
    pub fn contains(&self, item: &T) -> bool { *item <= self.end }
}

/// One end of a range.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound<T> {
    Included(T),
    Excluded(T),
    Unbounded,
}

impl<T> Bound<T> {
    /// Borrows the value.
    pub fn as_ref(&self) -> Bound<&T> {
        match self { Included(value) => Included(value), Excluded(value) => Excluded(value), Unbounded => Unbounded }
    }
}

/// Any kind of range.
pub trait RangeBounds<T: ?Sized> {
    /// The lower end.
    fn start_bound(&self) -> Bound<&T>;
    /// The upper end.
    fn end_bound(&self) -> Bound<&T>;
    /// Whether `item` lies in the range.
    fn contains(&self, item: &T) -> bool where T: PartialOrd {
        let above = match self.start_bound() { Included(low) => low <= item, Excluded(low) => low < item, Unbounded => true };
        above && match self.end_bound() { Included(end) => item <= end, Excluded(end) => item < end, Unbounded => true }
    }
}

impl<T> RangeBounds<T> for Range<T> {
    fn start_bound(&self) -> Bound<&T> { Included(&self.start) }
    fn end_bound(&self) -> Bound<&T> { Excluded(&self.end) }
}

impl<T> RangeBounds<T> for RangeInclusive<T> {
    fn start_bound(&self) -> Bound<&T> { Included(&self.start) }
    fn end_bound(&self) -> Bound<&T> { if self.exhausted { Excluded(&self.end) } else { Included(&self.end) } }
}

impl<T> RangeBounds<T> for RangeFrom<T> {
    fn start_bound(&self) -> Bound<&T> { Included(&self.start) }
    fn end_bound(&self) -> Bound<&T> { Unbounded }
}

impl<T> RangeBounds<T> for RangeTo<T> {
    fn start_bound(&self) -> Bound<&T> { Unbounded }
    fn end_bound(&self) -> Bound<&T> { Excluded(&self.end) }
}

impl<T> RangeBounds<T> for RangeToInclusive<T> {
    fn start_bound(&self) -> Bound<&T> { Unbounded }
    fn end_bound(&self) -> Bound<&T> { Included(&self.end) }
}

impl<T: ?Sized> RangeBounds<T> for RangeFull {
    fn start_bound(&self) -> Bound<&T> { Unbounded }
    fn end_bound(&self) -> Bound<&T> { Unbounded }
}

impl<T> RangeBounds<T> for (Bound<T>, Bound<T>) {
    fn start_bound(&self) -> Bound<&T> { self.0.as_ref() }
    fn end_bound(&self) -> Bound<&T> { self.1.as_ref() }
}

fn debug_range<T: Debug>(f: &mut Formatter, start: Option<&T>, dots: &str, end: Option<&T>) -> fmt::Result {
    if let Some(start) = start { T::fmt(start, f)?; }
    f.write_str(dots)?;
    match end { Some(end) => T::fmt(end, f), None => Ok(()) }
}

impl<T: Debug> Debug for Range<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { debug_range(f, Some(&self.start), "..", Some(&self.end)) }
}

impl<T: Debug> Debug for RangeInclusive<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        debug_range(f, Some(&self.start), "..=", Some(&self.end))?;
        f.write_str(if self.exhausted { " (exhausted)" } else { "" })
    }
}

impl<T: Debug> Debug for RangeFrom<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { debug_range(f, Some(&self.start), "..", None) }
}

impl<T: Debug> Debug for RangeTo<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { debug_range(f, None, "..", Some(&self.end)) }
}

impl<T: Debug> Debug for RangeToInclusive<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { debug_range(f, None, "..=", Some(&self.end)) }
}

impl Debug for RangeFull {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.write_str("..") }
}
