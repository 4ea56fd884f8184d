//! Values that are made once.

use std::fmt::{self, Debug, Formatter};
use std::intrinsics::write;
use std::ops::Deref;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::raw::Placeholder;

/// A value that is set once and then shared.
pub struct OnceLock<T> {
    is_set: AtomicBool,
    setter: Mutex<()>,
    value: Option<T>,
}

impl<T: Send + Sync> Sync for OnceLock<T> {}

impl<T> OnceLock<T> {
    /// An empty one.
    pub fn new() -> Self { OnceLock { is_set: AtomicBool::new(false), setter: Mutex::new(()), value: None } }
    /// The value, if it is set.
    pub fn get(&self) -> Option<&T> { if self.is_set.load(SeqCst) { self.value.as_ref() } else { None } }
    /// Borrows the value mutably, if it is set.
    pub fn get_mut(&mut self) -> Option<&mut T> { self.value.as_mut() }
    /// Sets the value, or gives it back if there is one.
    pub fn set(&self, value: T) -> Result<(), T> {
        let mut offered = Some(value);
        self.get_or_init(|| offered.take().unwrap());
        match offered { Some(value) => Err(value), None => Ok(()) }
    }
    /// The value, which `make` provides if it is not set. Other callers block meanwhile.
    pub fn get_or_init<F: FnOnce() -> T>(&self, make: F) -> &T {
        if !self.is_set.load(SeqCst) {
            let _setter = self.setter.lock_anyway();
            if !self.is_set.load(SeqCst) {
                write(&self.value as *mut Option<T>, Some(make()));
                self.is_set.store(true, SeqCst);
            }
        }
        self.value.as_ref().unwrap()
    }
    /// The value, if it is set.
    pub fn into_inner(self) -> Option<T> { self.value }
    /// Takes the value out, if it is set.
    pub fn take(&mut self) -> Option<T> { std::mem::take(self).value }
}

impl<T> Default for OnceLock<T> {
    fn default() -> Self { OnceLock::new() }
}

impl<T: Debug> Debug for OnceLock<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self.get() {
            Some(value) => f.debug_tuple("OnceLock").field(value).finish(),
            None => f.debug_tuple("OnceLock").field(&Placeholder("<uninit>")).finish(),
        }
    }
}

/// A value that is made when it is first used.
pub struct LazyLock<T, F = fn() -> T> {
    value: OnceLock<T>,
    make: Option<F>,
}

impl<T: Send + Sync, F: Send> Sync for LazyLock<T, F> {}

impl<T, F: FnOnce() -> T> LazyLock<T, F> {
    /// One that will call `make`.
    pub fn new(make: F) -> Self { LazyLock { value: OnceLock::new(), make: Some(make) } }
    /// The value, made now if need be.
    pub fn force(this: &Self) -> &T {
        let make = &this.make as *mut Option<F>;
        this.value.get_or_init(|| match (*make).take() {
            Some(make) => make(),
            None => panic!("LazyLock instance has previously been poisoned"),
        })
    }
}

impl<T, F: FnOnce() -> T> Deref for LazyLock<T, F> {
    type Target = T;
    fn deref(&self) -> &T { LazyLock::force(self) }
}

/// Runs one closure of all that it is given.
pub struct Once {
    completed: OnceLock<()>,
    // A closure has been called. If the next finds this set, that one has panicked.
    attempted: AtomicBool,
}

impl Once {
    /// One that has run nothing.
    pub fn new() -> Once { Once { completed: OnceLock::new(), attempted: AtomicBool::new(false) } }
    /// Runs `body` unless an earlier one has run. Panics if an earlier one panicked.
    pub fn call_once<F: FnOnce()>(&self, body: F) {
        self.call_once_force(|state| if state.is_poisoned() { panic!("Once instance has previously been poisoned") } else { body() })
    }
    /// Like `call_once`, but runs `body` after an earlier one has panicked.
    pub fn call_once_force<F: FnOnce(&OnceState)>(&self, body: F) {
        self.completed.get_or_init(|| body(&OnceState { poisoned: self.attempted.swap(true, SeqCst) }));
    }
    /// Whether one has run to its end.
    pub fn is_completed(&self) -> bool { self.completed.get().is_some() }
}

impl Debug for Once {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.debug_struct("Once").finish_non_exhaustive() }
}

/// What `Once::call_once_force` tells its closure.
#[derive(Debug)]
pub struct OnceState {
    poisoned: bool,
}

impl OnceState {
    /// Whether an earlier closure panicked.
    pub fn is_poisoned(&self) -> bool { self.poisoned }
}
