//! Waiting for the runtime's sources of events: sockets, lookups and signals.

use std::sync::raw::RawNotify;
use tokio::task::consume_budget;

extern "go" {
    #[go = "*rt/reactor.Source"] #[shape = "p"] pub(crate) type Source;

    #[go = ".Ready"] fn is_ready(source: Source, interest: u32) -> bool;
    #[go = ".Poll"] fn poll_ready(source: Source, interest: u32, cx: &mut Context) -> bool;
    #[go = ".EventCount"] fn event_count(source: Source) -> u32;
    #[go = ".Others"] fn others(source: Source) -> &'static RawNotify;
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
    pub(crate) fn event_count(self) -> u32 { event_count(self) }

    /// Keeps one waker for each interest, so only the last task to call it is woken.
    pub(crate) fn poll_ready(self, interest: u32, cx: &mut Context) -> Poll<()> {
        if poll_ready(self, interest, cx) { Poll::Ready(cx.spend()) } else { Poll::Pending }
    }

    /// Waits until `check` gives a value, calling it again after each event. Any number of tasks may do so at once.
    pub(crate) async fn until<T, F: FnMut() -> Option<T>>(self, what: &'static str, check: F) -> T {
        consume_budget().await;
        let _expecting = Expecting::new();
        others(self).until(what, check).await
    }

    pub(crate) async fn ready(self, what: &'static str, interest: u32) {
        self.until(what, move || is_ready(self, interest).then_some(())).await
    }
}

/// Keeps the deadlock report away while it lives.
struct Expecting(());

impl Expecting {
    fn new() -> Expecting { Expecting(expect_event()) }
}

impl Drop for Expecting {
    fn drop(&mut self) { forget_event() }
}
