//! The identity of values.

use std::intrinsics::address;

/// Whether two references lead to the same place.
pub fn eq<T: ?Sized>(a: &T, b: &T) -> bool {
    address(a as *mut T) == address(b as *mut T) && size_of_val(a) == size_of_val(b)
}
