use std::iter::fallible::until_error;

/// A type that `sum` can produce from items of type `A`.
pub trait Sum<A = Self>: Sized {
    /// Adds the items up.
    fn sum<I: Iterator<Item = A>>(iter: I) -> Self;
}

/// A type that `product` can produce from items of type `A`.
pub trait Product<A = Self>: Sized {
    /// Multiplies the items together.
    fn product<I: Iterator<Item = A>>(iter: I) -> Self;
}

// Sums start from -0.0, the only float that leaves every other unchanged. As an integer it is 0.
#[each(N: i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize, f32, f64)]
impl Sum<N> for N {
    fn sum<I: Iterator<Item = N>>(iter: I) -> N { iter.fold(-0.0 as N, |total, item| total + item) }
}

#[each(N: i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize, f32, f64)]
impl Sum<&N> for N {
    fn sum<I: Iterator<Item = &N>>(iter: I) -> N { iter.fold(-0.0 as N, |total, item| total + *item) }
}

#[each(N: i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize, f32, f64)]
impl Product<N> for N {
    fn product<I: Iterator<Item = N>>(iter: I) -> N { iter.fold(1 as N, |total, item| total * item) }
}

#[each(N: i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize, f32, f64)]
impl Product<&N> for N {
    fn product<I: Iterator<Item = &N>>(iter: I) -> N { iter.fold(1 as N, |total, item| total * *item) }
}

impl<A, E, T: Sum<A>> Sum<Result<A, E>> for Result<T, E> {
    fn sum<I: Iterator<Item = Result<A, E>>>(iter: I) -> Result<T, E> { until_error(iter, |values| T::sum(values)) }
}

impl<A, E, T: Product<A>> Product<Result<A, E>> for Result<T, E> {
    fn product<I: Iterator<Item = Result<A, E>>>(iter: I) -> Result<T, E> { until_error(iter, |values| T::product(values)) }
}

impl<A, T: Sum<A>> Sum<Option<A>> for Option<T> {
    fn sum<I: Iterator<Item = Option<A>>>(iter: I) -> Option<T> {
        until_error(iter.map(|item| item.ok_or(())), |values| T::sum(values)).ok()
    }
}

impl<A, T: Product<A>> Product<Option<A>> for Option<T> {
    fn product<I: Iterator<Item = Option<A>>>(iter: I) -> Option<T> {
        until_error(iter.map(|item| item.ok_or(())), |values| T::product(values)).ok()
    }
}
