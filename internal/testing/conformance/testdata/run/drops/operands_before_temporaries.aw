// When a statement or the source of a `for` is cut short, the parts made so far are dropped before its temporaries.
struct Noisy(u32);

impl Drop for Noisy {
    fn drop(&mut self) { println!("drop {}", self.0); }
}

fn statement(missing: Option<u32>) -> Option<()> {
    (Noisy(1), Noisy(2).0, missing?);
    None
}

fn source(missing: Option<u32>) -> Option<()> {
    for _ in [Noisy(3), Noisy(Noisy(4).0 + missing?)] {}
    None
}

fn main() {
    for missing in [None, Some(10)] {
        statement(missing);
        source(missing);
    }
}
