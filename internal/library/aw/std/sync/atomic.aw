//! Integers and flags that threads share without a lock. Every operation is sequentially consistent.

use std::fmt::{self, Debug, Formatter};
use std::marker::PhantomData;
use std::sync::atomic::Ordering::{AcqRel, Acquire, Relaxed, Release};

#[cfg(not(simulated))]
extern "go" {
    #[go = "rt/atomics.Load64"] #[fact(observes)] fn load(word: &u64) -> u64;
}

#[cfg(simulated)]
extern "go" {
    #[go = "rt/debug/sim.AtomicLoad"] #[fact(observes)] fn load(word: &u64) -> u64;
}

extern "go" {
    #[go = "rt/atomics.Swap64"] #[fact(observes, changes)] fn swap(word: &u64, value: u64) -> u64;
    #[go = "rt/atomics.Add64"] #[fact(observes, changes)] fn fetch_add(word: &u64, delta: u64) -> u64;
    #[go = "rt/atomics.CompareAndSwap64"] #[fact(observes, changes)] fn replace(word: &u64, old: u64, value: u64) -> bool;
    #[go = "rt.PanicWithoutSite"] fn refuse(message: &str) -> !;
}

/// How strongly an operation is ordered with others. All are treated as `SeqCst`, but one that makes no sense for an operation panics.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ordering {
    Relaxed,
    Release,
    Acquire,
    AcqRel,
    SeqCst,
}

impl Ordering {
    /// Unlike `==`, this borrows nothing, so that the check of a constant ordering leaves no code.
    fn is(self, other: Ordering) -> bool { self as u8 == other as u8 }
}

/// Does nothing, because every atomic operation is already a fence.
pub fn fence(order: Ordering) {
    if order.is(Relaxed) { refuse("there is no such thing as a relaxed fence") }
}

/// A value that fits in the low bits of a word. The bits above it mean nothing.
#[doc(hidden)]
pub trait Primitive: Copy + PartialEq {
    /// Widens.
    fn to_word(self) -> u64;
    /// Narrows.
    fn from_word(word: u64) -> Self;
}

/// The primitives that have arithmetic.
#[doc(hidden)]
pub trait Integer: Primitive + Ord {}

#[each(N: i8, i16, i32, i64, isize, u8, u16, u32, u64, usize)]
impl Primitive for N {
    fn to_word(self) -> u64 { self as u64 }
    fn from_word(word: u64) -> N { word as N }
}

#[each(N: i8, i16, i32, i64, isize, u8, u16, u32, u64, usize)]
impl Integer for N {}

impl Primitive for bool {
    fn to_word(self) -> u64 { self as u64 }
    fn from_word(word: u64) -> bool { word & 1 == 1 }
}

/// A `T` that is read and written atomically.
#[repr(transparent)]
#[show(atomic)]
pub struct Atomic<T> {
    word: u64,
    kind: PhantomData<T>,
}

pub type AtomicBool = Atomic<bool>;
pub type AtomicI8 = Atomic<i8>;
pub type AtomicI16 = Atomic<i16>;
pub type AtomicI32 = Atomic<i32>;
pub type AtomicI64 = Atomic<i64>;
pub type AtomicIsize = Atomic<isize>;
pub type AtomicU8 = Atomic<u8>;
pub type AtomicU16 = Atomic<u16>;
pub type AtomicU32 = Atomic<u32>;
pub type AtomicU64 = Atomic<u64>;
pub type AtomicUsize = Atomic<usize>;

impl<T: Primitive> Atomic<T> {
    /// Holds `value`.
    pub fn new(value: T) -> Self { Atomic { word: value.to_word(), kind: PhantomData } }
    /// The value.
    pub fn into_inner(self) -> T { T::from_word(load(&self.word)) }
    /// Borrows the value of an atomic that is not shared.
    pub fn get_mut(&mut self) -> &mut T { &mut *(&mut self.word as *mut u64 as *mut T) }
    /// Reads.
    pub fn load(&self, order: Ordering) -> T {
        if order.is(Release) { refuse("there is no such thing as a release load") }
        if order.is(AcqRel) { refuse("there is no such thing as an acquire-release load") }
        T::from_word(load(&self.word))
    }
    /// Writes.
    #[fact(changes)]
    pub fn store(&self, value: T, order: Ordering) {
        if order.is(Acquire) { refuse("there is no such thing as an acquire store") }
        if order.is(AcqRel) { refuse("there is no such thing as an acquire-release store") }
        swap(&self.word, value.to_word());
    }
    /// Writes, and returns the old value.
    #[fact(observes, changes, replaces)]
    pub fn swap(&self, value: T, _order: Ordering) -> T { T::from_word(swap(&self.word, value.to_word())) }

