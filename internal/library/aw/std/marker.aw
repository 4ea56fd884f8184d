//! Traits and types that state a property and hold nothing.

/// Types whose size is known.
#[lang = "sized"]
pub trait Sized {}

/// Types whose values stay usable after they are passed on.
#[lang = "copy"]
pub trait Copy: Clone {}

/// Types that may move to another thread.
#[lang = "send"]
pub trait Send {}

/// Types that threads may share by reference.
#[lang = "sync"]
pub trait Sync {}

/// Types that may move even after they were pinned.
#[lang = "unpin"]
pub trait Unpin {}

/// Takes no room, and makes its owner act as if it held a `T`.
#[lang = "phantom_data"]
pub struct PhantomData<T: ?Sized>;

/// Takes no room, and keeps its owner from being `Unpin`.
#[lang = "phantom_pinned"]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PhantomPinned;

impl !Unpin for PhantomPinned {}

impl<T: ?Sized + Send> Send for PhantomData<T> {}
impl<T: ?Sized + Sync> Sync for PhantomData<T> {}
impl<T: ?Sized + Unpin> Unpin for PhantomData<T> {}

#[each(T: i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize, f32, f64, bool, char, (), !)]
impl Copy for T {}
impl<T: ?Sized> Copy for &T {}
impl<T: ?Sized> Copy for *mut T {}
impl<T: ?Sized> Copy for PhantomData<T> {}
impl<A: Copy> Copy for (A,) {}
impl<A: Copy, B: Copy> Copy for (A, B) {}
impl<A: Copy, B: Copy, C: Copy> Copy for (A, B, C) {}
impl<A: Copy, B: Copy, C: Copy, D: Copy> Copy for (A, B, C, D) {}
impl<A: Copy, B: Copy, C: Copy, D: Copy, E: Copy> Copy for (A, B, C, D, E) {}
impl<A: Copy, B: Copy, C: Copy, D: Copy, E: Copy, F: Copy> Copy for (A, B, C, D, E, F) {}
impl<A: Copy, B: Copy, C: Copy, D: Copy, E: Copy, F: Copy, G: Copy> Copy for (A, B, C, D, E, F, G) {}
impl<A: Copy, B: Copy, C: Copy, D: Copy, E: Copy, F: Copy, G: Copy, H: Copy> Copy for (A, B, C, D, E, F, G, H) {}
