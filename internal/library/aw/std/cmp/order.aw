//! Comparisons that put values in order.

use std::cmp::order::Ordering::{Equal, Greater, Less};
use std::intrinsics::str_lt;
use std::marker::PhantomData;
use std::slice::raw::is_integer;

extern "go" {
    #[go = "strings.Compare"] #[quiet] fn compare_text(a: &str, b: &str) -> isize;
}

/// The outcome of a comparison.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ordering {
    Less = -1,
    Equal = 0,
    Greater = 1,
}

impl Ordering {
    /// Whether it is `Equal`.
    pub fn is_eq(self) -> bool { self as i8 == 0 }
    /// Whether it is not `Equal`.
    pub fn is_ne(self) -> bool { self as i8 != 0 }
    /// Whether it is `Less`.
    pub fn is_lt(self) -> bool { (self as i8) < 0 }
    /// Whether it is `Less` or `Equal`.
    pub fn is_le(self) -> bool { (self as i8) <= 0 }
    /// Whether it is `Greater`.
    pub fn is_gt(self) -> bool { self as i8 > 0 }
    /// Whether it is `Greater` or `Equal`.
    pub fn is_ge(self) -> bool { self as i8 >= 0 }
    /// Exchanges `Less` and `Greater`.
    pub fn reverse(self) -> Ordering {
        match self { Less => Greater, Equal => Equal, Greater => Less }
    }
    /// Breaks a tie with `other`.
    pub fn then(self, other: Ordering) -> Ordering {
        match self { Equal => other, _ => self }
    }
    /// Breaks a tie by calling `f`.
    pub fn then_with<F: FnOnce() -> Ordering>(self, f: F) -> Ordering {
        match self { Equal => f(), _ => self }
    }
}

/// The `<`, `<=`, `>` and `>=` operators.
#[lang = "partial_ord"]
pub trait PartialOrd<Rhs: ?Sized = Self>: PartialEq<Rhs> {
    /// Compares two values, if they can be compared.
    fn partial_cmp(&self, other: &Rhs) -> Option<Ordering>;
    /// Computes `self < other`.
    fn lt(&self, other: &Rhs) -> bool { matches!(Self::partial_cmp(self, other), Some(Less)) }
    /// Computes `self <= other`.
    fn le(&self, other: &Rhs) -> bool { matches!(Self::partial_cmp(self, other), Some(Less | Equal)) }
    /// Computes `self > other`.
    fn gt(&self, other: &Rhs) -> bool { matches!(Self::partial_cmp(self, other), Some(Greater)) }
    /// Computes `self >= other`.
    fn ge(&self, other: &Rhs) -> bool { matches!(Self::partial_cmp(self, other), Some(Greater | Equal)) }
}

/// Types of which any two values can be compared.
pub trait Ord: Eq + PartialOrd {
    /// Compares two values.
    fn cmp(&self, other: &Self) -> Ordering;
    /// The greater value, or `other` in a tie.
    fn max(self, other: Self) -> Self where Self: Sized { if other < self { self } else { other } }
    /// The lesser value, or `self` in a tie.
    fn min(self, other: Self) -> Self where Self: Sized { if other < self { other } else { self } }
    /// The value nearest to `self` from `min` to `max`.
    fn clamp(self, min: Self, max: Self) -> Self where Self: Sized {
        assert!(min <= max);
        if self < min { min } else if self > max { max } else { self }
    }
}

/// The greater value, or `b` in a tie.
pub fn max<T: Ord>(a: T, b: T) -> T { Ord::max(a, b) }

/// The lesser value, or `a` in a tie.
pub fn min<T: Ord>(a: T, b: T) -> T { Ord::min(a, b) }

/// The greater value by `compare`, or `b` in a tie.
pub fn max_by<T, F: FnOnce(&T, &T) -> Ordering>(a: T, b: T, compare: F) -> T { if compare(&a, &b).is_gt() { a } else { b } }

