use std::error::Error;
use std::fmt::{self, Display, Formatter};
use std::intrinsics::{alloc, element, zeroed};

/// The error of converting a slice to an array of another length.
#[derive(Debug, Clone, Copy)]
pub struct TryFromSliceError(());

impl Display for TryFromSliceError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.pad("could not convert slice to array") }
}

impl Error for TryFromSliceError {}

/// The memory of a slice as an array, if the lengths agree.
pub(crate) fn view<T, const N: usize>(slice: &[T]) -> Result<*mut [T; N], TryFromSliceError> {
    if slice.len() != N { return Err(TryFromSliceError(())); }
    Ok(if slice.is_empty() { alloc(zeroed()) } else { element(slice.slots(), 0) as *mut [T; N] })
}
