// Go's slices end at isize::MAX elements, even if those take no memory.
//@ stderr: capacity overflow
fn main() {
    print!("started");
    let mut units = vec![(); std::hint::black_box(isize::MAX as usize)];
    loop { units.push(()); }
}
