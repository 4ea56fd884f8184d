//! Asking tasks to stop.

mod tree;

use std::fmt::{self, Debug, Formatter};
use std::hash::{Hash, Hasher};
use std::sync::raw::Notified;
use tokio_util::sync::tree::Node;

/// A flag that tasks can wait for. Its clones share it, and cancelling it cancels its children.
pub struct CancellationToken(*mut Node);

impl CancellationToken {
    /// A token that is not cancelled.
    pub fn new() -> CancellationToken { CancellationToken(Node::root()) }

    /// A token that is cancelled with this one, but does not cancel this one.
    pub fn child_token(&self) -> CancellationToken { CancellationToken((*self.0).add_child()) }

    /// Cancels this token and all below it. Its own waiters are woken last.
    #[fact(changes, wakes)]
    pub fn cancel(&self) { (*self.0).cancel() }

    /// Whether it has been cancelled.
    #[fact(observes)]
    pub fn is_cancelled(&self) -> bool { (*self.0).is_cancelled() }

    /// Waits until it has been cancelled.
    pub fn cancelled(&self) -> WaitForCancellationFuture { WaitForCancellationFuture { notified: (*self.0).notified(), token: self } }

    /// Like `cancelled`, but owns the token.
    pub fn cancelled_owned(self) -> WaitForCancellationFutureOwned {
        WaitForCancellationFutureOwned { notified: (*self.0).notified(), token: self }
    }

    /// Runs `future`, unless the token is cancelled first.
    pub async fn run_until_cancelled<F: Future>(&self, future: F) -> Option<F::Output> {
        if self.is_cancelled() { None } else { UntilCancelled { cancelled: self.cancelled(), future }.await }
    }

    /// Like `run_until_cancelled`, but owns the token.
    pub async fn run_until_cancelled_owned<F: Future>(self, future: F) -> Option<F::Output> { self.run_until_cancelled(future).await }

    /// A guard that cancels the token when it is dropped.
    pub fn drop_guard(self) -> DropGuard { DropGuard { inner: Some(self) } }

    fn poll_cancelled(&self, notified: &mut Notified, cx: &mut Context) -> Poll<()> {
        if self.is_cancelled() { Poll::Ready(()) } else { Pin::new_unchecked(notified).poll(cx) }
    }
}

impl Clone for CancellationToken {
    fn clone(&self) -> CancellationToken {
        (*self.0).add_token();
        CancellationToken(self.0)
    }
}

impl Drop for CancellationToken {
    fn drop(&mut self) { (*self.0).drop_token() }
}

impl Default for CancellationToken {
    fn default() -> CancellationToken { CancellationToken::new() }
}

/// A token equals its clones, and no other.
impl PartialEq for CancellationToken {
    fn eq(&self, other: &CancellationToken) -> bool { self.0 == other.0 }
}

impl Eq for CancellationToken {}

impl Hash for CancellationToken {
    fn hash<H: Hasher>(&self, state: &mut H) { state.write_u64((*self.0).id) }
}

impl Debug for CancellationToken {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.debug_struct("CancellationToken").field("is_cancelled", &self.is_cancelled()).finish()
    }
}

/// The future of [`CancellationToken::cancelled`]. It may be polled again after it has completed.
pub struct WaitForCancellationFuture {
    notified: Notified,
    token: &CancellationToken,
}

impl Future for WaitForCancellationFuture {
    type Output = ();
    fn poll(self: Pin<&mut Self>, cx: &mut Context) -> Poll<()> { self.pointer.token.poll_cancelled(&mut self.pointer.notified, cx) }
}

impl Debug for WaitForCancellationFuture {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.write_str("WaitForCancellationFuture") }
}

/// A `WaitForCancellationFuture` that borrows nothing.
pub struct WaitForCancellationFutureOwned {
    notified: Notified,
    token: CancellationToken,
}

impl Future for WaitForCancellationFutureOwned {
    type Output = ();
    fn poll(self: Pin<&mut Self>, cx: &mut Context) -> Poll<()> { self.pointer.token.poll_cancelled(&mut self.pointer.notified, cx) }
}

impl Debug for WaitForCancellationFutureOwned {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.write_str("WaitForCancellationFutureOwned") }
}

/// Unlike a `select!`, this does not look at the task's budget.
struct UntilCancelled<F> {
    cancelled: WaitForCancellationFuture,
    future: F,
}

impl<T, F: Future<Output = T>> Future for UntilCancelled<F> {
    type Output = Option<T>;
    fn poll(self: Pin<&mut Self>, cx: &mut Context) -> Poll<Option<T>> {
        let this = self.pointer;
        if let Poll::Ready(output) = F::poll(Pin::new_unchecked(&mut this.future), cx) { return Poll::Ready(Some(output)); }
        Pin::new_unchecked(&mut this.cancelled).poll(cx).map(|()| None)
    }
}

/// Cancels a token when it is dropped.
#[derive(Debug)]
pub struct DropGuard {
    inner: Option<CancellationToken>,
}

impl DropGuard {
    /// The token.
    pub fn token(&self) -> &CancellationToken { self.inner.as_ref().unwrap() }
    /// Returns the token, without cancelling it.
    pub fn disarm(mut self) -> CancellationToken { self.inner.take().unwrap() }
}

impl Drop for DropGuard {
    fn drop(&mut self) {
        if let Some(token) = &self.inner { token.cancel(); }
    }
}
