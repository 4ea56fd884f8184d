// u128 and i128 have the operators, casts, patterns, ranges, methods and traits of the other integers.
use std::collections::{BTreeMap, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::hint::black_box;
use std::num::{NonZeroU128, Wrapping};
use std::thread;

const PRIME: u128 = (1 << 127) - 1;
const SMALL: i128 = -5;
const LENGTH: usize = ((1u128 << 100) / (1 << 98)) as usize;
static TABLE: [u128; 2] = [1 << 64, PRIME];

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Account {
    flag: u8,
    balance: i128,
}

#[derive(Clone, Copy)]
#[repr(u64)]
enum Top {
    Bit = 1 << 63,
}

#[derive(Clone, Copy)]
#[repr(i128)]
enum Signed {
    Below = -2,
    Next,
}

fn message(f: impl FnOnce() -> i128 + Send + 'static) -> String {
    match thread::spawn(f).join() {
        Ok(n) => n.to_string(),
        Err(payload) => payload.downcast_ref::<&str>().unwrap().to_string(),
    }
}

fn operators(x: u128, y: u128) {
    let (i, j, n) = (x as i128, y as i128, y as u32);
    println!("{} {} {} {} {} {:x} {:x} {:x} {:x}", x + y, x - y, x * y, x / y, x % y, x & y, x | y, x ^ y, !x);
    println!("{} {} {} {} {} {} {} {}", i / j, i % j, -i, i >> n, i << y, x >> j, x / 10, i % -7);
    println!("{:?} {:?}", [x < y, x <= y, x == y, i < j, i >= j, i != j], (x.cmp(&y), i.partial_cmp(&j), 1u8 << y));
    let mut cells = [x, y];
    let mut calls = 0;
    cells[{ calls += 1; 0 }] += y;
    cells[1] <<= 65;
    cells[1] ^= &x;
    cells[0] *= 3;
    cells[0] %= y;
    println!("{cells:?} {calls} {}", &x + &y);
}

fn methods(x: i128) {
    let u = x as u128;
    println!("{:?} {:?} {:?} {}", x.checked_mul(x), u.checked_add(u), x.overflowing_sub(i128::MAX), x.saturating_mul(-3));
    println!("{} {} {} {:?} {}", u.count_ones(), u.leading_zeros(), x.trailing_zeros(), u.checked_ilog10(), u.isqrt());
    println!("{:x} {:x} {:x} {:x}", x.rotate_left(68), u.rotate_right(0), u.swap_bytes(), x.reverse_bits());
    println!("{} {} {} {}", x.unsigned_abs(), x.abs_diff(-1), x.rem_euclid(1000), x.wrapping_pow(3));
    assert_eq!((i128::from_be_bytes(x.to_be_bytes()), u128::from_le_bytes(u.to_le_bytes())), (x, u));
    println!("{} {} {} {:e} {:e} {:e} {:e}", x as u8, x as i64, x as usize, x as f32, x as f64, u as f32, u as f64);
    println!("{:?} {:?} {:?} {:?}", i64::try_from(x).ok(), u128::try_from(x).ok(), i128::try_from(u).ok(), u8::try_from(u).ok());
    println!("{x:+050} {x:>45?} {x:#x} {u:X} {x:#o} {x:x?} {x:e} {u:.3E} {}", format!("{x:b}").len());
}

fn classify(n: i128) -> &'static str {
    match n {
        i128::MIN => "least",
        SMALL => "small",
        -170141183460469231731687303715884105727..0 => "negative",
        0 | 1 => "bit",
        2..=0xffff_ffff_ffff_ffff => "word",
        0x1_0000_0000_0000_0000.. => "wide",
    }
}

fn name(n: u128) -> u8 {
    match n {
        0 => 0,
        0x1_0000_0000_0000_0000 => 1,
        PRIME => 2,
        _ => 3,
    }
}

