//@ stderr: stack overflow in `scan` at
fn scan(depth: usize) -> usize {
    let mut seen = [0u8; 1_000_000];
    seen[depth % 1000] = 1;
    scan(depth + 1) + seen[depth % 7] as usize
}

fn main() {
    print!("started");
    scan(0);
}
