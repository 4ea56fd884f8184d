//! Shared ownership within a thread. The counts decide when destructors run; the collector frees the memory.

use std::borrow::Borrow;
use std::cmp::Ordering;
use std::fmt::{self, Debug, Display, Formatter};
use std::intrinsics::{alloc, drop_in_place, forget, from_parts, read, write, zeroed};
use std::ops::Deref;

struct Counts {
    strong: u32,
    weak: u32,
}

/// Where the weak count of `Weak::new` starts, to tell it from a pointer whose value is gone.
const DANGLING: u32 = 1 << 31;

impl Counts {
    fn one_owner() -> Counts { Counts { strong: 1, weak: 0 } }
    fn strong(&self) -> usize { self.strong as usize }
    fn weak(&self) -> usize { self.weak as usize }
    fn is_unique(&self) -> bool { self.strong == 1 && self.weak == 0 }
    fn retain(&mut self) { self.strong += 1 }
    fn retain_weak(&mut self) { self.weak += 1 }
    fn release_weak(&mut self) { self.weak -= 1 }

    /// Removes an owner, and tells whether it was the last.
    fn release(&mut self) -> bool {
        self.strong -= 1;
        self.strong == 0
    }

    fn release_only(&mut self) -> bool { self.strong == 1 && self.release() }

    fn retain_living(&mut self) -> bool {
        if self.strong > 0 { self.retain(); }
        self.strong > 0
    }
}

#[repr(C)]
#[show(contents = "value")]
pub(crate) struct RcInner<T: ?Sized> {
    counts: Counts,
    value: T,
}

/// Shares a value, which is dropped with its last owner.
#[repr(transparent)]
#[coerce_unsized]
#[show(contents = "0")]
pub struct Rc<T: ?Sized>(*mut RcInner<T>);

/// Leads to the value of an `Rc` without keeping it alive.
#[repr(transparent)]
#[coerce_unsized]
pub struct Weak<T: ?Sized>(*mut RcInner<T>);

impl<T: ?Sized> !Send for Rc<T> {}
impl<T: ?Sized> !Sync for Rc<T> {}
impl<T: ?Sized> !Send for Weak<T> {}
impl<T: ?Sized> !Sync for Weak<T> {}

impl<T> Rc<T> {
    /// Moves a value to the heap, with one owner.
    pub fn new(value: T) -> Rc<T> { Rc(alloc(RcInner { counts: Counts::one_owner(), value })) }
    /// Like `new`, and pins the value.
    pub fn pin(value: T) -> Pin<Rc<T>> { Pin::new_unchecked(Rc::new(value)) }
    /// Makes a value that holds a weak pointer to itself.
    pub fn new_cyclic<F: FnOnce(&Weak<T>) -> T>(make: F) -> Rc<T> {
        let weak: Weak<T> = Weak::counted(alloc(zeroed()));
        let value = make(&weak);
        write(&mut (*weak.0).value as *mut T, value);
        (*weak.0).counts.retain();
        Rc(weak.0)
    }
    /// The value if this is its only owner, and otherwise the pointer again.
    pub fn try_unwrap(this: Self) -> Result<T, Self> {
        if (*this.0).counts.release_only() { Ok(take_value(Rc::into_raw(this))) } else { Err(this) }
    }
    /// Gives up this share, and returns the value if it was the last.
    pub fn into_inner(this: Self) -> Option<T> {
        let inner = Rc::into_raw(this);
        if (*inner).counts.release() { Some(take_value(inner)) } else { None }
    }
    /// The value if this is its only owner, and otherwise a clone.
    pub fn unwrap_or_clone(this: Self) -> T where T: Clone { Rc::try_unwrap(this).unwrap_or_else(|shared| T::clone(&*shared)) }
    /// Borrows the value mutably, first cloning it if it has other owners. Weak pointers lose it.
    pub fn make_mut(this: &mut Self) -> &mut T where T: Clone {
        if (*this.0).counts.strong() > 1 {
            *this = Rc::new(T::clone(&**this));
        } else if !(*this.0).counts.is_unique() {
            (*this.0).counts.release();
            write(this as *mut Self, Rc::new(take_value(this.0)));
        }
        &mut (*this.0).value
    }
}

fn take_value<T>(inner: *mut RcInner<T>) -> T { read(&mut (*inner).value as *mut T) }

impl<T: ?Sized> Rc<T> {
    /// How many owners the value has.
    pub fn strong_count(this: &Self) -> usize { (*this.0).counts.strong() }
    /// How many weak pointers lead to the value.
    pub fn weak_count(this: &Self) -> usize { (*this.0).counts.weak() }
    /// Whether both own the very same value.
    pub fn ptr_eq(this: &Self, other: &Self) -> bool { identity(this.0) == identity(other.0) }
    /// Makes a weak pointer to the value.
    pub fn downgrade(this: &Self) -> Weak<T> { Weak::counted(this.0) }
    /// Borrows the value mutably, if nothing else leads to it.
    pub fn get_mut(this: &mut Self) -> Option<&mut T> {
        if (*this.0).counts.is_unique() { Some(&mut (*this.0).value) } else { None }
    }

