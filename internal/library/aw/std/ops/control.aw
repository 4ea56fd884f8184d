//! Early exits as values.

/// Says whether to go on or to stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ControlFlow<B, C = ()> {
    Continue(C),
    Break(B),
}

impl<B, C> ControlFlow<B, C> {
    /// Whether it says to stop.
    pub fn is_break(&self) -> bool { matches!(self, ControlFlow::Break(_)) }
    /// Whether it says to go on.
    pub fn is_continue(&self) -> bool { matches!(self, ControlFlow::Continue(_)) }
    /// The value that it stops with.
    pub fn break_value(self) -> Option<B> {
        match self { ControlFlow::Break(value) => Some(value), ControlFlow::Continue(_) => None }
    }
}