/// The lesser value by `compare`, or `a` in a tie.
pub fn min_by<T, F: FnOnce(&T, &T) -> Ordering>(a: T, b: T, compare: F) -> T { if compare(&a, &b).is_le() { a } else { b } }

/// The value with the greater key, or `b` in a tie.
pub fn max_by_key<T, F: FnMut(&T) -> K, K: Ord>(a: T, b: T, mut key: F) -> T { if key(&b) < key(&a) { a } else { b } }

/// The value with the lesser key, or `a` in a tie.
pub fn min_by_key<T, F: FnMut(&T) -> K, K: Ord>(a: T, b: T, mut key: F) -> T { if key(&b) < key(&a) { b } else { a } }

/// Orders its contents backwards.
#[derive(Copy, Debug, Default, PartialEq, Eq)]
#[show(fields)]
pub struct Reverse<T>(pub T);

impl<T: Clone> Clone for Reverse<T> {
    fn clone(&self) -> Self { Reverse(T::clone(&self.0)) }
    fn clone_from(&mut self, source: &Self) { T::clone_from(&mut self.0, &source.0) }
}

impl<T: PartialOrd> PartialOrd for Reverse<T> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> { T::partial_cmp(&other.0, &self.0) }
    fn lt(&self, other: &Self) -> bool { other.0 < self.0 }
    fn le(&self, other: &Self) -> bool { other.0 <= self.0 }
    fn gt(&self, other: &Self) -> bool { other.0 > self.0 }
    fn ge(&self, other: &Self) -> bool { other.0 >= self.0 }
}

impl<T: Ord> Ord for Reverse<T> {
    fn cmp(&self, other: &Self) -> Ordering { T::cmp(&other.0, &self.0) }
}

#[each(T: i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize, f32, f64, char)]
impl PartialOrd for T {
    fn partial_cmp(&self, other: &T) -> Option<Ordering> {
        if *self < *other { return Some(Less); }
        if *self > *other { return Some(Greater); }
        // Only floats can be unordered, and for the others the test is compiled away.
        if is_integer::<T>() || *self == *other { Some(Equal) } else { None }
    }
    fn lt(&self, other: &T) -> bool { *self < *other }
    fn le(&self, other: &T) -> bool { *self <= *other }
    fn gt(&self, other: &T) -> bool { *self > *other }
    fn ge(&self, other: &T) -> bool { *self >= *other }
}

#[each(T: i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize, char)]
impl Ord for T {
    fn cmp(&self, other: &T) -> Ordering { if *self < *other { Less } else if *self > *other { Greater } else { Equal } }
    fn clamp(self, min: T, max: T) -> T {
        if min > max { refuse_bounds(min, max) }
        if self < min { min } else if self > max { max } else { self }
    }
}

#[cold]
fn refuse_bounds<T: std::fmt::Debug>(min: T, max: T) -> ! { panic!("min > max. min = {min:?}, max = {max:?}") }

#[each(T: bool, Ordering, (), !)]
impl PartialOrd for T {
    fn partial_cmp(&self, other: &T) -> Option<Ordering> { Some(Ord::cmp(self, other)) }
}

#[each(T: bool, Ordering)]
impl Ord for T {
    fn cmp(&self, other: &T) -> Ordering { Ord::cmp(&(*self as i8), &(*other as i8)) }
}

#[each(T: (), !)]
impl Ord for T {
    fn cmp(&self, _other: &T) -> Ordering { Equal }
}

impl PartialOrd for str {
    fn partial_cmp(&self, other: &str) -> Option<Ordering> { Some(Ord::cmp(self, other)) }
    fn lt(&self, other: &str) -> bool { str_lt(self, other) }
    fn le(&self, other: &str) -> bool { !str_lt(other, self) }
    fn gt(&self, other: &str) -> bool { str_lt(other, self) }
    fn ge(&self, other: &str) -> bool { !str_lt(self, other) }
}

