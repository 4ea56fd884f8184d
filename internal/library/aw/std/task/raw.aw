//! The typed part of a task: the output and the future that follow the runtime's header in one allocation.

use std::intrinsics::{Site, alloc, describe, drop_in_place, needs_drop, read, site, write, zeroed};
use std::task::Dump;

extern "go" {
    #[go = "rt.Task"] #[shape = "44ppppppp"] pub(crate) type RawTask;

    #[go = ".Prepare"] fn prepare(task: *mut RawTask, drive: Drive, has_destructor: bool, at: Site);
    #[go = ".Dump"] #[quiet] fn dump(cx: &mut Context) -> &mut Dump;
    #[go = "rt.Block"] fn run_blocking(task: *mut RawTask, deadline: i64) -> bool;
    #[go = "rt.ForbidBlocking"] fn forbid_blocking(at: Site);
}

type Drive = fn(*mut RawTask, u8, &mut Context) -> bool;

/// The deadline of a wait that has none.
pub(crate) const NEVER: i64 = 0x7fff_ffff_ffff_ffff;

// The runtime's task operations.
const POLL: u8 = 0;
const DROP_FUTURE: u8 = 1;
const DROP_OUTPUT: u8 = 2;

/// What a `JoinHandle` knows of a task.
#[repr(C)]
pub(crate) struct Head<T> {
    pub(crate) header: RawTask,
    output: T,
}

#[lang = "task"]
#[repr(C)]
struct Task<F, T> {
    head: Head<T>,
    future: F,
}

/// Makes a task that nobody has polled.
pub(crate) fn new_task<T, F: Future<Output = T>>(future: F) -> *mut Head<T> {
    let task: *mut Task<F, T> = alloc(zeroed());
    write(&mut (*task).future as *mut F, future);
    prepare(task as *mut RawTask, drive::<T, F>, needs_drop::<F>(), site());
    task as *mut Head<T>
}

/// Moves the output out of a task that has one.
pub(crate) fn take_output<T>(head: *mut Head<T>) -> T { read(&mut (*head).output as *mut T) }

fn drive<T, F: Future<Output = T>>(header: *mut RawTask, operation: u8, cx: &mut Context) -> bool {
    let task = header as *mut Task<F, T>;
    match operation {
        POLL => {
            if let Poll::Ready(output) = F::poll(Pin::new_unchecked(&mut (*task).future), cx) {
                write(&mut (*task).head.output as *mut T, output);
                return true;
            }
        }
        DROP_FUTURE => drop_in_place(&mut (*task).future as *mut F),
        DROP_OUTPUT => drop_in_place(&mut (*task).head.output as *mut T),
        _ => describe(&(*task).future, dump(cx)),
    }
    false
}

/// Parks the thread until `future` ends. Every blocking call of the library is an async one under this.
#[fact(blocks)]
pub(crate) fn block<T, F: Future<Output = T>>(future: F) -> T {
    let task = new_task(future);
    run_blocking(task as *mut RawTask, NEVER);
    take_output(task)
}

/// Like `block`, but drops the future when the deadline comes.
#[fact(blocks)]
pub(crate) fn block_until<T, F: Future<Output = T>>(future: F, deadline: i64) -> Option<T> {
    let task = new_task(future);
    if run_blocking(task as *mut RawTask, deadline) { Some(take_output(task)) } else { None }
}

/// Like `block`, but panics in async code.
pub(crate) fn block_outside_tasks<T, F: Future<Output = T>>(future: F) -> T {
    forbid_blocking(site());
    block(future)
}

/// A closure as a future that its first poll completes, to run on a thread of its own.
pub(crate) struct Job<F>(pub(crate) Option<F>);

impl<T, F: FnOnce() -> T> Future for Job<F> {
    type Output = T;
    fn poll(self: Pin<&mut Self>, _cx: &mut Context) -> Poll<T> { Poll::Ready(self.pointer.0.take().unwrap()()) }
}
