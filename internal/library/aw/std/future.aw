//! Values that are computed by polling.

use std::marker::PhantomData;
use std::ops::DerefMut;
use std::task::{Describe, Dump};

/// A computation that advances only when it is polled.
#[lang = "future"]
pub trait Future {
    /// The result.
    type Output;
    /// Runs as far as it can. Before it returns `Pending`, it arranges for the waker of `cx` to be woken.
    #[lang = "future_poll"]
    fn poll(self: Pin<&mut Self>, cx: &mut Context) -> Poll<Self::Output>;
}

/// What `.await` accepts.
#[lang = "into_future"]
pub trait IntoFuture {
    /// The result.
    type Output;
    /// The future that computes it.
    type IntoFuture: Future<Output = Self::Output>;
    /// Makes the future.
    #[lang = "into_future_method"]
    fn into_future(self) -> Self::IntoFuture;
}

impl<F: Future> IntoFuture for F {
    type Output = <F as Future>::Output;
    type IntoFuture = F;
    fn into_future(self) -> F { self }
}

impl<F: Future + Unpin + ?Sized> Future for &mut F {
    type Output = <F as Future>::Output;
    fn poll(self: Pin<&mut Self>, cx: &mut Context) -> Poll<<F as Future>::Output> {
        F::poll(Pin::new_unchecked(&mut **self.pointer), cx)
    }
}

impl<F: Future + Unpin + ?Sized> Future for Box<F> {
    type Output = <F as Future>::Output;
    fn poll(self: Pin<&mut Self>, cx: &mut Context) -> Poll<<F as Future>::Output> {
        F::poll(Pin::new_unchecked(&mut **self.pointer), cx)
    }
}

impl<P: DerefMut> Future for Pin<P> where P::Target: Future {
    type Output = <P::Target as Future>::Output;
    fn poll(self: Pin<&mut Self>, cx: &mut Context) -> Poll<<P::Target as Future>::Output> {
        Future::poll(Pin::as_mut(self.pointer), cx)
    }
}

/// The future of [`ready`].
#[derive(Clone, Debug)]
pub struct Ready<T>(Option<T>);

/// A future whose first poll gives `value`.
pub fn ready<T>(value: T) -> Ready<T> { Ready(Some(value)) }

impl<T> Ready<T> {
    /// Takes the value without a poll.
    pub fn into_inner(self) -> T { self.0.expect("Called `into_inner()` on `Ready` after completion") }
}

impl<T> Unpin for Ready<T> {}

impl<T> Future for Ready<T> {
    type Output = T;
    fn poll(self: Pin<&mut Self>, _cx: &mut Context) -> Poll<T> {
        Poll::Ready(self.pointer.0.take().expect("`Ready` polled after completion"))
    }
}

/// The future of [`pending`].
pub struct Pending<T>(PhantomData<fn() -> T>);

/// A future that never ends.
pub fn pending<T>() -> Pending<T> { Pending(PhantomData) }

impl<T> Future for Pending<T> {
    type Output = T;
    fn poll(self: Pin<&mut Self>, _cx: &mut Context) -> Poll<T> { Poll::Pending }
}

impl<T> Describe for Pending<T> {
    fn describe(&self, dump: &mut Dump) { dump.wait("`pending()`, which never ends") }
}

/// The future of [`poll_fn`].
pub struct PollFn<F>(F);

/// A future that calls `poll` to be polled.
pub fn poll_fn<T, F: FnMut(&mut Context) -> Poll<T>>(poll: F) -> PollFn<F> { PollFn(poll) }

impl<T, F: FnMut(&mut Context) -> Poll<T>> Future for PollFn<F> {
    type Output = T;
    fn poll(self: Pin<&mut Self>, cx: &mut Context) -> Poll<T> { (self.pointer.0)(cx) }
}
