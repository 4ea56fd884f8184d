// A function with `#[track_caller]` still names its caller when it is also used as a pointer.
//@ exit: 101
//@ stderr: track_caller_pointer.aw:11:
//@ stderr: track_caller_pointer.aw:22:38
//@ stderr: track_caller_pointer.aw:23:5
use std::panic::catch_unwind;

// Through a pointer, the caller is taken to be the function's own declaration.
// The attribute is no part of that place.
#[track_caller]
fn positive(n: i32) -> i32 {
    assert!(n > 0);
    n
}

fn apply(f: fn(i32) -> i32, n: i32) -> i32 {
    f(n)
}

fn main() {
    println!("{} {}", apply(positive, 1), catch_unwind(|| apply(positive, 0)).is_err());
    println!("{}", catch_unwind(|| { positive(-1) }).is_err());
    positive(-2);
}
