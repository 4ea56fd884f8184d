//@ exit: 134
//@ stderr: memory allocation of 1125899906842624 bytes failed
// An allocation that no machine could grant aborts the program, with no panic to catch and no destructors.
use std::hint::black_box;

struct Noisy;

impl Drop for Noisy {
    fn drop(&mut self) { println!("dropped"); }
}

fn main() {
    let _noisy = Noisy;
    println!("{}", black_box(Vec::<u8>::with_capacity(300 << 20)).capacity());
    let caught = std::panic::catch_unwind(|| black_box(Vec::<u64>::with_capacity(black_box(1 << 47))).len());
    println!("{}", caught.is_ok());
}
