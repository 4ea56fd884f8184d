// Moves of elements as bits. The caller checks the bounds, and keeps track of which slots own a value.

use std::intrinsics::{Site, capacity, element, len, make, read, site, size_of, subslice, type_id, write, zeroed};

extern "go" {
    #[go = "rt/std.Copy"] pub(crate) fn copy<T>(to: *mut [T], from: *mut [T]);
    #[go = "rt/std.AppendAll"] pub(crate) fn append_all<T>(to: *mut [T], from: *mut [T]) -> *mut [T];
    /// `append_all` from a reference, which the result is known not to point into, so that a buffer can stay in its frame.
    #[go = "rt/std.AppendAll"] pub(crate) fn append_copy<T>(to: *mut [T], from: &[T]) -> *mut [T];
    #[go = "rt/std.Grow"] #[quiet] pub(crate) fn grow<T>(slots: *mut [T], extra: usize) -> *mut [T];
    #[go = "rt/std.Repeat"] #[quiet] pub(crate) fn repeat_bits<T>(value: T, count: usize) -> *mut [T];
    #[go = "rt/std.Clear"] fn clear<T>(slots: *mut [T]);
    #[go = "rt/std.Capacity"] #[quiet] fn check_capacity(count: usize, element_size: usize, at: Site) -> usize;
}

pub(crate) fn head<T>(slots: *mut [T], to: usize) -> *mut [T] { subslice(slots, 0, to) }

pub(crate) fn tail<T>(slots: *mut [T], from: usize) -> *mut [T] { subslice(slots, from, len(&*slots)) }

/// How many slots lie between the length and the capacity.
pub(crate) fn spare<T>(slots: *mut [T]) -> usize { capacity(slots) - len(&*slots) }

/// Passes on a count of elements that came from the program, or panics if no memory could hold them.
pub(crate) fn checked_capacity<T>(count: usize) -> usize { check_capacity(count, size_of::<T>(), site()) }

/// A new array with the same bits and no spare room.
pub(crate) fn duplicate<T>(slots: *mut [T]) -> *mut [T] { append_all(make(0, len(&*slots)), slots) }

/// Moves the value out of a slot, which then keeps nothing alive.
pub(crate) fn take<T>(slots: *mut [T], index: usize) -> T {
    let value = read(element(slots, index));
    if !is_scalar::<T>() { write(element(slots, index), zeroed()); }
    value
}

/// Stops slots whose values are gone from keeping garbage alive. Elements smaller than a word hold no pointer.
pub(crate) fn release<T>(slots: *mut [T]) { if size_of::<T>() >= size_of::<usize>() { clear(slots) } }

pub(crate) fn exchange<T>(a: *mut T, b: *mut T) {
    let held = read(a);
    write(a, read(b));
    write(b, held);
}

/// Whether `T` is a number or a `bool`, whose clones can be made in bulk.
pub(crate) fn is_scalar<T>() -> bool {
    is_integer::<T>() || same::<T, bool>() || same::<T, f32>() || same::<T, f64>() || same::<T, ()>()
}

// Whether Go holds the type as an integer, and orders it as Rust does.
// 128-bit integers are left out, as they do not fit a machine word.
pub(crate) fn is_integer<T: ?Sized>() -> bool {
    same::<T, u8>() || same::<T, u16>() || same::<T, u32>() || same::<T, u64>() || same::<T, usize>() || same::<T, char>()
        || same::<T, i8>() || same::<T, i16>() || same::<T, i32>() || same::<T, i64>() || same::<T, isize>()
}

fn same<A: ?Sized, B>() -> bool { type_id::<A>() == type_id::<B>() }
