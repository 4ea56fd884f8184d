//@ stderr: memory allocation of 140737488355328 bytes failed
fn main() {
    print!("started");
    println!("{}", vec![1u8; std::hint::black_box(1 << 47)].len());
}
