// If an iterator panics, `last` drops the item that it holds before the iterator.
struct Noisy(u32);

impl Drop for Noisy {
    fn drop(&mut self) { println!("drop {}", self.0); }
}

fn main() {
    let limit = Noisy(2);
    let items = (0..5).map(move |n| {
        let limit = &limit;
        assert!(n < limit.0);
        Noisy(n)
    });
    println!("{}", std::panic::catch_unwind(|| items.last()).is_err());
}
