// The variables of a struct pattern are declared in the order in which they are written.
struct Noisy(&'static str);

impl Drop for Noisy {
    fn drop(&mut self) { println!("drop {}", self.0) }
}

struct Three {
    a: Noisy,
    b: Noisy,
    c: Noisy,
}

fn three() -> Three { Three { a: Noisy("a"), b: Noisy("b"), c: Noisy("c") } }

fn take(Three { b: _b, a: _a, .. }: Three) { println!("take") }

fn main() {
    take(three());
    match three() {
        Three { b: _b, c: _c, a: _a } => println!("arm"),
    }
    let Three { c: _c, a: _a, b: _b } = three();
}
