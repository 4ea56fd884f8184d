//! Telling types apart while the program runs.

use std::fmt::{self, Debug, Formatter};
use std::intrinsics::{self, address};

/// Identifies a type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct TypeId(u64);

impl TypeId {
    /// The identity of `T`.
    pub fn of<T: ?Sized>() -> TypeId { TypeId(intrinsics::type_id::<T>()) }
}

/// The name of a type, for people to read. It has the paths that Rust gives.
pub fn type_name<T: ?Sized>() -> &'static str { intrinsics::type_name::<T>() }

/// The name of a value's type.
pub fn type_name_of_val<T: ?Sized>(_value: &T) -> &'static str { intrinsics::type_name::<T>() }

/// Any type. A `dyn Any` can be turned back into the type that it was.
pub trait Any {
    /// The identity of the value's type.
    fn type_id(&self) -> TypeId;
}

impl<T: 'static> Any for T {
    fn type_id(&self) -> TypeId { TypeId::of::<T>() }
}

/// The pointer in a trait object, which the caller knows to lead to a `T`.
pub(crate) fn concrete<D: ?Sized, T>(object: *mut D) -> *mut T { address(object) as *mut T }

#[each(D: dyn Any, dyn Any + Send, dyn Any + Send + Sync)]
impl D {
    /// Whether the value is a `T`.
    pub fn is<T: Any>(&self) -> bool { Any::type_id(self) == TypeId::of::<T>() }
    /// Borrows the value, if it is a `T`.
    pub fn downcast_ref<T: Any>(&self) -> Option<&T> {
        if self.is::<T>() { Some(&*concrete::<D, T>(self as *mut D)) } else { None }
    }
    /// Borrows the value mutably, if it is a `T`.
    pub fn downcast_mut<T: Any>(&mut self) -> Option<&mut T> {
        if self.is::<T>() { Some(&mut *concrete::<D, T>(self as *mut D)) } else { None }
    }
    /// The box as one of `T`, if the value is that, and otherwise as it was.
    pub fn downcast<T: Any>(self: Box<Self>) -> Result<Box<T>, Box<Self>> {
        if self.is::<T>() { Ok(Box(concrete(Box::into_raw(self)))) } else { Err(self) }
    }
}

#[each(D: dyn Any, dyn Any + Send, dyn Any + Send + Sync)]
impl Debug for D {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.debug_struct("Any").finish_non_exhaustive() }
}
