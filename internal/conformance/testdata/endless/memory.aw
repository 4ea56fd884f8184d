//@ stderr: out of memory
fn main() {
    print!("started");
    println!("{}", vec![1u8; std::hint::black_box(1 << 47)].len());
}
