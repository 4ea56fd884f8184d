//! The tree of cancellation tokens. The collector owns the nodes. One that has lost its last token leaves its children to its parent.

use std::intrinsics::alloc;
use std::mem::take;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::SeqCst};
use std::sync::raw::{Notified, RawNotify};

static NEXT_ID: AtomicU64 = AtomicU64::new(0);

pub(crate) struct Node {
    /// Stands for the address in hashes, so that a simulation repeats.
    pub(crate) id: u64,
    tokens: AtomicUsize,
    is_cancelled: AtomicBool,
    cancelled: RawNotify,
    /// One for the whole tree. It guards the fields below, and every change of `is_cancelled`.
    lock: *mut Mutex<()>,
    parent: Option<*mut Node>,
    /// Its place among the children of `parent`.
    index: usize,
    children: Vec<*mut Node>,
}

impl Node {
    pub(crate) fn root() -> *mut Node { Node::new(alloc(Mutex::new(())), false) }

    pub(crate) fn add_child(&mut self) -> *mut Node {
        let _tree = (*self.lock).lock_anyway();
        let is_cancelled = self.is_cancelled.load(SeqCst);
        let child = Node::new(self.lock, is_cancelled);
        if !is_cancelled { self.adopt(child); }
        child
    }

    pub(crate) fn add_token(&self) { self.tokens.fetch_add(1, SeqCst); }

    pub(crate) fn drop_token(&mut self) {
        if self.tokens.fetch_sub(1, SeqCst) != 1 { return; }
        let _tree = (*self.lock).lock_anyway();
        let Some(parent) = self.parent.take() else {
            self.release_children();
            return;
        };
        for child in take(&mut self.children) { (*parent).adopt(child); }
        let siblings = &mut (*parent).children;
        siblings.swap_remove(self.index);
        if let Some(moved) = siblings.get(self.index) { (**moved).index = self.index; }
        if siblings.len() < siblings.capacity() / 8 { siblings.shrink_to_fit(); }
    }

    pub(crate) fn is_cancelled(&self) -> bool {
        if !self.is_cancelled.load(SeqCst) { return false; }
        // Waits for a `cancel` that is under way, so that the caller finds all its nodes cancelled.
        let _tree = (*self.lock).lock_anyway();
        true
    }

    /// Make it before asking `is_cancelled`.
    pub(crate) fn notified(&self) -> Notified { self.cancelled.notified("a CancellationToken") }

    pub(crate) fn cancel(&mut self) {
        let tree = (*self.lock).lock_anyway();
        let nodes = self.dismantle();
        for node in &nodes { (**node).is_cancelled.store(true, SeqCst); }
        drop(tree);
        for node in nodes { (*node).cancelled.notify_all(); }
    }

    /// Unlinks all nodes below this one. It returns them and this one, in the order in which tokio-util wakes their waiters.
    fn dismantle(&mut self) -> Vec<*mut Node> {
        let mut nodes = Vec::new();
        let mut stack = self.release_children();
        while let Some(node) = stack.pop() {
            for child in (*node).release_children().into_iter().rev() {
                if (*child).children.is_empty() { nodes.push(child); } else { stack.push(child); }
            }
            nodes.push(node);
        }
        nodes.push(self as *mut Node);
        nodes
    }

    fn adopt(&mut self, child: *mut Node) {
        (*child).parent = Some(self as *mut Node);
        (*child).index = self.children.len();
        self.children.push(child);
    }

    fn release_children(&mut self) -> Vec<*mut Node> {
        for child in &self.children { (**child).parent = None; }
        take(&mut self.children)
    }

    fn new(lock: *mut Mutex<()>, is_cancelled: bool) -> *mut Node {
        alloc(Node {
            id: NEXT_ID.fetch_add(1, SeqCst),
            tokens: AtomicUsize::new(1),
            is_cancelled: AtomicBool::new(is_cancelled),
            cancelled: RawNotify::new(),
            lock,
            parent: None,
            index: 0,
            children: Vec::new(),
        })
    }
}
