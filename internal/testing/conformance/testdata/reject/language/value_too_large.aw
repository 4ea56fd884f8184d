// Go cannot compile a function with a huge variable.
fn main() {
    let table = [0u64; 1 << 30]; //~ ERROR value-too-large
    println!("{}", table[7]);
}
