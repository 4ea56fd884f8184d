//! A meeting point.

use std::fmt::{self, Debug, Formatter};
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::raw::RawNotify;

/// Holds tasks back until a number of them have come. It can be used again.
pub struct Barrier {
    count: usize,
    arrivals: AtomicUsize,
    opened: RawNotify,
}

/// Tells one task of each group from the others.
#[derive(Clone, Debug)]
pub struct BarrierWaitResult(bool);

impl BarrierWaitResult {
    /// True for the task that came last.
    pub fn is_leader(&self) -> bool { self.0 }
}

impl Barrier {
    /// One for groups of `count`.
    pub fn new(count: usize) -> Barrier { Barrier { count: count.max(1), arrivals: AtomicUsize::new(0), opened: RawNotify::new() } }

    /// Waits until the group is complete. A task that is cancelled here still counts.
    pub async fn wait(&self) -> BarrierWaitResult {
        let arrival = self.arrivals.fetch_add(1, SeqCst);
        if (arrival + 1) % self.count == 0 {
            self.opened.notify_all();
            return BarrierWaitResult(true);
        }
        // As in Tokio, noticing that earlier groups have passed is an operation of the budget too.
        let mut passed = 0;
        while passed <= arrival / self.count {
            let more = move || Some(self.arrivals.load(SeqCst) / self.count).filter(|groups| *groups != passed);
            passed = self.opened.until("the others at a Barrier", more).await;
        }
        BarrierWaitResult(false)
    }
}

impl Debug for Barrier {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.debug_struct("Barrier").finish_non_exhaustive() }
}
