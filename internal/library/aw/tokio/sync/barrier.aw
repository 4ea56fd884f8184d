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
        let complete = (arrival / self.count + 1) * self.count;
        if arrival + 1 == complete {
            self.opened.notify_all();
            return BarrierWaitResult(true);
        }
        self.opened.until("the others at a Barrier", || (self.arrivals.load(SeqCst) >= complete).then_some(())).await;
        BarrierWaitResult(false)
    }
}

impl Debug for Barrier {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.debug_struct("Barrier").finish_non_exhaustive() }
}
