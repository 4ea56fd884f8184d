// Items in odd places, and constants that are computed or have destructors.

use std::sync::atomic::{AtomicU32, Ordering};

struct D(&'static str);

impl Drop for D {
    fn drop(&mut self) {
        println!("drop {}", self.0);
    }
}

const fn fibonacci(n: usize) -> usize {
    let (mut a, mut b, mut i) = (0, 1, 0);
    while i < n {
        (a, b) = (b, a + b);
        i += 1;
    }
    a
}

const SIZE: usize = HALF * 2;
const HALF: usize = 3;
const COMPUTED: usize = fibonacci(10);
const NOISY: D = D("constant");
const HANDLERS: [(&str, fn(u32) -> u32); 2] = [("twice", |n| n * 2), ("ones", u32::count_ones)];
static FIRST: &u32 = &SECOND;
static SECOND: u32 = 2;

trait Sized2 {
    const BYTES: usize;
    const BITS: usize = Self::BYTES * 8;
}

impl Sized2 for u8 {
    const BYTES: usize = 1;
}

impl<A: Sized2, B: Sized2> Sized2 for (A, B) {
    const BYTES: usize = A::BYTES + B::BYTES;
}

fn ticket<T>() -> u32 {
    static NEXT: AtomicU32 = AtomicU32::new(0);
    NEXT.fetch_add(1, Ordering::Relaxed)
}

mod a {
    pub struct Item(pub u8);

    pub fn make() -> Item {
        Item(1)
    }
}

mod b {
    pub struct Item(pub &'static str);

    pub fn make() -> Item {
        Item("b")
    }
}

fn main() {
    println!("{} {COMPUTED} {FIRST}", [0u8; SIZE + 1].len());
    NOISY;
    drop([NOISY; 2]);
    println!("{}", NOISY.0);
    for (name, handler) in HANDLERS {
        println!("{name} {}", handler(7));
    }
    println!("{} {} {}", <(u8, (u8, u8))>::BITS, ticket::<u8>(), ticket::<char>());
    println!("{} {} {}", a::make().0, b::make().0, helper());

    fn helper() -> u8 {
        struct Item(u8);
        fn helper() -> Item {
            Item(9)
        }
        helper().0
    }
    {
        fn helper() -> u8 {
            10
        }
        let helper = helper();
        let helper = move || helper + 1;
        println!("{}", helper());
    }
}