    /// Writes `new` if the value is `current`. Either way it returns the old value.
    #[fact(observes, changes, replaces)]
    pub fn compare_exchange(&self, current: T, new: T, _success: Ordering, failure: Ordering) -> Result<T, T> {
        if failure.is(Release) { refuse("there is no such thing as a release failure ordering") }
        if failure.is(AcqRel) { refuse("there is no such thing as an acquire-release failure ordering") }
        self.exchange(current, new)
    }
    /// The same as `compare_exchange`.
    #[fact(observes, changes, replaces)]
    pub fn compare_exchange_weak(&self, current: T, new: T, _success: Ordering, failure: Ordering) -> Result<T, T> {
        if failure.is(Release) { refuse("there is no such thing as a release failure ordering") }
        if failure.is(AcqRel) { refuse("there is no such thing as an acquire-release failure ordering") }
        self.exchange(current, new)
    }
    /// Writes what `update` makes of the value, if anything. Either way it returns the old value.
    pub fn fetch_update<F: FnMut(T) -> Option<T>>(&self, _set: Ordering, fetch: Ordering, update: F) -> Result<T, T> {
        if fetch.is(Release) { refuse("there is no such thing as a release load") }
        if fetch.is(AcqRel) { refuse("there is no such thing as an acquire-release load") }
        self.update_with(update)
    }
    fn exchange(&self, current: T, new: T) -> Result<T, T> { self.update_with(|old| if old == current { Some(new) } else { None }) }
    fn update_with<F: FnMut(T) -> Option<T>>(&self, mut update: F) -> Result<T, T> {
        loop {
            let word = load(&self.word);
            let old = T::from_word(word);
            let Some(new) = update(old) else { return Err(old) };
            if replace(&self.word, word, new.to_word()) { return Ok(old); }
        }
    }
    /// `&=`, returning the old value.
    pub fn fetch_and(&self, value: T, _order: Ordering) -> T { self.modify(|word| word & value.to_word()) }
    /// `|=`, returning the old value.
    pub fn fetch_or(&self, value: T, _order: Ordering) -> T { self.modify(|word| word | value.to_word()) }
    /// `^=`, returning the old value.
    pub fn fetch_xor(&self, value: T, _order: Ordering) -> T { self.modify(|word| word ^ value.to_word()) }

    fn modify<F: Fn(u64) -> u64>(&self, change: F) -> T {
        loop {
            let word = load(&self.word);
            if replace(&self.word, word, change(word)) { return T::from_word(word); }
        }
    }
}

impl<T: Integer> Atomic<T> {
    /// Adds, wrapping, and returns the old value.
    pub fn fetch_add(&self, value: T, _order: Ordering) -> T { T::from_word(fetch_add(&self.word, value.to_word())) }
    /// Subtracts, wrapping, and returns the old value.
    pub fn fetch_sub(&self, value: T, _order: Ordering) -> T { T::from_word(fetch_add(&self.word, !value.to_word() + 1)) }
    /// Keeps the larger value, and returns the old one.
    pub fn fetch_max(&self, value: T, _order: Ordering) -> T { self.modify(|word| T::from_word(word).max(value).to_word()) }
    /// Keeps the smaller value, and returns the old one.
    pub fn fetch_min(&self, value: T, _order: Ordering) -> T { self.modify(|word| T::from_word(word).min(value).to_word()) }
}

impl<T: Primitive + Default> Default for Atomic<T> {
    fn default() -> Self { Atomic::new(T::default()) }
}

impl<T: Primitive> From<T> for Atomic<T> {
    fn from(value: T) -> Self { Atomic::new(value) }
}

impl<T: Primitive + Debug> Debug for Atomic<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { T::fmt(&self.load(Ordering::SeqCst), f) }
}
