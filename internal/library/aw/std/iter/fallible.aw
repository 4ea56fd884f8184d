use std::ops::ControlFlow;

/// A result that tells `try_fold` whether to go on.
pub trait Try: Sized {
    /// What a success holds.
    type Output;
    /// Wraps a success.
    fn from_output(output: Self::Output) -> Self;
    /// Unwraps a success, or hands the failure back.
    fn branch(self) -> Result<Self::Output, Self>;
}

impl<T> Try for Option<T> {
    type Output = T;
    fn from_output(output: T) -> Option<T> { Some(output) }
    fn branch(self) -> Result<T, Option<T>> { self.ok_or(None) }
}

impl<T, E> Try for Result<T, E> {
    type Output = T;
    fn from_output(output: T) -> Result<T, E> { Ok(output) }
    fn branch(self) -> Result<T, Result<T, E>> { self.map_err(|error| Err(error)) }
}

impl<B, C> Try for ControlFlow<B, C> {
    type Output = C;
    fn from_output(output: C) -> ControlFlow<B, C> { ControlFlow::Continue(output) }

    fn branch(self) -> Result<C, ControlFlow<B, C>> {
        match self {
            ControlFlow::Continue(output) => Ok(output),
            stop => Err(stop),
        }
    }
}

/// The values in a sequence of results. It ends at an error, which it sets aside.
pub(crate) struct Successes<I, E> {
    results: I,
    error: &mut Option<E>,
}

impl<T, E, I: Iterator<Item = Result<T, E>>> Iterator for Successes<I, E> {
    type Item = T;

    fn next(&mut self) -> Option<T> {
        match self.results.next()? {
            Ok(value) => Some(value),
            Err(error) => {
                *self.error = Some(error);
                None
            }
        }
    }

    fn size_hint(&self) -> (usize, Option<usize>) { (0, if self.error.is_some() { Some(0) } else { self.results.size_hint().1 }) }
}

/// Feeds `consume` the values before the first error, and prefers that error to what it makes of them.
pub(crate) fn until_error<T, E, R, I, F>(results: I, consume: F) -> Result<R, E>
where I: Iterator<Item = Result<T, E>>, F: FnOnce(Successes<I, E>) -> R {
    let mut error = None;
    let made = consume(Successes { results, error: &mut error });
    match error {
        Some(error) => Err(error),
        None => Ok(made),
    }
}
