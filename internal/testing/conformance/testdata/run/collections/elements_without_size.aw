//@ reference: no
// A vector holds at most isize::MAX elements, even if they take no memory.
fn main() {
    let mut units = vec![(); std::hint::black_box(isize::MAX as usize)];
    let outcome = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| units.append(&mut vec![()])));
    println!("{:?} {}", outcome.unwrap_err().downcast_ref::<&str>(), units.len());
}