impl Ord for str {
    fn cmp(&self, other: &str) -> Ordering {
        let order = compare_text(self, other);
        if order < 0 { Less } else if order > 0 { Greater } else { Equal }
    }
}

impl<T: ?Sized> PartialOrd for PhantomData<T> {
    fn partial_cmp(&self, _other: &Self) -> Option<Ordering> { Some(Equal) }
}

impl<T: ?Sized> Ord for PhantomData<T> {
    fn cmp(&self, _other: &Self) -> Ordering { Equal }
}

impl<A: PartialOrd<B> + ?Sized, B: ?Sized> PartialOrd<&B> for &A {
    fn partial_cmp(&self, other: &&B) -> Option<Ordering> { A::partial_cmp(*self, *other) }
    fn lt(&self, other: &&B) -> bool { **self < **other }
    fn le(&self, other: &&B) -> bool { **self <= **other }
    fn gt(&self, other: &&B) -> bool { **self > **other }
    fn ge(&self, other: &&B) -> bool { **self >= **other }
}

impl<A: PartialOrd<B> + ?Sized, B: ?Sized> PartialOrd<&mut B> for &mut A {
    fn partial_cmp(&self, other: &&mut B) -> Option<Ordering> { A::partial_cmp(&**self, &**other) }
}

impl<T: Ord + ?Sized> Ord for &T {
    fn cmp(&self, other: &Self) -> Ordering { T::cmp(*self, *other) }
}

impl<T: Ord + ?Sized> Ord for &mut T {
    fn cmp(&self, other: &Self) -> Ordering { T::cmp(&**self, &**other) }
}

// A tuple compares its first elements, and in a tie the tuple of the others.

impl<A: PartialOrd> PartialOrd for (A,) {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        self.0.partial_cmp(&other.0)
    }
}

impl<A: Ord> Ord for (A,) {
    fn cmp(&self, other: &Self) -> Ordering {
        self.0.cmp(&other.0)
    }
}

impl<A: PartialOrd, B: PartialOrd> PartialOrd for (A, B) {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        let order = self.0.partial_cmp(&other.0);
        if !matches!(order, Some(Equal)) { return order; }
        self.1.partial_cmp(&other.1)
    }
}

impl<A: Ord, B: Ord> Ord for (A, B) {
    fn cmp(&self, other: &Self) -> Ordering {
        let order = self.0.cmp(&other.0);
        if !matches!(order, Equal) { return order; }
        self.1.cmp(&other.1)
    }
}

impl<A: PartialOrd, B: PartialOrd, C: PartialOrd> PartialOrd for (A, B, C) {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        let order = self.0.partial_cmp(&other.0);
        if !matches!(order, Some(Equal)) { return order; }
        (&self.1, &self.2).partial_cmp(&(&other.1, &other.2))
    }
}

impl<A: Ord, B: Ord, C: Ord> Ord for (A, B, C) {
    fn cmp(&self, other: &Self) -> Ordering {
        let order = self.0.cmp(&other.0);
        if !matches!(order, Equal) { return order; }
        (&self.1, &self.2).cmp(&(&other.1, &other.2))
    }
}

impl<A: PartialOrd, B: PartialOrd, C: PartialOrd, D: PartialOrd> PartialOrd for (A, B, C, D) {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        let order = self.0.partial_cmp(&other.0);
        if !matches!(order, Some(Equal)) { return order; }
        (&self.1, &self.2, &self.3).partial_cmp(&(&other.1, &other.2, &other.3))
    }
}

impl<A: Ord, B: Ord, C: Ord, D: Ord> Ord for (A, B, C, D) {
    fn cmp(&self, other: &Self) -> Ordering {
        let order = self.0.cmp(&other.0);
        if !matches!(order, Equal) { return order; }
        (&self.1, &self.2, &self.3).cmp(&(&other.1, &other.2, &other.3))
    }
}

