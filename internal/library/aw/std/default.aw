//! Starting values.

use std::marker::PhantomData;

/// Types that have a natural starting value.
#[lang = "default"]
pub trait Default: Sized {
    /// Returns that value: zero, empty or the like.
    fn default() -> Self;
}

#[each(N: i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize)]
impl Default for N {
    fn default() -> N { 0 }
}

#[each(N: f32, f64)]
impl Default for N {
    fn default() -> N { 0.0 }
}

impl Default for bool {
    fn default() -> bool { false }
}

impl Default for char {
    fn default() -> char { '\0' }
}

impl Default for &str {
    fn default() -> Self { "" }
}

impl Default for () {
    fn default() {}
}

impl<T: ?Sized> Default for PhantomData<T> {
    fn default() -> Self { PhantomData }
}

impl<A: Default> Default for (A,) {
    fn default() -> Self { (A::default(),) }
}

impl<A: Default, B: Default> Default for (A, B) {
    fn default() -> Self { (A::default(), B::default()) }
}

impl<A: Default, B: Default, C: Default> Default for (A, B, C) {
    fn default() -> Self { (A::default(), B::default(), C::default()) }
}

impl<A: Default, B: Default, C: Default, D: Default> Default for (A, B, C, D) {
    fn default() -> Self { (A::default(), B::default(), C::default(), D::default()) }
}

impl<A: Default, B: Default, C: Default, D: Default, E: Default> Default for (A, B, C, D, E) {
    fn default() -> Self { (A::default(), B::default(), C::default(), D::default(), E::default()) }
}

impl<A: Default, B: Default, C: Default, D: Default, E: Default, F: Default> Default for (A, B, C, D, E, F) {
    fn default() -> Self { (A::default(), B::default(), C::default(), D::default(), E::default(), F::default()) }
}

impl<A: Default, B: Default, C: Default, D: Default, E: Default, F: Default, G: Default> Default for (A, B, C, D, E, F, G) {
    fn default() -> Self { (A::default(), B::default(), C::default(), D::default(), E::default(), F::default(), G::default()) }
}

impl<A: Default, B: Default, C: Default, D: Default, E: Default, F: Default, G: Default, H: Default>
    Default for (A, B, C, D, E, F, G, H) {
    fn default() -> Self {
        (A::default(), B::default(), C::default(), D::default(), E::default(), F::default(), G::default(), H::default())
    }
}
