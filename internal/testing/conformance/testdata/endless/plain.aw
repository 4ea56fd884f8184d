//@ stderr: stack overflow in `count_down` at
//@ stderr: plain.aw:6:4
fn digits(n: u64) -> u64 { if n < 10 { 1 } else { 1 + digits(n / 10) } }

// The overflow happens in `digits`, which is not to blame.
fn count_down(n: u64) -> u64 {
    let scratch = std::hint::black_box([n; 64]);
    digits(n % 1000) + count_down(n - 1) + scratch[n as usize % 64]
}

fn main() {
    print!("started");
    println!("{}", count_down(3));
}