    pub(crate) fn into_raw(this: Self) -> *mut RcInner<T> {
        let inner = this.0;
        forget(this);
        inner
    }

    /// Takes over a value that is on the heap already.
    fn adopt(value: *mut T) -> Self { Rc(from_parts((alloc(Counts::one_owner()), value))) }
}

fn identity<T: ?Sized>(inner: *mut RcInner<T>) -> *mut Counts { &mut (*inner).counts as *mut Counts }

impl<T: ?Sized> Clone for Rc<T> {
    fn clone(&self) -> Self {
        (*self.0).counts.retain();
        Rc(self.0)
    }
}

impl<T: ?Sized> Drop for Rc<T> {
    fn drop(&mut self) {
        if (*self.0).counts.release() { drop_in_place(&mut (*self.0).value as *mut T); }
    }
}

impl<T> Weak<T> {
    /// A weak pointer that leads nowhere.
    pub fn new() -> Weak<T> { Weak::counted(alloc(RcInner { counts: Counts { strong: 0, weak: DANGLING }, value: zeroed() })) }
}

impl<T: ?Sized> Weak<T> {
    /// Becomes an owner, unless the value is gone.
    pub fn upgrade(&self) -> Option<Rc<T>> { if (*self.0).counts.retain_living() { Some(Rc(self.0)) } else { None } }
    /// How many owners the value has.
    pub fn strong_count(&self) -> usize { (*self.0).counts.strong() }
    /// How many weak pointers lead to the value, or 0 if it is gone.
    pub fn weak_count(&self) -> usize { if self.strong_count() == 0 { 0 } else { (*self.0).counts.weak() } }
    /// Whether both lead to the very same value, or come from `Weak::new`.
    pub fn ptr_eq(&self, other: &Self) -> bool { identity(self.0) == identity(other.0) || self.dangles() && other.dangles() }

    fn dangles(&self) -> bool { (*self.0).counts.weak >= DANGLING }

    fn counted(inner: *mut RcInner<T>) -> Self {
        (*inner).counts.retain_weak();
        Weak(inner)
    }
}

impl<T: ?Sized> Clone for Weak<T> {
    fn clone(&self) -> Self { Weak::counted(self.0) }
}

impl<T: ?Sized> Drop for Weak<T> {
    fn drop(&mut self) { (*self.0).counts.release_weak() }
}

impl<T> Default for Weak<T> {
    fn default() -> Self { Weak::new() }
}

impl<T: ?Sized> Debug for Weak<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.write_str("(Weak)") }
}

impl<T: ?Sized> Deref for Rc<T> {
    type Target = T;
    fn deref(&self) -> &T { &(*self.0).value }
}

impl<T: ?Sized> AsRef<T> for Rc<T> {
    fn as_ref(&self) -> &T { &**self }
}

impl<T: ?Sized> Borrow<T> for Rc<T> {
    fn borrow(&self) -> &T { &**self }
}

impl<T: Default> Default for Rc<T> {
    fn default() -> Self { Rc::new(T::default()) }
}

impl<T> From<T> for Rc<T> {
    fn from(value: T) -> Self { Rc::new(value) }
}

impl<T: ?Sized> From<Box<T>> for Rc<T> {
    fn from(boxed: Box<T>) -> Self { Rc::adopt(Box::into_raw(boxed)) }
}

#[each(S: &str, String)]
impl From<S> for Rc<str> {
    fn from(text: S) -> Self { Rc::adopt(String::from(text).leak() as *mut str) }
}

impl<T> From<Vec<T>> for Rc<[T]> {
    fn from(items: Vec<T>) -> Self { Rc::adopt(Box::into_raw(items.into_boxed_slice())) }
}

impl<T: Clone> From<&[T]> for Rc<[T]> {
    fn from(items: &[T]) -> Self { Self::from(items.to_vec()) }
}

impl<T, const N: usize> From<[T; N]> for Rc<[T]> {
    fn from(items: [T; N]) -> Self { Self::from(Vec::from(items)) }
}

impl<T> FromIterator<T> for Rc<[T]> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self { Self::from(Vec::<T>::from_iter(items)) }
}

impl<T: PartialEq + ?Sized> PartialEq for Rc<T> {
    fn eq(&self, other: &Self) -> bool { **self == **other }
}

impl<T: Eq + ?Sized> Eq for Rc<T> {}

impl<T: PartialOrd + ?Sized> PartialOrd for Rc<T> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> { T::partial_cmp(&**self, &**other) }
}

impl<T: Ord + ?Sized> Ord for Rc<T> {
    fn cmp(&self, other: &Self) -> Ordering { T::cmp(&**self, &**other) }
}

impl<T: Display + ?Sized> Display for Rc<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { T::fmt(&**self, f) }
}

impl<T: Debug + ?Sized> Debug for Rc<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { T::fmt(&**self, f) }
}
