//! Waiting for the runtime's sources of events: sockets and lookups.

use std::future::poll_fn;
use std::io::{OsError, Result};
use std::sync::raw::RawNotify;

extern "go" {
    #[go = "*rt/net/reactor.Source"] #[shape = "p"] pub(crate) type Source;

    #[go = ".Ready"] fn is_ready(source: Source, interest: u32) -> (bool, OsError);
    #[go = ".Poll"] fn poll_ready(source: Source, interest: u32, cx: &mut Context) -> (bool, OsError);
    #[go = ".Queue"] fn queue(source: Source, interest: u32) -> &'static RawNotify;
    #[go = ".Descriptor"] pub(crate) fn descriptor(source: Source) -> isize;
    #[go = ".Lags"] fn lags(cx: &mut Context) -> bool;
    #[go = "rt.ExpectEvent"] fn expect_event();
    #[go = "rt.ForgetEvent"] fn forget_event();
}

// What a source can be ready for.
pub(crate) const READABLE: u32 = 1;
pub(crate) const WRITABLE: u32 = 2;

impl Copy for Source {}

impl Clone for Source {
    fn clone(&self) -> Source { *self }
}

impl Source {
    /// Keeps one waker for each interest, so only the last task to call it is woken.
    pub(crate) fn poll_ready(self, interest: u32, cx: &mut Context) -> Poll<Result<()>> {
        self.poll_operation(interest, cx, || Some(Ok(())))
    }

    /// Like `poll_ready`, and then tries an operation, which gives `None` if it would block.
    pub(crate) fn poll_operation<T, F>(self, interest: u32, cx: &mut Context, mut operation: F) -> Poll<Result<T>>
    where F: FnMut() -> Option<Result<T>> {
        loop {
            let (ready, error) = poll_ready(self, interest, cx);
            if !ready { return Poll::Pending; }
            error.check()?;
            if let Some(result) = charge_if_done(cx, operation()) { return Poll::Ready(result); }
        }
    }

    /// Any number of tasks may wait in this at once. As in Tokio, it neither heeds nor spends the budget.
    pub(crate) async fn ready(self, what: &'static str, interest: u32) -> Result<()> {
        #[cfg(simulated)] poll_fn(|cx| if lags(cx) { Poll::Pending } else { Poll::Ready(()) }).await;
        loop {
            let event = queue(self, interest).notified(what);
            if let (true, error) = is_ready(self, interest) { return error.check(); }
            let _expecting = Expecting::new();
            event.await;
        }
    }

    /// Like `ready`, and then tries an operation, which gives `None` if it would block. Only its result spends the budget.
    pub(crate) async fn perform<T, F>(self, what: &'static str, interest: u32, mut operation: F) -> Result<T>
    where F: FnMut() -> Option<Result<T>> {
        loop {
            self.ready(what, interest).await?;
            let attempt = poll_fn(|cx| if cx.proceed() { Poll::Ready(charge_if_done(cx, operation())) } else { Poll::Pending });
            if let Some(result) = attempt.await { return result; }
        }
    }
}

fn charge_if_done<T>(cx: &mut Context, outcome: Option<T>) -> Option<T> {
    if outcome.is_some() { cx.spend(); }
    outcome
}

/// Keeps the deadlock report away while it lives.
struct Expecting(());

impl Expecting {
    fn new() -> Expecting { Expecting(expect_event()) }
}

impl Drop for Expecting {
    fn drop(&mut self) { forget_event() }
}