async fn fibonacci(n: u8) -> u128 {
    let (mut a, mut b) = (0u128, 1u128);
    for _ in 0..n {
        tokio::task::yield_now().await;
        (a, b) = (b, a + b);
    }
    a
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let samples = [1, 10, u64::MAX as u128, 1 << 64, 0x0123_4567_89ab_cdef_fedc_ba98_7654_3210, PRIME, u128::MAX - 6];
    for (x, y) in samples.iter().zip(samples.iter().rev().chain(&samples).skip(2)) {
        operators(*x, *y);
    }
    for x in [0, -1, 1 << 64, -123456789012345678901234567890, i128::MIN, i128::MAX] {
        methods(x);
        println!("{} {}", classify(x), name(x as u128));
    }
    println!("{} {} {}", classify(-5), classify(7), fibonacci(186).await);

    for x in [f64::NAN, -0.9, 1.5, -1e20, 1e30, 1.7014118346046923e38, 3.5e38, f64::NEG_INFINITY] {
        println!("{} {} {}", x as u128, x as i128, x as f32 as i128);
    }
    println!("{} {} {} {}", 1e30 as u128, u128::MAX as f32, -1i8 as u128, (1u128 << 64) as u64);
    println!("{} {} {} {}", black_box(-1i8) as u128, black_box(u64::MAX) as i128, black_box(true) as u128, black_box('é') as i128);
    println!("{} {} {} {}", Top::Bit as u128, black_box(Top::Bit) as i128, black_box(Signed::Below) as u128, Signed::Next as i128);
    println!("{:?} {:?} {}", [1u128 << 64; LENGTH], TABLE, 0 + black_box(7) + (1u128 << 64));
    println!("{} {} {}", black_box(PRIME) / (1 << 64), (1u128 << 64) + black_box(1), size_of::<i128>());

    let zero = black_box(0);
    println!("{}", message(move || 1 / zero));
    println!("{}", message(move || (1 % zero as u128) as i128));
    println!("{}", message(move || i128::MIN / (zero - 1)));
    println!("{}", message(move || i128::MIN % (zero - 1)));

    for text in ["", "-", "+7", "-0", "1x", "170141183460469231731687303715884105728", "-170141183460469231731687303715884105728"] {
        println!("{:?} {:?}", text.parse::<i128>(), text.parse::<u128>());
    }
    println!("{:?} {:?}", u128::from_str_radix(&"f".repeat(32), 16), u128::from_str_radix(&"z".repeat(25), 36));

    for n in u128::MAX - 1..=u128::MAX {
        println!("{n}");
    }
    for n in (0..1u128 << 65).step_by(1 << 63).skip(1) {
        println!("{n}");
    }
    for n in (i128::MIN..i128::MAX).rev().take(2) {
        println!("{n}");
    }
    println!("{:?} {:?} {:?}", (0..u128::MAX).size_hint(), (0..u128::MAX).nth(usize::MAX), (-2i128..2).collect::<Vec<_>>());
    println!("{} {} {}", (1..=34u128).product::<u128>(), samples.iter().sum::<u128>(), (5i128..9).count());

    let mut accounts: Vec<_> = samples.iter().map(|n| Account { flag: 1, balance: *n as i128 }).collect();
    accounts.push(Account::default());
    accounts.sort();
    let mut many: Vec<i128> = (0..600).map(|n| (n * 7919 % 601 - 300) << 70).collect();
    many.sort();
    let by_key: BTreeMap<u128, usize> = samples.into_iter().zip(0..).collect();
    let mut hasher = DefaultHasher::new();
    (PRIME, SMALL).hash(&mut hasher);
    println!("{:?} {} {} {:?}", &accounts[..2], many[0], many[599], by_key.get(&(1 << 64)));
    println!("{} {:x}", samples.iter().chain(&samples).collect::<HashSet<_>>().len(), hasher.finish());
    println!("{:?} {:x} {}", NonZeroU128::new(1 << 64), Wrapping(PRIME) * Wrapping(4), u128::from(7u64) + u128::from(true));
}
