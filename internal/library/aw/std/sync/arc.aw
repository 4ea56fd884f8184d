//! Shared ownership across threads. The counts decide when destructors run; the collector frees the memory.

use std::borrow::Borrow;
use std::cmp::Ordering;
use std::fmt::{self, Debug, Display, Formatter};
use std::intrinsics::{alloc, drop_in_place, forget, from_parts, read, write, zeroed};
use std::ops::Deref;

extern "go" {
    #[go = "rt/sync.Counts"] #[shape = "8"] type Counts;

    #[go = "rt/sync.OneOwner"] #[quiet] fn one_owner() -> Counts;
    #[go = "rt/sync.Dangling"] #[quiet] fn dangling() -> Counts;
    #[go = ".Dangles"] fn dangles(counts: *mut Counts) -> bool;
    #[go = ".Strong"] #[fact(observes)] fn strong(counts: *mut Counts) -> usize;
    #[go = ".Weak"] fn weak(counts: *mut Counts) -> usize;
    #[go = ".IsUnique"] fn is_unique(counts: *mut Counts) -> bool;
    #[go = ".Retain"] #[fact(sealed)] fn retain(counts: *mut Counts);
    #[go = ".RetainWeak"] #[fact(sealed)] fn retain_weak(counts: *mut Counts);
    #[go = ".RetainLiving"] fn retain_living(counts: *mut Counts) -> bool;
    #[go = ".Release"] #[fact(sealed)] fn release(counts: *mut Counts) -> bool;
    #[go = ".ReleaseWeak"] #[fact(sealed)] fn release_weak(counts: *mut Counts);
    #[go = ".ReleaseOnly"] fn release_only(counts: *mut Counts) -> bool;
}

#[repr(C)]
#[show(contents = "value")]
pub(crate) struct ArcInner<T: ?Sized> {
    counts: Counts,
    value: T,
}

/// Shares a value between threads. It is dropped with its last owner.
#[repr(transparent)]
#[coerce_unsized]
#[show(contents = "0")]
pub struct Arc<T: ?Sized>(*mut ArcInner<T>);

/// Leads to the value of an `Arc` without keeping it alive.
#[repr(transparent)]
#[coerce_unsized]
pub struct Weak<T: ?Sized>(*mut ArcInner<T>);

impl<T: ?Sized + Send + Sync> Send for Arc<T> {}
impl<T: ?Sized + Send + Sync> Sync for Arc<T> {}
impl<T: ?Sized + Send + Sync> Send for Weak<T> {}
impl<T: ?Sized + Send + Sync> Sync for Weak<T> {}

impl<T> Arc<T> {
    /// Moves a value to the heap, with one owner.
    pub fn new(value: T) -> Arc<T> { Arc(alloc(ArcInner { counts: one_owner(), value })) }
    /// Like `new`, and pins the value.
    pub fn pin(value: T) -> Pin<Arc<T>> { Pin::new_unchecked(Arc::new(value)) }
    /// Makes a value that holds a weak pointer to itself.
    pub fn new_cyclic<F: FnOnce(&Weak<T>) -> T>(make: F) -> Arc<T> {
        let weak: Weak<T> = Weak::counted(alloc(zeroed()));
        let value = make(&weak);
        write(&mut (*weak.0).value as *mut T, value);
        retain(counts(weak.0));
        Arc(weak.0)
    }
    /// The value if this is its only owner, and otherwise the pointer again.
    pub fn try_unwrap(this: Self) -> Result<T, Self> {
        if release_only(counts(this.0)) { Ok(take_value(Arc::into_raw(this))) } else { Err(this) }
    }
    /// Gives up this share, and returns the value if it was the last.
    pub fn into_inner(this: Self) -> Option<T> {
        let inner = Arc::into_raw(this);
        if release(counts(inner)) { Some(take_value(inner)) } else { None }
    }
    /// The value if this is its only owner, and otherwise a clone.
    pub fn unwrap_or_clone(this: Self) -> T where T: Clone { Arc::try_unwrap(this).unwrap_or_else(|shared| T::clone(&*shared)) }
    /// Borrows the value mutably, first cloning it if it has other owners. Weak pointers lose it.
    pub fn make_mut(this: &mut Self) -> &mut T where T: Clone {
        if !is_unique(counts(this.0)) {
            if release_only(counts(this.0)) {
                write(this as *mut Self, Arc::new(take_value(this.0)));
            } else {
                *this = Arc::new(T::clone(&**this));
            }
        }
        &mut (*this.0).value
    }
}

fn take_value<T>(inner: *mut ArcInner<T>) -> T { read(&mut (*inner).value as *mut T) }

impl<T: ?Sized> Arc<T> {
    /// How many owners the value has.
    pub fn strong_count(this: &Self) -> usize { strong(counts(this.0)) }
    /// How many weak pointers lead to the value.
    pub fn weak_count(this: &Self) -> usize { weak(counts(this.0)) }
    /// Whether both own the very same value.
    pub fn ptr_eq(this: &Self, other: &Self) -> bool { counts(this.0) == counts(other.0) }
    /// Makes a weak pointer to the value.
    pub fn downgrade(this: &Self) -> Weak<T> { Weak::counted(this.0) }
    /// Borrows the value mutably, if nothing else leads to it.
    pub fn get_mut(this: &mut Self) -> Option<&mut T> {
        if is_unique(counts(this.0)) { Some(&mut (*this.0).value) } else { None }
    }

