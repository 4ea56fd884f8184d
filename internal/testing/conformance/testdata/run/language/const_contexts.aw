// What constants, statics and `const` blocks may use.
use std::sync::{LazyLock, Mutex};

struct Counter(u32);

impl Counter {
    const fn new() -> Self { Counter(0) }
    const fn plus(self, n: u32) -> Self { Counter(self.0 + n) }
}

fn plain() -> u32 { 7 }

static COUNTER: Mutex<Counter> = Mutex::new(Counter::new().plus(2));
static LATE: LazyLock<u32> = LazyLock::new(|| plain() + 1);
static NAMED: LazyLock<u32> = LazyLock::new(plain);
const POINTER: fn() -> u32 = plain;

fn main() {
    let x = 1;
    let sum = const {
        let mut x = 0;
        let y;
        (y, _) = (2, 3);
        while x < 9 { x += y; }
        assert!(matches!(x, n if n > 0));
        x
    };
    let double: fn(u32) -> u32 = const { |x| x * plain() };
    let lists = [const { Vec::<u8>::new() }; 2];
    println!("{x} {sum} {} {lists:?} {} {} {} {}", double(2), COUNTER.lock().unwrap().0, *LATE, *NAMED, POINTER());
    println!("{} {} {:?}", (0..5).len(), (1..=3u8).len(), (0..5).step_by(2).enumerate().rev().collect::<Vec<_>>());
}
