//! The budget, which makes a task yield after 128 operations that did not have to wait.

use std::cell::Cell;

extern "go" {
    #[go = "rt.Budget"] #[quiet] fn budget() -> isize;
    #[go = "rt.SwapBudget"] fn swap_budget(budget: isize) -> isize;
}

const UNLIMITED: isize = -1;

/// Whether the running task may complete another operation before it yields.
pub fn has_budget_remaining() -> bool { budget() != 0 }

/// The first step of a hand-written poll that takes part in the budget. It spends one unit, or has the task yield.
pub fn poll_proceed(cx: &mut Context) -> Poll<RestoreOnPending> {
    if !cx.require_budget() { return Poll::Pending; }
    let before = budget();
    swap_budget(before - 1);
    Poll::Ready(RestoreOnPending(Cell::new(before)))
}

/// Gives back the unit that `poll_proceed` spent, when it is dropped.
#[derive(Debug)]
pub struct RestoreOnPending(Cell<isize>);

impl !Send for RestoreOnPending {}

impl RestoreOnPending {
    /// Leaves the unit spent.
    pub fn made_progress(&self) { self.0.set(UNLIMITED) }
}

impl Drop for RestoreOnPending {
    fn drop(&mut self) {
        if self.0.get() >= 0 { swap_budget(self.0.get()); }
    }
}

/// The future of [`cooperative`].
pub struct Coop<F>(F);

/// Makes a future count as one operation of the task's budget.
pub fn cooperative<F: Future>(future: F) -> Coop<F> { Coop(future) }

impl<F: Future> Future for Coop<F> {
    type Output = F::Output;
    fn poll(self: Pin<&mut Self>, cx: &mut Context) -> Poll<F::Output> {
        let Poll::Ready(unit) = poll_proceed(cx) else { return Poll::Pending; };
        let result = F::poll(Pin::new_unchecked(&mut self.pointer.0), cx);
        if result.is_ready() { unit.made_progress(); }
        result
    }
}

/// The future of [`consume_budget`].
pub struct ConsumeBudget(());

/// Counts as one operation of the task's budget, and yields only if that is spent.
pub fn consume_budget() -> ConsumeBudget { ConsumeBudget(()) }

impl !Unpin for ConsumeBudget {}

impl Future for ConsumeBudget {
    type Output = ();
    fn poll(self: Pin<&mut Self>, cx: &mut Context) -> Poll<()> { if cx.proceed() { Poll::Ready(cx.spend()) } else { Poll::Pending } }
}

/// The future of [`unconstrained`].
pub struct Unconstrained<F>(F);

/// Frees a future from the task's budget.
pub fn unconstrained<F>(future: F) -> Unconstrained<F> { Unconstrained(future) }

impl<F: Future> Future for Unconstrained<F> {
    type Output = F::Output;
    fn poll(self: Pin<&mut Self>, cx: &mut Context) -> Poll<F::Output> { poll_unconstrained(&mut self.pointer.0, cx) }
}

pub(crate) fn poll_unconstrained<F: Future>(future: &mut F, cx: &mut Context) -> Poll<F::Output> {
    let _outer = OuterBudget(swap_budget(UNLIMITED));
    F::poll(Pin::new_unchecked(future), cx)
}

/// Puts a budget back, also after a panic.
struct OuterBudget(isize);

impl Drop for OuterBudget {
    fn drop(&mut self) { swap_budget(self.0); }
}