    pub(crate) fn into_raw(this: Self) -> *mut ArcInner<T> {
        let inner = this.0;
        forget(this);
        inner
    }

    pub(crate) fn from_raw(inner: *mut ArcInner<T>) -> Self { Arc(inner) }

    /// Takes over a value that is on the heap already.
    fn adopt(value: *mut T) -> Self { Arc(from_parts((alloc(one_owner()), value))) }
}

fn counts<T: ?Sized>(inner: *mut ArcInner<T>) -> *mut Counts { &mut (*inner).counts as *mut Counts }

impl<T: ?Sized> Clone for Arc<T> {
    fn clone(&self) -> Self {
        retain(counts(self.0));
        Arc(self.0)
    }
}

impl<T: ?Sized> Drop for Arc<T> {
    fn drop(&mut self) {
        if release(counts(self.0)) { drop_in_place(&mut (*self.0).value as *mut T); }
    }
}

impl<T> Weak<T> {
    /// A weak pointer that leads nowhere.
    pub fn new() -> Weak<T> { Weak::counted(alloc(ArcInner { counts: dangling(), value: zeroed() })) }
}

impl<T: ?Sized> Weak<T> {
    /// Becomes an owner, unless the value is gone.
    pub fn upgrade(&self) -> Option<Arc<T>> { if retain_living(counts(self.0)) { Some(Arc(self.0)) } else { None } }
    /// How many owners the value has.
    pub fn strong_count(&self) -> usize { strong(counts(self.0)) }
    /// How many weak pointers lead to the value, or 0 if it is gone.
    pub fn weak_count(&self) -> usize { if self.strong_count() == 0 { 0 } else { weak(counts(self.0)) } }
    /// Whether both lead to the very same value, or come from `Weak::new`.
    pub fn ptr_eq(&self, other: &Self) -> bool { counts(self.0) == counts(other.0) || dangles(counts(self.0)) && dangles(counts(other.0)) }

    fn counted(inner: *mut ArcInner<T>) -> Self {
        retain_weak(counts(inner));
        Weak(inner)
    }
}

impl<T: ?Sized> Clone for Weak<T> {
    fn clone(&self) -> Self { Weak::counted(self.0) }
}

impl<T: ?Sized> Drop for Weak<T> {
    fn drop(&mut self) { release_weak(counts(self.0)) }
}

impl<T> Default for Weak<T> {
    fn default() -> Self { Weak::new() }
}

impl<T: ?Sized> Debug for Weak<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.write_str("(Weak)") }
}

impl<T: ?Sized> Deref for Arc<T> {
    type Target = T;
    fn deref(&self) -> &T { &(*self.0).value }
}

impl<T: ?Sized> AsRef<T> for Arc<T> {
    fn as_ref(&self) -> &T { &**self }
}

impl<T: ?Sized> Borrow<T> for Arc<T> {
    fn borrow(&self) -> &T { &**self }
}

impl<T: Default> Default for Arc<T> {
    fn default() -> Self { Arc::new(T::default()) }
}

impl<T> From<T> for Arc<T> {
    fn from(value: T) -> Self { Arc::new(value) }
}

impl<T: ?Sized> From<Box<T>> for Arc<T> {
    fn from(boxed: Box<T>) -> Self { Arc::adopt(Box::into_raw(boxed)) }
}

#[each(S: &str, String)]
impl From<S> for Arc<str> {
    fn from(text: S) -> Self { Arc::adopt(String::from(text).leak() as *mut str) }
}

impl<T> From<Vec<T>> for Arc<[T]> {
    fn from(items: Vec<T>) -> Self { Arc::adopt(Box::into_raw(items.into_boxed_slice())) }
}

impl<T: Clone> From<&[T]> for Arc<[T]> {
    fn from(items: &[T]) -> Self { Self::from(items.to_vec()) }
}

impl<T, const N: usize> From<[T; N]> for Arc<[T]> {
    fn from(items: [T; N]) -> Self { Self::from(Vec::from(items)) }
}

impl<T> FromIterator<T> for Arc<[T]> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self { Self::from(Vec::<T>::from_iter(items)) }
}

impl<T: PartialEq + ?Sized> PartialEq for Arc<T> {
    fn eq(&self, other: &Self) -> bool { **self == **other }
}

impl<T: Eq + ?Sized> Eq for Arc<T> {}

impl<T: PartialOrd + ?Sized> PartialOrd for Arc<T> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> { T::partial_cmp(&**self, &**other) }
}

impl<T: Ord + ?Sized> Ord for Arc<T> {
    fn cmp(&self, other: &Self) -> Ordering { T::cmp(&**self, &**other) }
}

impl<T: Display + ?Sized> Display for Arc<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { T::fmt(&**self, f) }
}

impl<T: Debug + ?Sized> Debug for Arc<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { T::fmt(&**self, f) }
}
