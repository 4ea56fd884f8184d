//! Asking tasks to stop.

use std::fmt::{self, Debug, Formatter};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::raw::RawNotify;
use std::sync::{Mutex, Weak};

struct Node {
    is_cancelled: AtomicBool,
    cancelled: RawNotify,
    children: Mutex<Vec<Weak<Node>>>,
    /// Keeps the way down to this node open when the tokens in between are dropped.
    parent: Option<Arc<Node>>,
}

/// A flag that tasks can wait for. Its clones share it, and cancelling it cancels its children.
#[derive(Clone)]
pub struct CancellationToken(Arc<Node>);

impl CancellationToken {
    /// A token that is not cancelled.
    pub fn new() -> CancellationToken { CancellationToken::under(None, false) }

    /// A token that is cancelled with this one, but does not cancel this one.
    pub fn child_token(&self) -> CancellationToken {
        let mut children = self.0.children.lock_anyway();
        let child = CancellationToken::under(Some(Arc::clone(&self.0)), self.is_cancelled());
        if children.len() == children.capacity() {
            children.retain(|child| child.strong_count() > 0);
            let alive = children.len();
            children.reserve(alive); // So that sweeping costs a constant per child.
        }
        children.push(Arc::downgrade(&child.0));
        child
    }

    /// Cancels this token and all below it. Their waiters are woken children first.
    pub fn cancel(&self) {
        let mut nodes = vec![Arc::clone(&self.0)];
        let mut marked = 0;
        while marked < nodes.len() {
            let node = Arc::clone(&nodes[marked]);
            let mut children = node.children.lock_anyway();
            node.is_cancelled.store(true, SeqCst);
            for child in std::mem::take(&mut *children) {
                if let Some(child) = child.upgrade() { nodes.push(child); }
            }
            marked += 1;
        }
        while let Some(node) = nodes.pop() { node.cancelled.notify_all(); }
    }

    /// Whether it has been cancelled.
    pub fn is_cancelled(&self) -> bool { self.0.is_cancelled.load(SeqCst) }

    /// Waits until it has been cancelled.
    pub async fn cancelled(&self) {
        let notified = self.0.cancelled.notified("a CancellationToken");
        if !self.is_cancelled() { notified.await; }
    }

    /// Like `cancelled`, but owns the token.
    pub async fn cancelled_owned(self) { self.cancelled().await }

    /// Runs `future`, unless the token is cancelled first.
    pub async fn run_until_cancelled<T, F: Future<Output = T>>(&self, future: F) -> Option<T> {
        if self.is_cancelled() { return None; }
        select! {
            biased;
            output = future => Some(output),
            _ = self.cancelled() => None,
        }
    }

    /// A guard that cancels the token when it is dropped.
    pub fn drop_guard(self) -> DropGuard { DropGuard(Some(self)) }

    fn under(parent: Option<Arc<Node>>, is_cancelled: bool) -> CancellationToken {
        let (is_cancelled, children) = (AtomicBool::new(is_cancelled), Mutex::new(Vec::new()));
        CancellationToken(Arc::new(Node { is_cancelled, cancelled: RawNotify::new(), children, parent }))
    }
}

impl Default for CancellationToken {
    fn default() -> CancellationToken { CancellationToken::new() }
}

impl Debug for CancellationToken {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.debug_struct("CancellationToken").field("is_cancelled", &self.is_cancelled()).finish()
    }
}

/// Cancels a token when it is dropped.
#[derive(Debug)]
pub struct DropGuard(Option<CancellationToken>);

impl DropGuard {
    /// Returns the token, without cancelling it.
    pub fn disarm(mut self) -> CancellationToken { self.0.take().unwrap() }
}

impl Drop for DropGuard {
    fn drop(&mut self) {
        if let Some(token) = &self.0 { token.cancel(); }
    }
}
