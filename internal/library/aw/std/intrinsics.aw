//! The operations that the compiler provides. docs/contributing/library-internals.md says what each one does.

use std::task::Dump;

extern "go" {
    /// A position in the user's program.
    #[lang = "site"] #[go = "rt.Site"] #[shape = "p8"] pub type Site;
}

impl Copy for Site {}

impl Clone for Site {
    fn clone(&self) -> Site { *self }
}

extern "intrinsic" {
    pub fn alloc<T>(value: T) -> *mut T;
    pub fn zeroed<T>() -> T;
    pub fn is_null<T>(p: *mut T) -> bool;
    pub fn read<T>(p: *mut T) -> T;
    pub fn write<T>(p: *mut T, value: T);
    pub fn drop_in_place<T: ?Sized>(p: *mut T);
    pub fn forget<T>(value: T);

    pub fn needs_drop<T: ?Sized>() -> bool;
    pub fn size_of<T>() -> usize;
    pub fn size_of_val<T: ?Sized>(v: &T) -> usize;
    pub fn type_id<T: ?Sized>() -> u64;
    pub fn owns_memory<T: ?Sized>() -> bool;
    pub fn type_name<T: ?Sized>() -> &'static str;
    pub fn discriminant<T>(v: &T) -> isize;

    pub fn address<T: ?Sized>(p: *mut T) -> *mut ();
    pub fn from_parts<P, T: ?Sized>(parts: P) -> *mut T;

    pub fn len<T>(s: &[T]) -> usize;
    pub fn capacity<T>(s: *mut [T]) -> usize;
    pub fn make<T>(len: usize, capacity: usize) -> *mut [T];
    pub fn append<T>(s: *mut [T], value: T) -> *mut [T];
    pub fn subslice<T>(s: *mut [T], from: usize, to: usize) -> *mut [T];
    pub fn element<T>(s: *mut [T], i: usize) -> *mut T;

    pub fn str_len(s: &str) -> usize;
    pub fn substr(s: &str, from: usize, to: usize) -> &str;
    pub fn str_byte(s: &str, i: usize) -> u8;
    pub fn str_eq(a: &str, b: &str) -> bool;
    pub fn str_lt(a: &str, b: &str) -> bool;

    pub fn site() -> Site;
    pub fn describe<T: ?Sized>(value: &T, dump: &mut Dump);
}
