// A function that calls itself at ever larger types is refused, in bounded time.
fn grow<T>(value: T, n: u32) {
    if n > 0 {
        grow((value, 0u8), n - 1); //~ ERROR instantiation-limit
    }
}

fn main() {
    grow(1, 3);
}
