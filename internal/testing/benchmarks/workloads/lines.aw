// A million lines, printed one at a time: the cost of println!.
fn main() {
    for n in 0..1_000_000u64 {
        println!("line {n}: {}", n * n);
    }
}
