//! Wakers that programs make themselves.

use std::intrinsics::{alloc, forget, read};
use std::task::RawWaker;

extern "go" {
    #[go = "rt.CustomWaker"] #[shape = "44p"] type Header;
    #[go = "rt.NewCustomWaker"] fn header(perform: fn(*mut RawWaker, u8)) -> Header;
}

// The runtime's waker operations.
const WAKE: u8 = 0;
const WAKE_BY_REF: u8 = 1;
const RETAIN: u8 = 2;

/// A value behind an `Arc` that can be made into a `Waker`.
pub trait Wake {
    /// Wakes the task.
    fn wake(self: Arc<Self>);
    /// Wakes the task, and keeps the `Arc`.
    fn wake_by_ref(self: &Arc<Self>) { Self::wake(Arc::clone(self)) }
}

/// All clones of a waker share this, and each owns one count of the `Arc`.
#[repr(C)]
struct Custom<W> {
    header: Header,
    target: Arc<W>,
}

#[lang = "custom_waker"]
pub(crate) fn waker_of<W: Wake>(target: Arc<W>) -> Waker {
    Waker(alloc(Custom { header: header(perform::<W>), target }) as *mut RawWaker)
}

fn perform<W: Wake>(waker: *mut RawWaker, operation: u8) {
    let target = &mut (*(waker as *mut Custom<W>)).target as *mut Arc<W>;
    match operation {
        WAKE => W::wake(read(target)),
        WAKE_BY_REF => W::wake_by_ref(&*target),
        RETAIN => forget(Arc::clone(&*target)),
        _ => drop(read(target)),
    }
}
