// Deep recursion that ends is not taken for an endless one, and large variables are counted only while their call lasts.
use std::hint::black_box;

fn sum(n: u64) -> u64 { if n == 0 { 0 } else { black_box(sum(n - 1)) + n } }

fn leaves(depth: u32) -> u64 {
    let scratch = black_box([1u8; 100_000]);
    if depth == 0 { scratch[9] as u64 } else { leaves(depth - 1) + leaves(depth - 1) }
}

fn main() {
    let deep = std::thread::Builder::new().stack_size(256 << 20).spawn(|| sum(1_000_000)).unwrap();
    println!("{} {}", deep.join().unwrap(), leaves(11));
}