impl<A: PartialOrd, B: PartialOrd, C: PartialOrd, D: PartialOrd, E: PartialOrd> PartialOrd for (A, B, C, D, E) {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        let order = self.0.partial_cmp(&other.0);
        if !matches!(order, Some(Equal)) { return order; }
        (&self.1, &self.2, &self.3, &self.4).partial_cmp(&(&other.1, &other.2, &other.3, &other.4))
    }
}

impl<A: Ord, B: Ord, C: Ord, D: Ord, E: Ord> Ord for (A, B, C, D, E) {
    fn cmp(&self, other: &Self) -> Ordering {
        let order = self.0.cmp(&other.0);
        if !matches!(order, Equal) { return order; }
        (&self.1, &self.2, &self.3, &self.4).cmp(&(&other.1, &other.2, &other.3, &other.4))
    }
}

impl<A: PartialOrd, B: PartialOrd, C: PartialOrd, D: PartialOrd, E: PartialOrd, F: PartialOrd>
    PartialOrd for (A, B, C, D, E, F) {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        match self.0.partial_cmp(&other.0) {
            Some(Equal) => (&self.1, &self.2, &self.3, &self.4, &self.5)
                .partial_cmp(&(&other.1, &other.2, &other.3, &other.4, &other.5)),
            unequal => unequal,
        }
    }
}

impl<A: Ord, B: Ord, C: Ord, D: Ord, E: Ord, F: Ord> Ord for (A, B, C, D, E, F) {
    fn cmp(&self, other: &Self) -> Ordering {
        match self.0.cmp(&other.0) {
            Equal => (&self.1, &self.2, &self.3, &self.4, &self.5)
                .cmp(&(&other.1, &other.2, &other.3, &other.4, &other.5)),
            unequal => unequal,
        }
    }
}

impl<A: PartialOrd, B: PartialOrd, C: PartialOrd, D: PartialOrd, E: PartialOrd, F: PartialOrd, G: PartialOrd>
    PartialOrd for (A, B, C, D, E, F, G) {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        match self.0.partial_cmp(&other.0) {
            Some(Equal) => (&self.1, &self.2, &self.3, &self.4, &self.5, &self.6)
                .partial_cmp(&(&other.1, &other.2, &other.3, &other.4, &other.5, &other.6)),
            unequal => unequal,
        }
    }
}

impl<A: Ord, B: Ord, C: Ord, D: Ord, E: Ord, F: Ord, G: Ord> Ord for (A, B, C, D, E, F, G) {
    fn cmp(&self, other: &Self) -> Ordering {
        match self.0.cmp(&other.0) {
            Equal => (&self.1, &self.2, &self.3, &self.4, &self.5, &self.6)
                .cmp(&(&other.1, &other.2, &other.3, &other.4, &other.5, &other.6)),
            unequal => unequal,
        }
    }
}

impl<A: PartialOrd, B: PartialOrd, C: PartialOrd, D: PartialOrd, E: PartialOrd, F: PartialOrd, G: PartialOrd, H: PartialOrd>
    PartialOrd for (A, B, C, D, E, F, G, H) {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        match self.0.partial_cmp(&other.0) {
            Some(Equal) => (&self.1, &self.2, &self.3, &self.4, &self.5, &self.6, &self.7)
                .partial_cmp(&(&other.1, &other.2, &other.3, &other.4, &other.5, &other.6, &other.7)),
            unequal => unequal,
        }
    }
}

impl<A: Ord, B: Ord, C: Ord, D: Ord, E: Ord, F: Ord, G: Ord, H: Ord> Ord for (A, B, C, D, E, F, G, H) {
    fn cmp(&self, other: &Self) -> Ordering {
        match self.0.cmp(&other.0) {
            Equal => (&self.1, &self.2, &self.3, &self.4, &self.5, &self.6, &self.7)
                .cmp(&(&other.1, &other.2, &other.3, &other.4, &other.5, &other.6, &other.7)),
            unequal => unequal,
        }
    }
}
